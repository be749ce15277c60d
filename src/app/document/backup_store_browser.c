/* backup_store.h for a page. It decides nothing: each call goes to web/backups.js, and texts and
 * pictures pass through files in the page's memory. */
#include "app/document/backup_store.h"

#ifdef __EMSCRIPTEN__
#include "base/checkpoint.h"
#include "base/image_store.h"

#include <emscripten.h>

#define OFFERS_PATH "/backups/offers.json"
#define WRITTEN_PATH "/backups/written.json"
#define FETCHED_PATH "/backups/fetched.json"
#define FETCHED_PICTURES "/backups/pictures"

Offers store_list_offers(const char *folder) {
    (void)folder;
    EM_ASM({ Module.page.backups.listOffers(UTF8ToString($0)); }, OFFERS_PATH);
    json_t *list = json_load_file(OFFERS_PATH, 0, NULL);
    Offers offers = {0};
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *entry = json_array_get(list, i);
        LIST_PUSH(offers,
                  (Offer){.slot = (uint32_t)json_integer_value(json_object_get(entry, "slot")),
                          .modified = (uint64_t)json_integer_value(json_object_get(entry, "time")),
                          .note = note_of_json(json_object_get(entry, "note"))});
    }
    json_decref(list);
    return offers;
}

bool store_claim(const char *folder, const Offer *offer, FILE **lock) {
    (void)folder;
    *lock = NULL;
    return EM_ASM_INT({ return Module.page.backups.claim($0); }, offer->slot) != 0;
}

uint32_t store_take_free_slot(const char *folder, FILE **lock, Error *error) {
    (void)folder;
    (void)error;
    *lock = NULL;
    return (uint32_t)EM_ASM_INT({ return Module.page.backups.takeFreeSlot(); });
}

/* A picture is stored once, so an edit writes only the text. The script may read its bytes later,
 * since none ever leaves the store. */
bool store_write(const char *folder, uint32_t slot, const BackupContents *contents, Error *error) {
    (void)folder;
    PictureList pictures = {0};
    const bool is_written = backup_write(contents, WRITTEN_PATH, &pictures, error);
    for (uint32_t i = 0; is_written && i < pictures.count; i++) {
        const StoredImage *image = pictures.at[i].image;
        const Label name = label("%ux%u-%s", image->width, image->height, image->address);
        EM_ASM(
            {
                Module.page.backups.addPicture(
                    UTF8ToString($0), function() { return HEAPU8.slice($1, $1 + $2); });
            },
            name.text, image->file.data, image->file.size);
    }
    free(pictures.at);
    if (!is_written)
        return false;
    char *note = text_of_note(&contents->note);
    EM_ASM({ Module.page.backups.write($0, UTF8ToString($1), UTF8ToString($2)); }, slot,
           WRITTEN_PATH, note);
    free(note);
    return true;
}

BackupState store_state(const char *folder, uint32_t slot, Error *error) {
    (void)folder;
    const BackupState state =
        (BackupState)EM_ASM_INT({ return Module.page.backups.stateOf($0); }, slot);
    if (state == BACKUP_FAILED)
        error_set(error, "the browser has no room for them, or lets this page store nothing");
    return state;
}

Path store_path(const char *folder, uint32_t slot) {
    (void)folder;
    (void)slot;
    return (Path){FETCHED_PATH};
}

/* Its name is as store_write gave it. */
static bool take_in_picture(void *context, const char *name) {
    (void)context;
    const Path path = path_join(FETCHED_PICTURES, name);
    char *rest = NULL;
    const uint32_t width = (uint32_t)strtoul(name, &rest, 10);
    Bytes file;
    if (*rest == 'x' && file_read(path.text, &file, &(Error){0}))
        (void)store_clean_image(file, width, (uint32_t)strtoul(rest + 1, NULL, 10));
    (void)path_remove(path.text);
    return true;
}

bool store_fetch(uint32_t slot, Error *error) {
    EM_ASM({ Module.page.backups.fetch($0, UTF8ToString($1), UTF8ToString($2)); }, slot,
           FETCHED_PATH, FETCHED_PICTURES);
    while (EM_ASM_INT({ return Module.page.backups.isFetching(); }))
        if (!checkpoint())
            return FAIL_CANCELLED(error);
    (void)folder_list(FETCHED_PICTURES, take_in_picture, NULL);
    return path_info(FETCHED_PATH).kind == PATH_FILE ||
           FAIL(error, "The browser cannot read that backup.");
}

void store_remove(const char *folder, uint32_t slot) {
    (void)folder;
    EM_ASM({ Module.page.backups.remove($0); }, slot);
}
#endif
