#include "app/screens/task/kinds/fairness.h"

enum {
    /* Places are multiples of this, so the edge of a box that is fitted to some entities either
     * passes through another or is clear of it. */
    PITCH = 30,
    LEAST_SPACING = 84,
    LEAST_HITS = 3, /* with fewer, too many students would share an answer */
    MAX_WORLDS = 2000,
    MAX_REPAIRS = 40,
    MAX_CASTS = 200
};

static bool is_crowded(const TaskWorld *world, aoe_id id) {
    for (aoe_id other = 0; other < world->count; other++) {
        const Vector way = minus(centre_of(world->entities[other]), centre_of(world->entities[id]));
        if (other != id && dot(way, way) < LEAST_SPACING * LEAST_SPACING)
            return true;
    }
    return false;
}

static void place_entity(TaskWorld *world, aoe_id id, Random *random) {
    do {
        world->entities[id].x = PITCH * whole_between(random, 2, FAIR_SIDE / PITCH - 2);
        world->entities[id].y = PITCH * whole_between(random, 2, FAIR_SIDE / PITCH - 2);
    } while (is_crowded(world, id));
}

static bool place_entities(Task *task, Random *random) {
    TaskWorld *world = &task->world;
    const uint32_t count = world->count;
    for (world->count = 0; world->count < count; world->count++)
        place_entity(world, world->count, random);
    for (uint32_t repair = 0; repair < MAX_REPAIRS && structure_build(&task->structure, world);
         repair++) {
        const aoe_id id = entity_near_line(task, FAIR_MARGIN);
        if (id == NO_ID)
            return task->structure.cells.count <= MAX_PICKS;
        place_entity(world, id, random);
    }
    return false;
}

static bool is_same_with_radius(const Task *task, float radius) {
    aoe_shape cast = task->world.cast;
    cast.radius = radius;
    const Search other = search_in(&task->structure, &cast);
    return other.compared == task->search.compared && other.digest == task->search.digest;
}

bool try_circle(Task *task, Random *random) {
    TaskWorld *world = &task->world;
    const float radius = whole_between(random, 120, 250);
    const float x = whole_between(random, 130, FAIR_SIDE - 130);
    const float y = whole_between(random, 130, FAIR_SIDE - 130);
    world->cast = aoe_circle(x, y, radius);
    uint32_t hits = 0;
    for (aoe_id id = 0; id < world->count; id++) {
        const double distance = distance_from_cast(world, id);
        if (!differ_clearly(distance, radius))
            return false;
        hits += distance < radius;
    }
    if (hits < LEAST_HITS || hits == world->count)
        return false;
    for (uint32_t i = 0; i < task->structure.cells.count; i++)
        if (!differ_clearly(distance_to_cell(&task->structure.cells.at[i], cast_centre(world)),
                            radius))
            return false;
    task->search = search_in(&task->structure, &world->cast);
    const bool has_lesson = task->search.compared != task->search.hits &&
                            task->search.compared != first_picks(world->count);
    /* A detector may also go by the cast's box, or by anything else. */
    return !can_skip(task->structure.info) ||
           (has_lesson && is_same_with_radius(task, radius - FAIR_MARGIN) &&
            is_same_with_radius(task, radius + FAIR_MARGIN));
}

bool make_fair_world(Task *task, uint64_t seed) {
    static const float cell_sizes[] = {160, 192, 240};
    Random random = {seed};
    TaskWorld *world = &task->world;
    world->bounds = (aoe_bounds){0, 0, FAIR_SIDE, FAIR_SIDE};
    const DetectorInfo *info = detector_info(world->detector);
    world->index_options =
        (IndexOptions){.cell_size = cell_sizes[random_below(&random, COUNT_OF(cell_sizes))],
                       .capacity = capacity_in_force(info, 2),
                       .depth = tasks_of(info)->depth,
                       .prunes = world->index_options.prunes};
    /* A box holds several, so a tree of boxes needs more entities to have three levels. */
    world->count = info->has_overlaps ? 20 + info->least_capacity : 12;
    world->cast = aoe_circle(0, 0, 0);
    if (task->type->plan)
        task->type->plan(world);
    for (uint32_t attempt = 0; attempt < MAX_WORLDS; attempt++) {
        if (!place_entities(task, &random))
            continue;
        const uint32_t casts = task->type->operation == OPERATION_QUERY ? MAX_CASTS : 1;
        for (uint32_t cast = 0; cast < casts; cast++)
            if (task->type->tries(task, &random))
                return true;
    }
    return false;
}
