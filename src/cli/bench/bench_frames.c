/* aoe bench frames: the window's own frame, without the window. */
#include "cli/bench/bench.h"

enum { WARM_UP_FRAMES = 40 }; /* until all of an even crowd have set off */

static aoe_status run_steps(void *context, uint32_t count) {
    App *app = context;
    for (uint32_t i = 0; i < count; i++) {
        Settings *settings = &app->editor.live.setup.settings;
        if (mode_of(settings)->orbit)
            mode_of(settings)->orbit(settings, 1);
        app_advance(app, TICK_SECONDS, 0);
        app_measure(app, TICK_SECONDS);
    }
    return AOE_OK;
}

static aoe_status run_draws(void *offscreen, uint32_t count) {
    for (uint32_t i = 0; i < count; i++)
        offscreen_draw(offscreen);
    return AOE_OK;
}

/* In the window the simulation works while the last frame is drawn. Here they take turns, so a
 * frame is charged for both. The live timing runs beside them, as it does there. */
static json_t *time_frames(App *app) {
    Offscreen offscreen = {.app = app};
    Timer timer = {.clock = clock_us}; /* a wait for the other thread is part of the frame */
    Samples steps = {0};
    Samples draws = {0};
    Samples sums = {0};
    for (uint32_t frame = 0; frame < WARM_UP_FRAMES + SAMPLE_COUNT; frame++) {
        double step_us = 0;
        double draw_us = 0;
        (void)time_batch(&timer, &(Batch){NULL, run_steps, app, 1, samples_last(&steps)}, &step_us);
        (void)time_batch(&timer, &(Batch){NULL, run_draws, &offscreen, 1, samples_last(&draws)},
                         &draw_us);
        samples_add(&steps, step_us);
        samples_add(&draws, draw_us);
        samples_add(&sums, step_us + draw_us);
    }
    offscreen_free(&offscreen);
    return json_pack("{sI ss sf sf sf}", "count", (json_int_t)app_setup(app)->world.count,
                     "detector", detector_name(app_setup(app)->settings.detector), "frame_ms",
                     samples_median(&sums) / 1000, "step_ms", samples_median(&steps) / 1000,
                     "draw_ms", samples_median(&draws) / 1000);
}

bool bench_frames(Bench *bench, Error *error) {
    static const uint32_t counts[] = {2000, 100000, 1000000};
    const Arguments *arguments = bench->arguments;
    Settings settings = bench->setup.settings;
    settings.motion = MOTION_WANDER;
    if (!arguments->given_by[FIELD_DETECTOR] &&
        !find_name(detector_name, "detector", "packed", &settings.detector, error))
        return false;
    settings_suit_mode(&settings);
    if (!arguments->has_world)
        settings.generator.bounds = (aoe_bounds){0, 0, FRAME_WIDTH, FRAME_HEIGHT};
    cast_aim(&settings.cast, settings.caster,
             point_of(box_centre(box_of(settings_bounds(&settings)))));
    for (uint32_t i = 0; i < (arguments->given_by[FIELD_COUNT] ? 1 : COUNT_OF(counts)); i++) {
        if (!arguments->given_by[FIELD_COUNT])
            settings.generator.count = counts[i];
        report_progress(
            label("%s...", counted(settings.generator.count, "entity", "entities").text).text);
        App *app = app_create(&(Scene){.setup = {settings, {.is_generated = true}}},
                              &(SceneFile){0}, JOBS_AT_ONCE);
        app->slide.live_timing.job.mode = JOBS_ON_THREADS;
        report_add(&bench->report, time_frames(app));
        app_destroy(app);
    }
    return true;
}
