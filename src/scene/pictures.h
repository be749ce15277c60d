/* Takes the pictures that a scene names into the image store. Nothing is ever fetched. */
#pragma once

#include "base/image_store.h"
#include "base/text_buffer.h"

#include <jansson.h>

typedef struct {
    const char *talk;     /* the path of the file, from whose folder other paths start */
    const json_t *inside; /* the addresses of the file's own pictures, by name; may be NULL */
} PictureSources;

/* A picture that is not there is no error, and `*image` is then NULL. A broken one is an error. */
bool find_picture(const PictureSources *sources, const char *address, const StoredImage **image,
                  Error *error);

/* Gives each picture in the CommonMark its address in the store. */
bool take_in_pictures(const PictureSources *sources, TextBuffer *text, Error *error);
