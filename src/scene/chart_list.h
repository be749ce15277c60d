/* The charts, in the order of the menu. */
#pragma once

#include "base/array.h"

/* Which detectors a chart is about. */
typedef enum { OF_CHOSEN_DETECTOR, OF_COMPARED_DETECTORS, OF_LISTED_DETECTORS } ChartScope;

/* A row has the chart's ChartType, which is defined in app/screens/charts/, its name in files, its
 * scope, and one or two of the measurements in measure/chart_data.h. */
#define EACH_CHART(X)                                                                              \
    X(CHART_SCALING, scaling_chart, "scaling", OF_LISTED_DETECTORS, &scaling_measurement,          \
      &settings_measurement)                                                                       \
    X(CHART_TUNING, tuning_chart, "tuning", OF_LISTED_DETECTORS, &settings_measurement)            \
    X(CHART_BREAK_EVEN, break_even_chart, "break-even", OF_LISTED_DETECTORS,                       \
      &settings_measurement)                                                                       \
    X(CHART_CONSTANT_HITS, few_hits_chart, "constant-hits", OF_LISTED_DETECTORS,                   \
      &few_hits_measurement)                                                                       \
    X(CHART_HEAT, heat_chart, "heat", OF_CHOSEN_DETECTOR, &heat_measurement)                       \
    X(CHART_WINNER, winner_chart, "winner", OF_COMPARED_DETECTORS, &heat_measurement)              \
    X(CHART_DIMENSIONS, dimensions_chart, "dimensions", OF_LISTED_DETECTORS,                       \
      &dimensions_measurement)

typedef enum { EACH_CHART(AS_ENUMERATOR) CHARTS } Chart;

#define AS_CHART_NAME(enumerator, type, name, ...) name,
#define AS_CHART_SCOPE(enumerator, type, name, scope, ...) scope,

/* NULL past the last. */
static inline const char *chart_name(uint32_t chart) {
    static const char *const names[CHARTS] = {EACH_CHART(AS_CHART_NAME)};
    return chart < CHARTS ? names[chart] : NULL;
}

static inline ChartScope chart_scope(Chart chart) {
    static const ChartScope scopes[CHARTS] = {EACH_CHART(AS_CHART_SCOPE)};
    return scopes[chart];
}
