#include "world/motion.h"

#include "base/array.h"
#include "base/checkpoint.h"
#include "core/extent.h"
#include "core/hints.h"
#include "core/vector.h"

enum { FLOCKERS_A_CHECKPOINT = 64 };
enum { TURN_EVERY = 32 }; /* ticks between a wanderer's changes of course */

/* A wanderer with a range walks out for this many ticks, and back for as many. */
enum { LEG_TICKS = 48, TRIP_TICKS = 2 * LEG_TICKS };

/* It shares no factor with TRIP_TICKS, so that neighbouring ids turn at quite different times. */
enum { STAGGER = 37 };

/* Of a world that no distribution describes, as a share of the side of a square of its area. */
#define CUSTOM_RANGE (1.0 / 40)

const char *motion_name(uint32_t motion) {
    static const char *const names[MOTIONS] = {"still", "wander", "flock", "converge"};
    return motion < MOTIONS ? names[motion] : NULL;
}

bool motion_keeps_form(Motion motion) {
    return motion == MOTION_STILL || motion == MOTION_WANDER;
}

bool motion_asks_index(Motion motion) {
    return motion == MOTION_FLOCK;
}

double cruising_speed(const World *world) {
    return world_side(world) / 20;
}

static Vector with_length(Vector v, double length) {
    return dot(v, v) > 1e-30 ? times(v, length / length_of(v)) : (Vector){0, 0};
}

static Vector in_square(Random *random) {
    const double x = random_between(random, -1, 1);
    return (Vector){x, random_between(random, -1, 1)};
}

static Vector whim(const World *world, uint32_t seed, aoe_id id) {
    Random random = random_stream(seed, FOR_MOTION, (uint64_t)world->tick << 32 | id);
    return in_square(&random);
}

static void veer(World *world, uint32_t seed, aoe_id id, double speed) {
    const Vector heading =
        plus(vector_of(world->velocities[id]), times(whim(world, seed, id), speed * 0.8));
    world->velocities[id] = point_of(with_length(heading, speed));
}

static void wander_freely(World *world, uint32_t seed) {
    const double speed = cruising_speed(world);
    for (aoe_id id = world->tick % TURN_EVERY; id < world->count; id += TURN_EVERY)
        veer(world, seed, id, speed);
}

/* Each walks out, turns round, and veers when it is back. The way back retraces every bounce, so
 * nobody's home has to be stored, and a saved world carries on exactly. */
static void wander_within(World *world, uint32_t seed, double range) {
    const double speed = range / (LEG_TICKS * TICK_SECONDS);
    const aoe_id first_at_home = world->tick % TRIP_TICKS * STAGGER % TRIP_TICKS;
    const aoe_id first_far_out = (first_at_home + LEG_TICKS) % TRIP_TICKS;
    for (aoe_id id = first_at_home; id < world->count; id += TRIP_TICKS)
        veer(world, seed, id, speed);
    for (aoe_id id = first_far_out; id < world->count; id += TRIP_TICKS)
        world->velocities[id] = point_of(minus((Vector){0, 0}, vector_of(world->velocities[id])));
}

static double area_of(const World *world) {
    const Box box = box_of(world->bounds);
    return (box.max_x - box.min_x) * (box.max_y - box.min_y);
}

static void wander(World *world, const Generator *generator) {
    const double range =
        world->is_custom ? CUSTOM_RANGE * sqrt(area_of(world)) : generator_range(generator);
    if (range == INFINITY)
        wander_freely(world, generator->seed);
    else
        wander_within(world, generator->seed, range);
}

static void converge(World *world, uint32_t seed, aoe_point target) {
    const double speed = 3 * cruising_speed(world);
    Random random = random_stream(seed, FOR_MOTION, 0);
    for (aoe_id id = 0; id < world->count; id++) {
        if (!checkpoint_at(id, world->count))
            return;
        /* Each has a place of its own near the target, or the crowd would shrink to a point. */
        const Vector direction = in_square(&random);
        const Vector place =
            plus(vector_of(target),
                 with_length(direction, speed * 0.5 * sqrt(random_between(&random, 0, 1))));
        const Vector way = minus(place, centre_of(world->entities[id]));
        const Vector wanted = with_length(way, lesser(speed, 2 * length_of(way)));
        world->velocities[id] =
            point_of(plus(times(vector_of(world->velocities[id]), 0.92), times(wanted, 0.08)));
    }
}

/* Cohesion, separation and alignment, in one sum. */
static Vector steering(const World *world, aoe_id id, const aoe_result *neighbours, double sight,
                       double speed) {
    int64_t sum_x = 0;
    int64_t sum_y = 0;
    const Vector self = centre_of(world->entities[id]);
    for (uint32_t i = 0; i < neighbours->count; i++) {
        const aoe_id other = neighbours->hits[i];
        const Vector offset = times(minus(centre_of(world->entities[other]), self), 1 / sight);
        const double pull = 0.5 - 0.16 / (dot(offset, offset) + 0.004); /* negative when close */
        const Vector force =
            plus(times(offset, pull), times(vector_of(world->velocities[other]), 0.6 / speed));
        sum_x += (int64_t)(clamped(force.x, -100, 100) * FIXED_ONE);
        sum_y += (int64_t)(clamped(force.y, -100, 100) * FIXED_ONE);
    }
    return times((Vector){(double)sum_x, (double)sum_y},
                 1 / (FIXED_ONE * greater(neighbours->count, 1)));
}

