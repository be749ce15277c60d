/* The suites of aoe bench. */
#pragma once

#include "canvas/raster.h"
#include "cli/load.h"
#include "cli/report.h"
#include "measure/assess.h"

typedef struct {
    const Arguments *arguments;
    Setup setup;
    uint32_t detectors; /* a bit for each to report */
    Report report;
} Bench;

bool bench_paper(Bench *bench, Error *error);
bool bench_scaling(Bench *bench, Error *error);
bool bench_world(Bench *bench, Error *error);
bool bench_frames(Bench *bench, Error *error);
bool bench_clock(Bench *bench, Error *error);
bool bench_editing(Bench *bench, Error *error);
bool bench_tasks(Bench *bench, Error *error);
bool bench_keys(Bench *bench, Error *error);
bool bench_load(Bench *bench, Error *error);
bool bench_walls(Bench *bench, Error *error);
bool bench_map(Bench *bench, Error *error);
bool bench_horde(Bench *bench, Error *error);
bool bench_rts(Bench *bench, Error *error);

/* Fails if a flag describes a frame that the scene's mode does not have. */
bool flags_suit_workload(const Bench *bench, Error *error);

/* Shows progress. A failure names the detector. */
bool bench_assess(const World *world, uint32_t detector, IndexOptions index_options,
                  const Load *load, Assessment *result, Error *error);

/* The fields that all rows about casts have. */
json_t *assessment_row(const char *distribution, const Assessment *assessment);

/* Prints the table so far, and a remark below it. Only people get remarks. */
void bench_remark(Bench *bench, const char *text);

/* A count where the mean is whole, so that it prints as one. */
json_t *json_mean(double mean);

enum { FRAME_WIDTH = 1920, FRAME_HEIGHT = 1080 };

/* An App that draws its frames without a window. Set `app`, and leave the rest zero. */
typedef struct {
    App *app;
    Canvas canvas;
    Image image;
    double last_frame_us;
} Offscreen;

void offscreen_draw(Offscreen *offscreen);

/* Runs the command, ticks and draws, as the window does. Returns how many microseconds that took.
 */
double offscreen_frame(Offscreen *offscreen, Command command);

/* Frees the last frame, and leaves the App. */
void offscreen_free(Offscreen *offscreen);
