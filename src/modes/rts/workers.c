#include "modes/rts/workers.h"

#include "base/checkpoint.h"

enum { WORKERS_A_CHECKPOINT = 64 };

#define STRIDE 1.5 /* units a tick */
#define DIAGONAL 0.70710678118654752
#define ARRIVAL (WORKER_RADIUS + 12.0)

static const Vector directions[PROBES] = {
    {1, 0},  {DIAGONAL, DIAGONAL},   {0, 1},  {-DIAGONAL, DIAGONAL},
    {-1, 0}, {-DIAGONAL, -DIAGONAL}, {0, -1}, {DIAGONAL, -DIAGONAL}};

typedef struct {
    World *world;
    const Town *town;
    Tracker *tracker;
    aoe_shape body, probe; /* circles, which each query moves to its place */
    ProbeCounts counts;
    uint32_t goals[BUILDING_KINDS][MAX_BUILDINGS];
    uint32_t goal_counts[BUILDING_KINDS];
} Tick;

float probe_radius(const World *world, float radius) {
    return radius > 0 ? radius : town_safe_radius(world);
}

aoe_status index_buildings(Tracker *tracker, const World *world) {
    const Town *town = town_of(world);
    aoe_entity centres[MAX_BUILDINGS];
    for (uint32_t i = 0; i < town->building_count; i++) {
        const Vector centre = box_centre(building_box(town->buildings[i]));
        centres[i] = (aoe_entity){(float)centre.x, (float)centre.y, 0};
    }
    return tracker_build_second(tracker, town->building_count ? centres : NULL,
                                town->building_count);
}

/* Of unit length, or zero with nowhere to go. Arriving turns the worker round. */
static Vector way_to_goal(Tick *tick, aoe_id id) {
    uint8_t *state = &tick->world->vitals[id].work;
    const BuildingKind kind = *state & WORKER_CARRIES ? BUILDING_HALL : BUILDING_MINE;
    if (tick->goal_counts[kind] == 0)
        return (Vector){0, 0};
    const Box goal =
        building_box(tick->town->buildings[tick->goals[kind][id % tick->goal_counts[kind]]]);
    const Vector at = centre_of(tick->world->entities[id]);
    if (box_distance_squared(goal, at.x, at.y) < ARRIVAL * ARRIVAL)
        *state ^= WORKER_CARRIES;
    const Vector way = minus(box_centre(goal), at);
    return times(way, 1 / greater(length_of(way), 1));
}

/* The index is up to date and the circles are valid, so a query here fails only in a job that is
 * cancelled. */
static aoe_result look_around(aoe_index *index, aoe_point centre, aoe_shape *circle) {
    circle->x = centre.x;
    circle->y = centre.y;
    aoe_result result;
    (void)aoe_query(index, circle, &result);
    return result;
}

static Vector push_from_others(Tick *tick, aoe_id id) {
    const Vector at = centre_of(tick->world->entities[id]);
    const aoe_result others = look_around(tick->tracker->index, point_of(at), &tick->body);
    int64_t sum_x = 0;
    int64_t sum_y = 0;
    for (uint32_t i = 0; i < others.count; i++) {
        if (others.hits[i] == id)
            continue;
        const Vector away = minus(at, centre_of(tick->world->entities[others.hits[i]]));
        /* A little to one side, so that two who meet head on pass each other. */
        const Vector push = times(plus(away, times(turned(away), 0.5)),
                                  0.9 * FIXED_ONE / greater(length_of(away), 1));
        sum_x += (int64_t)push.x;
        sum_y += (int64_t)push.y;
    }
    return (Vector){(double)sum_x / FIXED_ONE, (double)sum_y / FIXED_ONE};
}

static aoe_point after_step(Vector at, Vector direction) {
    return (aoe_point){(float)(at.x + direction.x * STRIDE), (float)(at.y + direction.y * STRIDE)};
}

static aoe_result buildings_near(Tick *tick, aoe_point probe) {
    const aoe_result near = look_around(tick->tracker->second, probe, &tick->probe);
    tick->counts.checks += near.comparisons;
    tick->counts.candidates += near.count;
    tick->counts.visited += near.visited;
    return near;
}

