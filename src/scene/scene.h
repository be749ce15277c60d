/* A scene: one setup, and the slides of a talk. docs/formats.md describes its file. */
#pragma once

#include "base/file.h"
#include "scene/level/level.h"
#include "scene/setup.h"

enum { SCENE_FORMAT = 3, MAX_SLIDES = 200, MAX_SHARED_WORLDS = 1000 };

/* Of all slides together. A list that is shared counts once. */
enum { MAX_SLIDE_ENTITIES = 2 * AOE_MAX_ENTITIES, MAX_SLIDE_CORNERS = 4 * AOE_MAX_WALL_CORNERS };

/* The world that the scene, or one of its slides, has in a mode that it is not in. */
typedef struct {
    Setup setup;
    uint32_t slide; /* from 1; 0 for the scene */
} OtherMode;

/* A picture that a scene's file names, and whose bytes are stored elsewhere. */
typedef struct {
    const struct StoredImage *image;
} PictureApart;

typedef LIST(PictureApart) PictureList;

typedef struct {
    Setup setup;
    LIST(Setup) slides;
    LIST(OtherMode) other_modes;
    uint32_t slide;          /* the one that `setup` is a state of, from 1; or 0 */
    bool is_snapshot;        /* it opens on `setup`, not on its first slide */
    uint32_t edited_slide;   /* in a backup, the slide to go on with; or 0 */
    const char *backup_note; /* when a backup is written, a JSON object that describes it */
    const char *path; /* when it is written, where to; without this, links to maps are left out */
    PictureList *pictures_apart; /* if given, PNGs and JPEGs are listed here and not written */
    uint64_t digest;             /* of the file that it was read from */
    bool is_csv, is_map;
    MapLayers layers; /* of a map */
} Scene;

/* The scene is number 0, its slides count from 1, and the other modes' worlds follow them. */
static inline const Setup *setup_at(const Scene *scene, uint32_t number) {
    if (number > scene->slides.count)
        return &scene->other_modes.at[number - scene->slides.count - 1].setup;
    return number == 0 ? &scene->setup : &scene->slides.at[number - 1];
}

static inline uint32_t last_setup(const Scene *scene) {
    return scene->slides.count + scene->other_modes.count;
}

/* How a file without settings of its own is to be read. A zeroed one asks for the defaults. */
typedef struct {
    MapLayers layers; /* of a map */
    Mode mode;        /* a CSV's entities are read as that mode's home has them */
} ReadOptions;

/* Reads a scene, CSV file or map, "-" for standard input, or else the bundled scene of that name.
 * Errors name the file. After a failure there is nothing to free. */
bool scene_load(const char *input, const ReadOptions *options, Scene *scene, Warnings *warnings,
                Error *error);

bool scene_load_bundled(uint32_t position, Scene *scene, Warnings *warnings, Error *error);

/* The same from memory. It decodes the bytes in place. */
bool scene_parse(Bytes *bytes, bool is_json, Scene *scene, Warnings *warnings, Error *error);

/* Whether a file of this name is likely to be one that can be opened. */
bool is_scene_name(const char *name);
void scene_free(Scene *scene);

/* NULL past the last. */
const char *bundled_name(uint32_t position);

/* Fills in what `scene` has by default. The text has been through decode_text. Pictures are looked
 * for beside `path`. */
bool scene_read(const char *text, const char *path, Scene *scene, Warnings *warnings, Error *error);

/* A Writer whose context is a Scene. It fails where scene_read would refuse the file. */
bool scene_write(FILE *stream, const void *scene, Error *error);

/* Adds a CSV file's entities to `world`, with their z if it has heights. The text has been through
 * decode_text. Errors name row and column. */
bool csv_read(const char *text, World *world, Warnings *warnings, Error *error);

/* A Writer whose context is a World. */
bool csv_write(FILE *stream, const void *world, Error *error);
