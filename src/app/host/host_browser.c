/* The page's script in web/ does the work. */
#include "app/host/host.h"

#ifdef __EMSCRIPTEN__

#include <emscripten.h>

bool host_copy_text(const char *text, Error *error) {
    return EM_ASM_INT({ return Module.page.copyText(UTF8ToString($0)); }, text) != 0 ||
           FAIL(error, "the clipboard refuses it");
}

/* A browser hands over its clipboard in an event of its own. */
char *host_pasted_text(void) {
    return copy_of_bytes("", 0);
}

bool host_open_link(const char *address, Error *error) {
    (void)error;
    EM_ASM({ Module.page.openLink(UTF8ToString($0)); }, address);
    return true;
}

bool host_read_page(Bytes *bytes, Error *error) {
    const char *path = "/tmp/page.html";
    EM_ASM({ Module.page.writeTemplate(UTF8ToString($0)); }, path);
    return file_read(path, bytes, error);
}

bool host_keep(const Backups *backups, const char *key, const char *text) {
    (void)backups;
    EM_ASM({ Module.page.keep(UTF8ToString($0), UTF8ToString($1)); }, key, text);
    return true; /* the script says so if it fails later */
}

bool host_recall(const Backups *backups, const char *start, Bytes *text) {
    const char *path = "/tmp/recalled";
    (void)backups;
    return EM_ASM_INT({ return Module.page.recall(UTF8ToString($0), UTF8ToString($1)); }, start,
                      path) != 0 &&
           file_read(path, text, &(Error){0});
}

bool host_pick_file(PictureUse use) {
    EM_ASM({ Module.page.pickFile($0); }, use);
    return true;
}

static bool write_scene_to(const char *path, const Scene *scene, Error *error) {
    FILE *stream = path_open(path, "wb");
    if (!stream)
        return FAIL(error, "there is no memory for it");
    const bool is_written = scene_write(stream, scene, error);
    (void)fclose(stream);
    return is_written;
}

bool host_copy_link(const Scene *scene, const char *options, bool starts_afresh, Error *error) {
    const char *path = scene ? "/tmp/link.json" : "";
    if (scene && !write_scene_to(path, scene, error))
        return false;
    EM_ASM({ Module.page.copyLink(UTF8ToString($0), UTF8ToString($1), Boolean($2)); }, path,
           options, starts_afresh);
    return true;
}

#endif
