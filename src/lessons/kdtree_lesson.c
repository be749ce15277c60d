/* What the program says of the k-d tree, whose code is in core/detectors/kdtree.c. */
#include "lessons/lesson.h"
#include "lessons/seek_pseudocode.h"

static const Code query_code = {
    {"search(node):", 0},
    {"  if cast misses it: return", ON(EVENT_SKIP)},
    {"  if leaf: test its entities", ON_TEST},
    {"  else: search both halves", ON(EVENT_ENTER)},
    {"  return the hits", ON_RETURN},
};

static const Code build_code = {
    {"divide(leaf):", 0},
    {"  if it is not too full: return", 0},
    {"  cut at the median of x or y", ON(EVENT_SPLIT)},
    {"  divide each half", 0},
};

static const Code insert_code = {
    {"go down to its leaf", ON(EVENT_DESCEND)},
    {"add it there", ON(EVENT_PLACE)},
    {"if the leaf is too full:", 0},
    {"  cut it at the median", ON(EVENT_SPLIT)},
};

static const Code remove_code = {
    {"take it out of its leaf", ON(EVENT_UNLINK)},
    {"leave the cuts where they are", 0},
};

static const Sentences sentences = {
    .build_rule = "A region is cut at the median of x at even depths, and of y at odd ones. Of an "
                  "odd number, the left or upper half gets fewer."};

static const WorstCase worst_case = {
    .name = "worst-kdtree",
    .cause = "a long, thin cast",
    .caption = "A line crosses both halves at every second level, so it meets about √n leaves: "
               "{visited} nodes visited, {hits} hit.",
    .fields = STRINGIZE("speaks_of": ["cast", "detector"],
                        "generator": {"count": 10000}, "casts": ["line:0,410,1200,410,0.4"])};

const DetectorInfo kdtree_lesson = {
    .name = "kdtree",
    .title = "k-d tree",
    .key = '9',
    .colour = 8,
    .summary = "Halves the crowd at its median, along x and y in turn.",
    .at_work = "It halves the crowd at each level, "
               "and saves {saved} of brute force's comparisons.",
    .uses = USES_CAPACITY,
    .cell_word = "region",
    .form = FORM_TREE,
    .build_by_hand = BUILD_BY_CUTTING,
    .fan_out = 2,
    .fills_only_leaves = true,
    .seek_code = tree_seek_code,
    .bulk_build = &top_down_build,
    .sentences = &sentences,
    .worst_case = &worst_case,
    .code = {[OPERATION_QUERY] = query_code,
             [OPERATION_BUILD] = build_code,
             [OPERATION_INSERT] = insert_code,
             [OPERATION_REMOVE] = remove_code},
};
