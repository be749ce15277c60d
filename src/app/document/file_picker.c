#include "app/document/file_picker.h"

#include "base/image_file.h"
#include "scene/scene.h"

#include <errno.h>
#include <string.h>

enum { MAX_LISTED = 20000 };

static bool note_entry(void *context, const char *name) {
    Listing *listing = context;
    FolderEntry entry = {.is_folder = path_info(path_join(listing->folder.text, name).text).kind ==
                                      PATH_FOLDER};
    const bool is_wanted = listing->is_of_pictures ? is_image_name(name) : is_scene_name(name);
    if (name[0] != '.' && strlen(name) < NAME_ROOM && (entry.is_folder || is_wanted)) {
        memcpy(entry.name, name, strlen(name));
        LIST_PUSH(listing->entries, entry);
    }
    return listing->entries.count < MAX_LISTED && checkpoint();
}

static int folders_first(const void *a, const void *b) {
    const FolderEntry *first = a;
    const FolderEntry *second = b;
    if (first->is_folder != second->is_folder)
        return first->is_folder ? -1 : 1;
    return compare_ignoring_case(first->name, second->name);
}

static void list_folder(void *data) {
    Listing *listing = data;
    const Path given = listing->folder;
    path_resolve(given.text, listing->folder.text);
    listing->entries.count = 0;
    listing->error.text[0] = '\0';
    if (!folder_list(listing->folder.text, note_entry, listing))
        error_set(&listing->error, "Cannot read this folder: %s", strerror(errno));
    if (listing->entries.count > 0)
        qsort(listing->entries.at, listing->entries.count, sizeof(FolderEntry), folders_first);
}

static void collect(FilePicker *picker, double timeout_us) {
    if (!job_collect(&picker->job, timeout_us) || picker->job.is_cancelled)
        return;
    const Listing old = picker->listing;
    picker->listing = picker->work;
    picker->work = old;
}

void picker_update(FilePicker *picker) {
    collect(picker, 0);
    if (picker->job.is_running || !picker->wanted.text[0])
        return;
    picker->work.folder = picker->wanted;
    picker->work.is_of_pictures = picker->wants_pictures;
    picker->wanted.text[0] = '\0';
    job_start(&picker->job, list_folder, &picker->work);
    collect(picker, SMALL_JOB_US);
}

void picker_visit(FilePicker *picker, const char *folder) {
    job_cancel(&picker->job);
    (void)snprintf(picker->wanted.text, sizeof picker->wanted.text, "%s", folder);
    picker_update(picker);
}

bool picker_is_busy(const FilePicker *picker) {
    return picker->job.is_running || picker->wanted.text[0];
}

void picker_use_folder(FilePicker *picker, const char *folder) {
    picker->recent_file = path_join(folder, "recent.txt");
    FILE *stream = path_open(picker->recent_file.text, "rb");
    if (!stream)
        return;
    picker->recent_count = 0;
    while (picker->recent_count < MAX_RECENT &&
           fgets(picker->recent[picker->recent_count].text, PATH_ROOM, stream)) {
        char *path = picker->recent[picker->recent_count].text;
        path[strcspn(path, "\n")] = '\0';
        picker->recent_count += path[0] != '\0';
    }
    (void)fclose(stream);
}

void picker_note_recent(FilePicker *picker, const char *path) {
    if (!path[0] || strchr(path, '\n'))
        return;
    uint32_t at = 0;
    while (at < picker->recent_count && strcmp(picker->recent[at].text, path) != 0)
        at++;
    if (at == 0 && picker->recent_count > 0)
        return;
    if (at == picker->recent_count && at < MAX_RECENT)
        picker->recent_count++;
    memmove(picker->recent + 1, picker->recent,
            (at < MAX_RECENT ? at : MAX_RECENT - 1) * sizeof(Path));
    (void)snprintf(picker->recent[0].text, PATH_ROOM, "%s", path);

    /* The list is a convenience, so a failure to keep it is not worth a message. */
    FILE *stream = picker->recent_file.text[0] ? path_open(picker->recent_file.text, "wb") : NULL;
    for (uint32_t i = 0; stream && i < picker->recent_count; i++)
        (void)fprintf(stream, "%s\n", picker->recent[i].text);
    if (stream)
        (void)fclose(stream);
}

void picker_free(FilePicker *picker) {
    job_free(&picker->job);
    free(picker->listing.entries.at);
    free(picker->work.entries.at);
}
