/* Where unsaved edits wait: numbered files in the user's data folder. Each run takes a number of
 * its own, so that neither a second window nor an offer left unanswered loses anything. */
#pragma once

#include "base/platform.h"

/* A zeroed Backups keeps nothing. Slots count from 1, and 0 is none. */
typedef struct {
    char folder[PATH_ROOM - 32];
    uint32_t own;     /* where this run keeps its edits */
    uint32_t offered; /* edits of an earlier run */
} Backups;

typedef struct {
    char text[PATH_ROOM];
} Path;

/* Finds the folder, and the newest edits to offer. */
void backups_start(Backups *backups);

/* Offers the newest edits that are not this run's, if there are any. */
void backups_offer_next(Backups *backups);

Path backups_path(const Backups *backups, uint32_t slot);

/* The path of this run's slot, which is taken if need be. */
Path backups_claim(Backups *backups);

/* These delete this run's edits, and the offered ones. */
void backups_forget(Backups *backups);
void backups_decline(Backups *backups);
