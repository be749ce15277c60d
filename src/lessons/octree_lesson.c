/* What the program says of the octree, whose code is in core/space/octree.c. */
#include "lessons/lesson.h"

static const Code query_code = {
    {"search(node):", 0},
    {"  if cast misses it: return", ON(EVENT_SKIP)},
    {"  if leaf: test its entities", ON_TEST},
    {"  else: search 8 children", ON(EVENT_ENTER)},
    {"  return the hits", ON_RETURN},
};

const DetectorInfo octree_lesson = {
    .name = "octree",
    .title = "Octree",
    .key = '3',
    .colour = 10,
    .summary = "The PR quadtree in 3D: a full box splits into eight, and hands its balls down.",
    .at_work = "It splits full boxes into eight, "
               "and saves {saved} of brute force's comparisons.",
    .uses = USES_CAPACITY | USES_DEPTH,
    .cell_word = "box",
    .form = FORM_TREE,
    .fan_out = 8,
    .fills_only_leaves = true,
    .bulk_build = &top_down_build,
    .ignores_order = true,
    .code = {[OPERATION_QUERY] = query_code},
};
