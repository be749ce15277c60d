/* What a detector's block of figures says. */
#pragma once

#include "app/parts/figures/figure_block.h"
#include "app/parts/frame.h"
#include "app/teach/live_figures.h"

/* What is the same for the blocks of all detectors that are compared with each other. */
typedef struct {
    Figure time;
    uint32_t fewest, fastest; /* or NO_DETECTOR */
    double bar_length;        /* in comparisons, or against a budget in microseconds */
} Rivals;

/* `set` has a bit for each detector. */
Rivals rivals_of(const Frame *frame, uint32_t set);

/* With BIG_NONE or BIG_ALL it has no lead. While the detector is replayed, it counts along. */
FigureBlock block_of(const Ui *ui, const Frame *frame, const Rivals *rivals, uint32_t detector,
                     BigFigure lead);

/* Such as "225 hit, of 2,000". All detectors have the same. */
Amount hits_amount(const Ui *ui, const Frame *frame, uint32_t detector);
