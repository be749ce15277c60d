#include "measure/batches.h"

#include "base/checkpoint.h"
#include "world/motion.h"

#include <assert.h>

/* A longer batch goes round its casts again. */
enum { MAX_DIFFERENT_CASTS = 1 << 15, MAX_CORNERS_HELD = 1 << 20 };

static_assert(MAX_CORNERS_HELD / AOE_MAX_CORNERS >= MAX_BARRAGE, "a whole barrage fits");

enum { CASTS_A_CHECKPOINT = 16 };

typedef struct {
    Stopwatch *stopwatch;
    aoe_index *index;
    const CastRun *run;
    uint32_t next; /* of the stopwatch's shapes */
    uint64_t hits, comparisons, visited;
} Casting;

static Vector next_place(const CastRun *run, Random *random, float *z) {
    if (run->targets && run->targets->count > 0) {
        const aoe_id id = random_below(random, run->targets->count);
        *z = height_of_entity(run->targets, id);
        return centre_of(run->targets->entities[id]);
    }
    const double x = random_between(random, run->area.min_x, run->area.max_x);
    const double y = random_between(random, run->area.min_y, run->area.max_y);
    if (cast_type(run->cast->kind)->is_3d)
        *z = (float)random_between(random, run->low, run->high);
    return (Vector){x, y};
}

static uint32_t most_different(const Cast *cast) {
    return (uint32_t)lesser(MAX_DIFFERENT_CASTS, MAX_CORNERS_HELD / greater(corner_count(cast), 1));
}

static void make_room(Stopwatch *stopwatch, const Cast *cast, uint32_t count) {
    stopwatch->shapes.count = count;
    LIST_RESERVE(stopwatch->shapes, count);
    LIST_RESERVE(stopwatch->corners, count * corner_count(cast));
}

static void make_casts(Casting *casting, uint32_t count) {
    Stopwatch *stopwatch = casting->stopwatch;
    const Cast *cast = casting->run->cast;
    const uint32_t corners = corner_count(cast);
    make_room(stopwatch, cast, (uint32_t)lesser(count, most_different(cast)));
    const Vector origin = vector_of(cast_origin(cast));
    Random random = casting->run->random;
    for (uint32_t i = 0; i < stopwatch->shapes.count; i++) {
        float z = 0;
        const Vector shift = minus(next_place(casting->run, &random, &z), origin);
        stopwatch->shapes.at[i] = cast_shifted(cast, shift, stopwatch->corners.at + i * corners);
        if (cast_type(cast->kind)->is_3d)
            stopwatch->shapes.at[i].height = z;
    }
    casting->next = 0;
}

static aoe_status run_casts(void *context, uint32_t count) {
    Casting *casting = context;
    const Stopwatch *stopwatch = casting->stopwatch;
    for (uint32_t i = 0; i < count; i++) {
        if (i % CASTS_A_CHECKPOINT == 0 && !checkpoint())
            return AOE_ERROR_WORK;
        aoe_result result;
        const aoe_status status =
            run_cast(casting->index, &stopwatch->shapes.at[casting->next], &result);
        if (status != AOE_OK)
            return status;
        casting->hits += result.count;
        casting->comparisons += result.comparisons;
        casting->visited += result.visited;
        casting->next = casting->next + 1 < stopwatch->shapes.count ? casting->next + 1 : 0;
    }
    return AOE_OK;
}

static aoe_status prepare_casts(void *context, uint32_t count) {
    make_casts(context, count + count / WARM_UP_DIVISOR);
    return run_casts(context, count / WARM_UP_DIVISOR);
}

aoe_status count_casts(Stopwatch *stopwatch, aoe_index *index, const CastRun *run,
                       CastCounts *means) {
    Casting casting = {.stopwatch = stopwatch, .index = index, .run = run};
    make_casts(&casting, run->least_count);
    const aoe_status status = run_casts(&casting, run->least_count);
    const double count = run->least_count;
    *means = (CastCounts){(double)casting.hits / count, (double)casting.comparisons / count,
                          (double)casting.visited / count};
    return status;
}

aoe_status time_casts(Stopwatch *stopwatch, aoe_index *index, const CastRun *run,
                      double expected_us, double *each_us) {
    Casting casting = {.stopwatch = stopwatch, .index = index, .run = run};
    const Batch batch = {prepare_casts, run_casts, &casting, run->least_count, expected_us};
    return time_batch(&stopwatch->timer, &batch, each_us);
}

typedef struct {
    Casting casting;
    const Volley *volley;
    const Cast *cast;
    aoe_bounds bounds;
} Barrages;

static aoe_status run_barrages(void *context, uint32_t count) {
    Barrages *barrages = context;
    aoe_status status = AOE_OK;
    for (uint32_t i = 0; i < count && status == AOE_OK; i++)
        status = run_casts(&barrages->casting, barrages->volley->barrage);
    return status;
}

