#include "world/world.h"

#include "base/array.h"
#include "base/checkpoint.h"
#include "core/vector.h"

#include <string.h>

void heights_begin(Heights **heights) {
    heights_share(heights, allocate(1, sizeof **heights));
}

void heights_share(Heights **to, Heights *from) {
    Heights *old = *to;
    if (from)
        from->holders++;
    *to = from;
    if (!old || --old->holders > 0)
        return;
    free(old->of.at);
    free(old);
}

static void state_share(ModeState **to, ModeState *from) {
    ModeState *old = *to;
    if (from)
        from->holders++;
    *to = from;
    if (!old || --old->holders > 0)
        return;
    free(old->bytes);
    free(old);
}

const void *world_state(const World *world, size_t size) {
    const ModeState *state = world->mode_state;
    return state && state->size == size ? state->bytes : NULL;
}

void *world_state_to_change(World *world, size_t size) {
    const void *old = world_state(world, size);
    if (old && world->mode_state->holders == 1)
        return world->mode_state->bytes;
    ModeState *own = allocate(1, sizeof *own);
    own->size = size;
    own->bytes = allocate(1, size);
    if (old)
        memcpy(own->bytes, old, size);
    state_share(&world->mode_state, own);
    return own->bytes;
}

void world_share_state(World *to, const World *from) {
    state_share(&to->mode_state, from->mode_state);
}

void world_drop_state(World *world) {
    state_share(&world->mode_state, NULL);
}

static bool is_shared(const World *world) {
    return world->sharers && *world->sharers > 1;
}

static void take_arrays(World *to, const World *from) {
    to->room = from->room;
    to->entities = from->entities;
    to->velocities = from->velocities;
    to->vitals = from->vitals;
    to->sharers = from->sharers;
}

static void let_go_of_arrays(World *world) {
    if (world->sharers && --*world->sharers == 0) {
        free(world->entities);
        free(world->velocities);
        free(world->vitals);
        free((void *)world->sharers);
    }
    take_arrays(world, &(World){0});
}

/* Shared arrays are left to the others, so what they held is gone. */
static void make_room(World *world, uint32_t count) {
    if (is_shared(world))
        let_go_of_arrays(world);
    if (!world->sharers) {
        world->sharers = allocate(1, sizeof *world->sharers);
        *world->sharers = 1;
    }
    if (world->entities && count <= world->room)
        return;
    world->entities = grow_array(world->entities, &world->room, count, sizeof *world->entities);
    world->velocities = reallocate(world->velocities, world->room, sizeof *world->velocities);
    world->vitals = reallocate(world->vitals, world->room, sizeof *world->vitals);
}

/* Steps count in the low half of a revision, and changes by hand in the high half, so that a copy
 * which was stepped meanwhile never has the same.  */
static uint32_t touch(World *world) {
    static _Atomic uint32_t changes;
    const uint32_t change = ++changes;
    world->revision = (uint64_t)change << 32;
    world->is_generated = false;
    return change;
}

void world_edited(World *world) {
    world->edition = touch(world);
}

void world_set_walls(World *world, WallDraft *draft) {
    const bool is_generated = world->is_generated && !world->avoids_walls;
    draft_finish(draft, &world->walls);
    world_edited(world);
    world->is_generated = is_generated;
}

static Place generated_place(const Generator *generator, aoe_id id) {
    Random random = random_stream(generator->seed, FOR_PLACES, id);
    return generator_place(generator, id, &random);
}

static bool is_open_floor(const Walls *walls, Place place) {
    const Containment containment = aoe_containment(walls->index, (Vector){place.x, place.y});
    return containment.solid == NO_WALL && !containment.is_on_edge;
}

/* Draws places until one is outside the walls. A cluster may lie wholly in rock, so the later ones
 * are uniform. False if there seems to be no open floor. */
static bool find_open_place(const Generator *generator, const Walls *walls, aoe_id id,
                            Place *place) {
    enum { OWN_TRIES = 20, ALL_TRIES = 100000 };
    Random random = random_stream(generator->seed, FOR_PLACES, id);
    Generator tried = *generator;
    for (uint32_t turn = 0; turn < ALL_TRIES; turn++) {
        if (turn == OWN_TRIES)
            tried.distribution = DISTRIBUTION_UNIFORM;
        *place = generator_place(&tried, id, &random);
        if (is_open_floor(walls, *place))
            return true;
        if (turn % TURNS_A_CHECKPOINT == TURNS_A_CHECKPOINT - 1 && !checkpoint())
            break;
    }
    return false;
}

bool world_starts_with(const World *world, const Generator *generator) {
    if (world->count < generator->count)
        return false;
    for (aoe_id id = 0; id < generator->count; id++) {
        const Place given = generated_place(generator, id);
        const aoe_entity held = world->entities[id];
        if (given.x != held.x || given.y != held.y ||
            generator_radius(generator, id) != held.radius || !checkpoint_at(id, generator->count))
            return false;
    }
    return true;
}

