/* Where backups are kept, and whose each one is. On a desktop that is a folder, in which a window
 * locks the numbers that it uses. In a browser the page's script decides: see web/backups.js. */
#pragma once

#include "app/document/backup_file.h"

/* A backup that no window or tab holds. */
typedef struct {
    uint32_t slot;     /* from 1; 0 if there is none */
    uint64_t stamp;    /* differs once it has changed */
    uint64_t modified; /* later ones have higher numbers */
    BackupNote note;
} Offer;

typedef LIST(Offer) Offers;

/* In all of these, `folder` has its closing slash. The caller frees the list. */
Offers store_list_offers(const char *folder);

/* These hold a slot against all others. store_unlock ends that, given their `lock`. The
 * first fails if the backup is no longer as it was offered. The second gives 0 after an error. */
bool store_claim(const char *folder, const Offer *offer, FILE **lock);
uint32_t store_take_free_slot(const char *folder, FILE **lock, Error *error);

static inline void store_unlock(FILE **lock) {
    if (*lock)
        (void)fclose(*lock);
    *lock = NULL;
}

/* For a job. The backup can be relied on only once its state is BACKUP_STORED. */
bool store_write(const char *folder, uint32_t slot, const BackupContents *contents, Error *error);

typedef enum { BACKUP_STORED, BACKUP_BEING_WRITTEN, BACKUP_FAILED, BACKUP_GONE } BackupState;

/* The error is the cause of BACKUP_FAILED. */
BackupState store_state(const char *folder, uint32_t slot, Error *error);

/* A backup is read from this path, once a job has fetched it. */
Path store_path(const char *folder, uint32_t slot);
bool store_fetch(uint32_t slot, Error *error);

void store_remove(const char *folder, uint32_t slot);
