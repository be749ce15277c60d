/* What the program says of the packed grid, whose code is in core/detectors/packed/packed.c. */
#include "lessons/lesson.h"
#include "lessons/seek_pseudocode.h"

static const Code query_code = {
    {"for each row under the cast:", 0},
    {"  trim it to the shape", ON(EVENT_ENTER) | ON(EVENT_SKIP)},
    {"  accept what is well inside", ON(EVENT_ACCEPT)},
    {"  test the rest, 8 at a time", ON_TEST},
    {"return the hits", ON_RETURN},
};

static const Code build_code = {
    {"sort the entities into rows", 0},
    {"sort each row into cells", 0},
    {"copy x, y, id to plain arrays", ON(EVENT_PLACE)},
};

static const Code insert_code = {
    {"add it to its row's newcomers", ON(EVENT_PLACE)},
    {"if they are many: sort afresh", ON(EVENT_REBUILD)},
};

static const Code remove_code = {
    {"leave a gap in its place", ON(EVENT_UNLINK)},
    {"if gaps are many: sort afresh", ON(EVENT_REBUILD)},
};

static const Sentences sentences = {
    .steps[EVENT_PLACE] = "{name} goes into this row.",
    .steps[EVENT_UNLINK] = "{name} is taken out of this list.",
    .place_aside = "{name} joins the newcomers of its row, until the next sort.",
    .why_compared = "It lies in a span that the cast reads, but {miss}.",
    .why_spared = "The cast reads nothing of its row.",
    .why_spared_in_entered = "The cast reads a part of its row, but not the part where it lies."};

static const WorstCase worst_case = {
    .name = "worst-packed",
    .cause = "everyone moves, and one cast is made",
    .caption = "A crowd this small is sorted afresh in every frame, which eats most of what one "
               "cast gains: {frame_us} µs in all. Brute force needs {brute.frame_us} µs.",
    .fields = STRINGIZE("speaks_of": ["detector", "count", "motion"],
                        "generator": {"count": 2000}, "motion": "wander", "panel": "casts",
                        "budget_ms": 0.02, "casts": ["circle:600,400,60"], "compare": ["brute"])};

const DetectorInfo packed_lesson = {
    .name = "packed",
    .title = "Packed",
    .key = '7',
    .colour = 6,
    .summary = "A grid laid out for the cache, tested 8 at a time.",
    .at_work = "It reads whole runs of cells at once, "
               "and saves {saved} of brute force's comparisons.",
    .cell_word = "run of cells",
    .form = FORM_ROWS,
    .sentences = &sentences,
    .worst_case = &worst_case,
    .code = {[OPERATION_QUERY] = query_code,
             [OPERATION_BUILD] = build_code,
             [OPERATION_INSERT] = insert_code,
             [OPERATION_REMOVE] = remove_code},
    .seek_code = lattice_seek_code,
};
