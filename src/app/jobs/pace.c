#include "app/jobs/pace.h"

#include <string.h>

#define READING_SECONDS 0.75
#define FIRST_READING_SECONDS 0.2
#define STALL_SECONDS 1.0

void pace_wait(Pace *pace, FrameKind kind, double seconds) {
    const bool is_same = kind.detector == pace->kind.detector &&
                         kind.edition == pace->kind.edition &&
                         index_options_equal(kind.index_options, pace->kind.index_options);
    if (!is_same) {
        pace->kind = kind;
        pace->waited_seconds = 0;
        pace->recent = (FrameCost){0};
        pace->sum = (FrameCost){0};
        pace->summed = 0;
    }
    pace->waited_seconds += seconds;
}

static void add_to_mean(Pace *pace, const FrameCost *frame) {
    FrameCost *sum = &pace->sum;
    sum->seconds += frame->seconds;
    sum->work_us += frame->work_us;
    sum->index_us += frame->index_us;
    sum->drawing_us += frame->drawing_us;
    sum->comparisons += frame->comparisons;
    const double count = ++pace->summed;
    if (sum->seconds < (pace->recent.seconds > 0 ? READING_SECONDS : FIRST_READING_SECONDS))
        return;
    pace->recent = (FrameCost){.detector = frame->detector,
                               .seconds = sum->seconds / count,
                               .work_us = sum->work_us / count,
                               .index_us = sum->index_us / count,
                               .drawing_us = sum->drawing_us / count,
                               .comparisons = sum->comparisons / count};
    *sum = (FrameCost){0};
    pace->summed = 0;
}

/* A frame that outlasts several bars fills them all. */
static void add_to_bars(Pace *pace, const FrameCost *frame) {
    if (frame->detector != pace->slowest.detector || whole_us(frame) >= whole_us(&pace->slowest))
        pace->slowest = *frame;
    pace->bar_seconds = lesser(pace->bar_seconds + frame->seconds, PACE_BARS * BAR_SECONDS);
    while (pace->bar_seconds >= BAR_SECONDS) {
        memmove(pace->bars, pace->bars + 1, (PACE_BARS - 1) * sizeof *pace->bars);
        pace->bars[PACE_BARS - 1] = pace->slowest;
        pace->bar_seconds -= BAR_SECONDS;
        if (pace->bar_seconds < BAR_SECONDS)
            pace->slowest = (FrameCost){0};
    }
}

void pace_add_frame(Pace *pace, FrameCost frame) {
    pace->waited_seconds = 0;
    add_to_mean(pace, &frame);
    add_to_bars(pace, &frame);
}

bool pace_is_stalled(const Pace *pace) {
    return pace->waited_seconds > greater(STALL_SECONDS, 1.5 * pace->recent.seconds);
}

double pace_rate(const Pace *pace) {
    const double seconds = pace_is_stalled(pace) ? pace->waited_seconds : pace->recent.seconds;
    return seconds > 0 ? 1 / seconds : 0;
}

Label pace_rate_text(const Pace *pace) {
    const double rate = pace_rate(pace);
    if (rate == 0)
        return label("–");
    if (pace_is_stalled(pace))
        return label("<1");
    if (rate < 0.095)
        return label("<0.1");
    return label(rate < 2.95 ? "%.1f" : "%.0f", rate);
}

bool pace_is_late(const Pace *pace) {
    return pace_is_stalled(pace) || pace->recent.work_us > 1.1 * FRAME_BUDGET_US;
}
