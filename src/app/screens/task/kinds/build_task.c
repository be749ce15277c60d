/* Building a structure by hand. There is one method for each way in which detectors build. */
#include "app/teach/narration.h"
#include "app/teach/tasks/form_tasks.h"
#include "core/box.h"

/* ---- Filing each entity in a lattice, by its numbers ---- */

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

static const Method by_cells = {.count = 6,
                                .capacity = 2,
                                .on_paper = "Write each entity's column and row beside it.",
                                .ask = ask_for_cells,
                                .request = request_cell,
                                .reason = reason_for_cell,
                                .find_tie = entity_near_line};

/* ---- Inserting into a quadtree whose inner nodes keep entities ---- */

/* The quadrant of a square that holds the point. One that the tree lacks is added as absent. */
static uint32_t quadrant_at(Structure *structure, uint32_t parent, aoe_point point) {
    Cell cell = structure->cells.at[parent].cell;
    const float x = (cell.bounds.min_x + cell.bounds.max_x) / 2;
    const float y = (cell.bounds.min_y + cell.bounds.max_y) / 2;
    *(point.x < x ? &cell.bounds.max_x : &cell.bounds.min_x) = x;
    *(point.y < y ? &cell.bounds.max_y : &cell.bounds.min_y) = y;
    for (uint32_t i = 0; i < structure->cells.count; i++)
        if (structure->cells.at[i].parent == parent &&
            bounds_equal(structure->cells.at[i].cell.bounds, cell.bounds))
            return i;
    cell.depth++;
    cell.number = NO_CELL;
    LIST_PUSH(structure->cells, (TaskCell){.cell = cell, .parent = parent, .is_absent = true});
    return structure->cells.count - 1;
}

/* The root, and the children of each node that one of the earlier entities has made split. */
static Picks cells_before(const Task *task, aoe_id id) {
    Picks cells = pick_of(0);
    for (uint32_t i = 0; i < task->structure.cells.count; i++)
        if (cell_in(task, i)->within & ~cell_in(task, i)->own & first_picks(id))
            cells |= children_of(&task->structure, i);
    return cells;
}

static void ask_for_depths(Task *task) {
    uint32_t deepest = 2;
    for (uint32_t i = 0; i < task->structure.cells.count; i++)
        deepest = (uint32_t)greater(deepest, cell_in(task, i)->cell.depth);
    for (aoe_id id = 0; id < task->world.count; id++) {
        Picks options = pick_of(0);
        for (uint32_t depth = 0, cell = 0; depth < deepest; depth++) {
            cell = quadrant_at(&task->structure, cell, place_of_entity(&task->world, id));
            options |= pick_of(cell);
        }
        TaskStep *step = add_step(task, options, pick_of(home_of(task, id)));
        step->is_of_cells = true;
        step->is_single = true;
        step->entity = id;
        step->shown_entities = first_picks(id + 1);
        step->shown_cells = cells_before(task, id);
    }
}

static Label request_depth(const Task *task, const TaskStep *step) {
    return label("%s comes next. Of the numbered squares round it, pick the one that keeps it.",
                 name_in(task, step->entity).text);
}

static Label why_it_stays(const Task *task, aoe_id id) {
    const Picks kept = cell_in(task, home_of(task, id))->own & first_picks(id);
    const Label name = name_in(task, id);
    if (!kept)
        return label("The dashed square keeps nobody yet. It has room, so %s stays there.",
                     name.text);
    if (count_picks(kept) < task->world.tuning.capacity)
        return label("The dashed square keeps only %s so far. It has room, so %s stays there.",
                     names_of(task, kept).text, name.text);
    return label("The dashed square is at the deepest level. It cannot split, so %s stays there.",
                 name.text);
}

static Reason reason_for_depth(const Task *task, const TaskStep *step, uint32_t option) {
    const uint32_t home = home_of(task, step->entity);
    const Picks earlier = first_picks(step->entity);
    if (cell_in(task, option)->cell.depth < cell_in(task, home)->cell.depth)
        return reason_at(task, option, EVENT_DESCEND,
                         label("This square is full with %s, so %s goes further down.",
                               names_of(task, cell_in(task, option)->own & earlier).text,
                               name_in(task, step->entity).text));
    Reason reason = {.sentence = why_it_stays(task, step->entity), .event = EVENT_PLACE};
    annotate(&reason, cell_annotation(task, ANNOTATION_DASHED_BOX, home));
    return reason;
}

