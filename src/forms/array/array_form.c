/* An array with a cell for each square of the map, numbered along the rows. */
#include "forms/common/flat_form.h"
#include "forms/common/flat_tasks.h"
#include "forms/common/slot_diagram.h"

static Label number_of_cell(const Cell *cell) {
    return grouped(cell->number);
}

/* The numbers tie the map to the diagram. */
static void draw_cell_numbers(const WorldView *view) {
    if (has_diagram(view->settings))
        draw_cell_keys(view, number_of_cell);
}

/* The width at which each line holds whole rows of a grid, if that fits. Else the width given. */
static float width_in_rows(const Diagram *diagram, const Folding *folding, float width,
                           uint32_t most_lines) {
    const DiagramMark *last = &folding->marks.at[folding->marks.count - 1];
    const uint32_t rows = (uint32_t)last->node->cell.row + 1;
    const uint32_t columns = (uint32_t)last->node->cell.column + 1;
    if (rows * columns != folding->marks.count)
        return width;
    const uint32_t rows_a_line = (uint32_t)ceil((double)rows / most_lines);
    return fminf(width, (float)(rows_a_line * columns) * slot_width(diagram, last) + 1);
}

static void draw_array_diagram(const Diagram *diagram, Rect area) {
    const Cell *last = &last_node(&diagram->record->outline)->cell;
    const ArrayShape shape = {last->number + 1, (uint32_t)last->column + 1,
                              "The search reads %s of %s cells.",
                              "Entities are in %s of %s cells."};
    draw_slot_diagram(diagram, area, (SlotStyle){.shape = shape, .line_width = width_in_rows});
}

static bool outline_for_task(Outline *outline, aoe_index *index, const TaskWorld *world) {
    (void)world;
    if (aoe_cell_count(index) > MAX_TASK_CELLS)
        return false;
    for (uint32_t number = 0; number < aoe_cell_count(index); number++)
        outline_add_cell(outline, index, aoe_cell(index, number), UINT32_MAX);
    return true;
}

static const FormTasks tasks = {
    .depth = USUAL_TASK_DEPTH,
    .outline = outline_for_task,
    .stands_for = holds_middle_of,
    .holds = holds_centre_of,
    .search = &search_in_one_step,
};

const FormType array_form = {
    .outline = outline_array,
    .outline_half_built = outline_half_built_flat,
    .shaded_events = ON(EVENT_ENTER),
    .draw_lines = draw_rows_of_cells,
    .draw_entered = frame_entered_cells,
    .draw_under_entities = draw_cell_numbers,
    .button = "Show the array",
    .key = "an array of cells, each with its list",
    .draw_diagram = draw_array_diagram,
    .visited = &cells_visited,
    .tasks = &tasks,
};
