/* What the program says of brute force, whose code is in core/detectors/brute.c. */
#include "lessons/lesson.h"

static const Code query_code = {
    {"for each entity:", ON(EVENT_SCAN)},
    {"  test it against the cast", ON_TEST},
    {"return the hits", ON_RETURN},
};

static const Code build_code = {
    {"keep the list as it is", ON(EVENT_PLACE)},
};

static const Code insert_code = {
    {"add it to the list", ON(EVENT_PLACE)},
};

static const Code move_code = {
    {"write down its new place", ON(EVENT_STAY)},
};

static const Code remove_code = {
    {"strike it off the list", ON(EVENT_UNLINK)},
};

static const Sentences sentences = {.why_compared = "Everyone is compared, but {miss}."};

/* It has all entities from the start, and makes nothing of them. */
static const BulkBuild keeping_the_list = {0};

static const WorstCase worst_case = {
    .name = "worst-brute",
    .cause = "a small cast in a big crowd",
    .caption = "The cast hits {hits}, and all {count} are compared all the same. Cost follows the "
               "crowd, never the answer.",
    .fields = STRINGIZE("speaks_of": ["detector"],
                        "generator": {"count": 3000}, "casts": ["circle:600,400,25"])};

const DetectorInfo brute_lesson = {
    .name = "brute",
    .title = "Brute force",
    .key = '1',
    .colour = 0,
    .summary = "Tests every entity, however far away.",
    .at_work = "It compares every entity, however far away, "
               "and {wasted} of the comparisons miss.",
    .bulk_build = &keeping_the_list,
    .is_from_paper = true,
    .cell_word = "list",
    .form = FORM_LIST,
    .sentences = &sentences,
    .worst_case = &worst_case,
    .code = {[OPERATION_QUERY] = query_code,
             [OPERATION_BUILD] = build_code,
             [OPERATION_INSERT] = insert_code,
             [OPERATION_MOVE] = move_code,
             [OPERATION_REMOVE] = remove_code},
};
