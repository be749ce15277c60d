#include "app/teach/tasks/task_world.h"

#include "core/box.h"
#include "world/random.h"

static bool is_lattice(const DetectorInfo *info) {
    return info->uses & USES_CELL_SIZE && !is_list(info);
}

double distance_to_cell(const TaskCell *cell, aoe_point point) {
    return sqrt(box_distance_squared(box_of(cell->cell.bounds), point.x, point.y));
}

uint32_t place_of_cell(const Structure *structure, const Cell *cell) {
    const aoe_point middle = {(cell->bounds.min_x + cell->bounds.max_x) / 2,
                              (cell->bounds.min_y + cell->bounds.max_y) / 2};
    for (uint32_t i = 0; i < structure->cells.count && !cell->is_aside; i++) {
        const TaskCell *known = &structure->cells.at[i];
        if (is_tree(structure->info) ? known->cell.number == cell->number
                                     : distance_to_cell(known, middle) == 0)
            return i;
    }
    return NO_CELL;
}

static void note_cell(void *context, const Cell *cell) {
    Structure *structure = context;
    if (is_lattice(structure->info)) {
        const uint32_t place = place_of_cell(structure, cell);
        if (place != NO_CELL)
            structure->cells.at[place].is_absent = false;
        return;
    }
    const uint32_t parent =
        cell->depth > 0 ? place_of_cell(structure, &(Cell){.number = cell->parent}) : NO_CELL;
    LIST_PUSH(structure->cells, (TaskCell){.cell = *cell, .parent = parent});
}

/* An array starts at the world's corner, and a table's keys count from 0. */
static bool lay_out_lattice(Structure *structure, const TaskWorld *world) {
    const double size = world->tuning.cell_size;
    const bool has_keys = form_of(structure->info)->is_hashed;
    const double first_column = has_keys ? floor(world->bounds.min_x / size) : 0;
    const double first_row = has_keys ? floor(world->bounds.min_y / size) : 0;
    const double left = has_keys ? first_column * size : world->bounds.min_x;
    const double top = has_keys ? first_row * size : world->bounds.min_y;
    const double columns = ceil((world->bounds.max_x - left) / size);
    const double rows = ceil((world->bounds.max_y - top) / size);
    if (columns * rows > MAX_TASK_CELLS || fabs(first_column) + fabs(first_row) > 1e9)
        return false;
    for (int32_t row = 0; row < rows; row++) {
        for (int32_t column = 0; column < columns; column++) {
            const Box box = {left + column * size, top + row * size, left + (column + 1) * size,
                             top + (row + 1) * size};
            const Cell cell = {.bounds = bounds_of(box),
                               .column = (int32_t)first_column + column,
                               .row = (int32_t)first_row + row,
                               .is_leaf = true};
            LIST_PUSH(structure->cells,
                      (TaskCell){.cell = cell, .parent = NO_CELL, .is_absent = true});
        }
    }
    return true;
}

static void note_home(Structure *structure, aoe_id id, aoe_entity entity) {
    const uint32_t number = aoe_locate(structure->index, id, (aoe_point){entity.x, entity.y});
    if (number == NO_CELL)
        return;
    const Cell home = aoe_cell(structure->index, number);
    uint32_t place = place_of_cell(structure, &home);
    if (place != NO_CELL)
        structure->cells.at[place].own |= pick_of(id);
    for (; place != NO_CELL; place = structure->cells.at[place].parent)
        structure->cells.at[place].within |= pick_of(id);
}

/* A square's entities are a range of the array. */
static void note_square(void *context, const Cell *cell) {
    Structure *structure = context;
    Picks own = 0;
    for (uint32_t i = 0; i < cell->own; i++)
        own |= pick_of(aoe_cell_member(structure->index, cell->number, cell->first + i));
    LIST_PUSH(structure->cells,
              (TaskCell){.cell = *cell, .parent = NO_CELL, .own = own, .within = own});
}

static bool lay_out_curve(Structure *structure, const TaskWorld *world) {
    return pow(4, world->tuning.depth) <= MAX_TASK_CELLS &&
           aoe_survey(structure->index, &(Survey){world->bounds, 0, note_square, structure}) ==
               AOE_OK;
}

bool structure_build(Structure *structure, const TaskWorld *world) {
    const aoe_options options = options_for(world->detector, &world->tuning, world->bounds);
    aoe_destroy(structure->index);
    structure->index = NULL;
    structure->info = tuned_info(world->detector, &world->tuning);
    structure->cells.count = 0;
    if ((is_lattice(structure->info) && !lay_out_lattice(structure, world)) ||
        aoe_create(&options, &structure->index) != AOE_OK ||
        aoe_build(structure->index, world->entities, world->count) != AOE_OK)
        return false;
    if (!form_of(structure->info)->has_cells)
        return true;
    if (form_of(structure->info)->follows_curve)
        return lay_out_curve(structure, world);
    (void)aoe_survey(structure->index, &(Survey){world->bounds, 0, note_cell, structure});
    for (aoe_id id = 0; id < world->count; id++)
        note_home(structure, id, world->entities[id]);
    return structure->cells.count <= MAX_TASK_CELLS;
}

void structure_free(Structure *structure) {
    aoe_destroy(structure->index);
    free(structure->cells.at);
    *structure = (Structure){0};
}

Picks children_of(const Structure *structure, uint32_t cell) {
    Picks children = 0;
    for (uint32_t i = 0; i < structure->cells.count; i++)
        if (structure->cells.at[i].parent == cell && !structure->cells.at[i].is_absent)
            children |= pick_of(i);
    return children;
}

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
    aoe_id id;
    aoe_point centre;
    Fate opened; /* the cell whose entities are being tested */
    Fate fate;
} FateSearch;

/* In a tree, an entity may lie in a cell that does not hold it. */
static bool holds_entity(const FateSearch *search, const Cell *cell) {
    const Structure *structure = search->structure;
    if (!is_tree(structure->info))
        return box_distance_squared(box_of(cell->bounds), search->centre.x, search->centre.y) == 0;
    const uint32_t place = place_of_cell(structure, cell);
    return place != NO_CELL && has_pick(structure->cells.at[place].within, search->id);
}

static void follow_entity(void *context, const Event *event) {
    FateSearch *search = context;
    const Fate step = {event->kind, event->cell};
    if (event->kind == EVENT_ENTER || event->kind == EVENT_SCAN)
        search->opened = step;
    if ((event->kind == EVENT_HIT || event->kind == EVENT_MISS) && event->id == search->id)
        search->fate = search->opened;
    if (search->fate.event != EVENT_OMIT)
        return;
    if ((event->kind == EVENT_SCAN && !event->cell.is_aside) ||
        (event->kind == EVENT_SKIP && holds_entity(search, &event->cell)))
        search->fate = step;
}

Fate fate_of(const Structure *structure, const TaskWorld *world, aoe_id id) {
    FateSearch search = {.structure = structure,
                         .id = id,
                         .centre = {world->entities[id].x, world->entities[id].y},
                         .fate.event = EVENT_OMIT};
    for (uint32_t i = 0; i < structure->cells.count; i++)
        if (has_pick(structure->cells.at[i].own, id))
            search.fate.cell = structure->cells.at[i].cell;
    const Tracer tracer = {follow_entity, &search, false};
    aoe_result result;
    aoe_trace(structure->index, &tracer);
    (void)aoe_query(structure->index, &world->cast, &result);
    aoe_trace(structure->index, NULL);
    return search.fate;
}