static bool is_blocked(const Tick *tick, Vector at, aoe_point probe, aoe_result near) {
    const World *world = tick->world;
    bool blocked = probe.x < 0 || probe.y < 0 || probe.x > world->bounds.max_x ||
                   probe.y > world->bounds.max_y;
    /* A worker that has got inside a building may walk on, or it would be stuck for good. */
    for (uint32_t i = 0; i < near.count; i++)
        blocked |= worker_overlaps(tick->town->buildings[near.hits[i]], vector_of(probe)) &&
                   !worker_overlaps(tick->town->buildings[near.hits[i]], at);
    return blocked;
}

/* The free direction nearest to where it wants to go, or PROBES to stand still. */
static uint32_t choose_direction(Tick *tick, aoe_id id) {
    const Vector at = centre_of(tick->world->entities[id]);
    /* Keeping its heading takes a worker round a building, where it would else shuffle at the wall.
     */
    const Vector heading =
        times(vector_of(tick->world->velocities[id]), 0.75 * TICK_SECONDS / STRIDE);
    const Vector wish = plus(way_to_goal(tick, id), push_from_others(tick, id));
    uint32_t best = PROBES;
    double most = -INFINITY;
    for (uint32_t i = 0; i < PROBES; i++) {
        const double score = dot(directions[i], plus(wish, heading));
        const aoe_point probe = after_step(at, directions[i]);
        const aoe_result near = buildings_near(tick, probe);
        if (score > most && !is_blocked(tick, at, probe, near)) {
            best = i;
            most = score;
        }
    }
    return dot(wish, wish) > 0 ? best : PROBES;
}

aoe_status workers_step(World *world, Tracker *tracker, float radius, ProbeCounts *counts) {
    world_unshare(world);
    *counts = (ProbeCounts){0};
    aoe_status status =
        world->count <= MAX_WORKERS ? tracker_follow(tracker, world) : AOE_ERROR_COUNT;
    if (status == AOE_OK)
        status = index_buildings(tracker, world);
    if (status != AOE_OK)
        return status;
    const Town *town = town_of(world);
    Tick tick = {.world = world,
                 .town = town,
                 .tracker = tracker,
                 .body = aoe_circle(0, 0, WORKER_RADIUS),
                 .probe = aoe_circle(0, 0, probe_radius(world, radius))};
    for (uint32_t i = 0; i < town->building_count; i++)
        tick.goals[town->buildings[i].kind][tick.goal_counts[town->buildings[i].kind]++] = i;

    uint8_t choices[MAX_WORKERS] = {0};
    for (aoe_id id = 0; id < world->count; id++) {
        if (id % WORKERS_A_CHECKPOINT == WORKERS_A_CHECKPOINT - 1 && !checkpoint())
            return AOE_ERROR_WORK;
        choices[id] = (uint8_t)choose_direction(&tick, id);
    }
    for (aoe_id id = 0; id < world->count; id++) {
        const Vector direction = choices[id] < PROBES ? directions[choices[id]] : (Vector){0, 0};
        const aoe_point next = after_step(centre_of(world->entities[id]), direction);
        world->entities[id].x = next.x;
        world->entities[id].y = next.y;
        world->velocities[id] = point_of(times(direction, STRIDE / TICK_SECONDS));
    }
    *counts = tick.counts;
    world->revision++;
    return AOE_OK;
}

void workers_audit(World *world) {
    Town *town = town_to_change(world);
    world_unshare(world);
    for (aoe_id id = 0; id < world->count; id++) {
        bool is_inside = false;
        for (uint32_t i = 0; i < town->building_count; i++)
            is_inside |= worker_overlaps(town->buildings[i], centre_of(world->entities[id]));
        uint8_t *state = &world->vitals[id].work;
        town->missed += is_inside && !(*state & WORKER_TRESPASSES);
        *state = (uint8_t)((*state & WORKER_CARRIES) | (is_inside ? WORKER_TRESPASSES : 0));
    }
}

aoe_shape watched_probe(const Setup *setup) {
    aoe_point at = setup->settings.target;
    aoe_id id;
    if (world_pick(&setup->world, at, INFINITY, &id))
        at = (aoe_point){setup->world.entities[id].x, setup->world.entities[id].y};
    return aoe_circle(at.x, at.y, probe_radius(&setup->world, setup->settings.probe_radius));
}
