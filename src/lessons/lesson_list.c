/* The program's list of detectors: the library's, then a student's, then those for 3D only. */
#include "core/detectors/detector_rows.h"
#include "lessons/lesson.h"

#include <string.h>

#define DECLARE(name) extern const DetectorInfo name##_lesson;
#define ADDRESS(name) &name##_lesson,
#define POSITION(name) POSITION_OF_##name,

DETECTORS(DECLARE)
SPACE_ONLY_DETECTORS(DECLARE)

static const DetectorInfo *const built_in[] = {DETECTORS(ADDRESS)};
static const DetectorInfo *const space_only[] = {SPACE_ONLY_DETECTORS(ADDRESS)};

enum { DETECTORS(POSITION) };

enum {
    BUILT_IN = sizeof built_in / sizeof(const DetectorInfo *),
    SPACE_ONLY = sizeof space_only / sizeof(const DetectorInfo *)
};
static_assert(BUILT_IN + 1 + SPACE_ONLY <= MAX_DETECTORS, "raise MAX_DETECTORS");

static struct {
    const Detector *detector; /* NULL until a student adds one */
    DetectorInfo lesson;
} own;

uint32_t add_own_detector(const Detector *detector, const DetectorInfo *lesson) {
    own.detector = detector;
    own.lesson = *lesson;
    own.lesson.checking_work = 100000; /* under half a millisecond */
    return BUILT_IN;
}

uint32_t detector_count_2d(void) {
    return own.detector ? BUILT_IN + 1 : BUILT_IN;
}

uint32_t detector_count(void) {
    return detector_count_2d() + SPACE_ONLY;
}

const DetectorInfo *detector_info(uint32_t position) {
    assert(position < detector_count());
    if (position < BUILT_IN)
        return built_in[position];
    if (position < detector_count_2d())
        return &own.lesson;
    return space_only[position - detector_count_2d()];
}

const char *detector_name_2d(uint32_t position) {
    return position < detector_count_2d() ? detector_info(position)->name : NULL;
}

const char *detector_name(uint32_t position) {
    return position < detector_count() ? detector_info(position)->name : NULL;
}

uint32_t reference_detector(void) {
    return POSITION_OF_brute;
}

uint32_t detector_with_key(uint32_t key, uint32_t set) {
    for (uint32_t position = 0; key != 0 && position < detector_count(); position++)
        if (set >> position & 1 && (uint32_t)detector_info(position)->key == key)
            return position;
    return NO_DETECTOR;
}

static const Detector *find_detector(const char *name, bool is_3d) {
    if (own.detector && !is_3d && name && strcmp(name, own.lesson.name) == 0)
        return own.detector;
    return aoe_find_detector(name, is_3d);
}

uint32_t detector_set(bool is_3d) {
    uint32_t set = 0;
    for (uint32_t position = 0; position < detector_count(); position++)
        if (find_detector(detector_name(position), is_3d))
            set |= 1U << position;
    return set;
}

aoe_status create_index(const aoe_options *options, aoe_index **index) {
    return aoe_create_with(find_detector(options->detector, false), options, index);
}
