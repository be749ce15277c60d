/* How quickly a moving world's frames come. The window keeps its own rate however late they are, so
 * that rate says nothing of the world. */
#pragma once

#include "world/tracker.h"

#define FRAME_BUDGET_US (1e6 / 60)

enum { PACE_BARS = 80 };
#define BAR_SECONDS 0.15

/* Frames are alike while these stay the same. */
typedef struct {
    uint32_t detector, edition;
    IndexOptions index_options;
} FrameKind;

/* One frame of the world, or the mean of several. */
typedef struct {
    uint32_t detector;
    double seconds;    /* since the one before; 0 if there is no frame */
    double work_us;    /* from the start of its job to the end */
    double index_us;   /* of that */
    double drawing_us; /* as far as that did not run beside the job */
    double comparisons;
} FrameCost;

static inline double whole_us(const FrameCost *frame) {
    return frame->work_us + frame->drawing_us;
}

/* A zeroed Pace is ready for use. */
typedef struct {
    FrameKind kind;
    double drawing_us;     /* that the window's last picture took; the window sets it */
    double waited_seconds; /* for the next frame */

    FrameCost recent; /* the mean, of this kind alone. It changes seldom enough to be read */
    FrameCost sum;    /* of the frames since */
    uint32_t summed;

    FrameCost
        bars[PACE_BARS]; /* the slowest frame of each stretch of BAR_SECONDS, the oldest first */
    FrameCost slowest;   /* since the last bar */
    double bar_seconds;  /* likewise */
} Pace;

/* Call in each of the window's frames, with the time for which the world was meant to run. */
void pace_wait(Pace *pace, FrameKind kind, double seconds);

void pace_add_frame(Pace *pace, FrameCost frame);

/* Whether the next frame has already taken so long that the recent ones no longer tell the rate. */
bool pace_is_stalled(const Pace *pace);

/* In frames a second; 0 while that is not known. While it is stalled, the rate is at most this. */
double pace_rate(const Pace *pace);

/* Such as 60, 9 or 0.4. */
Label pace_rate_text(const Pace *pace);

/* Whether the world's own work keeps it from the window's rate. */
bool pace_is_late(const Pace *pace);
