#include "measure/assess.h"

#include "base/platform.h"
#include "world/motion.h"

enum { COUNTED_CASTS = 300, BATCH_COMPARISONS = 16000000, DEEP_ENOUGH = 16 };

enum { CELLS_A_CAST = 4 }; /* the radius that is assumed where there is none */

typedef struct {
    const World *world;
    const Load *load;
    Stopwatch stopwatch;
    Tracker tracker;
    World scratch;   /* as in Sampling */
    QuerySpec query; /* of the load's scene; zeroed if it has none */
    const Cast *shapes[MAX_SHAPES];
    uint32_t shape_count;
    Assessment *result;
} Assessor;

Load load_of_scene(const TimingSpec *scene, double moving, uint32_t seed, double timeout_us) {
    const QuerySpec *query = &scene->query;
    const aoe_point origin = {0, 0};
    const Cast stand_in =
        cast_make(CAST_CIRCLE, CELLS_A_CAST * query->index_options.cell_size, origin, origin);
    const bool can_move = query->workload->time_updates && !query->index_options.is_3d;
    return (Load){.scene = scene,
                  .cast = query->workload->list_shapes ? query->cast : stand_in,
                  .aims_at_entities = true,
                  .moving = can_move ? moving : 0,
                  .seed = seed,
                  .timeout_us = timeout_us};
}

static uint32_t list_shapes(const Load *load, const QuerySpec *query,
                            const Cast *shapes[MAX_SHAPES]) {
    if (load->scene)
        return query->workload->list_shapes ? query->workload->list_shapes(query, shapes) : 0;
    shapes[0] = &load->cast;
    return 1;
}

static QuerySpec query_of_load(const Load *load) {
    return load->scene ? timed_query(load->scene) : (QuerySpec){0};
}

uint32_t count_shapes(const Load *load) {
    const QuerySpec query = query_of_load(load);
    const Cast *shapes[MAX_SHAPES];
    return list_shapes(load, &query, shapes);
}

static bool wants_more(uint32_t taken, double deadline) {
    return taken == 0 || (taken < SAMPLE_COUNT && clock_us() < deadline);
}

static aoe_status assess_builds(Assessor *assessor) {
    const double deadline = clock_us() + assessor->load->timeout_us / 2;
    Samples *samples = &assessor->result->builds;
    aoe_status status = AOE_OK;
    for (uint32_t taken = 0; status == AOE_OK && wants_more(taken, deadline); taken++) {
        double each_us = 0;
        status = time_builds(&assessor->stopwatch, &assessor->tracker, assessor->world,
                             samples_last(samples), &each_us);
        samples_add(samples, each_us);
    }
    assessor->result->build_us = estimate_of(samples).value;
    return status;
}

static CastRun run_of(const Assessor *assessor, const Cast *cast, uint32_t position) {
    const Load *load = assessor->load;
    const World *world = assessor->world;
    const double affordable = BATCH_COMPARISONS / cast_passes(cast) / (world->count + 1);
    return (CastRun){.cast = cast,
                     .random = random_stream(load->seed, FOR_TIMING, position),
                     .area = box_of(world->bounds),
                     .low = world->heights ? world->heights->low : 0,
                     .high = world->heights ? world->heights->high : 0,
                     .targets = load->aims_at_entities ? world : NULL,
                     .least_count = (uint32_t)clamped(affordable, 1, COUNTED_CASTS)};
}

static aoe_status count_shapes_and_barrage(Assessor *assessor) {
    Assessment *result = assessor->result;
    Volley barrage = assessor->query.volley;
    barrage.zone_count = 0; /* the zones are among the shapes */
    const VolleyCounts rest = volley_count(&barrage, &assessor->query.cast, &assessor->tracker);
    result->rest_hits = (double)rest.hits;
    result->rest_comparisons = (double)rest.comparisons;
    result->hits = 0;
    result->comparisons = 0;
    result->visited = 0;
    aoe_status status = rest.status;
    for (uint32_t i = 0; i < assessor->shape_count && status == AOE_OK; i++) {
        const CastRun run = run_of(assessor, assessor->shapes[i], 0);
        CastCounts means;
        status = count_casts(&assessor->stopwatch, assessor->tracker.index, &run, &means);
        result->hits += means.hits;
        result->comparisons += means.comparisons;
        result->visited += means.visited;
    }
    return status;
}

static aoe_status time_shapes_and_barrage(Assessor *assessor, uint32_t position,
                                          QueryTimes *times) {
    const double expected_us = samples_last(&assessor->result->casts) / assessor->shape_count;
    aoe_status status =
        time_barrage(&assessor->stopwatch, &assessor->tracker, &assessor->query.volley,
                     &assessor->query.cast, &times->rest_us);
    for (uint32_t i = 0; i < assessor->shape_count && status == AOE_OK; i++) {
        const CastRun run = run_of(assessor, assessor->shapes[i], position);
        double each_us = 0;
        status =
            time_casts(&assessor->stopwatch, assessor->tracker.index, &run, expected_us, &each_us);
        times->query_us += each_us;
    }
    return status;
}

