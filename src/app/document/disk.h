/* All traffic between the editor and the disk: opening, reloading, saving and backups. Each runs in
 * a job, on a copy of the document, and none is waited for until the program ends. */
#pragma once

#include "app/document/backups.h"
#include "app/document/file_picker.h"
#include "app/document/file_watch.h"
#include "app/document/map_reports.h"

typedef struct {
    Document document;
    Path target; /* empty for the document's own file */
    SceneFile file;
    bool is_written;
    Error error;
} Save;

/* A zeroed Disk is ready for use. */
typedef struct {
    Opening opening;
    Backups backups;
    FilePicker picker;
    Job save_job;
    Save save;          /* the job's */
    LIST(Save) to_save; /* in order */
    double poll_delay;  /* seconds until the open file is next looked at */
    FileWatch watch;
    MapReports maps;
    bool has_answered_on_map; /* about its giants, or its lack of entities */
    bool asks_to_quit;        /* although work would be lost */
    const Opened *picture;    /* that the last update has read, for the shell to place; or NULL */
} Disk;

void disk_set_mode(Disk *disk, JobMode mode);

/* `target` replaces whatever is there, and is the document's file from then on. It may be empty. */
void disk_save(Disk *disk, Editor *editor, const char *target);

/* Opens the offered backup as unsaved work. */
void disk_restore(Disk *disk, Message *message);

/* Whether a reloaded page could not make the document from its own scene or a bundled one. */
bool needs_copy(const Editor *editor);

/* Call every frame, and a few times a second while there are none. */
void disk_update(Disk *disk, Editor *editor, double seconds, Message *message);

bool disk_is_busy(const Disk *disk);

/* Finishes every save, and backs up what is not saved. It fails if either cannot be done. */
bool disk_finish(Disk *disk, Editor *editor, Error *error);

/* The same before quitting. If work would be lost it fails, and the user is asked. */
bool disk_may_quit(Disk *disk, Editor *editor, Message *message);

void disk_free(Disk *disk);

/* Asks for a file to be opened. In 3D, a CSV is read with its z. */
void disk_open(Disk *disk, const Editor *editor, const char *path);
void disk_open_picture(Disk *disk, const char *path, PictureUse use);

/* What was understood of a map that has been opened. */
void tell_of_map(Message *message, const MapLayers *report);