static bool has_three_levels(const Task *task) {
    for (uint32_t i = 0; i < task->structure.cells.count; i++)
        if (cell_in(task, i)->cell.depth == 2 && cell_in(task, i)->own)
            return entity_near_line(task, FAIR_MARGIN) ==
                   NO_ID; /* the squares to pick from have lines too */
    return false;
}

static const Method by_depths = {
    .count = 8,
    .capacity = 2,
    .on_paper = "Insert the entities in the order of their names. Draw the lines, "
                "and write each one's depth beside it.",
    .ask = ask_for_depths,
    .request = request_depth,
    .reason = reason_for_depth,
    .is_fair = has_three_levels,
    .find_tie = entity_near_line};

/* ---- Splitting squares, level by level ---- */

static void ask_for_splits(Task *task) {
    Picks shown = pick_of(0);
    Picks level = children_of(&task->structure, 0);
    for (uint32_t depth = 1; level && depth < task->world.tuning.depth; depth++) {
        shown |= level;
        TaskStep *step = add_step(task, level, 0);
        step->is_of_cells = true;
        step->shown_cells = shown;
        level = 0;
        for (Picks rest = step->options; rest; rest &= rest - 1) {
            const Picks children = children_of(&task->structure, lowest_pick(rest));
            step->answer |= children ? pick_of(lowest_pick(rest)) : 0;
            level |= children;
        }
    }
}

static Label request_splits(const Task *task, const TaskStep *step) {
    return label("Of the outlined squares, which are at depth %u, pick those that split.",
                 cell_in(task, lowest_pick(step->options))->cell.depth);
}

static Reason reason_for_split(const Task *task, const TaskStep *step, uint32_t cell) {
    const Picks within = cell_in(task, cell)->within;
    if (!within)
        return reason_at(task, cell, EVENT_FIT,
                         label("This square is empty, so it does not split."));
    const bool splits = has_pick(step->answer, cell);
    const uint32_t capacity = task->world.tuning.capacity;
    const aoe_bounds bounds = cell_in(task, cell)->cell.bounds;
    const aoe_point middle = {(bounds.min_x + bounds.max_x) / 2, (bounds.min_y + bounds.max_y) / 2};
    Reason reason = reason_at(
        task, cell, splits ? EVENT_SPLIT : EVENT_FIT,
        label(splits ? "This square holds %s. That is more than its capacity of %u, so it splits."
                     : "This square holds %s. That is not more than its capacity of %u, so it does "
                       "not split.",
              names_of(task, within).text, capacity));
    annotate(&reason, text_annotation(middle, label("capacity %u", capacity)));
    return reason;
}

static bool has_splits_at_each_level(const Task *task) {
    return task->step_count > 1 && task->steps[1].answer &&
           task->steps[0].answer != task->steps[0].options;
}

static const Method by_splits = {.capacity = 2,
                                 .on_paper = "Draw the lines of the finished tree.",
                                 .ask = ask_for_splits,
                                 .request = request_splits,
                                 .reason = reason_for_split,
                                 .is_fair = has_splits_at_each_level,
                                 .find_tie = entity_near_line};

/* ---- Cutting in two ---- */

static void ask_for_cuts(Task *task) {
    Picks shown = pick_of(0);
    for (uint32_t cell = 0; cell < task->structure.cells.count; cell++) {
        const Picks children = children_of(&task->structure, cell);
        if (!children)
            continue;
        TaskStep *step = add_step(task, cell_in(task, cell)->within,
                                  cell_in(task, lowest_pick(children))->within);
        step->accepts_rest = true;
        step->cell = cell;
        step->shown_cells = shown;
        shown |= children;
    }
}

static Label request_cut(const Task *task, const TaskStep *step) {
    return label("Cut the framed %s, at depth %u: pick all who go to one side.",
                 cell_word_of(&task->structure), cell_in(task, step->cell)->cell.depth);
}

static Reason reason_for_cut(const Task *task, const TaskStep *step, uint32_t id) {
    const Picks side = has_pick(step->answer, id) ? step->answer : step->options & ~step->answer;
    const Picks children = children_of(&task->structure, step->cell);
    const uint32_t first = lowest_pick(children);
    const uint32_t own = has_pick(cell_in(task, first)->within, id)
                             ? first
                             : lowest_pick(children & ~pick_of(first));
    const Picks others = side & ~pick_of(id);
    const Label name = name_in(task, id);
    Reason reason = {.sentence =
                         others ? label("The cut puts %s into the dashed half, with %s.", name.text,
                                        names_of(task, others).text)
                                : label("The cut puts %s into the dashed half, alone.", name.text),
                     .event = EVENT_SPLIT};
    annotate(&reason, cell_annotation(task, ANNOTATION_DASHED_BOX, own));
    return reason;
}