static aoe_status count_own_query(Assessor *assessor) {
    const Counts counts = count_query(&assessor->tracker, assessor->world, &assessor->query);
    assessor->result->hits = (double)counts.hits;
    assessor->result->comparisons = (double)counts.comparisons;
    assessor->result->visited = (double)counts.visited;
    return counts.status;
}

static aoe_status time_own_query(Assessor *assessor, uint32_t position, QueryTimes *times) {
    const Sampling sampling = {.stopwatch = &assessor->stopwatch,
                               .tracker = &assessor->tracker,
                               .world = assessor->world,
                               .scratch = &assessor->scratch,
                               .spec = assessor->load->scene,
                               .random = random_stream(assessor->load->seed, FOR_TIMING, position),
                               .expected_us = samples_last(&assessor->result->casts)};
    const aoe_status status = tracker_follow(&assessor->tracker, assessor->world);
    return status == AOE_OK ? assessor->query.workload->time(&sampling, times) : status;
}

static aoe_status assess_queries(Assessor *assessor) {
    Assessment *result = assessor->result;
    const bool has_shapes = assessor->shape_count > 0;
    aoe_status status = has_shapes ? count_shapes_and_barrage(assessor) : count_own_query(assessor);
    const double deadline = clock_us() + assessor->load->timeout_us;
    for (uint32_t taken = 0; status == AOE_OK && wants_more(taken, deadline); taken++) {
        const uint32_t position = result->casts.count + taken + 1;
        QueryTimes times = {0};
        status = has_shapes ? time_shapes_and_barrage(assessor, position, &times)
                            : time_own_query(assessor, position, &times);
        double flock_us = 0;
        if (status == AOE_OK && has_flock(assessor->load))
            status =
                time_flock(&assessor->stopwatch, assessor->tracker.index, assessor->world,
                           random_stream(assessor->load->seed, FOR_TIMING, position), &flock_us);
        samples_add(&result->flocks, flock_us);
        samples_add(&result->casts, times.query_us);
        samples_add(&result->rests, times.rest_us);
    }
    result->cast_us = estimate_of(&result->casts).value;
    result->rest_us = estimate_of(&result->rests).value;
    result->flock_us = estimate_of(&result->flocks).value;
    return status;
}

/* Each mover takes a stride of a wandering crowd, in a new direction for each sample. */
static aoe_status assess_updates(Assessor *assessor) {
    const World *world = assessor->world;
    const uint32_t moving = (uint32_t)ceil(assessor->load->moving * world->count);
    if (moving == 0 || world->heights)
        return AOE_OK;
    const Workload *workload = assessor->query.workload;
    const double stride = cruising_speed(world) * TICK_SECONDS;
    const double deadline = clock_us() + assessor->load->timeout_us / 2;
    aoe_entity *moved = allocate(moving, sizeof *moved);
    const Moves moves = {assessor->tracker.index, world->entities, moved, moving,
                         casts_in_a_frame(&assessor->query, world)};
    Random random = random_stream(assessor->load->seed, FOR_MOTION, 0);
    Samples *samples = &assessor->result->updates;
    aoe_status status = tracker_follow(&assessor->tracker, world);
    for (uint32_t taken = 0; status == AOE_OK && wants_more(taken, deadline); taken++) {
        for (aoe_id id = 0; id < moving; id++) {
            const double x = world->entities[id].x + random_between(&random, -stride, stride);
            const double y = world->entities[id].y + random_between(&random, -stride, stride);
            const aoe_point at = point_of((Vector){x, y});
            moved[id] = (aoe_entity){at.x, at.y, world->entities[id].radius};
        }
        double each_us = 0;
        status = (workload ? workload->time_updates : time_updates)(
            &assessor->stopwatch, moves, samples_last(samples), &each_us);
        samples_add(samples, each_us);
    }
    assessor->result->update_us = estimate_of(samples).value;
    free(moved);
    return status;
}

void assess_again(Assessment *assessment, const World *world, const Load *load) {
    Assessor assessor = {
        .world = world, .load = load, .query = query_of_load(load), .result = assessment};
    assessor.shape_count = list_shapes(load, &assessor.query, assessor.shapes);
    aoe_status status = tracker_open(&assessor.tracker, assessment->detector,
                                     assessment->index_options, world->bounds);
    if (status == AOE_OK)
        status = assess_builds(&assessor);
    if (status == AOE_OK)
        status = assess_queries(&assessor);
    if (status == AOE_OK) {
        assessment->bytes = tracker_memory(&assessor.tracker);
        status = assess_updates(&assessor);
    }
    assessment->status = status;
    tracker_close(&assessor.tracker);
    world_free(&assessor.scratch);
    stopwatch_free(&assessor.stopwatch);
}

