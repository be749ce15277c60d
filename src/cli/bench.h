/* The suites of aoe bench. */
#pragma once

#include "cli/load.h"
#include "cli/report.h"

typedef struct {
    const Arguments *arguments;
    Setup setup;
    uint32_t detectors; /* a bit for each to report */
    Report report;
} Bench;

bool bench_rts(Bench *bench, Error *error);

/* A count where the mean is whole, so that it prints as one. */
json_t *json_mean(double mean);
