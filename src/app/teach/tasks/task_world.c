#include "app/teach/tasks/task_world.h"

#include "app/teach/tasks/form_tasks.h"
#include "core/box.h"

static void list_depth_first(Structure *structure, const OutlineNode *node) {
    LIST_PUSH(structure->cells, *node);
    for (uint32_t i = 0; i < node->child_count; i++)
        list_depth_first(structure, &structure->outline.nodes.at[node->first_child + i]);
}

bool structure_build(Structure *structure, const TaskWorld *world) {
    const aoe_options options = options_for(world->detector, &world->index_options, world->bounds);
    Outline *outline = &structure->outline;
    aoe_destroy(structure->index);
    structure->index = NULL;
    structure->info = tuned_info(world->detector, &world->index_options);
    structure->cells.count = 0;
    outline_clear(outline);
    if (create_index(&options, &structure->index) != AOE_OK ||
        aoe_build(structure->index, world->entities, world->count) != AOE_OK)
        return false;
    const FormTasks *tasks = tasks_of(structure->info);
    if (tasks->outline && !tasks->outline(outline, structure->index, world))
        return false;
    for (uint32_t at = 0; at < outline->nodes.count; at++)
        if (outline->nodes.at[at].cell.depth == 0)
            list_depth_first(structure, &outline->nodes.at[at]);
    return true;
}

void structure_free(Structure *structure) {
    aoe_destroy(structure->index);
    outline_free(&structure->outline);
    free(structure->cells.at);
    *structure = (Structure){0};
}

uint32_t place_of_cell(const Structure *structure, const Cell *cell) {
    const FormTasks *tasks = tasks_of(structure->info);
    for (uint32_t i = 0; i < structure->cells.count && !cell->is_aside; i++)
        if (tasks->stands_for(&structure->cells.at[i].cell, cell))
            return i;
    return NO_CELL;
}

static uint32_t parent_number(const Cell *cell) {
    return cell->depth > 0 ? cell->parent : NO_CELL;
}

Picks children_of(const Structure *structure, uint32_t cell) {
    const OutlineNode *cells = structure->cells.at;
    if (cell != NO_CELL && cells[cell].child_count == 0)
        return 0;
    const uint32_t parent = cell == NO_CELL ? NO_CELL : cells[cell].cell.number;
    Picks children = 0;
    for (uint32_t i = 0; i < structure->cells.count; i++)
        if (parent_number(&cells[i].cell) == parent && !is_absent(&cells[i].cell))
            children |= pick_of(i);
    return children;
}

static Picks members_as_picks(const Outline *outline, const OutlineNode *node) {
    Picks members = 0;
    for (uint32_t i = 0; i < node->member_count; i++)
        members |= pick_of(members_of(outline, node)[i]);
    return members;
}

static Picks members_within(const Outline *outline, const OutlineNode *node) {
    Picks members = members_as_picks(outline, node);
    for (uint32_t i = 0; i < node->child_count; i++)
        members |= members_within(outline, &outline->nodes.at[node->first_child + i]);
    return members;
}

Picks kept_in(const Structure *structure, uint32_t cell) {
    return members_as_picks(&structure->outline, &structure->cells.at[cell]);
}

Picks kept_within(const Structure *structure, uint32_t cell) {
    return members_within(&structure->outline, &structure->cells.at[cell]);
}

double distance_to_cell(const OutlineNode *cell, aoe_point point) {
    return sqrt(box_distance_squared(box_of(cell->cell.bounds), point.x, point.y));
}
