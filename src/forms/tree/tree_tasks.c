/* Searching a tree by hand. */
#include "forms/tree/tree_form.h"

static bool outline_for_task(Outline *outline, aoe_index *index, const TaskWorld *world) {
    static const Tallies no_search;
    (void)world;
    outline_make(outline, index,
                 (OutlineRequest){outline_tree, &no_search, &(Trail){.count = 0}, true});
    return outline->nodes.count <= MAX_TASK_CELLS;
}

static bool has_same_number(const Cell *known, const Cell *reported) {
    return known->number == reported->number;
}

/* An entity may lie in a node that does not hold it. */
static bool holds(const Structure *structure, const Cell *cell, const TaskWorld *world, aoe_id id) {
    (void)world;
    const uint32_t place = place_of_cell(structure, cell);
    return place != NO_CELL && has_pick(kept_within(structure, place), id);
}

static Label on_paper(const char *cell_word) {
    return label("Shade each %s without children that the search enters, and write down whom it "
                 "compares.",
                 cell_word);
}

/* The children of a node are decided together, so any order is right. */
static void ask_for_children(Task *task) {
    const Picks entered = task->search.entered;
    for (uint32_t cell = 0; cell < task->structure.cells.count; cell++) {
        const Picks children = children_of(&task->structure, cell);
        if (!children || !has_pick(entered, cell))
            continue;
        TaskStep *step = add_step(task, children, children & entered);
        step->is_of_cells = true;
        step->cell = cell;
    }
}

static const SearchMethod search_node_by_node = {
    .on_paper = on_paper, .ask = ask_for_children, .least_steps = 2};

const FormTasks tree_tasks = {
    .depth = USUAL_TASK_DEPTH,
    .outline = outline_for_task,
    .stands_for = has_same_number,
    .holds = holds,
    .search = &search_node_by_node,
};