void world_generate(World *world, const Generator *generator) {
    heights_share(&world->heights, NULL);
    if (generator->is_3d) {
        heights_begin(&world->heights);
        world->heights->high = generator_height(generator);
    }
    make_room(world, generator->count);
    world->count = generator->count;
    tags_share(&world->tags, NULL);
    world->bounds = generator_bounds(generator);
    world->avoids_walls = generator->avoids_walls && !generator->is_3d;
    for (aoe_id id = 0; id < world->count; id++) {
        Place place = generated_place(generator, id);
        if (!checkpoint_at(id, world->count) ||
            (world->avoids_walls && world->walls &&
             !find_open_place(generator, world->walls, id, &place))) {
            world->count = id;
            break;
        }
        world->entities[id] = (aoe_entity){place.x, place.y, generator_radius(generator, id)};
        if (generator->is_3d)
            LIST_PUSH(world->heights->of, place.z);
    }
    memset(world->velocities, 0, world->count * sizeof *world->velocities);
    memset(world->vitals, 0, world->count * sizeof *world->vitals);
    world->tick = world->hurt = 0;
    world_drop_state(world);
    world->is_custom = false;
    world->extends_generator = false;
    world_edited(world);
    world->is_generated = true;
}

static void copy_arrays(World *to, const World *from) {
    make_room(to, from->count);
    copy_array(to->entities, from->entities, from->count, sizeof *from->entities);
    copy_array(to->velocities, from->velocities, from->count, sizeof *from->velocities);
    copy_array(to->vitals, from->vitals, from->count, sizeof *from->vitals);
}

void world_copy(World *to, const World *from) {
    copy_arrays(to, from);
    tags_share(&to->tags, from->tags);
    walls_share(&to->walls, from->walls);
    heights_share(&to->heights, from->heights);
    state_share(&to->mode_state, from->mode_state);
    const World arrays = *to;
    *to = *from;
    take_arrays(to, &arrays);
}

void world_share(World *to, const World *from) {
    if (to == from)
        return;
    let_go_of_arrays(to);
    tags_share(&to->tags, from->tags);
    walls_share(&to->walls, from->walls);
    heights_share(&to->heights, from->heights);
    state_share(&to->mode_state, from->mode_state);
    *to = *from;
    if (to->sharers)
        ++*to->sharers;
}

void world_unshare(World *world) {
    if (!is_shared(world))
        return;
    World own = {0};
    copy_arrays(&own, world);
    let_go_of_arrays(world);
    take_arrays(world, &own);
}

void world_free(World *world) {
    world_share(world, &(World){0});
}

bool world_add(World *world, aoe_entity entity) {
    if (world->count == AOE_MAX_ENTITIES)
        return false;
    world_unshare(world);
    if (world->count == world->room)
        make_room(world, world->count + 1);
    world->velocities[world->count] = (aoe_point){0, 0};
    world->vitals[world->count] = (Vitals){0};
    world->is_custom = true;
    world->entities[world->count++] = entity;
    return true;
}

bool world_add_at_height(World *world, aoe_entity entity, float z) {
    if (!world_add(world, entity))
        return false;
    if (world->heights)
        LIST_PUSH(world->heights->of, z);
    return true;
}

static double distance_to(aoe_entity entity, aoe_point point) {
    return length_of(minus(centre_of(entity), vector_of(point)));
}

/* Removes the entities that the circle touches, and the one with this id. */
static uint32_t remove_entities(World *world, aoe_point centre, double radius, aoe_id one) {
    world_unshare(world);
    const uint32_t before = world->count;
    Tags *kept = NULL;
    world->count = world->hurt = 0;
    for (aoe_id id = 0; id < before; id++) {
        if (id == one ||
            distance_to(world->entities[id], centre) <= radius + world->entities[id].radius)
            continue;
        world->hurt += world->vitals[id].timer > 0;
        for (TagKind kind = 0; world->tags && kind < TAG_KINDS; kind++) {
            const char *tag = tag_of(world->tags, id, kind);
            tags_set(&kept, world->count, kind, tag, strlen(tag));
        }
        world->velocities[world->count] = world->velocities[id];
        world->vitals[world->count] = world->vitals[id];
        world->entities[world->count++] = world->entities[id];
    }
    tags_share(&world->tags, NULL);
    world->tags = kept;
    world->is_custom |= world->count < before;
    return before - world->count;
}

uint32_t world_erase(World *world, aoe_point centre, double radius) {
    return remove_entities(world, centre, radius, world->count);
}

void world_remove(World *world, aoe_id id) {
    (void)remove_entities(world, (aoe_point){0, 0}, -INFINITY, id);
}

void world_resize(World *world, const Generator *generator) {
    world_unshare(world);
    for (aoe_id id = 0; id < world->count; id++)
        world->entities[id].radius = generator_radius(generator, id);
    world_edited(world);
}