/* A box's longer side, and the side of its middle that each entity is on, must be plain to see. */
static bool has_clear_cuts(const Task *task) {
    for (const TaskStep *step = task->steps;
         task->structure.info->has_overlaps && step < task->steps + task->step_count; step++) {
        const Box box = box_of(cell_in(task, step->cell)->cell.bounds);
        const bool is_wide = box.max_x - box.min_x > box.max_y - box.min_y;
        const double middle = is_wide ? (box.min_x + box.max_x) / 2 : (box.min_y + box.max_y) / 2;
        if (!differ_clearly(box.max_x - box.min_x, box.max_y - box.min_y))
            return false;
        for (Picks rest = step->options; rest; rest &= rest - 1) {
            const aoe_point place = place_of_entity(&task->world, lowest_pick(rest));
            if (!differ_clearly(is_wide ? place.x : place.y, middle))
                return false;
        }
    }
    return task->step_count > 1;
}

static const Method by_cuts = {.capacity = 3,
                               .on_paper = "Draw every cut of the finished tree.",
                               .ask = ask_for_cuts,
                               .request = request_cut,
                               .reason = reason_for_cut,
                               .is_fair = has_clear_cuts,
                               .find_tie = entity_near_line};

/* ---- The task ---- */

static const Method *method_of(const DetectorInfo *info) {
    if (form_of(info)->scans_a_strip)
        return &by_order;
    if (form_of(info)->follows_curve)
        return &by_codes;
    if (!is_tree(info))
        return &by_cells;
    if (info->builds_bottom_up)
        return &by_packing;
    if (info->fills_inner_nodes)
        return &by_depths;
    return info->fan_out == 2 ? &by_cuts : &by_splits;
}

static bool suits(const DetectorInfo *info) {
    return sentences_of(info)->build_rule != NULL;
}

static void plan(TaskWorld *world) {
    const Method *method = method_of(aoe_detector_info(world->detector));
    world->count = method->count > 0 ? method->count : world->count;
    world->tuning.capacity = method->capacity;
}

static void ask(Task *task) {
    method_of(task->structure.info)->ask(task);
}

static bool tries(Task *task, Random *random) {
    const Method *method = method_of(task->structure.info);
    (void)random;
    task->step_count = 0;
    ask(task);
    return !method->is_fair || method->is_fair(task);
}

static aoe_id find_tie(const Task *task, double margin) {
    return method_of(task->structure.info)->find_tie(task, margin);
}

static Prompt prompt(const Task *task, const TaskStep *step) {
    const Method *method = method_of(task->structure.info);
    return (Prompt){{"Build the structure"},
                    label("%s %s", step ? method->request(task, step).text : method->on_paper,
                          sentences_of(task->structure.info)->build_rule)};
}

static Reason reason(const Task *task, const TaskStep *step, uint32_t option) {
    return method_of(task->structure.info)->reason(task, step, option);
}

static Label key(const Task *task) {
    const DetectorInfo *info = task->structure.info;
    const aoe_index *index = task->structure.index;
    Label text = label(
        "%s", builds_at_once(info) && is_tree(info) ? "The map shows the finished tree." : "");
    for (aoe_id id = 0; id < task->world.count && !(builds_at_once(info) && is_tree(info)); id++) {
        const uint32_t home = home_of(task, id);
        Label entry =
            name_in(task, is_list(info) ? aoe_cell_member(index, aoe_root_cell(index), id) : id);
        if (home != NO_CELL && is_tree(info))
            entry = label("%s at depth %u", entry.text, cell_in(task, home)->cell.depth);
        else if (home != NO_CELL && !is_list(info))
            entry = label("%s in %d,%d", entry.text, cell_in(task, home)->cell.column,
                          cell_in(task, home)->cell.row);
        text = label("%s%s%s", text.text, entry.text, id + 1 < task->world.count ? "; " : ".");
    }
    return text;
}

const TaskType build_task = {.title = "Build it",
                             .operation = OPERATION_BUILD,
                             .suits = suits,
                             .plan = plan,
                             .tries = tries,
                             .find_tie = find_tie,
                             .ask = ask,
                             .prompt = prompt,
                             .reason = reason,
                             .key = key};
