#include "modes/horde/monsters.h"

#include "modes/horde/neighbours.h"
#include "world/combat.h"

#define PUSH 0.55      /* units a tick, for each unit by which two overlap */
#define BLOCKING 0.45  /* of its speed is lost for each unit of overlap with those in front */
#define AGILITY 0.3    /* the share of the wanted velocity that is reached in a tick */
#define MOST_SPEED 6.0 /* units a tick */

enum { SWAY_TICKS = 96 };

/* What a monster's neighbours do to it. */
typedef struct {
    Vector push;
    double overlap_ahead;
} Pressure;

/* The sums are kept in integers, so that the detector's order of hits changes nothing. */
static Pressure pressure_on(const World *world, aoe_id id, Vector ahead, const aoe_id *neighbours,
                            uint32_t count) {
    const aoe_entity self = world->entities[id];
    const double reach = neighbourhood(self).radius;
    int64_t sum_x = 0;
    int64_t sum_y = 0;
    int64_t sum_ahead = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (neighbours[i] == id || is_dead(world->vitals[neighbours[i]]))
            continue;
        const aoe_entity other = world->entities[neighbours[i]];
        const Vector offset = minus(centre_of(self), centre_of(other));
        const double distance = length_of(offset);
        const double overlap = reach + other.radius - distance;
        const double share =
            other.radius / (self.radius + other.radius); /* the smaller gives way */
        const Vector push = times(offset, overlap * share / greater(distance, 1e-3));
        sum_x += (int64_t)(push.x * FIXED_ONE);
        sum_y += (int64_t)(push.y * FIXED_ONE);
        sum_ahead += (int64_t)(greater(-dot(push, ahead), 0) * FIXED_ONE);
    }
    return (Pressure){{(double)sum_x / FIXED_ONE, (double)sum_y / FIXED_ONE},
                      (double)sum_ahead / FIXED_ONE};
}

/* From -1 to 1 and back, and for each monster at another time. */
static double sway_of(aoe_id id, uint32_t tick) {
    const double phase = (double)((tick + id * 37U) % SWAY_TICKS) / SWAY_TICKS;
    return 4 * fabs(phase - 0.5) - 1;
}

typedef struct {
    World *world;
    Vector hero;
    double hero_radius;
} Chase;

static void steer(void *context, aoe_id id, const aoe_id *neighbours, uint32_t count) {
    const Chase *chase = context;
    World *world = chase->world;
    if (is_dead(world->vitals[id]))
        return;
    const MonsterType *type = monster_type(id);
    const Vector way = minus(chase->hero, centre_of(world->entities[id]));
    const double distance = length_of(way);
    const Vector ahead = times(way, 1 / greater(distance, 1e-3));
    const Pressure pressure = pressure_on(world, id, ahead, neighbours, count);
    const double gap = distance - chase->hero_radius - type->radius;
    const double forward =
        lesser(type->speed * greater(1 - BLOCKING * pressure.overlap_ahead, 0), gap);
    const double sideways = type->speed * type->sway * sway_of(id, world->tick);
    Vector wanted = plus(times(ahead, forward), times(turned(ahead), sideways));
    wanted = plus(wanted, times(pressure.push, PUSH));
    wanted = times(wanted, lesser(MOST_SPEED / greater(length_of(wanted), 1e-3), 1));
    const Vector kept = times(vector_of(world->velocities[id]), 1 - AGILITY);
    world->velocities[id] = point_of(plus(kept, times(wanted, AGILITY / TICK_SECONDS)));
}

aoe_status steer_monsters(World *world, Tracker *tracker) {
    Chase chase = {world, vector_of(game_of(world)->hero.place), HERO_RADIUS * arena_scale(world)};
    return ask_neighbours(tracker, world, steer, &chase);
}

/* A random place on the edge, on the far side if it would be near the hero. */
static Vector place_of_return(const World *world, aoe_id id) {
    const Game *game = game_of(world);
    const Box arena = box_of(world->bounds);
    Random random = random_stream(game->seed, FOR_RESPAWN, (uint64_t)world->tick << 32 | id);
    const double along = random_between(&random, 0, arena.max_x + arena.max_y);
    const Vector place =
        along < arena.max_x ? (Vector){along, 0} : (Vector){0, along - arena.max_x};
    const Vector opposite = minus((Vector){arena.max_x, arena.max_y}, place);
    const double least = arena.max_y / 3;
    const bool is_near = length_of(minus(place, vector_of(game->hero.place))) < least;
    const bool is_opposite_near = length_of(minus(opposite, vector_of(game->hero.place))) < least;
    return is_near || (!is_opposite_near && random_below(&random, 2)) ? opposite : place;
}

void move_monsters(World *world) {
    for (aoe_id id = 0; id < world->count; id++) {
        aoe_entity *monster = &world->entities[id];
        Vitals *vitals = &world->vitals[id];
        Vector place = centre_of(*monster);
        if (vitals->timer > 0)
            vitals->timer--;
        if (!is_dead(*vitals)) {
            place = plus(place, times(vector_of(world->velocities[id]), TICK_SECONDS));
        } else if (vitals->timer == 0) {
            place = place_of_return(world, id);
            *vitals = (Vitals){0};
        }
        place = kept_in_arena(world, place, 0);
        monster->x = (float)place.x;
        monster->y = (float)place.y;
    }
    world->revision++;
}