double flock_sight(const World *world) {
    return clamped(1.6 * sqrt(area_of(world) / (world->count + 1)), 1e-6, AOE_MAX_COORDINATE);
}

aoe_status find_flockmates(aoe_index *index, aoe_entity entity, double sight,
                           aoe_result *neighbours) {
    const aoe_shape around = aoe_circle(entity.x, entity.y, (float)sight);
    return aoe_query_with(index, &around, &(aoe_filter){.ignores_walls = true}, neighbours);
}

static aoe_status flock(World *world, uint32_t seed, aoe_index *index) {
    const double sight = flock_sight(world);
    const double speed = cruising_speed(world);
    aoe_point *next = allocate(world->count, sizeof *next);
    aoe_status status = AOE_OK;
    uint64_t work = 0;
    for (aoe_id id = 0; id < world->count && status == AOE_OK; id++) {
        aoe_result neighbours;
        status = find_flockmates(index, world->entities[id], sight, &neighbours);
        work += neighbours.comparisons + neighbours.visited + neighbours.count;
        if (work > MAX_STEP_WORK || (id % FLOCKERS_A_CHECKPOINT == 0 && !checkpoint()))
            status = AOE_ERROR_WORK;
        const Vector force =
            plus(steering(world, id, &neighbours, sight, speed), times(whim(world, seed, id), 0.2));
        next[id] = point_of(with_length(
            plus(vector_of(world->velocities[id]), times(force, 0.4 * speed)), 1.5 * speed));
    }
    if (status == AOE_OK)
        copy_array(world->velocities, next, world->count, sizeof *next);
    free(next);
    return status;
}

/* Turns back at the world's edge. An entity that starts outside the world walks in. */
static inline void advance(float *position, float *velocity, float low, float high) {
    const float ahead = *position + *velocity * TICK_SECONDS;
    const float speed = fabsf(*velocity);
    const float turned_at_high = ahead > high ? -speed : *velocity;
    *velocity = ahead < low ? speed : turned_at_high;
    const float next = *position + *velocity * TICK_SECONDS;
    *position = lower(higher(next, -AOE_MAX_COORDINATE), AOE_MAX_COORDINATE);
}

/* Whether a step is stopped by a wall, and by which edge. One who is inside a wall may walk out. */
static bool is_stopped(const aoe_walls *walls, aoe_entity entity, Vector to, Edge *edge) {
    const Vector from = centre_of(entity);
    const Vector front = plus(to, with_length(minus(to, from), entity.radius));
    EdgeWalk nearby = {.walls = walls, .box = box_with(box_between(from, to), front)};
    if (!next_edge(&nearby, edge))
        return false;
    Eye eye = eye_at(walls, from);
    if (is_walled_in(&eye))
        return false;
    *edge = aoe_first_contact(&eye, front).edge;
    return edge->wall != NO_WALL || !aoe_sees(&eye, to) || aoe_containment(walls, to).is_on_edge;
}

static void advance_among_walls(World *world) {
    const aoe_bounds bounds = world->bounds;
    for (aoe_id id = 0; id < world->count && checkpoint_at(id, world->count); id++) {
        aoe_entity next = world->entities[id];
        aoe_point *velocity = &world->velocities[id];
        advance(&next.x, &velocity->x, bounds.min_x, bounds.max_x);
        advance(&next.y, &velocity->y, bounds.min_y, bounds.max_y);
        Edge edge;
        if (!is_stopped(world->walls->index, world->entities[id], centre_of(next), &edge)) {
            world->entities[id] = next;
            continue;
        }
        const Vector along = with_length(minus(edge.to, edge.from), 1);
        const Vector old = vector_of(*velocity);
        *velocity = point_of(minus(times(along, 2 * dot(old, along)), old)); /* it bounces */
    }
}

/* It has no branches, so compilers vectorise it. */
WIDE static void advance_freely(World *world) {
    const aoe_bounds bounds = world->bounds;
    aoe_entity *restrict entities = world->entities;
    aoe_point *restrict velocities = world->velocities;
    for (size_t id = 0, count = world->count; id < count; id++) {
        advance(&entities[id].x, &velocities[id].x, bounds.min_x, bounds.max_x);
        advance(&entities[id].y, &velocities[id].y, bounds.min_y, bounds.max_y);
    }
}

aoe_status motion_step(World *world, Motion motion, const Generator *generator, aoe_point target,
                       aoe_index *index) {
    if (motion == MOTION_STILL)
        return AOE_OK;
    world_unshare(world);
    const aoe_status status =
        motion == MOTION_FLOCK ? flock(world, generator->seed, index) : AOE_OK;
    if (status != AOE_OK)
        return status;
    if (motion == MOTION_WANDER)
        wander(world, generator);
    if (motion == MOTION_CONVERGE)
        converge(world, generator->seed, target);
    if (world->walls)
        advance_among_walls(world);
    else
        advance_freely(world);
    world->revision++;
    return AOE_OK;
}
