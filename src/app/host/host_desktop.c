#include "app/host/host.h"

#ifndef __EMSCRIPTEN__

#include "base/text_buffer.h"

#include <SDL.h>

bool host_copy_text(const char *text, Error *error) {
    return SDL_SetClipboardText(text) == 0 || FAIL(error, "%.200s", SDL_GetError());
}

char *host_pasted_text(void) {
    char *pasted = SDL_GetClipboardText();
    char *text = pasted ? copy_of_bytes(pasted, strlen(pasted)) : copy_of_bytes("", 0);
    SDL_free(pasted);
    return text;
}

bool host_open_link(const char *address, Error *error) {
    return SDL_OpenURL(address) == 0 || FAIL(error, "%.200s", SDL_GetError());
}

/* It lies beside the program, or where packages put it. */
bool host_read_page(Bytes *page, Error *error) {
    char *folder = SDL_GetBasePath();
    Path path = path_join(folder ? folder : "", "aoe.html");
    if (path_info(path.text).kind != PATH_FILE)
        path = path_join(folder ? folder : "", "../share/aoe-sandbox/aoe.html");
    SDL_free(folder);
    if (path_info(path.text).kind == PATH_FILE)
        return file_read(path.text, page, error);
    return FAIL(error, "a web page needs aoe.html beside the program; `./run.sh web` builds it, "
                       "and each release has it");
}

bool host_keep(const Backups *backups, const char *key, const char *text) {
    return backups->folder[0] && file_write(path_join(backups->folder, key).text, REPLACE_EXISTING,
                                            text_write, text, &(Error){0});
}

typedef struct {
    const char *folder, *start;
    TextBuffer lines;
} Recollection;

static bool recall_file(void *context, const char *name) {
    Recollection *found = context;
    Bytes text = {0};
    if (strncmp(name, found->start, strlen(found->start)) == 0 &&
        file_read(path_join(found->folder, name).text, &text, &(Error){0})) {
        append_text(&found->lines, text.data);
        append_text(&found->lines, "\n");
    }
    free(text.data);
    return true;
}

bool host_recall(const Backups *backups, const char *start, Bytes *text) {
    Recollection found = {backups->folder, start, {0}};
    if (backups->folder[0])
        (void)folder_list(backups->folder, recall_file, &found);
    *text = (Bytes){found.lines.at, found.lines.count};
    return text->data != NULL;
}

bool host_pick_file(PictureUse use) {
    (void)use;
    return false;
}

bool host_copy_link(const Scene *scene, const char *options, bool starts_afresh, Error *error) {
    (void)scene;
    (void)options;
    (void)starts_afresh;
    return FAIL(error, "only the web page has an address");
}

#endif
