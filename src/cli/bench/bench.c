/* What the suites of aoe bench share. */
#include "cli/bench/bench.h"

#include "app/shell/dispatch.h"

json_t *json_mean(double mean) {
    return mean == floor(mean) ? json_integer((json_int_t)mean) : json_real(mean);
}

bool bench_assess(const World *world, uint32_t detector, IndexOptions index_options,
                  const Load *load, Assessment *result, Error *error) {
    report_progress(label("%s, %s...", counted(world->count, "entity", "entities").text,
                          detector_name(detector))
                        .text);
    *result = assess(world, detector, index_options, load);
    return result->status == AOE_OK ||
           FAIL(error, "%s: %s", detector_name(detector), aoe_status_text(result->status));
}

json_t *assessment_row(const char *distribution, const Assessment *assessment) {
    return json_pack("{ss sI ss so so sf sf sI}", "distribution", distribution, "count",
                     (json_int_t)assessment->count, "detector", detector_name(assessment->detector),
                     "hits", json_mean(assessment->hits), "comparisons",
                     json_mean(assessment->comparisons), "cast_us", assessment->cast_us, "build_us",
                     assessment->build_us, "bytes", (json_int_t)assessment->bytes);
}

void bench_remark(Bench *bench, const char *text) {
    report_progress(NULL);
    report_end(&bench->report);
    if (bench->report.style == REPORT_TABLE)
        (void)printf("\n%s\n", text);
}

void offscreen_draw(Offscreen *offscreen) {
    app_draw(offscreen->app, &offscreen->canvas, FRAME_WIDTH, FRAME_HEIGHT);
    rasterise(&offscreen->canvas, &offscreen->image);
}

double offscreen_frame(Offscreen *offscreen, Command command) {
    const double start = clock_us();
    run_command(offscreen->app, command);
    app_tick(offscreen->app, greater(offscreen->last_frame_us / 1e6, TICK_SECONDS));
    offscreen_draw(offscreen);
    offscreen->last_frame_us = clock_us() - start;
    return offscreen->last_frame_us;
}

void offscreen_free(Offscreen *offscreen) {
    canvas_free(&offscreen->canvas);
    image_free(&offscreen->image);
}
