/* Sprites as pixels, and the cache that keeps them from frame to frame. */
#pragma once

#include "canvas/sprite.h"

enum {
    STAMP_BLOCK = 8,        /* pixels that are copied together */
    MAX_STAMP_RADIUS = 128, /* in pixels */
    MAX_STAMP_BYTES = 24 << 20,
    STAMP_BUCKETS = 512
};

/* The part of a row outside which all is transparent. Its length is a multiple of STAMP_BLOCK. */
typedef struct {
    int32_t from, to;
} StampRow;

typedef struct SpriteStamp {
    Sprite sprite;     /* with its radius in pixels */
    int32_t left, top; /* from the sprite's origin */
    int32_t width, height;
    uint32_t *pixels; /* their colours are multiplied by their opacity */
    StampRow *rows;
    struct SpriteStamp *next; /* in its bucket */
} SpriteStamp;

/* A zeroed one is empty. */
typedef struct {
    SpriteStamp **buckets;
    size_t bytes;
} StampCache;

/* The sprite at `scale` pixels a unit. It is valid until the cache is cleared. */
const SpriteStamp *stamp_of(StampCache *cache, Sprite sprite, double scale);

/* Frees all that it holds. */
void stamps_clear(StampCache *cache);
