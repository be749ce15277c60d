#include "world/combat.h"

#include "base/checkpoint.h"
#include "world/motion.h"

enum { STRIKE_DAMAGE = 40, ZONE_DAMAGE = 15, BARRAGE_DAMAGE = 1, ZONE_PULSE_TICKS = 30 };

/* What a timer is set to. It counts down, so a flash lasts from FLASH_TIMER to HEAL_TIMER. */
enum { FLASH_TIMER = 240, HEAL_TIMER = 230, RESPAWN_TIMER = 70 };

bool is_flashing(Vitals vitals) {
    return vitals.timer > HEAL_TIMER;
}

void combat_drop_spent_zones(Combat *combat, const World *world) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < combat->zone_count; i++)
        if (zone_is_live(&combat->zones[i], world))
            combat->zones[kept++] = combat->zones[i];
    combat->zone_count = kept;
}

void combat_add_zone(Combat *combat, const World *world, const Cast *cast) {
    combat_drop_spent_zones(combat, world);
    if (combat->zone_count == MAX_ZONES)
        close_gap(combat->zones, &combat->zone_count, 0, sizeof *combat->zones);
    combat->zones[combat->zone_count++] = (Zone){*cast, world->tick + ZONE_TICKS};
}

bool combat_is_live(const Combat *combat, const World *world) {
    for (uint32_t i = 0; i < combat->zone_count; i++)
        if (combat->zones[i].until ? zone_is_live(&combat->zones[i], world) : combat->damages)
            return true;
    return combat->barrage > 0;
}

static double drifted(Random *random, double low, double high, uint32_t tick) {
    const double start = random_between(random, 0, 2);
    const double place = fmod(start + tick * random_between(random, 0.0003, 0.002), 2);
    return low + (high - low) * fabs(place - 1);
}

aoe_point barrage_place(aoe_bounds bounds, uint32_t seed, uint32_t which, uint32_t tick) {
    Random random = random_stream(seed, FOR_BARRAGE, which);
    const double x = drifted(&random, bounds.min_x, bounds.max_x, tick);
    return point_of((Vector){x, drifted(&random, bounds.min_y, bounds.max_y, tick)});
}

static aoe_status wound(World *world, aoe_index *index, aoe_shape shape, uint8_t damage,
                        uint64_t *work) {
    world_unshare(world);
    aoe_result result;
    const aoe_status status = run_cast(index, &shape, &result);
    /* A barrage hurts once a tick at most, and without a flash, or nobody would ever be seen alive.
     */
    const uint8_t timer = damage == BARRAGE_DAMAGE ? HEAL_TIMER : FLASH_TIMER;
    for (uint32_t i = 0; i < result.count; i++) {
        Vitals *vitals = &world->vitals[result.hits[i]];
        if (is_dead(*vitals) || (timer == HEAL_TIMER && vitals->timer >= timer))
            continue;
        world->hurt += vitals->timer == 0;
        world->is_generated = false;
        vitals->wounds = (uint8_t)lesser(vitals->wounds + damage, FULL_HEALTH);
        vitals->timer = is_dead(*vitals) ? RESPAWN_TIMER : timer;
    }
    *work += result.comparisons + result.visited + result.count;
    return *work > MAX_STEP_WORK || !checkpoint() ? AOE_ERROR_WORK : status;
}

aoe_status combat_strike(World *world, aoe_index *index, const Cast *cast) {
    return wound(world, index, cast_shape(cast), STRIKE_DAMAGE, &(uint64_t){0});
}

aoe_status combat_step(World *world, aoe_index *index, const Combat *combat, const Cast *cast,
                       uint32_t seed) {
    aoe_status status = AOE_OK;
    uint64_t work = 0;
    for (uint32_t i = 0; i < combat->zone_count && status == AOE_OK; i++)
        if (zone_is_live(&combat->zones[i], world) && world->tick % ZONE_PULSE_TICKS == 0)
            status = wound(world, index, cast_shape(&combat->zones[i].cast), ZONE_DAMAGE, &work);
    aoe_point corners[AOE_MAX_CORNERS];
    const Vector origin = vector_of(cast_origin(cast));
    for (uint32_t i = 0; i < combat->barrage && status == AOE_OK; i++) {
        const Vector shift =
            minus(vector_of(barrage_place(world->bounds, seed, i, world->tick)), origin);
        status = wound(world, index, cast_shifted(cast, shift, corners), BARRAGE_DAMAGE, &work);
    }
    return status;
}

void combat_recover(World *world, const Generator *generator) {
    world_unshare(world);
    for (aoe_id id = 0; world->hurt > 0 && id < world->count; id++) {
        Vitals *vitals = &world->vitals[id];
        if (vitals->timer == 0 || --vitals->timer > 0)
            continue;
        if (is_dead(*vitals) && !world->is_custom) {
            Random random =
                random_stream(generator->seed, FOR_RESPAWN, (uint64_t)world->tick << 32 | id);
            const Place place = generator_place(generator, id, &random);
            if (!world->walls ||
                aoe_containment(world->walls->index, (Vector){place.x, place.y}).solid == NO_WALL)
                world->entities[id] = (aoe_entity){place.x, place.y, world->entities[id].radius};
            world->revision++;
        }
        vitals->wounds = 0;
        world->hurt--;
    }
}
