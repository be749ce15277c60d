#include "app/teach/tasks/task_steps.h"

Label names_of(const Task *task, Picks entities) {
    Label names[MAX_NAMED];
    uint32_t count = 0;
    for (aoe_id id = 0; id < task->world.count; id++)
        if (has_pick(entities, id))
            names[count++] = name_in(task, id);
    return count > 0 ? listed(names, count) : label("nobody");
}

uint32_t home_of(const Task *task, aoe_id id) {
    for (uint32_t cell = 0; cell < task->structure.cells.count; cell++)
        if (has_pick(kept_in(&task->structure, cell), id))
            return cell;
    return NO_CELL;
}

static double distance_to_outline(const OutlineNode *cell, aoe_point point) {
    const aoe_bounds bounds = cell->cell.bounds;
    const double inside = lesser(lesser(point.x - bounds.min_x, bounds.max_x - point.x),
                                 lesser(point.y - bounds.min_y, bounds.max_y - point.y));
    return inside > 0 ? inside : distance_to_cell(cell, point);
}

aoe_id entity_near_line(const Task *task, double margin) {
    for (aoe_id id = 0; id < task->world.count && !task->structure.info->has_overlaps; id++)
        for (uint32_t i = 0; i < task->structure.cells.count; i++)
            if (distance_to_outline(&task->structure.cells.at[i],
                                    place_of_entity(&task->world, id)) < margin)
                return id;
    return NO_ID;
}
