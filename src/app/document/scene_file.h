/* The file that a document came from, or was last saved to. */
#pragma once

#include "app/document/document.h"

typedef enum {
    FILE_INTACT,     /* it holds what this window last read or wrote */
    FILE_LOST,       /* it is gone, or cannot be read */
    FILE_NEWER,      /* another program has changed it, and it is to be read again */
    FILE_IN_CONFLICT /* another program has changed it, and the document is to stay */
} FileState;

/* A zeroed SceneFile is that of a document without a file. */
typedef struct {
    char path[PATH_ROOM];
    const char *bundled_name; /* NULL unless the scene and its words are ours, and not the user's */
    bool has_settings;        /* it is a scene file, and not a table or a map */
    bool may_replace;         /* it is a scene file, and every field of it was understood */
    bool is_map;              /* from Tiled or LDtk */
    bool is_restored;         /* its document came from a backup, and not from the file itself */
    bool is_written_here;     /* it was last written by this window, and not just read */
    ReadOptions options;      /* with which it is read again; they also list a map's layers */
    uint64_t digest;          /* of the file as it was read or written */
    uint64_t signature;       /* of the last state of the file that has been dealt with */
    uint64_t parts_signature; /* of the files that a map refers to, when it was read */
    bool is_being_read;       /* it has changed, and what it holds now is not yet known */
    FileState state;
} SceneFile;

/* Empty for a document that has neither a file nor a bundled scene's name. */
static inline const char *file_title(const SceneFile *file) {
    return file->bundled_name ? file->bundled_name : path_name(file->path);
}

/* The digest of what is on the disk now; 0 if it cannot be read. */
uint64_t file_digest(const char *path);

/* A number that changes with the file, and is quick to get: the digest of a small file, and the
 * stamp of a large one. It only tells when to read a file again. */
uint64_t file_signature(const char *path);

/* The same for all the files that a map refers to; 0 for any other file. */
uint64_t signature_of_parts(const SceneFile *file);

/* Whether the path is that of a file which the map refers to. */
bool is_part_of_map(const MapLayers *report, const char *path);

/* Reads a scene as scene_load does, and says where it came from. */
bool read_scene_file(const char *input, const ReadOptions *options, Scene *scene, SceneFile *file,
                     Warnings *warnings, Error *error);

/* For a scene that has just been read from `input`, which may be NULL. */
SceneFile scene_file_of(const char *input, const Scene *scene, const Warnings *warnings);

/* Writes over `target`. If that is empty, it writes over `file` if that loses nothing, and else to
 * a new file. `file` then describes what was written. */
bool write_scene_file(const Document *document, const char *target, SceneFile *file, Error *error);
