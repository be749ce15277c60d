/* How many monsters each listed detector holds at 60 frames a second. A job of low priority finds
 * that for one after another, while the game goes on. */
#pragma once

#include "app/state/live_slide.h"

typedef struct {
    Settings settings; /* with the detector that is measured */
    uint32_t count;
} HoldsWork;

/* The state of the horde's screen. */
typedef struct {
    Job job;
    HoldsWork work;
    IndexOptions index_options; /* for which the counts hold */
    uint32_t known;             /* a bit for each detector that has one */
    uint32_t counts[MAX_DETECTORS];
} Holds;

static inline Holds *holds_of(const LiveSlide *slide) {
    return slide->screen_states[SCREEN_HORDE];
}

/* A bit for each detector that is still to be measured. */
uint32_t holds_lacking(const LiveSlide *slide);

/* Collects and starts the job. Unless it `may_run`, that is cancelled. */
void holds_update(LiveSlide *slide, bool may_run, double timeout_us);

/* False while it is not known. */
bool find_held_count(const LiveSlide *slide, uint32_t detector, uint32_t *count);

/* The count, or an ellipsis while it is awaited, or a dash if there will be none. */
Label held_count_text(const LiveSlide *slide, uint32_t detector);
