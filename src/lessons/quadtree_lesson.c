/* What the program says of the paper's quadtree, whose code is in core/detectors/quadtree.c. */
#include "lessons/lesson.h"
#include "lessons/seek_pseudocode.h"

static const Code query_code = {
    {"search(node):", ON(EVENT_ENTER)},          {"  if cast misses node: return", ON(EVENT_SKIP)},
    {"  test the node's own entities", ON_TEST}, {"  search each of 4 quadrants", 0},
    {"  return all their hits", ON_RETURN},
};

static const Code insert_code = {
    {"insert(node, entity):", 0},
    {"  if node has room: keep it", ON(EVENT_PLACE)},
    {"  else:", 0},
    {"    if node is a leaf: split it", ON(EVENT_SPLIT)},
    {"    insert(quadrant, entity)", ON(EVENT_DESCEND)},
};

static const Code remove_code = {
    {"take it out of its node,", ON(EVENT_UNLINK)},
    {"which then has room again", 0},
};

static const char enter_sentence[] = "The cast touches this square. It kept {own} when it split, "
                                     "and those come before its quadrants.";

static const char *const phases[] = {"Divide", "Conquer", "Combine"}; /* the paper's words */

static const Sentences sentences = {
    .at_work_when_aimed = "It also tests any far ones in nodes higher up.",
    .phases = phases,
    .build_rule = "The first square on the way down that has room keeps an entity for good.",

    .steps[EVENT_ENTER] = enter_sentence,
    .steps[EVENT_SPLIT] =
        "This square is full. It splits in four but keeps its {own}; newcomers go down.",
    .tested_in_inner = "An inner node keeps it, so it might have been anywhere in this square.",
    .why_compared_in_inner =
        "An inner node keeps it, and the cast reaches that square, but {miss}.",
    .why_spared = "The cast misses this square at depth {depth}, which spares the {count} kept in "
                  "it or below it. Any others there are kept by nodes above."};

static const WorstCase worst_case = {
    .name = "worst-quadtree",
    .cause = "a cast on the dividing lines",
    .caption = "Inner nodes keep entities from all over their squares, and this cast enters the "
               "largest of them: {comparisons} comparisons, where the PR quadtree makes "
               "{pr-quadtree.comparisons}.",
    .fields =
        STRINGIZE("speaks_of": ["cast", "detector"],
                        "options": {"capacity": 40}, "casts": ["circle:600,400,20"],
                        "compare": ["quadtree", "pr-quadtree"])};

const DetectorInfo quadtree_lesson = {
    .name = "quadtree",
    .title = "Quadtree",
    .key = '3',
    .colour = 2,
    .summary =
        "The paper's: a node that splits keeps its entities. The PR quadtree hands them down.",
    .at_work = "It splits only where it is crowded, "
               "and saves {saved} of brute force's comparisons.",
    .uses = USES_CAPACITY | USES_DEPTH,
    .cell_word = "square",
    .form = FORM_TREE,
    .build_by_hand = BUILD_BY_INSERTING,
    .fan_out = 4,
    .seek_code = tree_seek_code,
    .is_from_paper = true,
    .compared_task_count = 17, /* its first are nearly always compared, so it needs more to vary */
    .sentences = &sentences,
    .worst_case = &worst_case,
    .code = {[OPERATION_QUERY] = query_code,
             [OPERATION_BUILD] = insert_code,
             [OPERATION_INSERT] = insert_code,
             [OPERATION_REMOVE] = remove_code},
};
