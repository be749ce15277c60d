#include "world/combat.h"

#include "world/volley.h"

enum { STRIKE_DAMAGE = 40, ZONE_DAMAGE = 15, BARRAGE_DAMAGE = 1, ZONE_PULSE_TICKS = 30 };

/* What a timer is set to. It counts down, so a flash lasts from FLASH_TIMER to HEAL_TIMER. */
enum { FLASH_TIMER = 240, HEAL_TIMER = 230, RESPAWN_TIMER = 70 };

bool is_flashing(Vitals vitals) {
    return vitals.timer > HEAL_TIMER;
}

void combat_drop_spent_zones(Combat *combat, const World *world) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < combat->zone_count; i++)
        if (zone_is_live(&combat->zones[i], world->tick))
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
        if (combat->zones[i].until ? zone_is_live(&combat->zones[i], world->tick) : combat->damages)
            return true;
    return combat->barrage > 0;
}

static void wound(World *world, aoe_id id, uint8_t damage, uint8_t timer) {
    Vitals *vitals = &world->vitals[id];
    if (is_dead(*vitals))
        return;
    world->hurt += vitals->timer == 0;
    world->is_generated = false;
    vitals->wounds = (uint8_t)lesser(vitals->wounds + damage, FULL_HEALTH);
    vitals->timer = is_dead(*vitals) ? RESPAWN_TIMER : timer;
}

aoe_status combat_strike(World *world, aoe_index *index, const Cast *cast) {
    world_unshare(world);
    const aoe_shape shape = cast_shape(cast);
    aoe_result result;
    const aoe_status status = run_cast(index, &shape, &result);
    for (uint32_t i = 0; i < result.count; i++)
        wound(world, result.hits[i], STRIKE_DAMAGE, FLASH_TIMER);
    return status;
}

/* A barrage hurts once a tick at most, and without a flash, or nobody would ever be seen alive. */
static void wound_all(World *world, const Impact *impacts) {
    world_unshare(world);
    const bool zones_hurt = world->tick % ZONE_PULSE_TICKS == 0;
    for (aoe_id id = 0; id < world->count; id++) {
        for (uint32_t i = 0; zones_hurt && i < impacts[id].zone_hits; i++)
            wound(world, id, ZONE_DAMAGE, FLASH_TIMER);
        if (impacts[id].is_hit_by_barrage && world->vitals[id].timer < HEAL_TIMER)
            wound(world, id, BARRAGE_DAMAGE, HEAL_TIMER);
    }
}

aoe_status combat_step(World *world, Tracker *tracker, const Combat *combat, const Cast *cast,
                       uint32_t seed) {
    const Volley volley = volley_of(combat, seed, world->tick);
    if (volley_size(&volley) == 0)
        return AOE_OK;
    const aoe_status status = tracker_follow(tracker, world);
    if (status != AOE_OK)
        return status;
    /* A tick that was drawn has had its run. A second would make the world later than it is. */
    const VolleyRun *run = volley_kept(&volley, cast, tracker);
    if (!run)
        run = volley_run(&volley, cast, tracker, world);
    if (run->counts.status == AOE_OK && combat->damages)
        wound_all(world, run->impacts);
    return run->counts.status;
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
