/* What the program says of sort and sweep, whose code is in core/detectors/sweep.c. */
#include "lessons/lesson.h"

static const Code query_code = {
    {"binary search for cast's left", ON(EVENT_PROBE)},
    {"scan on to the cast's right:", ON(EVENT_SCAN)},
    {"  test each entity", ON_TEST},
    {"return the hits", ON_RETURN},
};

static const Code seek_code = {
    {"binary search for the start", ON(EVENT_PROBE)},
    {"go outwards, on both sides:", ON(EVENT_SCAN)},
    {"  test each entity", ON_TEST},
    {"    keep the best, and shrink", ON(EVENT_KEEP)},
    {"stop when x alone is too far", ON(EVENT_LEAVE)},
};

static const Code pairs_code = {
    {"for each, from left to right:", ON(EVENT_TURN)},
    {"  scan on to its right edge:", ON(EVENT_SCAN)},
    {"    test the two", ON_TEST},
};

static const Code build_code = {
    {"sort the entities by left edge", ON(EVENT_PLACE)},
};

static const Code insert_code = {
    {"binary search for its place", ON(EVENT_PROBE)},
    {"shift the rest, and put it in", ON(EVENT_PLACE)},
};

static const Code move_code = {
    {"find it by binary search", ON(EVENT_PROBE)},
    {"while it is out of order:", 0},
    {"  swap it with its neighbour", ON(EVENT_SHIFT)},
    {"leave it there", ON(EVENT_PLACE)},
};

static const Code remove_code = {
    {"find it by binary search", ON(EVENT_PROBE)},
    {"close the gap", ON(EVENT_UNLINK)},
};

static const Sentences sentences = {
    .build_rule = "The list is sorted by left edge, which for a point is its x.",

    .steps[EVENT_SCAN] = "One stretch of the list lies in this strip: {own} to compare.",
    .steps[EVENT_PLACE] = "{name} takes place {place} in the list.",
    .steps[EVENT_UNLINK] = "{name} is taken out of this list.",
    .scan_for_nearest = "Of those not yet seen, this one is the nearest along x.",
    .why_compared = "It lies in the cast's strip, but {miss}.",
    .why_spared = "Its place in the list, {place}, is outside the stretch that was scanned.",
    .why_not_nearest = "By its x alone it could not beat the best that was found."};

static const WorstCase worst_case = {
    .name = "worst-sweep",
    .cause = "a cast along its axis",
    .caption = "Only x is sorted, and this cast covers all of x: "
               "{comparisons} compared, {hits} hit.",
    .fields = STRINGIZE("speaks_of": ["cast", "detector"],
                        "casts": ["line:0,400,1200,400,16"])};

const DetectorInfo sweep_lesson = {
    .name = "sweep",
    .title = "Sweep",
    .key = 'u',
    .colour = 9,
    .summary = "Keeps everyone sorted along x, and scans one stretch.",
    .at_work = "It scans only a stretch of x, "
               "and saves {saved} of brute force's comparisons.",
    .cell_word = "strip",
    .form = FORM_SORTED_LIST,
    .build_by_hand = BUILD_BY_SORTING,
    .seek_code = seek_code,
    .sentences = &sentences,
    .worst_case = &worst_case,
    .code = {[OPERATION_QUERY] = query_code,
             [OPERATION_PAIRS] = pairs_code,
             [OPERATION_BUILD] = build_code,
             [OPERATION_INSERT] = insert_code,
             [OPERATION_MOVE] = move_code,
             [OPERATION_REMOVE] = remove_code},
};
