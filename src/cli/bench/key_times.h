/* What aoe bench keys finds out about one scene. */
#pragma once

#include "cli/bench/bench.h"

/* Each time is the longest that was seen, in microseconds. */
typedef struct {
    double frame_us, key_us, next_slide_us, quit_us;
    uint32_t slide; /* these two say where `key_us` was seen */
    const char *key;
} KeyTimes;

/* Presents the talk, and on each slide presses the keys that answer a "what if?". A key's time ends
 * with the first frame that has the marks and the final counts of the new state. */
KeyTimes time_talk_keys(const Scene *talk, JobMode mode);

/* Closes the App, and frees the rest. Returns how long a user would have waited for that. */
double time_quitting(Offscreen *offscreen);
