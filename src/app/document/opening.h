/* Reads a file in a job. A later request cancels an earlier one. */
#pragma once

#include "app/document/scene_file.h"
#include "app/jobs/job.h"
#include "base/image_store.h"

typedef enum {
    OPEN_NOTHING,
    OPEN_FILE,
    OPEN_BUNDLED,
    OPEN_TO_EDIT,    /* a bundled talk */
    OPEN_TO_COMPARE, /* the open file, which another program has changed */
    OPEN_AGAIN,      /* the open file, in place of the document */
    OPEN_TO_MERGE,   /* the map that the world on screen came from */
    OPEN_BACKUP,
    OPEN_PICTURE
} OpenKind;

typedef enum { PICTURE_IN_TEXT, PICTURE_AS_BACKDROP, PICTURE_AS_LOGO } PictureUse;

typedef struct {
    OpenKind kind;
    char input[PATH_ROOM]; /* a path, or a bundled scene's name */
    ReadOptions options;
    PictureUse use;
    uint32_t slot;           /* of a backup */
    const MapLink *old_link; /* with which that map was read before */
} OpenRequest;

typedef struct {
    OpenRequest request;
    bool is_read;
    Scene scene;
    Scene old_map; /* as the old link gives it, if that has other choices */
    SceneFile file;
    const StoredImage *picture;
    Warnings warnings;
    Error error;
} Opened;

/* A zeroed Opening is ready for use. */
typedef struct {
    Job job;
    Opened work; /* the job's */
    OpenRequest next;
} Opening;

/* OPEN_NOTHING only cancels. */
void opening_request(Opening *opening, OpenKind kind, const char *input);

/* The same, with options for reading the file. */
void opening_request_with(Opening *opening, OpenKind kind, const char *path,
                          const ReadOptions *options);

/* What has just been read or refused, valid until the next call; otherwise NULL. */
const Opened *opening_update(Opening *opening);

bool opening_is_busy(const Opening *opening);

void opening_free(Opening *opening);
