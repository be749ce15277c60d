#include "app/screens/task/kinds/task_search.h"

#include "app/teach/tasks/form_tasks.h"

typedef struct {
    const Structure *structure;
    Search search;
} Following;

static void follow_event(void *context, const Event *event) {
    Following *following = context;
    Search *search = &following->search;
    if (event->kind == EVENT_HIT || event->kind == EVENT_MISS)
        search->compared |= pick_of(event->id);
    if (event->kind != EVENT_ENTER && event->kind != EVENT_SKIP)
        return;
    const uint32_t place = place_of_cell(following->structure, &event->cell);
    search->digest += scramble((uint64_t)place << 8 | event->kind);
    if (event->kind == EVENT_ENTER)
        search->entered |= pick_of(place);
    else
        search->skipped |= pick_of(place);
}

Search search_in(const Structure *structure, const aoe_shape *cast) {
    Following following = {.structure = structure};
    const Tracer tracer = {follow_event, &following, false};
    aoe_result result;
    aoe_trace(structure->index, &tracer);
    (void)aoe_query(structure->index, cast, &result);
    aoe_trace(structure->index, NULL);
    for (uint32_t i = 0; i < result.count; i++)
        following.search.hits |= pick_of(result.hits[i]);
    following.search.comparisons = result.comparisons;
    following.search.visited = result.visited;
    return following.search;
}

typedef struct {
    const Structure *structure;
    const TaskWorld *world;
    aoe_id id;
    Fate opened; /* the cell whose entities are being tested */
    Fate fate;
} FateSearch;

static void follow_entity(void *context, const Event *event) {
    FateSearch *search = context;
    const FormTasks *tasks = tasks_of(search->structure->info);
    const Fate step = {event->kind, event->cell};
    if (event->kind == EVENT_ENTER || event->kind == EVENT_SCAN)
        search->opened = step;
    if ((event->kind == EVENT_HIT || event->kind == EVENT_MISS) && event->id == search->id)
        search->fate = search->opened;
    if (search->fate.event != EVENT_OMIT)
        return;
    if ((event->kind == EVENT_SCAN && !event->cell.is_aside) ||
        (event->kind == EVENT_SKIP &&
         tasks->holds(search->structure, &event->cell, search->world, search->id)))
        search->fate = step;
}

Fate fate_of(const Structure *structure, const TaskWorld *world, aoe_id id) {
    FateSearch search = {
        .structure = structure, .world = world, .id = id, .fate.event = EVENT_OMIT};
    for (uint32_t i = 0; i < structure->cells.count; i++)
        if (has_pick(kept_in(structure, i), id))
            search.fate.cell = structure->cells.at[i].cell;
    const Tracer tracer = {follow_entity, &search, false};
    aoe_result result;
    aoe_trace(structure->index, &tracer);
    (void)aoe_query(structure->index, &world->cast, &result);
    aoe_trace(structure->index, NULL);
    return search.fate;
}
