#include "app/document/backups.h"

#define QUIET_SECONDS 0.5 /* from an edit to its backup */
#define RETRY_SECONDS 3.0

void backups_use_folder(Backups *backups, const char *folder) {
    backups->is_on = true;
    (void)snprintf(backups->folder, sizeof backups->folder, "%s", folder ? folder : "");
    if (!backups->owner.text[0])
        backups->owner = label("a window (process %u)", (unsigned)process_id());
}

void backups_offer_next(Backups *backups, const SceneFile *file) {
    const Offers offers = backups->folder[0] ? store_list_offers(backups->folder) : (Offers){0};
    Offer *best = &backups->offer;
    *best = (Offer){0};
    for (uint32_t i = 0; i < offers.count; i++) {
        const Offer *offer = &offers.at[i];
        const bool is_own = is_note_of(&offer->note, file);
        const bool is_better =
            is_own == is_note_of(&best->note, file) ? offer->modified > best->modified : is_own;
        if (best->slot == 0 || is_better)
            *best = *offer;
    }
    free(offers.at);
}

/* Since it was offered, another window may have put other work into its slot. */
static bool claim_offer(Backups *backups, Backup backup) {
    const Offer offer = backups->offer;
    backups->offer = (Offer){0};
    backup.slot = offer.slot;
    if (offer.slot == 0 || !store_claim(backups->folder, &offer, &backup.lock))
        return false;
    LIST_PUSH(backups->kept, backup);
    return true;
}

bool backups_discard_offer(Backups *backups) {
    return claim_offer(backups, (Backup){.is_unwanted = true});
}

bool backups_take_offer(Backups *backups) {
    return claim_offer(backups, (Backup){.is_set_aside = true});
}

/* NULL if there is none. */
static Backup *current(const Backups *backups) {
    for (uint32_t i = 0; i < backups->kept.count; i++)
        if (!backups->kept.at[i].is_set_aside && !backups->kept.at[i].is_unwanted)
            return &backups->kept.at[i];
    return NULL;
}

/* NULL if there is none. */
static Backup *holder_of(const Backups *backups, uint32_t version) {
    for (uint32_t i = backups->kept.count; i-- > 0;)
        if (backups->kept.at[i].contents.document.version == version &&
            !backups->kept.at[i].is_unwanted)
            return &backups->kept.at[i];
    return NULL;
}

uint32_t backups_current_slot(const Backups *backups) {
    const Backup *backup = current(backups);
    return backup ? backup->slot : 0;
}

void backups_set_aside(Backups *backups) {
    Backup *backup = current(backups);
    if (backup)
        backup->is_set_aside = true;
}

static void forget(Backup *backup) {
    if (backup)
        backup->is_unwanted = true;
}

void backups_forget_current(Backups *backups) {
    forget(current(backups));
}

void backups_forget(Backups *backups, const Document *document) {
    forget(holder_of(backups, document->version));
}

static void fill(const Backups *backups, Backup *backup, const BackupContents *contents) {
    if (!backup->is_due)
        backup->delay = QUIET_SECONDS;
    backup->is_due = true;
    document_free(&backup->contents.document);
    backup->contents = *contents;
    backup->contents.document = document_copy(&contents->document);
    backup->contents.note.owner = backups->owner;
}

void backups_resume(Backups *backups, const BackupContents *contents) {
    Backup *taken = holder_of(backups, 0);
    if (taken)
        fill(backups, taken, contents);
}

void backups_keep(Backups *backups, const BackupContents *contents) {
    if (!backups->is_on)
        return;
    Backup *holder = holder_of(backups, contents->document.version);
    if (holder && holder->is_set_aside) {
        backups_forget_current(backups);
        holder->is_set_aside = false;
    }
    if (holder && holder->contents.note.digest == contents->note.digest &&
        holder->contents.note.is_saved == contents->note.is_saved)
        return;
    if (!current(backups))
        LIST_PUSH(backups->kept, (Backup){0});
    Backup *backup = current(backups);
    if (backup)
        fill(backups, backup, contents);
}

void backups_check(Backups *backups) {
    for (uint32_t i = 0; i < backups->kept.count && !backups->job.is_running; i++) {
        Backup *backup = &backups->kept.at[i];
        if (backup->slot == 0 || backup->is_unwanted ||
            store_state(backups->folder, backup->slot, &(Error){0}) != BACKUP_GONE)
            continue;
        store_unlock(&backup->lock); /* its lock file may be gone too */
        backup->slot = 0;
        backup->is_unconfirmed = false;
        backup->is_due = !document_is_empty(&backup->contents.document);
    }
}

static bool take_slot(Backups *backups, Backup *backup) {
    if (!backups->folder[0])
        return FAIL(&backups->failure, "there is no folder for them");
    if (backup->slot == 0)
        backup->slot = store_take_free_slot(backups->folder, &backup->lock, &backups->failure);
    return backup->slot > 0;
}

