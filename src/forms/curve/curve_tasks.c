/* Following a curve by hand. */
#include "app/teach/narration.h"
#include "forms/common/flat_form.h"
#include "forms/common/flat_tasks.h"
#include "forms/curve/curve_form.h"

typedef struct {
    Outline *outline;
    const aoe_index *index;
} SquareCollector;

static void add_square(void *context, const Cell *square) {
    const SquareCollector *collector = context;
    outline_add_node(collector->outline, *square);
    for (uint32_t i = 0; i < square->own; i++)
        outline_add_member(collector->outline,
                           aoe_cell_member(collector->index, square->number, square->first + i));
}

/* The smallest squares, in the order of the curve. */
static bool outline_for_task(Outline *outline, aoe_index *index, const TaskWorld *world) {
    SquareCollector collector = {outline, index};
    return pow(4, world->index_options.depth) <= MAX_TASK_CELLS &&
           aoe_survey(index, &(Survey){world->bounds, 0, add_square, &collector}) == AOE_OK;
}

static uint32_t next_on_curve(const Structure *structure, uint32_t cell) {
    return cell + 1 < structure->cells.count ? cell + 1 : NO_CELL;
}

static Reason reason_for_code(const Task *task, const TaskStep *step, uint32_t id) {
    const uint32_t home = home_of(task, id);
    const Square square = square_of_cell(&cell_in(task, home)->cell);
    const Label row = in_binary(square.row, square.level);
    const Label column = in_binary(square.column, square.level);
    const Label code = in_binary(morton_code(square), 2 * square.level);
    const aoe_point place = place_of_entity(&task->world, id);
    Reason reason =
        reason_at(task, home, EVENT_PLACE,
                  label(has_pick(step->answer, id)
                            ? "In binary, %s is in row %s and column %s, so its code is %s. All "
                              "that the curve passes before it are in the list."
                            : "In binary, %s is in row %s and column %s, so its code is %s. The "
                              "curve first passes somebody who is not in the list yet.",
                        name_in(task, id).text, row.text, column.text, code.text));
    annotate(&reason, cell_annotation(task, ANNOTATION_CURVE, home));
    annotate(&reason, text_annotation(place, label("code %s", code.text)));
    annotate(&reason, text_annotation(place, label("row %s, column %s", row.text, column.text)));
    return reason;
}

static aoe_id entity_with_unclear_code(const Task *task, double margin) {
    for (uint32_t cell = 0; cell < task->structure.cells.count; cell++)
        if (count_picks(kept_in(&task->structure, cell)) > 1)
            return lowest_pick(kept_in(&task->structure, cell));
    return entity_near_line(task, margin);
}

static bool has_clear_codes(const Task *task) {
    return entity_with_unclear_code(task, FAIR_MARGIN) == NO_ID;
}

const BuildMethod build_by_codes = {
    .count = 7,
    .capacity = 2,
    .on_paper = "Write the entities in the order of their codes.",
    .cells_on_paper = ALL_PICKS,
    .cell_label = column_and_row,
    .ask = ask_for_order,
    .request = request_next,
    .reason = reason_for_code,
    .key = key_of_order,
    .is_fair = has_clear_codes,
    .find_tie = entity_with_unclear_code,
};

const FormTasks curve_tasks = {
    .depth = 2,
    .outline = outline_for_task,
    .stands_for = holds_middle_of,
    .holds = holds_centre_of,
    .next_on_curve = next_on_curve,
    .search = &search_in_one_step,
};
