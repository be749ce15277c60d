/* Timing the same casts among few entities and among many, to find a search that walks over all.
 *
 * The casts and a few entities are in one corner of the area. All other entities are in the
 * opposite quarter, which grows with their count. So the cells near a cast hold no more entities in
 * a large world than in a small one, however coarse a grid or shallow a tree is. */
#include "cli/check_command.h"

#include "student/student_program.h"

enum { NEAR_ENTITIES = 32, NEAR_SIDE = 1000, ENTITIES_PER_CELL = 2 };
enum { CELL_SIZE = 100, CAPACITY = 10, DEPTH = 8 };
enum { NARROW_RADIUS = 1, WIDE_RADIUS = 400 };

/* The count rises in steps, so that a slow scan is found before it overruns a reply's limits. */
enum { STEPS = 3, STEP_FACTOR = 6 };

/* Load only adds time, so the least of many times is taken, and a suspicion is tried again. */
enum { LEAST_CASTS = 5, MOST_CASTS = 200, TIMING_US = 150000, ROUNDS = 3 };

/* A deeper tree explains a growth of 2 or 3, and waking a core some 50 us. */
enum { LEAST_GROWTH = 10, LEAST_ADDED_US = 150 };

/* A hash table of a fixed size slows down too, but by so much for each cell under the cast. A scan
 * adds the same time to a wide cast as to a narrow one. */
enum { MOST_WIDE_FACTOR = 3 };

/* The least that a cast has taken. */
typedef struct {
    double narrow_us, wide_us;
} CastTimes;

static void make_world(Setup *setup, const CheckPlan *plan, uint32_t count) {
    const uint32_t half =
        (uint32_t)fmax(NEAR_SIDE, CELL_SIZE * sqrt((double)count / ENTITIES_PER_CELL));
    *setup = (Setup){.settings = settings_default()};
    setup->settings.index_options.cell_size = CELL_SIZE;
    setup->settings.index_options.capacity = CAPACITY;
    setup->settings.index_options.depth = DEPTH;
    setup->world.bounds = (aoe_bounds){0, 0, (float)(2 * half), (float)(2 * half)};
    Random random = random_stream(plan->seed, FOR_PLACES, 0);
    for (aoe_id id = 0; id < count; id++) {
        const uint32_t start = id < NEAR_ENTITIES ? 0 : half + 1;
        const uint32_t side = id < NEAR_ENTITIES ? NEAR_SIDE : half - 1;
        const uint32_t x = start + random_below(&random, side);
        const uint32_t y = start + random_below(&random, side);
        (void)world_add(&setup->world, (aoe_entity){(float)x, (float)y, 0});
    }
    world_edited(&setup->world);
}

static bool time_cast(aoe_index *index, Random *random, uint32_t radius, double *least_us) {
    const uint32_t x = radius + random_below(random, NEAR_SIDE - 2 * radius);
    const uint32_t y = radius + random_below(random, NEAR_SIDE - 2 * radius);
    const aoe_point at = {(float)x, (float)y};
    const Cast cast = cast_make(CAST_CIRCLE, (float)radius, at, at);
    const aoe_shape shape = cast_shape(&cast);
    aoe_result result = {0};
    const double start_us = clock_us();
    const aoe_status status = run_cast(index, &shape, &result);
    *least_us = fmin(*least_us, clock_us() - start_us);
    return status == AOE_OK;
}

static bool time_casts(aoe_index *index, Random random, uint32_t radius, double *least_us) {
    /* The first cast may send the build. */
    if (!time_cast(index, &random, radius, least_us))
        return false;
    const double end_us = clock_us() + TIMING_US;
    for (uint32_t i = 1; i < LEAST_CASTS || (i < MOST_CASTS && clock_us() < end_us); i++)
        if (!time_cast(index, &random, radius, least_us))
            return false;
    return true;
}

/* Lowers the times. The first round only looks for growth, so it needs no wide casts. */
static bool time_world(const CheckPlan *plan, uint32_t count, uint32_t round, CastTimes *times) {
    const Random random = random_stream(plan->seed, FOR_TIMING, round);
    Setup setup;
    Tracker tracker = {0};
    make_world(&setup, plan, count);
    const bool is_timed =
        setup_track(&setup, plan->detector, &tracker) == AOE_OK &&
        time_casts(tracker.index, random, NARROW_RADIUS, &times->narrow_us) &&
        (round == 0 || time_casts(tracker.index, random, WIDE_RADIUS, &times->wide_us));
    tracker_close(&tracker);
    setup_free(&setup);
    return is_timed;
}

/* False, with the growth as it was, if the program fails in either world. The small world is the
 * same at each step, so its times are kept. */
static bool measure_at(const CheckPlan *plan, uint32_t count, CastTimes *few, Growth *growth) {
    CastTimes many = {INFINITY, INFINITY};
    bool grows = true;
    for (uint32_t round = 0; round < ROUNDS && grows; round++) {
        /* The small world comes second, when a compiler at run time has done its work. */
        if (!time_world(plan, count, round, &many) || !time_world(plan, FEW_ENTITIES, round, few))
            return false;
        grows = many.narrow_us >= LEAST_GROWTH * few->narrow_us &&
                many.narrow_us >= few->narrow_us + LEAST_ADDED_US;
    }
    const double added_us = many.narrow_us - few->narrow_us;
    *growth =
        (Growth){.entities = count,
                 .factor = many.narrow_us / few->narrow_us,
                 .is_scan = grows && many.wide_us - few->wide_us < MOST_WIDE_FACTOR * added_us};
    return true;
}

Growth measure_growth(const CheckPlan *plan) {
    const uint32_t most = timed_entities(student_program_kit());
    CastTimes few = {INFINITY, INFINITY};
    Growth growth = {0};
    for (uint32_t step = 1; step <= STEPS && !growth.is_scan; step++) {
        const uint32_t count = (uint32_t)(most / pow(STEP_FACTOR, STEPS - step));
        if (!measure_at(plan, count, &few, &growth)) {
            growth.failed_among = count;
            break;
        }
    }
    return growth;
}
