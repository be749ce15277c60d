/* What a chart is drawn from, and what each chart's file defines. */
#pragma once

#include "app/screens/charts/chart_timing.h"
#include "app/ui/bar.h"

/* The end of the scale of casts a frame. */
enum { MOST_CASTS = 10000 };

typedef struct {
    const Settings *settings;
    const World *world;
    const ChartData *data;
    uint32_t detectors;  /* a bit for each that is shown */
    const Button *adder; /* that opens the menu of detectors; NULL where none is offered */
} Charts;

typedef struct {
    const char *title;
    void (*draw)(const Ui *ui, const Charts *charts, Rect area);
    const char *question; /* that it answers */
    bool picks_several;   /* the user adds detectors to it, and takes them out */
    bool follows_measure; /* the user chooses between time, comparisons and visits */
    bool has_ranking;     /* the cheapest detectors are listed beside it */
    float upright_height; /* that it needs on an upright phone */
} ChartType;

/* A bit for each. Charts leave out a student's program. */
static inline uint32_t chartable_detectors(const Settings *settings) {
    return mode_choices(settings->mode, FEATURE_DETECTOR) & ~separate_detectors();
}

/* What the casts are that the user chooses the number of. */
typedef struct {
    const char *slider, *axis;
} CastWords;

static inline CastWords cast_words(const Settings *settings) {
    const Combat *combat = &settings->combat;
    if (combat->barrage > 0 && combat->zone_count > 0)
        return (CastWords){"More of each shape", "casts of each shape, beside the barrage"};
    if (combat->barrage > 0)
        return (CastWords){"Casts beside the barrage", "casts a frame, beside the barrage"};
    if (combat->zone_count > 0)
        return (CastWords){"Casts of each shape", "casts of each shape in a frame"};
    return (CastWords){"Casts a frame", "casts a frame"};
}

static inline const char *measure_title(Measure measure) {
    static const char *const titles[MEASURES] = {"µs per cast", "comparisons per cast",
                                                 "cells or nodes visited per cast"};
    return titles[measure];
}
