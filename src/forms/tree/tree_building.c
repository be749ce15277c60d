/* Building a tree by hand. There is one method for each way in which detectors build. */
#include "core/box.h"
#include "forms/tree/tree_form.h"

#define ONLY_THE_ROOT ((Picks)1)

static Label key_of_tree(const Task *task) {
    (void)task;
    return label("The map shows the finished tree.");
}

/* ---- Inserting into a quadtree whose inner nodes keep entities ---- */

/* The quadrant of a square that holds the point. One that the tree lacks is added as absent. */
static uint32_t quadrant_at(Structure *structure, uint32_t parent, aoe_point point) {
    Cell cell = structure->cells.at[parent].cell;
    const float x = (cell.bounds.min_x + cell.bounds.max_x) / 2;
    const float y = (cell.bounds.min_y + cell.bounds.max_y) / 2;
    *(point.x < x ? &cell.bounds.max_x : &cell.bounds.min_x) = x;
    *(point.y < y ? &cell.bounds.max_y : &cell.bounds.min_y) = y;
    cell.depth++;
    for (uint32_t i = 0; i < structure->cells.count; i++)
        if (structure->cells.at[i].cell.depth == cell.depth &&
            bounds_equal(structure->cells.at[i].cell.bounds, cell.bounds))
            return i;
    cell.number = NO_CELL;
    LIST_PUSH(structure->cells, (OutlineNode){.cell = cell});
    return structure->cells.count - 1;
}

/* The root, and the children of each node that one of the earlier entities has made split. */
static Picks cells_before(const Task *task, aoe_id id) {
    Picks cells = pick_of(0);
    for (uint32_t i = 0; i < task->structure.cells.count; i++)
        if (kept_within(&task->structure, i) & ~kept_in(&task->structure, i) & first_picks(id))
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
        step->has_nested_options = true;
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
    const Picks kept = kept_in(&task->structure, home_of(task, id)) & first_picks(id);
    const Label name = name_in(task, id);
    if (!kept)
        return label("The dashed square keeps nobody yet. It has room, so %s stays there.",
                     name.text);
    if (count_picks(kept) < task->world.index_options.capacity)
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
                               names_of(task, kept_in(&task->structure, option) & earlier).text,
                               name_in(task, step->entity).text));
    Reason reason = {.sentence = why_it_stays(task, step->entity), .event = EVENT_PLACE};
    annotate(&reason, cell_annotation(task, ANNOTATION_DASHED_BOX, home));
    return reason;
}

static Label entry_of_depth(const Task *task, aoe_id id) {
    return label("%s at depth %u", name_in(task, id).text,
                 cell_in(task, home_of(task, id))->cell.depth);
}

static Label key_of_depths(const Task *task) {
    return key_of_entries(task, entry_of_depth);
}

static bool has_three_levels(const Task *task) {
    for (uint32_t i = 0; i < task->structure.cells.count; i++)
        if (cell_in(task, i)->cell.depth == 2 && kept_in(&task->structure, i))
            return entity_near_line(task, FAIR_MARGIN) ==
                   NO_ID; /* the squares to pick from have lines too */
    return false;
}

const BuildMethod build_by_inserting = {
    .count = 8,
    .capacity = 2,
    .on_paper = "Insert the entities in the order of their names. Draw the lines, "
                "and write each one's depth beside it.",
    .cells_on_paper = ONLY_THE_ROOT,
    .ask = ask_for_depths,
    .request = request_depth,
    .reason = reason_for_depth,
    .key = key_of_depths,
    .is_fair = has_three_levels,
    .find_tie = entity_near_line,
};

/* ---- Splitting squares, level by level ---- */

static void ask_for_splits(Task *task) {
    Picks shown = pick_of(0);
    Picks level = children_of(&task->structure, 0);
    for (uint32_t depth = 1; level && depth < task->world.index_options.depth; depth++) {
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
    const Picks within = kept_within(&task->structure, cell);
    if (!within)
        return reason_at(task, cell, EVENT_FIT,
                         label("This square is empty, so it does not split."));
    const bool splits = has_pick(step->answer, cell);
    const uint32_t capacity = task->world.index_options.capacity;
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

const BuildMethod build_by_splitting = {
    .capacity = 2,
    .on_paper = "Draw the lines of the finished tree.",
    .cells_on_paper = ONLY_THE_ROOT,
    .ask = ask_for_splits,
    .request = request_splits,
    .reason = reason_for_split,
    .key = key_of_tree,
    .is_fair = has_splits_at_each_level,
    .find_tie = entity_near_line,
};

/* ---- Cutting in two ---- */

static void ask_for_cuts(Task *task) {
    Picks shown = pick_of(0);
    for (uint32_t cell = 0; cell < task->structure.cells.count; cell++) {
        const Picks children = children_of(&task->structure, cell);
        if (!children)
            continue;
        TaskStep *step = add_step(task, kept_within(&task->structure, cell),
                                  kept_within(&task->structure, lowest_pick(children)));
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
    const uint32_t own = has_pick(kept_within(&task->structure, first), id)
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

const BuildMethod build_by_cutting = {
    .capacity = 3,
    .on_paper = "Draw every cut of the finished tree.",
    .cells_on_paper = ONLY_THE_ROOT,
    .ask = ask_for_cuts,
    .request = request_cut,
    .reason = reason_for_cut,
    .key = key_of_tree,
    .is_fair = has_clear_cuts,
    .find_tie = entity_near_line,
};

/* ---- Packing leaves ---- */

static uint32_t leaf_capacity_in(const Task *task) {
    return capacity_in_force(task->structure.info, task->world.index_options.capacity);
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
        while (!kept_in(&task->structure, leaf) || cell_in(task, leaf)->cell.first != first)
            leaf++;
        add_step(task, left, kept_in(&task->structure, leaf))->shown_cells = shown;
        left &= ~kept_in(&task->structure, leaf);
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

const BuildMethod build_by_packing = {
    .count = 16,
    .capacity = 4,
    .on_paper = "Draw the box of every leaf.",
    .cells_on_paper = ONLY_THE_ROOT,
    .ask = ask_for_leaves,
    .request = request_leaf,
    .reason = reason_for_leaf,
    .key = key_of_tree,
    .is_fair = has_clear_leaves,
    .find_tie = entity_between_leaves,
};
