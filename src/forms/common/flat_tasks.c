#include "forms/common/flat_tasks.h"

#include "core/box.h"
#include "forms/common/flat_form.h"

bool holds_middle_of(const Cell *known, const Cell *reported) {
    const aoe_bounds bounds = reported->bounds;
    const aoe_point middle = {(bounds.min_x + bounds.max_x) / 2, (bounds.min_y + bounds.max_y) / 2};
    return box_distance_squared(box_of(known->bounds), middle.x, middle.y) == 0;
}

bool holds_centre_of(const Structure *structure, const Cell *cell, const TaskWorld *world,
                     aoe_id id) {
    (void)structure;
    const aoe_point centre = place_of_entity(world, id);
    return box_distance_squared(box_of(cell->bounds), centre.x, centre.y) == 0;
}

/* ---- Searching ---- */

static Label search_on_paper(const char *cell_word) {
    return label("Shade each %s that the search enters, and write down whom it compares.",
                 cell_word);
}

static void ask_for_entered(Task *task) {
    add_step(task, children_of(&task->structure, NO_CELL), task->search.entered)->is_of_cells =
        true;
}

const SearchMethod search_in_one_step = {
    .on_paper = search_on_paper, .ask = ask_for_entered, .least_steps = 1};

/* ---- Filing each entity in a cell ---- */

static void ask_for_cells(Task *task) {
    for (aoe_id id = 0; id < task->world.count; id++) {
        if (home_of(task, id) == NO_CELL)
            continue;
        TaskStep *step =
            add_step(task, first_picks(task->structure.cells.count), pick_of(home_of(task, id)));
        step->is_of_cells = true;
        step->is_single = true;
        step->entity = id;
        step->shown_entities = first_picks(id);
    }
}

static Label request_cell(const Task *task, const TaskStep *step) {
    const aoe_point place = place_of_entity(&task->world, step->entity);
    return label("%s is at x = %s, y = %s. Pick its %s.", name_in(task, step->entity).text,
                 short_number(place.x).text, short_number(place.y).text,
                 cell_word_of(&task->structure));
}

static Reason reason_for_cell(const Task *task, const TaskStep *step, uint32_t option) {
    const aoe_bounds bounds = cell_in(task, option)->cell.bounds;
    const aoe_point place = place_of_entity(&task->world, step->entity);
    const Label name = name_in(task, step->entity);
    const Label x = short_number(place.x);
    const Label y = short_number(place.y);
    const char *word = cell_word_of(&task->structure);
    const Annotation along_x =
        line_at_x(task->world.bounds, place.x, label("%s: x = %s", name.text, x.text));
    const Annotation along_y =
        line_at_y(task->world.bounds, place.y, label("%s: y = %s", name.text, y.text));
    Reason reason = reason_at(task, option, EVENT_LOCATE, (Label){""});
    if (has_pick(step->answer, option)) {
        reason.sentence = label("%s is at x = %s and y = %s. The two lines cross in this %s.",
                                name.text, x.text, y.text, word);
        annotate(&reason, along_x);
        annotate(&reason, along_y);
    } else if (place.x < bounds.min_x || place.x >= bounds.max_x) {
        const Label left = short_number(bounds.min_x);
        const Label right = short_number(bounds.max_x);
        reason.sentence = label("This %s takes x from %s to %s, but the x of %s is %s.", word,
                                left.text, right.text, name.text, x.text);
        annotate(&reason, line_at_x(bounds, bounds.min_x, left));
        annotate(&reason, line_at_x(bounds, bounds.max_x, right));
        annotate(&reason, along_x);
    } else {
        const Label top = short_number(bounds.min_y);
        const Label bottom = short_number(bounds.max_y);
        reason.sentence = label("This %s takes y from %s to %s, but the y of %s is %s.", word,
                                top.text, bottom.text, name.text, y.text);
        annotate(&reason, line_at_y(bounds, bounds.min_y, top));
        annotate(&reason, line_at_y(bounds, bounds.max_y, bottom));
        annotate(&reason, along_y);
    }
    return reason;
}

static Label entry_of_cell(const Task *task, aoe_id id) {
    const uint32_t home = home_of(task, id);
    if (home == NO_CELL)
        return name_in(task, id);
    return label("%s in %s", name_in(task, id).text,
                 column_and_row(&cell_in(task, home)->cell).text);
}

static Label key_of_cells(const Task *task) {
    return key_of_entries(task, entry_of_cell);
}

const BuildMethod build_by_filing = {
    .count = 6,
    .capacity = 2,
    .on_paper = "Write each entity's column and row beside it.",
    .cells_on_paper = ALL_PICKS,
    .cell_label = column_and_row,
    .ask = ask_for_cells,
    .request = request_cell,
    .reason = reason_for_cell,
    .key = key_of_cells,
    .find_tie = entity_near_line,
};

/* ---- Sorting a list ---- */

void ask_for_order(Task *task) {
    const aoe_index *index = task->structure.index;
    Picks left = first_picks(task->world.count);
    for (uint32_t place = 0; count_picks(left) > 1 && place < task->world.count; place++) {
        const aoe_id id = aoe_cell_member(index, aoe_root_cell(index), place);
        add_step(task, left, pick_of(id))->is_single = true;
        left &= ~pick_of(id);
    }
}

Label request_next(const Task *task, const TaskStep *step) {
    return label(step == task->steps ? "Pick the entity that comes first in the list."
                                     : "Pick the entity that comes next in the list.");
}

static Label entry_of_list(const Task *task, uint32_t place) {
    const aoe_index *index = task->structure.index;
    return name_in(task, aoe_cell_member(index, aoe_root_cell(index), place));
}

Label key_of_order(const Task *task) {
    return key_of_entries(task, entry_of_list);
}
