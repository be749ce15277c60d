/* What the program says of the PR quadtree, whose code is in core/detectors/pr_quadtree.c. */
#include "lessons/lesson.h"
#include "lessons/seek_pseudocode.h"

static const Code query_code = {
    {"search(node):", 0},
    {"  if cast misses it: return", ON(EVENT_SKIP)},
    {"  if leaf: test its entities", ON_TEST},
    {"  else: search 4 children", ON(EVENT_ENTER)},
    {"  return the hits", ON_RETURN},
};

static const Code build_code = {
    {"divide(leaf):", 0},
    {"  if it is not too full: return", ON(EVENT_FIT)},
    {"  split it, and hand all down", ON(EVENT_SPLIT)},
    {"  divide each of 4 children", 0},
};

static const Code insert_code = {
    {"go down to its leaf", ON(EVENT_DESCEND)},
    {"add it there", ON(EVENT_PLACE)},
    {"while a leaf is too full:", 0},
    {"  split it, and hand all down", ON(EVENT_SPLIT)},
};

static const Code remove_code = {
    {"take it out of its leaf", ON(EVENT_UNLINK)},
    {"while 4 leaves fit into one:", 0},
    {"  merge them", ON(EVENT_COLLAPSE)},
};

static const Sentences sentences = {
    .build_rule = "A square splits if it holds more than its capacity.",

    .steps[EVENT_SPLIT] =
        "This square holds {total}: too many. It splits in four, and hands all of them down."};

static const WorstCase worst_case = {
    .name = "worst-pr-quadtree",
    .cause = "entities on nearly one spot",
    .caption =
        "Halving goes on until they part, however many empty squares that makes: {visited} nodes "
        "visited among {count} entities. The compressed tree visits {compressed.visited}.",
    .fields = STRINGIZE("speaks_of": ["detector", "options", "crowd", "motion"],
                        "world": [800, 800],
                        "entities": [[531, 331], [534, 333], [532, 335], [150, 620], [200, 150]],
                        "options": {"capacity": 2, "depth": 12}, "casts": ["circle:560,340,40"],
                        "compare": ["compressed"])};

const DetectorInfo pr_quadtree_lesson = {
    .name = "pr-quadtree",
    .title = "PR quadtree",
    .key = '8',
    .colour = 7,
    .summary =
        "The textbook's: a node that splits hands its entities down. The paper's keeps them.",
    .at_work = "It keeps entities only in its leaves, "
               "and saves {saved} of brute force's comparisons.",
    .uses = USES_CAPACITY | USES_DEPTH,
    .cell_word = "square",
    .form = FORM_TREE,
    .build_by_hand = BUILD_BY_SPLITTING,
    .fan_out = 4,
    .fills_only_leaves = true,
    .seek_code = tree_seek_code,
    .bulk_build = &top_down_build,
    .ignores_order = true,
    .sentences = &sentences,
    .worst_case = &worst_case,
    .code = {[OPERATION_QUERY] = query_code,
             [OPERATION_BUILD] = build_code,
             [OPERATION_INSERT] = insert_code,
             [OPERATION_REMOVE] = remove_code},
};
