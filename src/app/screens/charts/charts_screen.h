/* Charts: measurements of many worlds or settings, of which one chart is shown. */
#pragma once

#include "app/screens/charts/chart_timing.h"
#include "app/state/live_slide.h"

static inline ChartTiming *chart_timing_of(const LiveSlide *slide) {
    return slide->screen_states[SCREEN_CHARTS];
}

/* A bit for each detector that the chart shows. */
uint32_t charted_detectors(const LiveSlide *slide);
