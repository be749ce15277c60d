/* libaoe finds the entities inside an area of effect.
 *
 * An entity is a disc. A shape hits it when the two share a point; touching counts. Every detector
 * returns the same set of ids for every input, inside the world's bounds or not. Detectors differ
 * only in time and memory.
 *
 * y points down. Angles are degrees from +x towards +y.
 *
 * The library has no global state, and never prints or exits. One index serves one thread at a
 * time, queries included. Pointers must not be NULL unless their description allows it. Fields
 * named `reserved` must stay zero: start from aoe_options_default() or a shape's function. */
#ifndef AOE_H
#define AOE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define AOE_VERSION "1.0.0"

#define AOE_MAX_ENTITIES 5000000
#define AOE_MAX_COORDINATE 10000000 /* also the largest size */
#define AOE_MAX_CORNERS 256
#define AOE_MAX_DEPTH 24

/* Later releases may add codes: treat anything but AOE_OK as a failure. */
typedef enum aoe_status {
    AOE_OK = 0,
    AOE_ERROR_MEMORY = 1,   /* the allocator refused; the index stays usable */
    AOE_ERROR_DETECTOR = 2, /* no detector has that name */
    AOE_ERROR_OPTIONS = 3,  /* an option is outside its range */
    AOE_ERROR_NUMBER = 4,   /* NaN, infinity, or beyond AOE_MAX_COORDINATE */
    AOE_ERROR_SIZE = 5,     /* a negative radius, width or height */
    AOE_ERROR_SHAPE = 6,    /* the shape's numbers contradict its kind */
    AOE_ERROR_COUNT = 7,    /* more than AOE_MAX_ENTITIES */
    AOE_ERROR_ID = 8,       /* no such entity */
    AOE_ERROR_WORK = 9      /* given up at a limit on comparisons */
} aoe_status;

/* A phrase that names the cause. Never NULL. */
const char *aoe_status_text(aoe_status status);

/* ---- Entities and shapes ---- */

typedef uint32_t aoe_id;

typedef struct aoe_point {
    float x, y;
} aoe_point;

typedef struct aoe_entity {
    float x, y, radius;
} aoe_entity;

typedef struct aoe_bounds {
    float min_x, min_y, max_x, max_y;
} aoe_bounds;

typedef enum aoe_shape_kind {
    AOE_CIRCLE = 0,
    AOE_DONUT = 1,
    AOE_CONE = 2,
    AOE_LINE = 3,
    AOE_RECT = 4,
    AOE_POLYGON = 5,
    AOE_CHAIN = 6
} aoe_shape_kind;

/* A plain value, made by the functions below. Fields that a kind does not use are ignored. */
typedef struct aoe_shape {
    aoe_shape_kind kind;
    float x, y;         /* the centre, a cone's apex, or where a line or chain starts */
    float radius;       /* also a donut's outer radius and a chain's reach */
    float inner;        /* donut */
    float angle;        /* a cone's heading, a rectangle's rotation */
    float spread;       /* cone */
    float end_x, end_y; /* line */
    float width;        /* line, rectangle */
    float height;       /* rectangle */
    uint32_t count;     /* a polygon's corners, a chain's targets */
    const aoe_point *corners;
    uint32_t reserved[4];
} aoe_shape;

aoe_shape aoe_circle(float x, float y, float radius);

/* The band between two radii; `inner` is at most `outer`. */
aoe_shape aoe_donut(float x, float y, float inner, float outer);

/* A sector. `spread` is its full opening, from 0 to 360. */
aoe_shape aoe_cone(float x, float y, float radius, float heading, float spread);

/* Everything within width / 2 of the segment. */
aoe_shape aoe_line(float x, float y, float end_x, float end_y, float width);

/* Centred on (x, y), then rotated. */
aoe_shape aoe_rect(float x, float y, float width, float height, float angle);

/* From 3 to AOE_MAX_CORNERS corners, which are borrowed and must outlive the shape. It may be
 * concave, cross itself or wind either way: the even-odd rule says what is inside. */
aoe_shape aoe_polygon(const aoe_point *corners, uint32_t count);

/* Of the entities not yet hit that a circle of `reach` touches, takes the one with the nearest
 * centre (the lower id in a tie) and goes on from there, up to `targets` hits. A chain that needs
 * more than a billion comparisons ends with AOE_ERROR_WORK. */
aoe_shape aoe_chain(float x, float y, float reach, uint32_t targets);

/* ---- The index ---- */

typedef struct aoe_index aoe_index;

