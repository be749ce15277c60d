/* A tree of boxes, each of which lies inside its parent. */
#include "forms/tree/tree_form.h"

#include "app/teach/narration.h"

static const Plural nodes_visited = {"node visited", "nodes visited"};

static bool is_on_map(const OutlineNode *node) {
    (void)node;
    return true;
}

static Label count_splits(const Replay *replay) {
    return counted(replay->splits, "split", "splits");
}

static const char *why_spared(const Cell *cell, const char *own) {
    if (cell->total <= 1)
        return "The cast misses this {cell} at depth {depth}, so the search never went in.";
    return or_else(own,
                   "The cast misses this {cell} at depth {depth}, which spares all {count} in it.");
}

const FormType tree_form = {
    .outline = outline_tree,
    .outline_half_built = outline_half_built_tree,
    .is_in_use = hangs_from_root,
    .shaded_events = ON(EVENT_ENTER),
    .is_on_map = is_on_map,
    .draw_ground = hatch_skipped_nodes,
    .draw_lines = draw_tree_lines,
    .draw_entered = frame_entered_leaves,
    .draw_over_entities = name_node_under_pointer,
    .button = "Show the tree",
    .key = "a square is a node, a triangle a folded branch",
    .draw_diagram = draw_tree_diagram,
    .visited = &nodes_visited,
    .remark_on_change = count_splits,
    .why_spared = why_spared,
    .tasks = &tree_tasks,
};
