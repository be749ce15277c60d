/* aoe bench map: opening a map with its art, and the window's frames while it pans and zooms. */
#include "cli/bench/bench.h"

enum { FRAMES = 120, PAN_PIXELS_A_FRAME = 12 };

static int compare_times(const void *first, const void *second) {
    const double a = *(const double *)first;
    const double b = *(const double *)second;
    return (a > b) - (a < b);
}

/* Where the two zooms are the same, the camera pans. */
static json_t *time_flight(App *app, double first_zoom, double last_zoom) {
    Offscreen offscreen = {.app = app};
    Setup *setup = &app->editor.live.setup;
    const double pan = first_zoom == last_zoom ? PAN_PIXELS_A_FRAME : 0;
    double times_ms[FRAMES];
    for (uint32_t frame = 0; frame < FRAMES; frame++) {
        const double zoom = first_zoom * pow(last_zoom / first_zoom, (double)frame / FRAMES);
        const double pixel = world_side(&setup->world) / zoom / FRAME_HEIGHT;
        const float way = (float)((frame % 40 - 20.0) * pan * pixel);
        setup->settings.camera = (Camera){.x = way, .y = way / 2, .zoom = (float)zoom};
        const double start_us = clock_us();
        app_advance(app, TICK_SECONDS, 0);
        offscreen_draw(&offscreen);
        times_ms[frame] = (clock_us() - start_us) / 1000;
    }
    offscreen_free(&offscreen);
    qsort(times_ms, FRAMES, sizeof *times_ms, compare_times);
    const Label work = pan > 0 ? label("pan at zoom %g", first_zoom)
                               : label("zoom from %g to %g", first_zoom, last_zoom);
    return json_pack("{ss sf sf}", "work", work.text, "median_ms", times_ms[FRAMES / 2], "worst_ms",
                     times_ms[FRAMES - 1]);
}

bool bench_map(Bench *bench, Error *error) {
    static const double zooms[] = {1, 2, 4, 8, 32};
    const Arguments *arguments = bench->arguments;
    Scene scene;
    const double start_us = clock_us();
    if (!scene_load(arguments->words[1], &(ReadOptions){.layers = arguments->layers}, &scene,
                    &(Warnings){0}, error))
        return false;
    const double open_ms = (clock_us() - start_us) / 1000;
    report_add(&bench->report,
               json_pack("{ss sf sf}", "work", "open", "median_ms", open_ms, "worst_ms", open_ms));
    App *app = app_create(&scene, &(SceneFile){0}, JOBS_AT_ONCE);
    scene_free(&scene);
    for (uint32_t i = 0; i < COUNT_OF(zooms); i++)
        report_add(&bench->report, time_flight(app, zooms[i], zooms[i]));
    report_add(&bench->report, time_flight(app, 1, 64));
    app_destroy(app);
    return true;
}
