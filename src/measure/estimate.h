/* A measured figure with its spread, and the one rule for naming a winner. */
#pragma once

#include "lessons/lesson.h"
#include "measure/samples.h"

typedef struct {
    double value;  /* negative when nothing has been measured */
    double spread; /* 0 for a count, which is exact */
} Estimate;

/* The lower quartile of timings, because other programs can only add to a time. */
Estimate estimate_of(const Samples *times);

/* Whether the samples behind it agree closely enough to be read as a result. */
bool is_steady(Estimate estimate);

/* Whether the lead of `a` over `b` exceeds their spreads together. */
bool is_clearly_less(Estimate a, Estimate b);

/* Of the detectors in `set` that are measured, a bit for the lowest and for each that ties it. */
uint32_t lowest_of(const Estimate estimates[MAX_DETECTORS], uint32_t set);
