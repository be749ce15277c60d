/* What the program says of the R-tree, whose code is in core/detectors/rtree.c. */
#include "core/detectors/rtree_nodes.h"
#include "lessons/lesson.h"
#include "lessons/seek_pseudocode.h"

static const Code query_code = {
    {"search(node):", 0},
    {"  if leaf: test its entities", ON_TEST},
    {"  else: test every child's box", ON(EVENT_SKIP)},
    {"    search those it touches", ON(EVENT_ENTER)},
    {"  return the hits", ON_RETURN},
};

static const Code build_code = {
    {"until one box is left:", 0},
    {"  sort by x, cut into slices", ON(EVENT_SCAN)},
    {"  sort each slice by y", ON(EVENT_LOCATE)},
    {"  pack each run into a box", ON(EVENT_PACK)},
};

static const Code insert_code = {
    {"go to the box that grows least", ON(EVENT_DESCEND)},
    {"add it to that leaf", ON(EVENT_PLACE)},
    {"for each box, up to the root:", 0},
    {"  fit it", ON(EVENT_REFIT)},
    {"  if it has too many: split it", ON(EVENT_SPLIT)},
};

static const Code remove_code = {
    {"take it out of its leaf", ON(EVENT_UNLINK)},
    {"for each box, up to the root:", 0},
    {"  if too empty: dissolve it", ON(EVENT_COLLAPSE)},
    {"  else: fit it", ON(EVENT_REFIT)},
    {"insert anew what was in those", ON(EVENT_DESCEND) | ON(EVENT_PLACE) | ON(EVENT_SPLIT)},
};

static const char split_sentence[] =
    "This box had too many. The two that would waste most area together "
    "begin two boxes, and the others join the one that grows least.";

static const char collapse_sentence[] =
    "A box in this one has too few entries left. It is dissolved, and "
    "they will be inserted anew.";

static const Sentences sentences = {
    .build_rule = "The entities are sorted by x and cut into slices. Each slice, from the left, is "
                  "sorted by y and cut into full leaves, from the top.",

    .steps[EVENT_SCAN] = "In the order of x, the next {own} are a slice.",
    .steps[EVENT_DESCEND] = "This box needs to grow least, so the way down leads through it.",
    .steps[EVENT_SPLIT] = split_sentence,
    .steps[EVENT_COLLAPSE] = collapse_sentence,
    .why_spared = "The cast misses this box at depth {depth}, which spares the {count} that belong "
                  "to it. Any others there belong to other boxes."};

static const Plural boxes = {"box", "boxes"};

static float x_of(aoe_entity entity) {
    return entity.x;
}

static const BulkBuild bottom_up_build = {
    .at_start = "Nobody has a leaf yet. The entities are sorted by x.",
    .made = &boxes,
    .sort_key = x_of};

static const WorstCase worst_case = {
    .name = "worst-rtree",
    .cause = "a world that is a ring",
    .caption = "Packing cuts straight slices, so a leaf that takes from both the top and the "
               "bottom spans the hole: {comparisons} compared, {hits} hit.",
    .fields = STRINGIZE("speaks_of": ["cast", "detector", "options", "crowd", "motion"],
                        "generator": {"count": 1000, "distribution": "ring"},
                        "options": {"capacity": 32}, "casts": ["circle:600,400,140"])};

const DetectorInfo rtree_lesson = {
    .name = "rtree",
    .title = "R-tree",
    .key = 'R',
    .colour = 11,
    .summary = "A wide, balanced tree of boxes, as in databases.",
    .at_work = "It opens only the boxes that the cast touches, "
               "and saves {saved} of brute force's comparisons.",
    .cell_word = "box",
    .uses = USES_CAPACITY,
    .least_capacity = LEAST_CAPACITY,
    .form = FORM_TREE,
    .build_by_hand = BUILD_BY_PACKING,
    .fan_out = MAX_CHILDREN,
    .has_overlaps = true,
    .bulk_build = &bottom_up_build,
    .renumbering_events = ON(EVENT_SPLIT) | ON(EVENT_COLLAPSE),
    .fills_only_leaves = true,
    .seek_code = tree_seek_code,
    .sentences = &sentences,
    .worst_case = &worst_case,
    .code = {[OPERATION_QUERY] = query_code,
             [OPERATION_BUILD] = build_code,
             [OPERATION_INSERT] = insert_code,
             [OPERATION_REMOVE] = remove_code},
};
