/* What the program says of the spatial hash, whose code is in core/detectors/hash.c. */
#include "lessons/lesson.h"
#include "lessons/seek_pseudocode.h"

static const Code insert_code = {
    {"for each key under the entity:", ON(EVENT_LOCATE)},
    {"  find or make that bucket", 0},
    {"  add the entity to it", ON(EVENT_PLACE)},
};

static const Code query_code = {
    {"for each key under cast's box:", ON(EVENT_SCAN) | ON(EVENT_OMIT)},
    {"  if no bucket there: go on", ON(EVENT_ABSENT)},
    {"  if cast misses it: go on", ON(EVENT_SKIP)},
    {"  for each entity not yet seen:", ON(EVENT_ENTER)},
    {"    test it against the cast", ON_TEST},
    {"return the hits", ON_RETURN},
};

static const Code remove_code = {
    {"for each key under the entity:", 0},
    {"  take it out of that bucket", ON(EVENT_UNLINK)},
    {"  drop the bucket if empty", 0},
};

static const Code pairs_code = {
    {"for each bucket:", ON(EVENT_ENTER)},
    {"  for each entity in it:", ON(EVENT_TURN)},
    {"    test it against later ones", ON(EVENT_SCAN) | ON_TEST},
};

static const Sentences sentences = {
    .build_rule = "An entity's key is floor(x / size), floor(y / size).",

    .steps[EVENT_SCAN] = "Giants fit no bucket, so every cast compares them: {own}.",
    .skip_empty = "No bucket has the key {key}: nobody is there.",
    .scan_for_pairs = "Only those that share this bucket can touch.",
    .why_compared_aside = "Every cast compares the giants, but {miss}.",
    .why_spared = "The cast does not touch its bucket, {key}."};

static const WorstCase worst_case = {
    .name = "worst-hash",
    .cause = "buckets smaller than the entities",
    .caption = "An entity over more than 64 buckets goes into a list that every cast scans. Here "
               "that is everyone: {comparisons} compared, {hits} hit.",
    .fields = STRINGIZE("speaks_of": ["detector", "options", "crowd"],
                        "generator": {"count": 400, "sizes": "equal", "radius": 20},
                        "options": {"cell": 4}, "casts": ["circle:600,400,60"])};

const DetectorInfo hash_lesson = {
    .name = "hash",
    .title = "Spatial hash",
    .key = '4',
    .colour = 3,
    .summary = "Keeps only the buckets that hold someone.",
    .at_work = "It stores only the buckets in use, "
               "and saves {saved} of brute force's comparisons.",
    .uses = USES_CELL_SIZE,
    .cell_word = "bucket",
    .form = FORM_TABLE,
    .build_by_hand = BUILD_BY_FILING,
    .seek_code = lattice_seek_code,
    .sentences = &sentences,
    .worst_case = &worst_case,
    .code = {[OPERATION_QUERY] = query_code,
             [OPERATION_PAIRS] = pairs_code,
             [OPERATION_BUILD] = insert_code,
             [OPERATION_INSERT] = insert_code,
             [OPERATION_REMOVE] = remove_code},
};
