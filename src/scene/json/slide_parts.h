/* A slide's words, pictures and arrows in a scene file. */
#pragma once

#include "scene/fields.h"
#include "scene/json/out.h"
#include "scene/pictures.h"
#include "scene/scene.h"

/* What it takes to understand a file's texts. */
typedef struct {
    uint32_t format;
    PictureSources pictures;
} TextSource;

/* For a field that `holds_text`. */
bool read_text_field(const json_t *value, FieldId id, const TextSource *source, Settings *settings,
                     Error *error);
void warn_of_single_backslash(const json_t *value, const char *path, Warnings *warnings);
bool read_arrows(const json_t *value, Settings *settings, Error *error);
/* The file's own pictures, which may be absent. Each is replaced by its address in the store. */
bool read_pictures(json_t *pictures, Error *error);

void put_arrows(Out *out, const Arrows *arrows);
/* Each picture that the scene uses, once. */
void put_pictures(Out *out, const Scene *scene);
