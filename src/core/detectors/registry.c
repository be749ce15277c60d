/* Finding a detector by its name or its position. */
#include "core/detectors/detector_rows.h"
#include "core/index/detector.h"

#include <string.h>

#define DECLARE(name) extern const Detector aoe_##name##_detector;
#define ADDRESS(name) &aoe_##name##_detector,

DETECTORS(DECLARE)
SPACE_VARIANTS(DECLARE)
SPACE_ONLY_DETECTORS(DECLARE)

static const Detector *const in_plane[] = {DETECTORS(ADDRESS) NULL};
static const Detector *const in_space[] = {SPACE_VARIANTS(ADDRESS) SPACE_ONLY_DETECTORS(ADDRESS)
                                               NULL};

const char *aoe_detector_name(uint32_t position) {
    const size_t count = sizeof in_plane / sizeof(const Detector *) - 1;
    return position < count ? in_plane[position]->name : NULL;
}

const Detector *aoe_find_detector(const char *name, bool is_3d) {
    for (const Detector *const *at = is_3d ? in_space : in_plane; name && *at; at++)
        if (strcmp(name, (*at)->name) == 0)
            return *at;
    return NULL;
}

aoe_status aoe_create(const aoe_options *options, aoe_index **index) {
    return aoe_create_with(aoe_find_detector(options->detector, false), options, index);
}

aoe_status aoe_create_in_space(const aoe_options *options, aoe_index **index) {
    return aoe_create_with(aoe_find_detector(options->detector, true), options, index);
}
