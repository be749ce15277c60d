/* One list in no order, all of which is read. */
#include "app/teach/tasks/form_tasks.h"
#include "forms/common/flat_form.h"
#include "forms/common/list_diagram.h"

static const FormTasks tasks = {.depth = USUAL_TASK_DEPTH};

const FormType list_form = {
    STRETCHES_OF_CELLS,        .button = "Show the list",
    .key = "one list, by id",  .draw_diagram = draw_list_diagram,
    .visited = &cells_visited, .tasks = &tasks,
};
