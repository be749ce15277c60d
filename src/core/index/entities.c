/* The index's own copy of the entities, and the calls that change it. */
#include "core/index/detector.h"

#include <string.h>

/* A vector store that spans two pages is many times slower. So a long buffer starts on a page, and
 * the time of a cast does not depend on where the allocator happened to put it. */
static bool reserve_hits(aoe_index *index, uint32_t slots) {
    enum { PAGE_IDS = 4096 / sizeof(aoe_id) };
    const uint32_t padding = slots >= PAGE_IDS ? PAGE_IDS : 0;
    if (!RESERVE(&index->memory, index->hit_storage, slots + SPARE_HITS + padding))
        return false;
    const size_t into_page = (uintptr_t)index->hit_storage / sizeof(aoe_id) % PAGE_IDS;
    index->hits = index->hit_storage + (padding > 0 ? PAGE_IDS - into_page : 0);
    return true;
}

static bool reserve_slots(aoe_index *index, uint32_t slots) {
    return RESERVE(&index->memory, index->entities, slots + 1) &&
           (!index->has_teams || RESERVE(&index->memory, index->teams, slots)) &&
           reserve_hits(index, slots);
}

static void set_extent(aoe_index *index, Extent extent) {
    const aoe_bounds world = index->options.world;
    const aoe_bounds centres = extent.centres;
    index->extent = extent;
    index->has_outsiders = centres.min_x < world.min_x || centres.min_y < world.min_y ||
                           centres.max_x > world.max_x || centres.max_y > world.max_y;
}

static void count_radii(aoe_index *index) {
    if (!RESERVE(&index->memory, index->radii, RADIUS_CLASSES))
        return; /* the extent stays wide, which costs only time */
    memset(index->radii, 0, RADIUS_CLASSES * sizeof *index->radii);
    for (aoe_id id = 0; id < index->slots; id++)
        if (exists(index, id))
            radii_add(index->radii, index->entities[id].radius);
    index->has_radii = true;
}

static void note_arrival(aoe_index *index, aoe_entity entity) {
    set_extent(index, index->count > 0 ? extent_union(index->extent, extent_of(entity))
                                       : extent_of(entity));
    if (index->has_radii)
        radii_add(index->radii, entity.radius);
}

/* The entity is no longer in index->entities as it was. */
static void note_departure(aoe_index *index, aoe_entity gone, bool radius_has_gone) {
    Extent *extent = &index->extent;
    const bool is_one_size = extent->min_radius == extent->max_radius;
    index->is_extent_loose |= gone.x == extent->centres.min_x || gone.x == extent->centres.max_x ||
                              gone.y == extent->centres.min_y || gone.y == extent->centres.max_y ||
                              (radius_has_gone && !is_one_size);
    if (index->has_radii)
        class_of_radius(index->radii, gone.radius)->count--;
    else if (radius_has_gone && !is_one_size && gone.radius == extent->max_radius)
        count_radii(index);
    if (index->has_radii && radius_has_gone)
        extent->max_radius = higher(radii_largest(index->radii), extent->min_radius);
}

/* Whether to follow one more change at once. After many with no query between them, one rebuild
 * is cheaper than going on. */
static bool follows_change(aoe_index *index) {
    enum { STEPS_A_CHANGE = 32, STEPS_TO_BUILD_ONE = 4, FREE_STEPS = 4096, FREE_WEAR = 1024 };
    const Detector *detector = index->detector;
    if (!detector->insert || index->lag != LAG_NONE)
        return false;
    if (detector->moves_cheaply)
        return true;
    index->upkeep += STEPS_A_CHANGE;
    index->wear += detector->wears_out;
    return index->upkeep < FREE_STEPS + (uint64_t)STEPS_TO_BUILD_ONE * index->count &&
           index->wear < FREE_WEAR + index->count / 2;
}

static void fall_behind(aoe_index *index, Lag lag) {
    if (index->lag != LAG_REBUILD) /* a rebuild catches up with the moves too */
        index->lag = lag;
}

/* Holes form a list through their x, where a float holds any id exactly. */
static aoe_entity hole_before(aoe_id next) {
    return (aoe_entity){next == NO_ID ? -1 : (float)next, 0, -1};
}

