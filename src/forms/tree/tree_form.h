/* What the files of the tree's form share. FormType says what each function is for. */
#pragma once

#include "app/parts/diagrams/diagram_parts.h"
#include "app/parts/map/structure_view.h"
#include "app/teach/tasks/form_tasks.h"
#include "forms/common/folding.h"

/* ---- tree_outline.c and half_built_tree.c ---- */

void outline_tree(Outline *outline, const aoe_index *index, OutlineRequest request);
bool hangs_from_root(const aoe_index *index, uint32_t number);
void outline_half_built_tree(Replay *replay, const Outline *whole);

/* ---- tree_map.c ---- */

void hatch_skipped_nodes(const WorldView *view);
void draw_tree_lines(const WorldView *view, const CellLines *lines);
void frame_entered_leaves(const WorldView *view);
void name_node_under_pointer(const WorldView *view);

/* ---- fold_tree.c and tree_diagram.c ---- */

/* The caller frees `marks.at`. */
Folding fold_tree(const QueryRecord *record, FoldLimits limits);
void draw_tree_diagram(const Diagram *diagram, Rect area);

/* ---- tree_tasks.c ---- */

extern const FormTasks tree_tasks;
