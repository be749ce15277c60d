/* What the program says of the uniform grid, whose code is in core/detectors/grid.c. */
#include "lessons/lesson.h"
#include "lessons/seek_pseudocode.h"

static const Code query_code = {
    {"box = bounds of the cast", 0},
    {"for each cell under box:", ON(EVENT_ENTER) | ON(EVENT_OMIT)},
    {"  for each entity in cell:", 0},
    {"    test it against the cast", ON_TEST},
    {"return the hits", ON_RETURN},
};

static const Code pruning_code = {
    {"box = bounds of the cast", 0},
    {"for each cell under box:", ON(EVENT_OMIT)},
    {"  if cast misses it: go on", ON(EVENT_SKIP)},
    {"  for each entity in cell:", ON(EVENT_ENTER)},
    {"    test it against the cast", ON_TEST},
    {"return the hits", ON_RETURN},
};

static const Code build_code = {
    {"for each entity:", 0},
    {"  cell = floor(centre / size)", ON(EVENT_LOCATE)},
    {"  add it to that cell", ON(EVENT_PLACE)},
};

static const Code insert_code = {
    {"cell = floor(centre / size)", 0},
    {"add it to that cell", ON(EVENT_PLACE)},
};

static const Code remove_code = {
    {"cell = floor(centre / size)", 0},
    {"take it out of that cell", ON(EVENT_UNLINK)},
};

#define BUILD_RULE "An entity goes into column floor(x / size) and row floor(y / size)."
#define WHY_SPARED "Its cell, number {number}, is not under the cast's box."

static const Sentences sentences = {.build_rule = BUILD_RULE,
                                    .why_compared =
                                        "Its cell lies under the cast's box, but {miss}.",
                                    .why_spared = WHY_SPARED};

static const Sentences pruning_sentences = {
    .build_rule = BUILD_RULE,
    .why_spared = WHY_SPARED,
    .why_skipped = "Its cell, number {number}, is under the cast's box, but the cast misses it."};

static const WorstCase worst_case = {
    .name = "worst-grid",
    .cause = "one giant",
    .caption = "A centre can lie a whole radius from the cast and still be hit. So one giant "
               "widens every cast: {comparisons} compared, {hits} hit.",
    .fields = STRINGIZE("speaks_of": ["detector", "crowd"],
                        "generator": {"count": 1999}, "extra": [[1000, 160, 420]],
                        "casts": ["circle:480,470,50"])};

/* With the option `prune`. */
static const DetectorInfo pruning_lesson = {
    .name = "grid",
    .title = "Grid",
    .key = '2',
    .colour = 1,
    .summary = "Tests the cells that the cast touches.",
    .at_work = "It reads only the cells touched, and saves {saved} of brute force's comparisons.",
    .uses = USES_CELL_SIZE,
    .form = FORM_ARRAY,
    .build_by_hand = BUILD_BY_FILING,
    .is_from_paper = true,
    .seek_code = lattice_seek_code,
    .sentences = &pruning_sentences,
    .worst_case = &worst_case,
    .code = {[OPERATION_QUERY] = pruning_code,
             [OPERATION_BUILD] = build_code,
             [OPERATION_INSERT] = insert_code,
             [OPERATION_REMOVE] = remove_code},
    .pruning = &pruning_lesson,
};

const DetectorInfo grid_lesson = {
    .name = "grid",
    .title = "Grid",
    .key = '2',
    .colour = 1,
    .summary = "Tests the cells under the cast's bounding box.",
    .at_work = "It reads only the cells nearby, and saves {saved} of brute force's comparisons.",
    .uses = USES_CELL_SIZE,
    .form = FORM_ARRAY,
    .build_by_hand = BUILD_BY_FILING,
    .is_from_paper = true,
    .seek_code = lattice_seek_code,
    .sentences = &sentences,
    .worst_case = &worst_case,
    .code = {[OPERATION_QUERY] = query_code,
             [OPERATION_BUILD] = build_code,
             [OPERATION_INSERT] = insert_code,
             [OPERATION_REMOVE] = remove_code},
    .pruning = &pruning_lesson,
};
