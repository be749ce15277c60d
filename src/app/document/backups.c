#include "app/document/backups.h"

#include <SDL.h>

enum { SLOTS = 100 };

Path recovery_path(const Recovery *recovery, uint32_t slot) {
    Path path;
    (void)snprintf(path.text, sizeof path.text, "%sunsaved-%u.json", recovery->folder, slot);
    return path;
}

/* A free slot has the time 0, and so counts as the oldest. */
static uint64_t time_of(const Recovery *recovery, uint32_t slot) {
    return path_info(recovery_path(recovery, slot).text).modified;
}

void recovery_start(Recovery *recovery) {
    char *folder = SDL_GetPrefPath("", "aoe-sandbox");
    if (!folder)
        return;
    SDL_strlcpy(recovery->folder, folder, sizeof recovery->folder);
    SDL_free(folder);
    recovery_offer_next(recovery);
}

void recovery_offer_next(Recovery *recovery) {
    recovery->offered = 0;
    for (uint32_t slot = 1; slot <= SLOTS; slot++)
        if (slot != recovery->own && time_of(recovery, slot) > time_of(recovery, recovery->offered))
            recovery->offered = slot;
}

Path recovery_claim(Recovery *recovery) {
    if (recovery->own == 0) {
        recovery->own = 1;
        for (uint32_t slot = 2; slot <= SLOTS; slot++)
            if (time_of(recovery, slot) < time_of(recovery, recovery->own))
                recovery->own = slot;
    }
    return recovery_path(recovery, recovery->own);
}

static void delete_slot(const Recovery *recovery, uint32_t *slot) {
    if (*slot)
        (void)path_remove(recovery_path(recovery, *slot).text);
    *slot = 0;
}

void recovery_forget(Recovery *recovery) {
    delete_slot(recovery, &recovery->own);
}

void recovery_decline(Recovery *recovery) {
    delete_slot(recovery, &recovery->offered);
}
