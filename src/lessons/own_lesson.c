#include "lessons/own_lesson.h"

static const Sentences sentences = {
    .steps[EVENT_ENTER] = "The cast touches this cell, so the search goes on in it.",
    .steps[EVENT_SKIP] = "The cast misses this cell, so it is skipped.",
    .steps[EVENT_SCAN] = "It compares {own} in no cell that it has named.",
    .enter_leaf = "The cast touches this cell, so the search goes on in it.",
    .why_compared = "The detector compared it, but {miss}."};

const DetectorInfo own_lesson = {
    .name = OWN_DETECTOR_NAME,
    .title = "Mine",
    .colour = 10,
    .summary = "Your own detector, from the lab.",
    .uses = USES_CELL_SIZE | USES_CAPACITY | USES_DEPTH,
    .form = FORM_OPAQUE,
    .sentences = &sentences,
};
