/* One list in no order, all of which is read. */
#include "app/teach/tasks/form_tasks.h"
#include "forms/common/flat_form.h"
#include "forms/common/list_diagram.h"

static const FormTasks tasks = {.depth = USUAL_TASK_DEPTH};

const FormType list_form = {
    .outline = outline_lists,
    .outline_half_built = outline_half_built_flat,
    .reads_stretches = true,
    .shaded_events = ON(EVENT_ENTER),
    .draw_lines = draw_rows_of_cells,
    .draw_entered = frame_entered_cells,
    .button = "Show the list",
    .key = "one list, by id",
    .draw_diagram = draw_list_diagram,
    .visited = &cells_visited,
    .tasks = &tasks,
};
