#include "measure/assess.h"

#include "base/array.h"
#include "base/platform.h"
#include "core/inspect.h"
#include "measure/samples.h"
#include "world/motion.h"

enum { MAX_BATCH = 300, BATCH_COMPARISONS = 16000000, DEEP_ENOUGH = 16 };

static bool wants_more(const Samples *samples, double deadline) {
    return samples->count == 0 || (samples->count < SAMPLE_COUNT && clock_us() < deadline);
}

static aoe_status time_builds(Tracker *tracker, const World *world, double patience_us,
                              double *build_us) {
    Samples samples = {0};
    aoe_status status = tracker_build(tracker, world); /* the first also pays for its memory */
    for (const double deadline = clock_us() + patience_us;
         status == AOE_OK && wants_more(&samples, deadline);) {
        const double start = clock_us();
        status = tracker_build(tracker, world);
        samples_add(&samples, clock_us() - start);
    }
    *build_us = samples_median(&samples);
    return status;
}

static Vector random_place(const World *world, const Load *load, Random *random) {
    if (load->aims_at_entities && world->count > 0)
        return centre_of(world->entities[random_below(random, world->count)]);
    const double x = random_between(random, world->bounds.min_x, world->bounds.max_x);
    return (Vector){x, random_between(random, world->bounds.min_y, world->bounds.max_y)};
}

/* Every batch is new, so that neither the cache nor the branch predictor can learn it. */
static aoe_status time_casts(aoe_index *index, const World *world, const Load *load,
                             Assessment *result) {
    const uint32_t corner_count = load->cast.kind == CAST_POLYGON ? load->cast.shape.count : 0;
    const double passes = cast_passes(&load->cast);
    const uint32_t size =
        (uint32_t)clamped(BATCH_COMPARISONS / passes / (world->count + 1), 1, MAX_BATCH);
    aoe_point *corners = allocate((size_t)size * corner_count, sizeof *corners);
    Random random = random_stream(load->seed, FOR_TIMING, 0);
    Samples samples = {0};
    aoe_status status = AOE_OK;
    for (const double deadline = clock_us() + load->patience_us;
         status == AOE_OK && wants_more(&samples, deadline);) {
        aoe_shape batch[MAX_BATCH];
        for (uint32_t i = 0; i < size; i++)
            batch[i] = cast_shifted(
                &load->cast,
                minus(random_place(world, load, &random), vector_of(cast_origin(&load->cast))),
                corners + i * corner_count);
        uint64_t hits = 0;
        uint64_t comparisons = 0;
        const double start = clock_us();
        for (uint32_t i = 0; i < size && status == AOE_OK; i++) {
            aoe_result answer;
            status = aoe_query(index, &batch[i], &answer);
            hits += answer.count;
            comparisons += answer.comparisons;
        }
        samples_add(&samples, (clock_us() - start) / size);
        if (samples.count > 1)
            continue;
        result->hits = (double)hits / size;
        result->comparisons = (double)comparisons / size;
    }
    result->cast_us = samples_median(&samples);
    free(corners);
    return status;
}

/* The moving entities walk in straight lines, at the speed of a wandering crowd. */
static aoe_status time_updates(aoe_index *index, const World *world, const Load *load,
                               double *update_us) {
    const uint32_t moving = (uint32_t)ceil(load->moving * world->count);
    if (moving == 0)
        return AOE_OK;
    const double stride = cruising_speed(world) * TICK_SECONDS;
    aoe_entity *entities = allocate(moving, sizeof *entities);
    Samples samples = {0};
    aoe_status status = AOE_OK;
    for (const double deadline = clock_us() + load->patience_us / 2;
         status == AOE_OK && wants_more(&samples, deadline);) {
        Random random = random_stream(load->seed, FOR_MOTION, 0);
        const double walked = stride * (samples.count + 1);
        for (aoe_id id = 0; id < moving; id++) {
            const double x = world->entities[id].x + random_between(&random, -walked, walked);
            const aoe_point at = point_of(
                (Vector){x, world->entities[id].y + random_between(&random, -walked, walked)});
            entities[id] = (aoe_entity){at.x, at.y, world->entities[id].radius};
        }
        const double start = clock_us();
        status = aoe_move_all(index, entities, moving);
        if (status == AOE_OK)
            status = aoe_update(index);
        samples_add(&samples, clock_us() - start);
    }
    *update_us = samples_median(&samples);
    free(entities);
    return status;
}

Assessment assess(const World *world, uint32_t detector, Tuning tuning, const Load *load) {
    Assessment result = {.detector = detector, .tuning = tuning, .count = world->count};
    Tracker tracker = {0};
    aoe_status status = tracker_open(&tracker, detector, tuning, world->bounds);
    if (status == AOE_OK)
        status = time_builds(&tracker, world, load->patience_us / 2, &result.build_us);
    if (status == AOE_OK)
        status = time_casts(tracker.index, world, load, &result);
    if (status == AOE_OK)
        result.bytes = aoe_memory_used(tracker.index);
    result.status =
        status == AOE_OK ? time_updates(tracker.index, world, load, &result.update_us) : status;
    tracker_close(&tracker);
    return result;
}

void ranking_add(Ranking *ranking, const Assessment *assessment) {
    uint32_t at = ranking->count++;
    for (; at > 0 &&
           frame_us(&ranking->at[at - 1], ranking->casts) > frame_us(assessment, ranking->casts);
         at--)
        ranking->at[at] = ranking->at[at - 1];
    ranking->at[at] = *assessment;
}

uint32_t sweep_length(uint32_t detector) {
    return aoe_detector_info(detector)->uses ? SWEEP_STEPS : 1;
}

Tuning sweep_tuning(uint32_t detector, Tuning base, const Cast *cast, uint32_t step) {
    const uint32_t uses = aoe_detector_info(detector)->uses;
    if (uses & USES_CELL_SIZE)
        base.cell_size =
            (float)clamped(cast_radius(cast) * (1U << step) / 32, 1e-3, AOE_MAX_COORDINATE);
    if (uses & USES_CAPACITY)
        base.capacity = 1U << step;
    if (uses & USES_DEPTH)
        base.depth = DEEP_ENOUGH;
    return base;
}

Label tuning_text(uint32_t detector, Tuning tuning) {
    const uint32_t uses = aoe_detector_info(detector)->uses;
    if (uses & USES_CELL_SIZE)
        return label("cell %g", tuning.cell_size < 100 ? round(tuning.cell_size * 1000.0) / 1000
                                                       : round((double)tuning.cell_size));
    return uses ? label("capacity %u, depth %u", tuning.capacity, tuning.depth) : (Label){""};
}

Recipe recipe_at_count(Recipe recipe, uint32_t count) {
    const Box box = box_of(recipe.bounds);
    const double factor = sqrt(greater(count, 1) / greater(recipe.count, 1));
    const aoe_point size =
        point_of(times((Vector){box.max_x - box.min_x, box.max_y - box.min_y}, factor));
    recipe.bounds = (aoe_bounds){0, 0, size.x, size.y};
    recipe.count = count;
    return recipe;
}

uint32_t depth_at_count(uint32_t depth, uint32_t from, uint32_t count) {
    return (uint32_t)clamped(depth + round(log2(greater(count, 1) / greater(from, 1)) / 2), depth,
                             AOE_MAX_DEPTH);
}

uint32_t scaling_count(uint32_t step) {
    return (uint32_t)lround((step % 2 ? 300 : 100) * pow(10, floor(step / 2.0)));
}
