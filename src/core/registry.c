/* The list of detectors. Menus, keys, the command line, tests and benchmarks all follow it. */
#include "core/detector.h"

#include <assert.h>
#include <string.h>

#define DETECTORS(X)                                                                               \
    X(brute)                                                                                       \
    X(grid)                                                                                        \
    X(quadtree)                                                                                    \
    X(hash)                                                                                        \
    X(compressed)                                                                                  \
    X(bvh)                                                                                         \
    X(packed) X(pr_quadtree) X(kdtree) X(sweep)

#define DECLARE(name) extern const Detector aoe_##name##_detector;
#define ADDRESS(name) &aoe_##name##_detector,

DETECTORS(DECLARE)
static const Detector *const registry[] = {DETECTORS(ADDRESS)};

enum { DETECTOR_COUNT = sizeof registry / sizeof(const Detector *) };
static_assert((int)DETECTOR_COUNT <= (int)MAX_DETECTORS, "raise MAX_DETECTORS");

uint32_t aoe_detector_count(void) {
    return DETECTOR_COUNT;
}

const DetectorInfo *aoe_detector_info(uint32_t position) {
    assert(position < DETECTOR_COUNT);
    return &registry[position]->info;
}

uint32_t aoe_reference_detector(void) {
    uint32_t position = 0;
    while (!aoe_detector_info(position)->is_reference)
        position++;
    return position;
}

const char *aoe_detector_name(uint32_t position) {
    return position < DETECTOR_COUNT ? registry[position]->info.name : NULL;
}

const Detector *aoe_find_detector(const char *name) {
    for (uint32_t i = 0; name && i < DETECTOR_COUNT; i++)
        if (strcmp(name, registry[i]->info.name) == 0)
            return registry[i];
    return NULL;
}
