/* A cast as the program keeps it: a shape that owns its corners, and its written form. */
#pragma once

#include "base/array.h"
#include "base/bits.h"
#include "base/text.h"
#include "core/inspect.h"
#include "world/contour.h"
#include "world/random.h"

/* The kinds of cast, in the order of the menu. Each NAME_cast is defined in world/casts/. */
#define EACH_CAST(X)                                                                               \
    X(CAST_CIRCLE, circle_cast)                                                                    \
    X(CAST_POINT_BLANK, point_blank_cast)                                                          \
    X(CAST_DONUT, donut_cast)                                                                      \
    X(CAST_CONE, cone_cast)                                                                        \
    X(CAST_LINE, line_cast)                                                                        \
    X(CAST_RECT, rect_cast)                                                                        \
    X(CAST_POLYGON, polygon_cast)                                                                  \
    X(CAST_CHAIN, chain_cast)                                                                      \
    X(CAST_NEAREST, nearest_cast)                                                                  \
    X(CAST_RAY, ray_cast)                                                                          \
    X(CAST_SPHERE, sphere_cast)

typedef enum { EACH_CAST(AS_ENUMERATOR) CAST_KINDS } CastKind;

/* Safe to copy, because `shape.corners` stays NULL: cast_shape() fills it in. */
typedef struct {
    CastKind kind;
    aoe_shape shape;
    float z;       /* of its centre, in 3D */
    bool is_drawn; /* by hand, corner by corner */
    aoe_point corners[AOE_MAX_CORNERS];
} Cast;

/* Where a cast lies, given its caster and its target. */
typedef enum { AIM_AT_TARGET, AIM_ROUND_CASTER, AIM_FACING_TARGET, AIM_CASTER_TO_TARGET } Aim;

/* What a cast's detail is, which is its one number beside its place and its size. */
typedef enum { DETAIL_NONE, DETAIL_ANGLE, DETAIL_LENGTH, DETAIL_COUNT, DETAIL_HEIGHT } Detail;

typedef enum { DRAWN_AS_RING, DRAWN_AS_CONTOUR, DRAWN_AS_POINT, DRAWN_AS_SEGMENT } CastDrawing;

/* The offset of one of a cast's floats. */
#define IN_SHAPE(member) offsetof(Cast, shape.member)

/* All that is particular to one kind of cast. */
typedef struct {
    const char *name, *title;
    bool is_3d;

    const char *form;  /* how it is written, for an error message */
    size_t numbers[5]; /* where those floats go; its corners or its count follow them */
    /* Makes the shape where a range follows the count; NULL if none may. */
    aoe_shape (*within)(float x, float y, float range, uint32_t count);
    const char *fault; /* why the library would refuse such numbers */

    aoe_shape unit_shape; /* as it is first made, at the size 1 */
    double proportion;    /* its size, when it looks as large as a circle of radius 1 */
    void (*make_corners)(Cast *cast, double size); /* NULL if it has none */
    Aim aim;
    const char *size_name; /* NULL if it has no size */
    size_t size;
    Detail detail;
    const char *detail_name;
    size_t detail_number;                     /* unless the detail is its count */
    void (*turn)(Cast *cast, double notches); /* what Shift and the wheel do; may be NULL */

    CastDrawing drawing;
    void (*trace)(Contour *contour, const aoe_shape *shape); /* for DRAWN_AS_CONTOUR */
    bool jumps;          /* from one entity to the next, and so may compare one many times */
    bool stops_at_walls; /* and so tests no lines of sight */
    bool misses_points;  /* it hits only entities that have a radius */
} CastType;

typedef struct {
    char text[32 + AOE_MAX_CORNERS * 2 * 16];
} CastText;

const char *cast_name(uint32_t kind); /* NULL past the last */
const char *cast_form(uint32_t kind);
const CastType *cast_type(CastKind kind);

/* A bit for each kind that works in 3D, or in 2D. */
uint32_t cast_set(bool is_3d);

static inline uint32_t corner_count(const Cast *cast) {
    return cast_type(cast->kind)->make_corners ? cast->shape.count : 0;
}

/* For a cast that has corners. */
static inline Vector centre_of_corners(const Cast *cast) {
    Vector sum = {0, 0};
    for (uint32_t i = 0; i < cast->shape.count; i++)
        sum = plus(sum, vector_of(cast->corners[i]));
    return vector_of(point_of(times(sum, 1.0 / cast->shape.count)));
}

/* Turns and scales the corners about their centre, by multiplying as complex numbers do. */
static inline void transform_corners(Cast *cast, Vector factor) {
    const Vector centre = centre_of_corners(cast);
    for (uint32_t i = 0; i < cast->shape.count; i++) {
        const Vector offset = minus(vector_of(cast->corners[i]), centre);
        cast->corners[i] =
            point_of(plus(centre, plus(times(offset, factor.x), times(turned(offset), factor.y))));
    }
}

static inline float cast_number(const Cast *cast, size_t offset) {
    return *(const float *)((const char *)cast + offset);
}

static inline void cast_set_number(Cast *cast, size_t offset, double value) {
    *(float *)((char *)cast + offset) = (float)value;
}

/* Valid while `cast` is. */
aoe_shape cast_shape(const Cast *cast);

/* The bit of the entities that casts are meant for. A tracker takes it from all others. */
enum { TARGETS = 1 };

static inline aoe_status run_cast(aoe_index *index, const aoe_shape *shape, aoe_result *result) {
    static const aoe_filter filter = {.teams = TARGETS};
    return aoe_query_with(index, shape, &filter, result);
}

/* Detectors are checked against each other by this hash. The order of the hits counts only where it
 * is part of the answer. */
static inline uint64_t hash_of_hits(const aoe_result *result, const aoe_shape *shape) {
    uint64_t hash = result->count;
    for (uint32_t i = 0; i < result->count; i++) {
        const uint64_t place = has_own_order(shape) ? i : 0;
        hash += scramble((place << 32) + result->hits[i] + 1);
    }
    return hash;
}

/* Roughly its cost in circles: a pass for each corner or jump. */
double cast_passes(const Cast *cast);

/* Reads a form such as circle:600,400,200 */
bool cast_parse(const char *text, Cast *cast, Error *error);

/* The form that cast_parse reads back exactly. */
CastText cast_text(const Cast *cast);

bool cast_equal(const Cast *a, const Cast *b);
uint64_t cast_hash(const Cast *cast); /* of what cast_equal compares */

/* The gap between the entity's edge and the shape's. Negative where they overlap: the entity
 * would have to move that far to be clear. A chain counts as its first circle.
 * Only words use this; the library's test decides a hit. */
double clearance(const aoe_shape *shape, aoe_entity entity);
