#pragma once

#include "support/check.h"

#include "core/detectors/detector_rows.h"
#include "core/inspect.h"

#include <string.h>

#define PLUS_ONE(name) +1 /* NOLINT(bugprone-macro-parentheses) */
enum { LIBRARY_DETECTORS = 0 DETECTORS(PLUS_ONE) };

static inline bool is_brute_force(uint32_t position) {
    return strcmp(aoe_detector_name(position), "brute") == 0;
}

static inline aoe_index *index_with(aoe_options options, const char *detector,
                                    const aoe_entity *entities, uint32_t count) {
    options.detector = detector;
    aoe_index *index;
    assert_ok(aoe_create(&options, &index));
    assert_ok(aoe_build(index, entities, count));
    return index;
}

static inline aoe_index *index_of(const char *detector, const aoe_entity *entities,
                                  uint32_t count) {
    return index_with(aoe_options_default(), detector, entities, count);
}

static inline aoe_result ask(aoe_index *index, aoe_shape shape) {
    aoe_result result;
    assert_ok(aoe_query(index, &shape, &result));
    return result;
}

static inline void ignore_event(void *context, const Event *event) {
    (void)context;
    (void)event;
}