static void write_backup(void *data) {
    BackupWork *work = data;
    work->is_written = store_write(work->folder, work->slot, &work->contents, &work->error);
}

/* A copy of what is saved holds no work, so it is not worth a message or another try. */
static void note_failure(Backups *backups, Backup *backup, Message *message) {
    if (backup->contents.note.is_saved)
        return;
    backup->is_due = true;
    backup->delay = RETRY_SECONDS;
    if (!backups->is_failing)
        tell_error(message, "Your edits are not backed up: %.900s. Ctrl+S saves them.",
                   backups->failure.text);
    backups->is_failing = true;
}

static void start(Backups *backups, Backup *backup, Message *message) {
    if (!take_slot(backups, backup)) {
        note_failure(backups, backup, message);
        return;
    }
    BackupWork *work = &backups->work;
    work->contents = backup->contents;
    work->contents.document = document_copy(&backup->contents.document);
    work->slot = backup->slot;
    work->folder = backups->folder;
    backup->is_due = false;
    job_start(&backups->job, write_backup, work);
}

static bool has_any_due(const Backups *backups) {
    for (uint32_t i = 0; i < backups->kept.count; i++)
        if (backups->kept.at[i].is_due && !backups->kept.at[i].is_unwanted)
            return true;
    return false;
}

static bool has_any_unconfirmed(const Backups *backups) {
    for (uint32_t i = 0; i < backups->kept.count; i++)
        if (backups->kept.at[i].is_unconfirmed && !backups->kept.at[i].is_unwanted)
            return true;
    return false;
}

static void confirm_writes(Backups *backups, Message *message) {
    bool has_stored_any = false;
    for (uint32_t i = 0; i < backups->kept.count; i++) {
        Backup *backup = &backups->kept.at[i];
        if (!backup->is_unconfirmed || backup->is_unwanted)
            continue;
        const BackupState state = store_state(backups->folder, backup->slot, &backups->failure);
        backup->is_unconfirmed = state == BACKUP_BEING_WRITTEN;
        has_stored_any |= state == BACKUP_STORED;
        if (state == BACKUP_FAILED)
            note_failure(backups, backup, message);
    }
    if (has_stored_any && backups->is_failing && !has_any_due(backups) &&
        !has_any_unconfirmed(backups)) {
        tell(message, "Your edits are backed up again.");
        backups->is_failing = false;
    }
}

static void collect(Backups *backups, double timeout_us, Message *message) {
    BackupWork *work = &backups->work;
    if (!job_collect(&backups->job, timeout_us))
        return;
    for (uint32_t i = 0; i < backups->kept.count; i++) {
        Backup *backup = &backups->kept.at[i];
        if (backup->slot != work->slot || backup->is_unwanted)
            continue;
        backup->is_unconfirmed = work->is_written;
        if (work->is_written)
            continue;
        backups->failure = work->error;
        note_failure(backups, backup, message);
    }
    document_free(&work->contents.document);
}

static void let_go_of(Backup *backup) {
    document_free(&backup->contents.document);
    store_unlock(&backup->lock);
}

static void delete_unwanted(Backups *backups) {
    for (uint32_t i = backups->kept.count; i-- > 0;) {
        Backup *backup = &backups->kept.at[i];
        if (!backup->is_unwanted)
            continue;
        if (backups->job.is_running && backups->work.slot == backup->slot) {
            job_cancel(&backups->job);
            continue;
        }
        if (backup->slot > 0)
            store_remove(backups->folder, backup->slot);
        let_go_of(backup);
        LIST_REMOVE(backups->kept, i);
    }
    backups->is_failing &=
        backups->job.is_running || has_any_due(backups) || has_any_unconfirmed(backups);
}

void backups_update(Backups *backups, double seconds, Message *message) {
    collect(backups, 0, message);
    confirm_writes(backups, message);
    delete_unwanted(backups);
    for (uint32_t i = 0; i < backups->kept.count; i++) {
        Backup *backup = &backups->kept.at[i];
        backup->delay -= seconds;
        if (backup->is_due && backup->delay <= 0 && !backups->job.is_running)
            start(backups, backup, message);
    }
}

bool backups_finish(Backups *backups, Error *error) {
    Message ignored;
    delete_unwanted(backups);
    collect(backups, INFINITY, &ignored);
    delete_unwanted(backups);
    confirm_writes(backups, &ignored);
    backups_check(backups);
    for (uint32_t i = 0; i < backups->kept.count; i++) {
        if (backups->kept.at[i].is_due)
            start(backups, &backups->kept.at[i], &ignored);
        collect(backups, INFINITY, &ignored);
    }
    return !has_any_due(backups) ||
           FAIL(error, "your edits are neither saved nor backed up: %.900s", backups->failure.text);
}

void backups_free(Backups *backups) {
    job_free(&backups->job);
    document_free(&backups->work.contents.document);
    for (uint32_t i = 0; i < backups->kept.count; i++)
        let_go_of(&backups->kept.at[i]);
    free(backups->kept.at);
}
