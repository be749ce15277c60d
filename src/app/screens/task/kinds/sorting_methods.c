/* Building the structures that begin with a sort. */
#include "app/teach/narration.h"
#include "app/teach/tasks/form_tasks.h"

/* ---- Sorting a list ---- */

static void ask_for_order(Task *task) {
    const aoe_index *index = task->structure.index;
    Picks left = first_picks(task->world.count);
    for (uint32_t place = 0; count_picks(left) > 1 && place < task->world.count; place++) {
        const aoe_id id = aoe_cell_member(index, aoe_root_cell(index), place);
        add_step(task, left, pick_of(id))->is_single = true;
        left &= ~pick_of(id);
    }
}

static Label request_next(const Task *task, const TaskStep *step) {
    return label(step == task->steps ? "Pick the entity that comes first in the list."
                                     : "Pick the entity that comes next in the list.");
}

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

const Method by_order = {.count = 7,
                         .capacity = 2,
                         .on_paper = "Write the entities in the order of the list.",
                         .ask = ask_for_order,
                         .request = request_next,
                         .reason = reason_for_order,
                         .is_fair = has_no_ties,
                         .find_tie = entity_with_same_x};

/* ---- Sorting along a curve ---- */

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
        if (count_picks(cell_in(task, cell)->own) > 1)
            return lowest_pick(cell_in(task, cell)->own);
    return entity_near_line(task, margin);
}

static bool has_clear_codes(const Task *task) {
    return entity_with_unclear_code(task, FAIR_MARGIN) == NO_ID;
}

const Method by_codes = {.count = 7,
                         .capacity = 2,
                         .on_paper = "Write the entities in the order of their codes.",
                         .ask = ask_for_order,
                         .request = request_next,
                         .reason = reason_for_code,
                         .is_fair = has_clear_codes,
                         .find_tie = entity_with_unclear_code};

/* ---- Packing leaves ---- */

static uint32_t leaf_capacity_in(const Task *task) {
    return capacity_in_force(task->structure.info, task->world.tuning.capacity);
}

static uint32_t slice_length_in(const Task *task) {
    return packed_slice_length(task->world.count, leaf_capacity_in(task));
}

/* The leaves lie in memory in the order in which they were packed. */
static uint32_t slice_of(const Task *task, aoe_id id) {
    return cell_in(task, home_of(task, id))->cell.first / slice_length_in(task);
}

static void ask_for_leaves(Task *task) {
    Picks left = first_picks(task->world.count);
    Picks shown = 0;
    for (uint32_t first = 0; count_picks(left) > leaf_capacity_in(task);
         first += leaf_capacity_in(task)) {
        uint32_t leaf = 0;
        while (!cell_in(task, leaf)->own || cell_in(task, leaf)->cell.first != first)
            leaf++;
        add_step(task, left, cell_in(task, leaf)->own)->shown_cells = shown;
        left &= ~cell_in(task, leaf)->own;
        shown |= pick_of(leaf);
    }
}

static Label request_leaf(const Task *task, const TaskStep *step) {
    return label(step == task->steps ? "Pick the %u entities of the first leaf. A slice holds %u."
                                     : "Pick the %u entities of the next leaf. A slice holds %u.",
                 leaf_capacity_in(task), slice_length_in(task));
}

/* Half way between the slices before this one and the rest, or else at the world's edge. */
static float left_of_slice(const Task *task, uint32_t slice) {
    float last_before = -INFINITY;
    float first_after = INFINITY;
    for (aoe_id id = 0; id < task->world.count; id++) {
        if (slice_of(task, id) < slice)
            last_before = fmaxf(last_before, task->world.entities[id].x);
        else
            first_after = fminf(first_after, task->world.entities[id].x);
    }
    return (float)clamped((last_before + first_after) / 2, task->world.bounds.min_x,
                          task->world.bounds.max_x);
}

static Reason reason_for_leaf(const Task *task, const TaskStep *step, uint32_t id) {
    const Label name = name_in(task, id);
    const uint32_t slice = slice_of(task, lowest_pick(step->answer));
    Reason reason = {0};
    if (slice_of(task, id) != slice) {
        reason.sentence = label(
            "The leaf is taken from the dashed slice. %s lies further right, in a later slice.",
            name.text);
        reason.event = EVENT_SCAN;
    } else if (has_pick(step->answer, id)) {
        reason.sentence =
            label("%s is among the highest that remain in the dashed slice, so the leaf takes it.",
                  name.text);
        reason.event = EVENT_PACK;
    } else {
        reason.sentence = label(
            "%s is in the dashed slice, but those that lie higher fill the leaf first.", name.text);
        reason.event = EVENT_LOCATE;
    }
    aoe_bounds bounds = task->world.bounds;
    bounds.min_x = left_of_slice(task, slice);
    bounds.max_x = left_of_slice(task, slice + 1);
    annotate(&reason, box_annotation(ANNOTATION_DASHED_BOX, bounds));
    return reason;
}

/* Slices are told apart by x, and the leaves of a slice by y. */
static aoe_id entity_between_leaves(const Task *task, double margin) {
    for (aoe_id a = 0; a < task->world.count; a++) {
        for (aoe_id b = 0; b < a; b++) {
            const Vector way =
                minus(centre_of(task->world.entities[a]), centre_of(task->world.entities[b]));
            const double gap = slice_of(task, a) == slice_of(task, b) ? way.y : way.x;
            if (home_of(task, a) != home_of(task, b) && fabs(gap) < margin)
                return a;
        }
    }
    return NO_ID;
}

static bool has_clear_leaves(const Task *task) {
    return entity_between_leaves(task, FAIR_MARGIN) == NO_ID;
}

const Method by_packing = {.count = 16,
                           .capacity = 4,
                           .on_paper = "Draw the box of every leaf.",
                           .ask = ask_for_leaves,
                           .request = request_leaf,
                           .reason = reason_for_leaf,
                           .is_fair = has_clear_leaves,
                           .find_tie = entity_between_leaves};