/* `resize` acts like realloc: a NULL `block` allocates, and a `new_size` of 0 frees. On failure it
 * returns NULL and leaves the block alone. Blocks must be aligned as malloc aligns them. */
typedef struct aoe_allocator {
    void *(*resize)(void *context, void *block, size_t old_size, size_t new_size);
    void *context;
} aoe_allocator;

typedef struct aoe_options {
    const char *detector;    /* one of aoe_detector_name() */
    aoe_bounds world;        /* the area to divide; entities outside it are still found */
    float cell_size;         /* grid and hash: above 0. Default 50 */
    uint32_t capacity;       /* quadtree: entities a node keeps, at least 1. Default 10 */
    uint32_t depth;          /* quadtree: deepest level, up to AOE_MAX_DEPTH. Default 5 */
    aoe_allocator allocator; /* a NULL `resize` means realloc and free */
    uint64_t reserved[8];
} aoe_options;

/* The packed detector, in a world from (0, 0) to (1200, 800). */
aoe_options aoe_options_default(void);

/* The name of detector 0, 1, 2 and so on; NULL past the last. */
const char *aoe_detector_name(uint32_t position);

/* Makes an empty index. On failure *index is NULL. */
aoe_status aoe_create(const aoe_options *options, aoe_index **index);

/* Frees an index. NULL is allowed. */
void aoe_destroy(aoe_index *index);

/* Bytes held now: the structure, the copy of the entities and the buffer for hits. */
size_t aoe_memory_used(const aoe_index *index);

/* ---- Changing the entities ----
 * A call that refuses its arguments changes nothing. After AOE_ERROR_MEMORY from aoe_insert no
 * entity was added; after it from aoe_build the index holds either the old or the new entities. */

/* Replaces all entities with a copy of these and builds the structure. An entity's id is its
 * position in the array, which may be NULL when `count` is 0. */
aoe_status aoe_build(aoe_index *index, const aoe_entity *entities, uint32_t count);

/* Adds an entity. Its id may be that of a removed one. `id` may be NULL. */
aoe_status aoe_insert(aoe_index *index, aoe_entity entity, aoe_id *id);

/* Gives an entity a new position and radius. */
aoe_status aoe_move(aoe_index *index, aoe_id id, aoe_entity entity);

/* Moves entity i to entities[i] for every i below `count`, passing over removed ids. */
aoe_status aoe_move_all(aoe_index *index, const aoe_entity *entities, uint32_t count);

/* Removes an entity. All others keep their ids. */
aoe_status aoe_remove(aoe_index *index, aoe_id id);

/* Brings the structure up to date after changes, which for most detectors is a rebuild. A query
 * does this when it must; call it yourself to choose when the time is spent. */
aoe_status aoe_update(aoe_index *index);

/* ---- Asking ---- */

typedef struct aoe_result {
    const aoe_id *hits;   /* owned by the index; valid until the next call that is given it */
    uint32_t count;       /* of hits */
    uint64_t comparisons; /* tests of one entity against the shape; some hits may need none */
    uint64_t visited;     /* tests of a cell or node */
    uint64_t reserved[2];
} aoe_result;

typedef struct aoe_pair_counts {
    uint64_t pairs;
    uint64_t comparisons; /* tests of one entity against another */
    uint64_t visited;
    uint64_t reserved[2];
} aoe_pair_counts;

/* Finds the entities that `shape` hits, each once. A chain's come in jump order, and all others in
 * no set order. On an index that is up to date it allocates nothing, except for a chain with more
 * targets or entities than any before it. On failure the result is empty. */
aoe_status aoe_query(aoe_index *index, const aoe_shape *shape, aoe_result *result);

/* Receives one pair, with low < high. Returning false ends the search. It must not use the index.
 */
typedef bool (*aoe_pair_callback)(void *context, aoe_id low, aoe_id high);

/* Finds all pairs of entities that touch, in no set order. No pair is tested or reported twice.
 * Pairs are streamed to `callback`, which may be NULL to count them only. A crowd can take
 * n(n - 1) / 2 comparisons: unless `max_work` is 0, the search ends with AOE_ERROR_WORK once
 * the pairs, or the comparisons and visits together, exceed it; brute force knows so beforehand.
 * `counts` covers what was done in either case. */
aoe_status aoe_pairs(aoe_index *index, uint64_t max_work, aoe_pair_callback callback, void *context,
                     aoe_pair_counts *counts);

#ifdef __cplusplus
}
#endif

#endif
