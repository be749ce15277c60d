#include "cli/cross_check.h"

#include <string.h>

void cross_check_answer(CrossCheck *cross_check, uint32_t detector, uint64_t hash) {
    cross_check->has_answer[detector] = true;
    cross_check->hashes[detector] = hash;
}

void cross_check_fail(CrossCheck *cross_check, const char *format, ...) {
    if (cross_check->has_failed)
        (void)fprintf(stderr, "aoe: %s\n", cross_check->last->text);
    cross_check->has_failed = true;
    FORMAT_INTO(cross_check->last->text, format);
}

void cross_check_compare(CrossCheck *cross_check, const char *question) {
    uint32_t reference = reference_detector();
    for (uint32_t detector = 0; detector < detector_count(); detector++) {
        if (!cross_check->has_answer[reference])
            reference = detector;
        if (cross_check->has_answer[detector] &&
            cross_check->hashes[detector] != cross_check->hashes[reference])
            cross_check_fail(cross_check, "%.60s: %s disagrees with %s", question,
                             detector_name(detector), detector_name(reference));
    }
    memset(cross_check->has_answer, 0, sizeof cross_check->has_answer);
}