bool world_has_sizes(const World *world, const Generator *generator) {
    for (aoe_id id = 0; id < world->count; id++)
        if (world->entities[id].radius != generator_radius(generator, id))
            return false;
    return true;
}

void world_drag(World *world, aoe_id id, aoe_point to) {
    world_unshare(world);
    world->entities[id].x = to.x;
    world->entities[id].y = to.y;
    world->is_custom = true;
    (void)touch(world);
}

bool world_pick(const World *world, aoe_point point, double reach, aoe_id *id) {
    double least = INFINITY;
    for (aoe_id other = 0; other < world->count; other++) {
        const double distance = distance_to(world->entities[other], point);
        if (distance < least && distance <= reach + world->entities[other].radius) {
            least = distance;
            *id = other;
        }
    }
    return least < INFINITY;
}

Box world_extent(const World *world) {
    Box box = world->walls ? box_of(world->walls->index->nodes[0].box)
                           : box_around(world->entities[0].x, world->entities[0].y, 0);
    for (aoe_id id = 0; id < world->count; id++) {
        const aoe_entity entity = world->entities[id];
        box = box_union(box, box_around(entity.x, entity.y, entity.radius));
    }
    return box;
}

void world_fit(World *world) {
    if (world->count == 0 && !world->walls) {
        world->bounds = aoe_options_default().world;
        return;
    }
    Box box = world_extent(world);
    /* The margin must survive rounding to floats, so that even one point gets a world with area. */
    const double side = box_longer_side(box);
    const double farthest = greater(greater(-box.min_x, box.max_x), greater(-box.min_y, box.max_y));
    box = box_grown(box, greater(side > 1e-3 ? side / 50 : 100, farthest * 1e-6));
    const double limit = AOE_MAX_COORDINATE;
    world->bounds = bounds_of((Box){greater(box.min_x, -limit), greater(box.min_y, -limit),
                                    lesser(box.max_x, limit), lesser(box.max_y, limit)});
}

void world_fit_heights(World *world) {
    const Box ground = box_of(world->bounds);
    double low = world->count > 0 ? INFINITY : 0;
    double high = world->count > 0
                      ? -INFINITY
                      : lesser(ground.max_x - ground.min_x, ground.max_y - ground.min_y);
    for (aoe_id id = 0; id < world->count; id++) {
        low = lesser(low, (double)height_of_entity(world, id) - world->entities[id].radius);
        high = greater(high, (double)height_of_entity(world, id) + world->entities[id].radius);
    }
    const double margin =
        greater(greater(high - low, world_side(world)) / 50, greater(-low, high) * 1e-6);
    world->heights->low = (float)greater(low - margin, -AOE_MAX_COORDINATE);
    world->heights->high = (float)lesser(high + margin, AOE_MAX_COORDINATE);
}

Label entity_name(const World *world, aoe_id id) {
    enum { LETTERS = 26, LONGEST = 24 };
    const char *own = tag_of(world->tags, id, TAG_LABEL);
    const char *end = own;
    for (uint32_t i = 0; i < LONGEST && *end; i++)
        (void)next_character(&end);
    if (*own)
        return label("%.*s%s", (int)(end - own), own, *end ? "…" : "");
    if (world->count > MAX_NAMED)
        return label("%u", id);
    return label("%c", id < LETTERS ? 'A' + (int)id : 'a' + (int)id - LETTERS);
}

double world_side(const World *world) {
    return box_longer_side(box_of(world->bounds));
}

uint64_t world_hash(const World *world) {
    uint64_t hash = world->count;
    for (aoe_id id = 0; id < world->count; id++) {
        uint64_t place;
        memcpy(&place, &world->entities[id], sizeof place);
        hash = scramble(hash + place);
    }
    return hash;
}

static bool same_bytes(const void *a, const void *b, size_t count, size_t size) {
    return count == 0 || a == b || memcmp(a, b, count * size) == 0;
}

static bool heights_equal(const Heights *a, const Heights *b) {
    if (!a || !b)
        return a == b;
    return a->of.count == b->of.count && same_bytes(a->of.at, b->of.at, a->of.count, sizeof(float));
}

static bool states_equal(const ModeState *a, const ModeState *b) {
    if (!a || !b)
        return a == b;
    return a->size == b->size && same_bytes(a->bytes, b->bytes, 1, a->size);
}

bool worlds_equal(const World *a, const World *b) {
    return a->count == b->count && a->tick == b->tick && a->is_custom == b->is_custom &&
           same_bytes(a->entities, b->entities, a->count, sizeof(aoe_entity)) &&
           same_bytes(a->velocities, b->velocities, a->count, sizeof(aoe_point)) &&
           same_bytes(a->vitals, b->vitals, a->count, sizeof(Vitals)) &&
           states_equal(a->mode_state, b->mode_state) && tags_equal(a->tags, b->tags, a->count) &&
           heights_equal(a->heights, b->heights);
}
