#include "app/document/backups.h"

#include <SDL.h>

enum { SLOTS = 100 };

Path backups_path(const Backups *backups, uint32_t slot) {
    Path path;
    (void)snprintf(path.text, sizeof path.text, "%sunsaved-%u.json", backups->folder, slot);
    return path;
}

/* A free slot has the time 0, and so counts as the oldest. */
static uint64_t time_of(const Backups *backups, uint32_t slot) {
    return path_info(backups_path(backups, slot).text).modified;
}

void backups_start(Backups *backups) {
    char *folder = SDL_GetPrefPath("", "aoe-sandbox");
    if (!folder)
        return;
    SDL_strlcpy(backups->folder, folder, sizeof backups->folder);
    SDL_free(folder);
    backups_offer_next(backups);
}

void backups_offer_next(Backups *backups) {
    backups->offered = 0;
    for (uint32_t slot = 1; slot <= SLOTS; slot++)
        if (slot != backups->own && time_of(backups, slot) > time_of(backups, backups->offered))
            backups->offered = slot;
}

Path backups_claim(Backups *backups) {
    if (backups->own == 0) {
        backups->own = 1;
        for (uint32_t slot = 2; slot <= SLOTS; slot++)
            if (time_of(backups, slot) < time_of(backups, backups->own))
                backups->own = slot;
    }
    return backups_path(backups, backups->own);
}

static void delete_slot(const Backups *backups, uint32_t *slot) {
    if (*slot)
        (void)path_remove(backups_path(backups, *slot).text);
    *slot = 0;
}

void backups_forget(Backups *backups) {
    delete_slot(backups, &backups->own);
}

void backups_decline(Backups *backups) {
    delete_slot(backups, &backups->offered);
}