Assessment assess(const World *world, uint32_t detector, IndexOptions index_options,
                  const Load *load) {
    Assessment assessment = {
        .detector = detector, .index_options = index_options, .count = world->count};
    assess_again(&assessment, world, load);
    return assessment;
}

void ranking_add(Ranking *ranking, const Assessment *assessment) {
    uint32_t at = ranking->count++;
    for (; at > 0 &&
           frame_us(&ranking->at[at - 1], ranking->casts) > frame_us(assessment, ranking->casts);
         at--)
        ranking->at[at] = ranking->at[at - 1];
    ranking->at[at] = *assessment;
}

uint32_t ranking_winners(const Ranking *ranking) {
    Estimate frames[MAX_DETECTORS] = {0};
    uint32_t ranked = 0;
    for (const Assessment *entry = ranking->at; entry < ranking->at + ranking->count; entry++) {
        const double spread =
            estimate_of(&entry->updates).spread + estimate_of(&entry->rests).spread +
            estimate_of(&entry->flocks).spread + ranking->casts * estimate_of(&entry->casts).spread;
        frames[entry->detector] = (Estimate){frame_us(entry, ranking->casts), spread};
        ranked |= 1U << entry->detector;
    }
    return lowest_of(frames, ranked);
}

uint32_t sweep_length(uint32_t detector) {
    return detector_info(detector)->uses ? SWEEP_STEPS : 1;
}

IndexOptions sweep_tuning(uint32_t detector, IndexOptions base, const Cast *cast, uint32_t step) {
    enum { LEAST_SWEPT_DEPTH = 4 };
    const uint32_t uses = detector_info(detector)->uses;
    const double size = cast_radius(cast, (double)CELLS_A_CAST * base.cell_size);
    if (uses & USES_CELL_SIZE)
        base.cell_size = (float)clamped(size * (1U << step) / 32, 1e-3, AOE_MAX_COORDINATE);
    if (uses & USES_CAPACITY)
        base.capacity = capacity_in_force(detector_info(detector), 1U << step);
    if (uses & USES_DEPTH)
        base.depth = uses == USES_DEPTH ? LEAST_SWEPT_DEPTH + step : DEEP_ENOUGH;
    return base;
}

Label index_options_text(uint32_t detector, IndexOptions index_options) {
    const uint32_t uses = detector_info(detector)->uses;
    if (uses & USES_CELL_SIZE)
        return label("cell %g", index_options.cell_size < 100
                                    ? round(index_options.cell_size * 1000.0) / 1000
                                    : round((double)index_options.cell_size));
    if (uses == USES_CAPACITY)
        return label("capacity %u",
                     capacity_in_force(detector_info(detector), index_options.capacity));
    if (uses == USES_DEPTH)
        return label("depth %u", index_options.depth);
    return uses ? label("capacity %u, depth %u", index_options.capacity, index_options.depth)
                : (Label){""};
}

Generator generator_at_count(Generator generator, uint32_t count) {
    const Box box = box_of(generator.bounds);
    const double growth = greater(count, 1) / greater(generator.count, 1);
    const double factor = generator.is_3d ? cbrt(growth) : sqrt(growth);
    const aoe_point size =
        point_of(times((Vector){box.max_x - box.min_x, box.max_y - box.min_y}, factor));
    generator.bounds = (aoe_bounds){0, 0, size.x, size.y};
    generator.count = count;
    return generator;
}

uint32_t depth_at_count(uint32_t depth, uint32_t from, uint32_t count) {
    return (uint32_t)clamped(depth + round(log2(greater(count, 1) / greater(from, 1)) / 2), depth,
                             AOE_MAX_DEPTH);
}

uint32_t scaling_count(uint32_t step) {
    return (uint32_t)lround((step % 2 ? 300 : 100) * pow(10, floor(step / 2.0)));
}

double fitted_exponent(const Vector *points, uint32_t count) {
    Vector mean = {0, 0};
    for (uint32_t i = 0; i < count; i++)
        mean = plus(mean, times((Vector){log(points[i].x), log(points[i].y)}, 1.0 / count));
    double covariance = 0;
    double variance = 0;
    for (uint32_t i = 0; i < count; i++) {
        const Vector offset = minus((Vector){log(points[i].x), log(points[i].y)}, mean);
        covariance += offset.x * offset.y;
        variance += offset.x * offset.x;
    }
    return variance > 0 ? covariance / variance : 0;
}
