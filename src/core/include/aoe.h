/* libaoe finds the entities inside an area of effect.
 *
 * An entity is a disc. A shape hits it when the two share a point; touching counts. Every detector
 * returns the same set of ids for every input, inside the world's bounds or not. Detectors differ
 * only in time and memory.
 *
 * y points down. Angles are degrees from +x towards +y.
 *
 * The library has no global state, and never prints or exits. Any number of threads may ask
 * an index at once through the functions that take it as const; every other call needs it alone.
 * Pointers must not be NULL unless their description allows it. Fields named `reserved` must stay
 * zero: start from aoe_options_default() or a shape's function. */
#ifndef AOE_H
#define AOE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#if defined(AOE_BUILDING) && defined(__GNUC__)
#pragma GCC visibility push(default)
#endif

#define AOE_VERSION "1.3.0"

#define AOE_MAX_ENTITIES 5000000
#define AOE_MAX_COORDINATE 10000000 /* also the largest size */
#define AOE_MAX_CORNERS 256
#define AOE_MAX_DEPTH 24
#define AOE_ALL_TEAMS 0xFFFFFFFFU
#define AOE_MAX_EACH_CHAIN 1024
#define AOE_MAX_WALL_CORNERS 2500000 /* of all walls together */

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
    AOE_ERROR_WORK = 9,     /* given up at a limit on comparisons */
    AOE_ERROR_STALE = 10,   /* a const index has changes that wait for aoe_update */
    AOE_ERROR_FILTER = 11,  /* the filter has no such order, or a reserved field is not zero */
    AOE_ERROR_WALL = 12     /* a wall has under two corners, or all have too many */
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
    AOE_CHAIN = 6,
    AOE_NEAREST = 7,
    AOE_RAY = 8
} aoe_shape_kind;

