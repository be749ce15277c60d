/* A cast as the program keeps it: a shape that owns its corners, and its written form. */
#pragma once

#include "base/text.h"

#include <aoe.h>

typedef enum {
    CAST_CIRCLE,
    CAST_POINT_BLANK,
    CAST_DONUT,
    CAST_CONE,
    CAST_LINE,
    CAST_RECT,
    CAST_POLYGON,
    CAST_CHAIN,
    CAST_NEAREST,
    CAST_RAY,
    CAST_SPHERE, /* the one cast of 3D, after the flat ones; its z is the shape's `height` */
    CAST_KINDS
} CastKind;

/* Safe to copy, because `shape.corners` stays NULL: cast_shape() fills it in. */
typedef struct {
    CastKind kind;
    aoe_shape shape;
    aoe_point corners[AOE_MAX_CORNERS];
} Cast;

typedef struct {
    char text[32 + AOE_MAX_CORNERS * 2 * 16];
} CastText;

const char *cast_name(uint32_t kind); /* NULL past the last */
const char *cast_title(CastKind kind);

/* Valid while `cast` is. */
aoe_shape cast_shape(const Cast *cast);

/* The bit of the entities that casts are meant for. A tracker takes it from all others. */
enum { TARGETS = 1 };

static inline aoe_status run_cast(aoe_index *index, const aoe_shape *shape, aoe_result *result) {
    static const aoe_filter filter = {.teams = TARGETS};
    return aoe_query_with(index, shape, &filter, result);
}

/* Whether its last number says how many it hits at most. */
static inline bool has_count(CastKind kind) {
    return kind == CAST_CHAIN || kind == CAST_NEAREST;
}

/* Roughly its cost in circles: a pass for each corner or jump. */
double cast_passes(const Cast *cast);

/* Reads a form such as circle:600,400,200 */
bool cast_parse(const char *text, Cast *cast, Error *error);

/* The form that cast_parse reads back exactly. */
CastText cast_text(const Cast *cast);

bool cast_equal(const Cast *a, const Cast *b);
