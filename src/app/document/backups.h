/* Keeps unsaved work in the store of backups. A backup that cannot be written is tried again every
 * few seconds, and once more at the end. */
#pragma once

#include "app/document/backup_store.h"
#include "app/jobs/job.h"

typedef struct {
    BackupContents contents; /* its document is empty while it is being restored */
    uint32_t slot;           /* from 1; 0 until one is taken */
    FILE *lock;
    bool is_due;         /* its file lacks the contents */
    bool is_unconfirmed; /* the store has been given them, and may yet fail */
    double delay;        /* seconds until it is written */
    bool is_set_aside;   /* later edits go to another */
    bool is_unwanted;    /* it is to be deleted */
} Backup;

typedef struct {
    BackupContents contents;
    const char *folder;
    uint32_t slot;
    bool is_written;
    Error error;
} BackupWork;

/* A zeroed Backups keeps nothing. */
typedef struct {
    bool is_on;
    bool keeps_copies; /* of saved documents too, since a tab must show its own after a reload */
    char folder[PATH_ROOM - 32]; /* with its closing slash; empty if it could not be made */
    Label owner;                 /* this window or tab, as an offer names it */
    LIST(Backup) kept;
    Job job;
    BackupWork work; /* the job's */
    Offer offer;
    bool is_failing;
    Error failure;
} Backups;

/* `folder` may be NULL where it cannot be made. Call again to try another. */
void backups_use_folder(Backups *backups, const char *folder);

/* Makes the current backup hold these contents, soon. One that holds them already becomes it. */
void backups_keep(Backups *backups, const BackupContents *contents);
void backups_set_aside(Backups *backups);

/* 0 if there is none. */
uint32_t backups_current_slot(const Backups *backups);

/* These delete the current backup, and any that holds this document. */
void backups_forget_current(Backups *backups);
void backups_forget(Backups *backups, const Document *document);

/* Finds the backups whose files have been deleted, which are then written again. */
void backups_check(Backups *backups);

void backups_update(Backups *backups, double seconds, Message *message);

/* Gives the store what is left, however long that takes. */
bool backups_finish(Backups *backups, Error *error);

/* Offers the newest backup of that file that no window holds, or else the newest of any. */
void backups_offer_next(Backups *backups, const SceneFile *file);

/* Both fail if another window has taken the offered backup. The second holds it. */
bool backups_discard_offer(Backups *backups);
bool backups_take_offer(Backups *backups);

/* Gives the backup that was taken the contents that were read from it. */
void backups_resume(Backups *backups, const BackupContents *contents);

void backups_free(Backups *backups);
