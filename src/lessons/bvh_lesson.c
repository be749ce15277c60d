/* What the program says of the bounding volume hierarchy, whose code is in core/detectors/bvh.c. */
#include "lessons/lesson.h"
#include "lessons/seek_pseudocode.h"

static const Code query_code = {
    {"search(node):", 0},
    {"  if cast misses box: return", ON(EVENT_SKIP)},
    {"  if leaf: test its entities", ON_TEST},
    {"  else: search both children", ON(EVENT_ENTER)},
    {"  return the hits", ON_RETURN},
};

static const Code build_code = {
    {"divide(leaf):", 0},
    {"  if it has 8 or fewer: return", 0},
    {"  cut its longest axis in two", ON(EVENT_SPLIT)},
    {"  divide each half", 0},
};

static const Code insert_code = {
    {"go to the box that grows least", ON(EVENT_DESCEND)},
    {"add it to that leaf", ON(EVENT_PLACE)},
    {"if it has over 8: cut it", ON(EVENT_SPLIT)},
    {"refit the boxes above", ON(EVENT_REFIT)},
};

static const Code remove_code = {
    {"take it out of its leaf", ON(EVENT_UNLINK)},
    {"refit the boxes above", ON(EVENT_REFIT)},
};

static const Sentences sentences = {
    .build_rule = "A box is cut in the middle of its longer side.",

    .why_spared = "The cast misses this box at depth {depth}, which spares the {count} that belong "
                  "to it. Any others there belong to other boxes."};

static const WorstCase worst_case = {
    .name = "worst-bvh",
    .cause = "boxes that overlap",
    .caption = "Round entities fill their boxes badly, and the corners all meet in the hole of the "
               "ring: {comparisons} compared, {hits} hit.",
    .fields = STRINGIZE("speaks_of": ["cast", "detector", "crowd", "motion"],
                        "generator": {"count": 60, "distribution": "ring", "sizes": "equal", "radius": 230},
                        "casts": ["circle:600,400,6"])};

const DetectorInfo bvh_lesson = {
    .name = "bvh",
    .title = "BVH",
    .key = '6',
    .colour = 5,
    .summary = "Nested boxes that fit the entities, not the map.",
    .at_work = "It fits its boxes to the entities, "
               "and saves {saved} of brute force's comparisons.",
    .has_overlaps = true,
    .bulk_build = &top_down_build,
    .cell_word = "box",
    .form = FORM_TREE,
    .build_by_hand = BUILD_BY_CUTTING,
    .fan_out = 2,
    .fills_only_leaves = true,
    .seek_code = tree_seek_code,
    .sentences = &sentences,
    .worst_case = &worst_case,
    .code = {[OPERATION_QUERY] = query_code,
             [OPERATION_BUILD] = build_code,
             [OPERATION_INSERT] = insert_code,
             [OPERATION_REMOVE] = remove_code},
};
