/* What went wrong while several detectors answered. A detector that fails does not stop the others,
 * and those that answer must agree. */
#pragma once

#include "base/error.h"
#include "lessons/lesson.h"

/* Set `last`, and leave the rest zero. */
typedef struct {
    bool has_answer[MAX_DETECTORS]; /* to the question in hand */
    uint64_t hashes[MAX_DETECTORS];
    bool has_failed;
    Error *last; /* gets the last fault; earlier ones have been printed */
} CrossCheck;

void cross_check_answer(CrossCheck *cross_check, uint32_t detector, uint64_t hash);
void cross_check_fail(CrossCheck *cross_check, const char *format, ...) PRINTF_LIKE(2, 3);

/* Names each detector whose answer differs from brute force's, or failing that from the first. */
void cross_check_compare(CrossCheck *cross_check, const char *question);