static aoe_id hole_after(aoe_entity hole) {
    return hole.x < 0 ? NO_ID : (aoe_id)hole.x;
}

aoe_status aoe_build(aoe_index *index, const aoe_entity *entities, uint32_t count) {
    if (count > AOE_MAX_ENTITIES)
        return AOE_ERROR_COUNT;
    Extent extent;
    const aoe_status status = aoe_measure_extent(entities, count, &extent);
    if (status != AOE_OK)
        return status;
    if (!reserve_slots(index, count))
        return AOE_ERROR_MEMORY;
    if (count > 0)
        memcpy(index->entities, entities, count * sizeof *entities);
    index->slots = index->count = count;
    index->has_teams = false;
    index->has_radii = false;
    index->is_extent_loose = false;
    index->first_hole = NO_ID;
    set_extent(index, extent);
    index->lag = LAG_REBUILD;
    return aoe_catch_up(index, 0);
}

aoe_status aoe_insert(aoe_index *index, aoe_entity entity, aoe_id *id) {
    const aoe_status status = aoe_check_entity(entity);
    if (status != AOE_OK)
        return status;
    aoe_id slot = index->first_hole;
    if (slot != NO_ID)
        index->first_hole = hole_after(index->entities[slot]);
    else if (index->slots == AOE_MAX_ENTITIES)
        return AOE_ERROR_COUNT;
    else if (!reserve_slots(index, index->slots + 1))
        return AOE_ERROR_MEMORY;
    else
        slot = index->slots++;
    index->entities[slot] = entity;
    if (index->has_teams)
        index->teams[slot] = AOE_ALL_TEAMS;
    note_arrival(index, entity);
    index->count++;
    if (!follows_change(index) || !index->detector->insert(index, slot))
        fall_behind(index, LAG_REBUILD);
    if (id)
        *id = slot;
    return AOE_OK;
}

static void move_entity(aoe_index *index, aoe_id id, aoe_entity to) {
    const aoe_entity from = index->entities[id];
    if (from.x == to.x && from.y == to.y && from.radius == to.radius)
        return;
    const Detector *detector = index->detector;
    if (!follows_change(index)) {
        index->entities[id] = to;
        fall_behind(index, LAG_MOVES);
        return;
    }
    bool is_followed = detector->move || detector->remove(index, id);
    index->entities[id] = to;
    if (is_followed)
        is_followed =
            detector->move ? detector->move(index, id, from) : detector->insert(index, id);
    if (!is_followed)
        fall_behind(index, LAG_REBUILD);
}

aoe_status aoe_move(aoe_index *index, aoe_id id, aoe_entity entity) {
    const aoe_status status = exists(index, id) ? aoe_check_entity(entity) : AOE_ERROR_ID;
    if (status != AOE_OK)
        return status;
    const aoe_entity from = index->entities[id];
    note_arrival(index, entity);
    move_entity(index, id, entity);
    note_departure(index, from, entity.radius != from.radius);
    return AOE_OK;
}

/* What stands at a removed id is not looked at. */
static aoe_status measure_existing(const aoe_index *index, const aoe_entity *entities,
                                   uint32_t count, Extent *extent) {
    bool is_first = true;
    *extent = index->extent;
    for (aoe_id id = 0; id < count; id++) {
        if (!exists(index, id))
            continue;
        const aoe_status status = aoe_check_entity(entities[id]);
        if (status != AOE_OK)
            return status;
        *extent =
            is_first ? extent_of(entities[id]) : extent_union(*extent, extent_of(entities[id]));
        is_first = false;
    }
    return AOE_OK;
}

static void tighten_extent(aoe_index *index) {
    Extent extent;
    if (index->first_hole == NO_ID)
        (void)aoe_measure_extent(index->entities, index->slots, &extent);
    else
        (void)measure_existing(index, index->entities, index->slots, &extent);
    set_extent(index, extent);
    index->is_extent_loose = false;
    index->has_radii = false;
}

static bool rebuild(aoe_index *index) {
    index->wear = 0;
    index->waste_of_a_cast = 0;
    aoe_forget_teams(index);
    if (index->is_extent_loose)
        tighten_extent(index);
    return index->detector->build(index);
}

