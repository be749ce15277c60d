/* What the program says of the Z-order curve, whose code is in core/detectors/zorder.c. */
#include "lessons/lesson.h"

static const Code query_code = {
    {"take squares under cast's box", ON(EVENT_OMIT)},
    {"for each square, in Z order:", 0},
    {"  if cast misses it: go on", ON(EVENT_SKIP)},
    {"  if a gap: binary search", ON(EVENT_PROBE)},
    {"  read its range of codes:", ON(EVENT_ENTER)},
    {"    test each entity", ON_TEST},
    {"return the hits", ON_RETURN},
};

static const Code seek_code = {
    {"seek(square):", 0},
    {"  if it can't do better: return", ON(EVENT_SKIP)},
    {"  if it has few: test them", ON(EVENT_ENTER) | ON_TEST},
    {"    keep the best, and shrink", ON(EVENT_KEEP)},
    {"  else: find its four ranges", ON(EVENT_PROBE)},
    {"    seek them, nearest first", ON(EVENT_LEAVE)},
};

static const Code build_code = {
    {"for each entity:", 0},
    {"  interleave row and column", 0},
    {"sort the entities by code", ON(EVENT_PLACE)},
};

static const Code insert_code = {
    {"interleave row and column", 0},
    {"binary search for that code", ON(EVENT_PROBE)},
    {"shift the rest, and put it in", ON(EVENT_PLACE)},
};

static const Code remove_code = {
    {"binary search for its code", ON(EVENT_PROBE)},
    {"close the gap", ON(EVENT_UNLINK)},
};

static const Sentences sentences = {
    .build_rule = "The curve draws a Z through the quadrants, and a Z within each. A square is "
                  "labelled with its column, and then its row.",

    .enter_leaf = "The codes in this square begin with {bits}. They are one range, with {own}.",
    .skip_empty = "The cast misses this square, and nobody has a code in its range.",
    .steps[EVENT_PLACE] = "{name} has the code {bits}, and takes place {place} in the array.",
    .steps[EVENT_UNLINK] = "{name} is taken out of the array, and the rest close the gap.",
    .why_compared = "Its code is in the range of a square that the cast touches, but {miss}.",
    .why_spared = "Its place in the array, {place}, is in none of the ranges that were read.",
    .why_skipped = "The cast misses its square, so that range of codes was not read.",
    .why_not_nearest = "Nobody in its square could beat the best that was found."};

static const WorstCase worst_case = {
    .name = "worst-zorder",
    .cause = "a thin cast across the curve",
    .caption = "Neighbours on the map are far apart on the curve, and a long cast gets large "
               "squares: {comparisons} compared, {hits} hit.",
    .fields = STRINGIZE("speaks_of": ["cast", "detector"],
                        "casts": ["line:600,0,600,800,8"])};

const DetectorInfo zorder_lesson = {
    .name = "zorder",
    .title = "Z-order",
    .key = 'Z',
    .colour = 12,
    .summary = "Sorts everyone along a curve, and reads a few ranges.",
    .at_work = "It reads a few ranges of one sorted array, "
               "and saves {saved} of brute force's comparisons.",
    .cell_word = "square",
    .uses = USES_DEPTH,
    .form = FORM_CURVE,
    .build_by_hand = BUILD_BY_CODES,
    .seek_code = seek_code,
    .sentences = &sentences,
    .worst_case = &worst_case,
    .code = {[OPERATION_QUERY] = query_code,
             [OPERATION_BUILD] = build_code,
             [OPERATION_INSERT] = insert_code,
             [OPERATION_REMOVE] = remove_code},
};