/* A plain value, made by the functions below. Fields that a kind does not use are ignored. */
typedef struct aoe_shape {
    aoe_shape_kind kind;
    float x, y;         /* the centre, a cone's apex, or where a line, chain or ray starts */
    float radius;       /* also a donut's outer radius and a chain's reach */
    float inner;        /* donut */
    float angle;        /* a cone's heading, a rectangle's rotation */
    float spread;       /* cone */
    float end_x, end_y; /* line, ray */
    float width;        /* line, rectangle */
    float height;       /* rectangle */
    uint32_t count;     /* a polygon's corners, a chain's targets, how many nearest */
    const aoe_point *corners;
    uint32_t has_range; /* the nearest: if it is not 0, `radius` is their range */
    uint32_t reserved[3];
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

/* The `count` entities whose centres are nearest, nearest first. Ties go to the lower id. */
aoe_shape aoe_nearest(float x, float y, uint32_t count);

/* The same, of those whose centres are at most `range` away. There may be fewer, or none. */
aoe_shape aoe_nearest_within(float x, float y, float range, uint32_t count);

/* The one entity that the segment enters first, if any. One round the start is entered at once.
 * Ties go to the lower id. */
aoe_shape aoe_ray(float x, float y, float end_x, float end_y);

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
    uint32_t capacity;       /* trees: entities a node keeps, at least 1. Default 10 */
    uint32_t depth;          /* quadtrees, zorder: deepest level, up to AOE_MAX_DEPTH. Default 5 */
    aoe_allocator allocator; /* a NULL `resize` means realloc and free */
    uint64_t prune; /* grid: if it is not 0, cells that the shape misses are skipped. Default 0 */
    uint64_t reserved[7];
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

/* How many entities there are. */
uint32_t aoe_count(const aoe_index *index);

/* Reads an entity back, and its teams. Either pointer may be NULL. */
aoe_status aoe_get(const aoe_index *index, aoe_id id, aoe_entity *entity, uint32_t *teams);

/* ---- Changing the entities ----
 * A call that refuses its arguments changes nothing. After AOE_ERROR_MEMORY from aoe_insert no
 * entity was added; after it from aoe_build the index holds either the old or the new entities. */

/* Replaces all entities with a copy of these and builds the structure. An entity's id is its
 * position in the array, which may be NULL when `count` is 0. All are in every team again. */
aoe_status aoe_build(aoe_index *index, const aoe_entity *entities, uint32_t count);

/* Adds an entity. Its id may be that of a removed one. `id` may be NULL. */
aoe_status aoe_insert(aoe_index *index, aoe_entity entity, aoe_id *id);

/* Gives an entity a new position and radius. */
aoe_status aoe_move(aoe_index *index, aoe_id id, aoe_entity entity);

/* Moves entity i to entities[i] for every i below `count`, passing over removed ids. */
aoe_status aoe_move_all(aoe_index *index, const aoe_entity *entities, uint32_t count);

/* Puts an entity into teams, a bit for each. From aoe_build and aoe_insert it has AOE_ALL_TEAMS. */
aoe_status aoe_set_teams(aoe_index *index, aoe_id id, uint32_t teams);

/* Puts entity i into teams[i] for every i below `count`, passing over removed ids. The array may be
 * NULL when `count` is 0. */
aoe_status aoe_set_all_teams(aoe_index *index, const uint32_t *teams, uint32_t count);

/* Removes an entity. All others keep their ids. */
aoe_status aoe_remove(aoe_index *index, aoe_id id);

/* Brings the structure up to date after changes, which after many is a rebuild. A query
 * does this when it must; call it yourself to choose when the time is spent. */
aoe_status aoe_update(aoe_index *index);

/* ---- Walls ----
 * A cast reaches an entity only if the segment from its origin to the entity's centre, without its
 * two ends, shares no point with a wall. The test is exact. The origin is the shape's x and y, or
 * the mean of a polygon's corners. Each jump of a chain needs sight, the nearest are those in
 * sight, and a ray ends at the first wall. Pairs take no notice of walls. */

/* Two corners make a thin wall, and more a solid polygon, by the even-odd rule. */
typedef struct aoe_wall {
    const aoe_point *corners;
    uint32_t count;
} aoe_wall;

/* Walls with an index of their own. They never change, so indexes and threads can share them. */
typedef struct aoe_walls aoe_walls;

/* Copies the walls. `allocator` may be NULL. On failure *walls is NULL. */
aoe_status aoe_walls_create(const aoe_wall *list, uint32_t count, const aoe_allocator *allocator,
                            aoe_walls **walls);

/* NULL is allowed. */
void aoe_walls_destroy(aoe_walls *walls);

/* Makes these walls block the index's casts, or with NULL none. They are borrowed. */
void aoe_set_walls(aoe_index *index, const aoe_walls *walls);

/* Whether nothing stands between two points; the answer is the same both ways. If something does,
 * `wall` gets the position in the list of the first from `from`. It may be NULL. */
bool aoe_can_see(const aoe_walls *walls, aoe_point from, aoe_point to, uint32_t *wall);

/* ---- Asking ---- */

typedef struct aoe_result {
    const aoe_id *hits;   /* owned by the index; valid until the next call that is given it */
    uint32_t count;       /* of hits */
    uint64_t comparisons; /* tests of one entity against the shape; some hits may need none */
    uint64_t visited;     /* tests of a cell or node */
    uint64_t sight_tests; /* of one entity against the walls */
    uint64_t reserved[1];
} aoe_result;

typedef struct aoe_pair_counts {
    uint64_t pairs;
    uint64_t comparisons; /* tests of one entity against another */
    uint64_t visited;
    uint64_t reserved[2];
} aoe_pair_counts;

/* Finds the entities that `shape` hits, each once. A chain's come in jump order, the nearest by
 * distance, and all others in no set order. On an index that is up to date it allocates nothing,
 * except for a chain with more targets or entities than any before it. On failure the result is
 * empty. */
aoe_status aoe_query(aoe_index *index, const aoe_shape *shape, aoe_result *result);

typedef enum aoe_order {
    AOE_ANY_ORDER = 0, /* the fastest; it can depend on the detector, and on the changes so far */
    AOE_BY_ID = 1,
    AOE_BY_DISTANCE = 2 /* of centres from the shape's x and y, or the mean of a polygon's corners.
                           Ties go to the lower id */
} aoe_order;

/* Which hits are wanted, and how. A zeroed one, or NULL, takes all in any order. */
typedef struct aoe_filter {
    uint32_t teams; /* entities that share no bit with this are passed over; 0 passes over nobody */
    aoe_order order;        /* chains, rays and the nearest keep their own */
    uint32_t ignores_walls; /* if it is not 0 */
    uint32_t reserved[5];
} aoe_filter;

/* aoe_query, with a filter. */
aoe_status aoe_query_with(aoe_index *index, const aoe_shape *shape, const aoe_filter *filter,
                          aoe_result *result);

/* The next two change nothing and allocate nothing, so that many threads can ask at once. They
 * cannot bring the index up to date: call aoe_update after changes, or they may end with
 * AOE_ERROR_STALE. */

/* Writes the first `room` hits, in the filter's order, to `hits`. result->count is how many it
 * wrote, so a full buffer may have left some out. */
aoe_status aoe_find(const aoe_index *index, const aoe_shape *shape, const aoe_filter *filter,
                    aoe_id *hits, uint32_t room, aoe_result *result);

/* Receives one hit. Returning false ends the search. It may ask the index again, but not change it.
 */
typedef bool (*aoe_hit_callback)(void *context, aoe_id id);

/* Passes each hit to `callback`. An order costs one search for every 1,024 hits. A chain of more
 * than AOE_MAX_EACH_CHAIN targets is refused with AOE_ERROR_SHAPE. */
aoe_status aoe_each(const aoe_index *index, const aoe_shape *shape, const aoe_filter *filter,
                    aoe_hit_callback callback, void *context);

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

#if defined(AOE_BUILDING) && defined(__GNUC__)
#pragma GCC visibility pop
#endif

#ifdef __cplusplus
}
#endif

#endif