static aoe_status follow_entities(aoe_index *index) {
    const Detector *detector = index->detector;
    index->is_stopped = false;
    const bool is_refitted = index->lag == LAG_MOVES && detector->refit && detector->refit(index);
    const bool done = is_refitted || rebuild(index);
    index->lag = done ? LAG_NONE : LAG_REBUILD;
    if (done)
        return AOE_OK;
    return index->is_stopped ? AOE_ERROR_WORK : AOE_ERROR_MEMORY;
}

aoe_status aoe_catch_up(aoe_index *index, uint32_t casts) {
    aoe_status status = AOE_OK;
    index->upkeep = 0;
    index->casts = index->casts > casts ? index->casts : casts;
    if (casts * index->waste_of_a_cast > index->count)
        index->lag = LAG_REBUILD;
    if (index->lag != LAG_NONE) {
        status = follow_entities(index);
        index->casts = casts;
    }
    if (status == AOE_OK)
        aoe_follow_teams(index);
    return status;
}

/* Casts on a const index cannot be counted, so this expects as many as a busy frame has. */
aoe_status aoe_update(aoe_index *index) {
    enum { ENTITIES_A_CAST = 64 };
    return aoe_catch_up(index, index->count / ENTITIES_A_CAST);
}

/* Whether one of the largest entities is among those that get a smaller radius. */
static bool shrinks_largest(const aoe_index *index, const aoe_entity *entities, uint32_t count) {
    const float largest = index->extent.max_radius;
    for (aoe_id id = 0; id < count && largest > index->extent.min_radius; id++)
        if (index->entities[id].radius == largest && entities[id].radius < largest)
            return true;
    return false;
}

static void move_first(aoe_index *index, const aoe_entity *entities, uint32_t count) {
    if (!index->detector->moves_cheaply)
        fall_behind(index, LAG_MOVES);
    if (index->first_hole == NO_ID && index->lag != LAG_NONE) {
        memcpy(index->entities, entities, count * sizeof *entities);
        return;
    }
    for (aoe_id id = 0; id < count; id++) {
        if (index->lag == LAG_NONE && !build_goes_on(index, id))
            fall_behind(index, LAG_REBUILD); /* the rest are only copied */
        if (exists(index, id))
            move_entity(index, id, entities[id]);
    }
}

aoe_status aoe_move_all(aoe_index *index, const aoe_entity *entities, uint32_t count) {
    if (count > index->slots)
        return AOE_ERROR_ID;
    const bool has_holes = index->first_hole != NO_ID;
    Extent extent;
    const aoe_status status = has_holes ? measure_existing(index, entities, count, &extent)
                                        : aoe_measure_extent(entities, count, &extent);
    if (status != AOE_OK || count == 0)
        return status;
    const bool moves_everyone = count == index->slots;
    const bool loses_largest = !moves_everyone && shrinks_largest(index, entities, count);
    set_extent(index, moves_everyone ? extent : extent_union(index->extent, extent));
    index->is_extent_loose = !moves_everyone;
    index->has_radii = false;
    move_first(index, entities, count);
    if (loses_largest)
        tighten_extent(index);
    return AOE_OK;
}

aoe_status aoe_remove(aoe_index *index, aoe_id id) {
    if (!exists(index, id))
        return AOE_ERROR_ID;
    if (!follows_change(index) || !index->detector->remove(index, id))
        fall_behind(index, LAG_REBUILD);
    const aoe_entity gone = index->entities[id];
    index->entities[id] = hole_before(index->first_hole);
    index->first_hole = id;
    index->count--;
    note_departure(index, gone, true);
    return AOE_OK;
}

aoe_status aoe_get(const aoe_index *index, aoe_id id, aoe_entity *entity, uint32_t *teams) {
    if (!exists(index, id))
        return AOE_ERROR_ID;
    if (entity)
        *entity = index->entities[id];
    if (teams)
        *teams = teams_of(index, id);
    return AOE_OK;
}

uint32_t aoe_count(const aoe_index *index) {
    return index->count;
}
