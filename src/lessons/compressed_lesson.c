/* What the program says of the compressed quadtree, whose code is in core/detectors/compressed.c.
 */
#include "lessons/lesson.h"
#include "lessons/seek_pseudocode.h"

static const Code query_code = {
    {"search(box):", ON(EVENT_ENTER) | ON(EVENT_SCAN)},
    {"  if cast misses box: return", ON(EVENT_SKIP)},
    {"  test its lone entities", ON_TEST},
    {"  search each smaller box", 0},
    {"  return all their hits", ON_RETURN},
};

static const Code insert_code = {
    {"descend to its quadrant", ON(EVENT_DESCEND)},
    {"if that is taken:", 0},
    {"  make a box where they part", ON(EVENT_SPLIT)},
    {"link the entity", ON(EVENT_PLACE)},
};

static const Code remove_code = {
    {"unlink the entity", ON(EVENT_UNLINK)},
    {"if its box has one occupant:", 0},
    {"  put that in its place", ON(EVENT_COLLAPSE)},
};

static const Code move_code = {
    {"if still in its quadrant: stop", ON(EVENT_STAY)},
    {"climb to a box that holds it", ON(EVENT_CLIMB)},
    {"descend, and link it", ON(EVENT_DESCEND) | ON(EVENT_RELINK)},
    {"  or make a box, if taken", ON(EVENT_SPLIT)},
    {"drop a box with one occupant", ON(EVENT_COLLAPSE)},
};

static const char split_sentence[] =
    "{name} finds its quadrant taken. A box is made at level {level}, where the two first differ.";

static const Sentences sentences = {.steps[EVENT_SPLIT] = split_sentence};

static const WorstCase worst_case = {
    .name = "worst-compressed",
    .cause = "a large cast",
    .caption = "Every few entities have a box of their own, somewhere else in memory. This cast "
               "visits {visited} of them, where the grid visits {grid.visited} cells.",
    .fields = STRINGIZE("speaks_of": ["detector"],
                        "generator": {"count": 20000}, "casts": ["circle:600,400,380"],
                        "compare": ["grid", "compressed"])};

const DetectorInfo compressed_lesson = {
    .name = "compressed",
    .title = "Compressed",
    .key = '5',
    .colour = 4,
    .summary = "A quadtree with boxes only where paths part.",
    .at_work = "It has boxes only where paths part, "
               "and saves {saved} of brute force's comparisons.",
    .cell_word = "box",
    .form = FORM_TREE,
    .fan_out = 4,
    .seek_code = tree_seek_code,
    .sentences = &sentences,
    .worst_case = &worst_case,
    .code = {[OPERATION_QUERY] = query_code,
             [OPERATION_BUILD] = insert_code,
             [OPERATION_INSERT] = insert_code,
             [OPERATION_MOVE] = move_code,
             [OPERATION_REMOVE] = remove_code},
};
