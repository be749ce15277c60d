/* backup_store.h for a desktop: numbered files, each with a lock file beside it. */
#include "app/document/backup_store.h"

#ifndef __EMSCRIPTEN__
#include <errno.h>
#include <string.h>

#define PREFIX "unsaved-"

static Path slot_path(const char *folder, uint32_t slot, const char *extension) {
    Path path;
    (void)snprintf(path.text, sizeof path.text, "%s" PREFIX "%u.%s", folder, slot, extension);
    return path;
}

Path store_path(const char *folder, uint32_t slot) {
    return slot_path(folder, slot, "json");
}

static PathInfo slot_info(const char *folder, uint32_t slot) {
    return path_info(store_path(folder, slot).text);
}

/* False if another window holds it. In a folder that cannot be written to, there is no lock. */
static bool lock_slot(const char *folder, uint32_t slot, FILE **lock) {
    *lock = path_lock(slot_path(folder, slot, "lock").text);
    return *lock || errno != EAGAIN;
}

typedef struct {
    const char *folder;
    Offers offers;
} OfferSearch;

static bool note_if_offered(void *context, const char *name) {
    OfferSearch *search = context;
    if (strncmp(name, PREFIX, strlen(PREFIX)) != 0 || !has_extension(name, "json"))
        return true;
    const uint32_t slot = (uint32_t)strtoul(name + strlen(PREFIX), NULL, 10);
    const PathInfo info = slot_info(search->folder, slot);
    FILE *lock = NULL;
    if (slot > 0 && info.kind == PATH_FILE && lock_slot(search->folder, slot, &lock))
        LIST_PUSH(search->offers, (Offer){slot, info.stamp, info.modified,
                                          backup_read_note(store_path(search->folder, slot).text)});
    store_unlock(&lock);
    return true;
}

Offers store_list_offers(const char *folder) {
    OfferSearch search = {.folder = folder};
    (void)folder_list(folder, note_if_offered, &search);
    return search.offers;
}

bool store_claim(const char *folder, const Offer *offer, FILE **lock) {
    if (lock_slot(folder, offer->slot, lock) &&
        slot_info(folder, offer->slot).stamp == offer->stamp)
        return true;
    store_unlock(lock);
    return false;
}

/* No backup ever makes way for another. */
uint32_t store_take_free_slot(const char *folder, FILE **lock, Error *error) {
    for (uint32_t slot = 1;; slot++) {
        if (lock_slot(folder, slot, lock) && !*lock) {
            error_set(error, "%.900s: %s", folder, strerror(errno));
            return 0;
        }
        if (*lock && slot_info(folder, slot).kind == PATH_MISSING)
            return slot;
        store_unlock(lock);
    }
}

bool store_write(const char *folder, uint32_t slot, const BackupContents *contents, Error *error) {
    return backup_write(contents, store_path(folder, slot).text, NULL, error);
}

BackupState store_state(const char *folder, uint32_t slot, Error *error) {
    (void)error;
    return slot_info(folder, slot).kind == PATH_FILE ? BACKUP_STORED : BACKUP_GONE;
}

bool store_fetch(uint32_t slot, Error *error) {
    (void)slot;
    (void)error;
    return true;
}

void store_remove(const char *folder, uint32_t slot) {
    (void)path_remove(store_path(folder, slot).text);
}
#endif
