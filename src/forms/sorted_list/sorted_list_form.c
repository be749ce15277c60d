/* One list that is sorted along x, so that the stretch which a search reads is a strip of the map.
 */
#include "forms/common/flat_form.h"
#include "forms/common/flat_tasks.h"
#include "forms/common/list_diagram.h"

static Reason reason_for_order(const Task *task, const TaskStep *step, uint32_t id) {
    Reason reason = {
        .sentence = label(
            has_pick(step->answer, id)
                ? "Of those that are not in the list yet, nobody lies to the left of the line "
                  "through %s."
                : "Somebody who is not in the list yet lies to the left of the line through %s.",
            name_in(task, id).text),
        .event = EVENT_PLACE};
    annotate(&reason, line_at_x(task->world.bounds, task->world.entities[id].x, (Label){""}));
    return reason;
}

static aoe_id entity_with_same_x(const Task *task, double margin) {
    for (aoe_id a = 0; a < task->world.count; a++)
        for (aoe_id b = 0; b < a; b++)
            if (fabsf(task->world.entities[a].x - task->world.entities[b].x) < margin)
                return a;
    return NO_ID;
}

static bool has_no_ties(const Task *task) {
    return entity_with_same_x(task, FAIR_MARGIN) == NO_ID;
}

const BuildMethod build_by_sorting = {
    .count = 7,
    .capacity = 2,
    .on_paper = "Write the entities in the order of the list.",
    .cells_on_paper = ALL_PICKS,
    .ask = ask_for_order,
    .request = request_next,
    .reason = reason_for_order,
    .key = key_of_order,
    .is_fair = has_no_ties,
    .find_tie = entity_with_same_x,
};

static const FormTasks tasks = {
    .depth = USUAL_TASK_DEPTH,
    .holds = holds_centre_of,
};

const FormType sorted_list_form = {
    .outline = outline_lists,
    .outline_half_built = outline_half_built_flat,
    .reads_stretches = true,
    .shaded_events = ON(EVENT_ENTER) | ON(EVENT_SCAN),
    .draw_lines = draw_rows_of_cells,
    .draw_entered = frame_entered_cells,
    .button = "Show the list",
    .key = "one list, sorted along x",
    .draw_diagram = draw_list_diagram,
    .visited = &cells_visited,
    .tasks = &tasks,
};