static aoe_status prepare_barrages(void *context, uint32_t count) {
    Barrages *barrages = context;
    Stopwatch *stopwatch = barrages->casting.stopwatch;
    const Cast *cast = barrages->cast;
    Volley volley = *barrages->volley;
    const uint32_t wanted = count + count / WARM_UP_DIVISOR;
    const uint32_t most = most_different(cast) / volley.barrage;
    make_room(stopwatch, cast, (uint32_t)lesser(wanted, most) * volley.barrage);
    for (uint32_t i = 0; i < stopwatch->shapes.count; i++) {
        volley.tick = barrages->volley->tick + i / volley.barrage;
        stopwatch->shapes.at[i] = barrage_shape(&volley, cast, barrages->bounds, i % volley.barrage,
                                                stopwatch->corners.at + i * corner_count(cast));
    }
    barrages->casting.next = 0;
    return run_barrages(context, count / WARM_UP_DIVISOR);
}

aoe_status time_barrage(Stopwatch *stopwatch, const Tracker *tracker, const Volley *volley,
                        const Cast *cast, double *each_us) {
    *each_us = 0;
    if (volley->barrage == 0)
        return AOE_OK;
    Barrages barrages = {
        {.stopwatch = stopwatch, .index = tracker->index}, volley, cast, tracker->bounds};
    const Batch batch = {prepare_barrages, run_barrages, &barrages, 1, 0};
    return time_batch(&stopwatch->timer, &batch, each_us);
}

typedef struct {
    Tracker *tracker;
    const World *world;
} Rebuilding;

/* A first build also pays for its memory, which a game does not do every frame. */
static aoe_status prepare_builds(void *context, uint32_t count) {
    const Rebuilding *build = context;
    (void)count;
    return build->tracker->is_filled ? AOE_OK : tracker_build(build->tracker, build->world);
}

static aoe_status run_builds(void *context, uint32_t count) {
    const Rebuilding *build = context;
    aoe_status status = AOE_OK;
    for (uint32_t i = 0; i < count && status == AOE_OK; i++)
        status = tracker_fill(build->tracker, build->world);
    return status;
}

aoe_status time_builds(Stopwatch *stopwatch, Tracker *tracker, const World *world,
                       double expected_us, double *each_us) {
    Rebuilding build = {tracker, world};
    const Batch batch = {prepare_builds, run_builds, &build, 1, expected_us};
    return tracker_note_build(tracker, world, time_batch(&stopwatch->timer, &batch, each_us));
}

static aoe_status move_to(const Moves *moves, bool is_here) {
    aoe_status status =
        aoe_move_all(moves->index, is_here ? moves->here : moves->there, moves->count);
    if (status == AOE_OK)
        status = aoe_catch_up(moves->index, moves->casts);
    return status == AOE_OK ? aoe_update(moves->index) : status;
}

static aoe_status prepare_updates(void *context, uint32_t count) {
    return move_to(context, count % 2 == 0);
}

static aoe_status run_updates(void *context, uint32_t count) {
    aoe_status status = AOE_OK;
    for (uint32_t left = count; left > 0 && status == AOE_OK; left--)
        status = move_to(context, left % 2 == 1);
    return status;
}

aoe_status time_updates(Stopwatch *stopwatch, Moves moves, double expected_us, double *each_us) {
    const Batch batch = {prepare_updates, run_updates, &moves, 1, expected_us};
    return time_batch(&stopwatch->timer, &batch, each_us);
}

void stopwatch_free(Stopwatch *stopwatch) {
    free(stopwatch->shapes.at);
    free(stopwatch->corners.at);
}

typedef struct {
    aoe_index *index;
    const World *world;
    Random random;
} Flocking;

static aoe_status run_flock(void *context, uint32_t count) {
    Flocking *flocking = context;
    const World *world = flocking->world;
    const double sight = flock_sight(world);
    aoe_status status = AOE_OK;
    for (uint32_t i = 0; i < count && status == AOE_OK; i++) {
        const aoe_entity entity = world->entities[random_below(&flocking->random, world->count)];
        status = find_flockmates(flocking->index, entity, sight, &(aoe_result){0});
    }
    return status;
}

aoe_status time_flock(Stopwatch *stopwatch, aoe_index *index, const World *world, Random random,
                      double *all_us) {
    enum { LEAST_QUERIES = 4 };
    Flocking flocking = {index, world, random};
    const Batch batch = {NULL, run_flock, &flocking, LEAST_QUERIES, 0};
    double each_us = 0;
    const aoe_status status =
        world->count > 0 ? time_batch(&stopwatch->timer, &batch, &each_us) : AOE_OK;
    *all_us = each_us * world->count;
    return status;
}
