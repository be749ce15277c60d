/* A backup is a scene file with a note on whose work it holds. docs/formats.md describes it. */
#pragma once

#include "app/document/origin.h"

#include <jansson.h>

/* A backup of release 1 or 1.1 has a zeroed one. */
typedef struct {
    Path document; /* its file, or the name of a bundled scene; empty if it has neither */
    bool may_replace;
    uint64_t digest; /* of the file that was edited */
    bool is_saved;   /* it holds no unsaved work: a page keeps such a copy over a reload */
    int64_t time;    /* in seconds since 1970 */
    Label owner;
    Label title; /* of the talk or the scene, as it was typed */
} BackupNote;

typedef struct {
    Document document;
    uint32_t slide; /* that is being edited */
    BackupNote note;
} BackupContents;

/* It borrows the document. */
BackupContents backup_contents(const Document *document, uint32_t slide, const Origin *origin);

/* With `pictures_apart`, as in Scene, the file only names its pictures. */
bool backup_write(const BackupContents *contents, const char *path, PictureList *pictures_apart,
                  Error *error);

/* The caller frees the text. */
char *text_of_note(const BackupNote *note);
BackupNote note_of_json(const json_t *object);

/* Reads only the start of the file. */
BackupNote backup_read_note(const char *path);

/* The file that a restored document goes back to. */
SceneFile file_of_note(const BackupNote *note);

/* Whether the note is of a backup of this file. */
bool is_note_of(const BackupNote *note, const SceneFile *file);
