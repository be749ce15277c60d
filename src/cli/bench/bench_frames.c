/* aoe bench frames: the window's own frame, without the window. */
#include "cli/bench/bench.h"

#include "modes/horde/game.h"

typedef struct {
    uint32_t count;
    uint32_t detector;
    const char *mode;
    double frame_us, step_us, draw_us;
} FrameTimes;

enum { REFERENCE_DOTS = 100000 };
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
 * frame is charged for both. The live timing runs beside them, as it does there. The figures are
 * means, since a median would hide the frames in which the index is sorted. */
static FrameTimes time_frames(App *app) {
    Offscreen offscreen = {.app = app};
    Timer timer = {.clock = clock_us}; /* a wait for the other thread is part of the frame */
    Samples steps = {0};
    Samples draws = {0};
    for (uint32_t frame = 0; frame < WARM_UP_FRAMES + SAMPLE_COUNT; frame++) {
        double step_us = 0;
        double draw_us = 0;
        (void)time_batch(&timer, &(Batch){NULL, run_steps, app, 1, samples_last(&steps)}, &step_us);
        (void)time_batch(&timer, &(Batch){NULL, run_draws, &offscreen, 1, samples_last(&draws)},
                         &draw_us);
        samples_add(&steps, step_us);
        samples_add(&draws, draw_us);
    }
    offscreen_free(&offscreen);
    const Setup *setup = app_setup(app);
    return (FrameTimes){setup->world.count,
                        setup->settings.detector,
                        mode_of(&setup->settings)->name,
                        samples_mean(&steps) + samples_mean(&draws),
                        samples_mean(&steps),
                        samples_mean(&draws)};
}

static FrameTimes time_world(const Settings *settings) {
    const ModeWords *words = &mode_of(settings)->words;
    report_progress(
        label("%s...", counted(settings->generator.count, words->member, words->members).text)
            .text);
    App *app = app_create(&(Scene){.setup = {*settings, {.is_generated = true}}}, &(SceneFile){0},
                          JOBS_AT_ONCE);
    app->slide.live_timing.job.mode = JOBS_ON_THREADS;
    const FrameTimes times = time_frames(app);
    app_destroy(app);
    return times;
}

static json_t *row_of(const FrameTimes *times) {
    return json_pack("{sI ss sf sf sf ss}", "count", (json_int_t)times->count, "detector",
                     detector_name(times->detector), "frame_ms", times->frame_us / 1000, "step_ms",
                     times->step_us / 1000, "draw_ms", times->draw_us / 1000, "mode", times->mode);
}

/* The ratios are to the frame of REFERENCE_DOTS. */
static void add_with_ratios(Report *report, const FrameTimes *times, const FrameTimes *dots) {
    json_t *row = row_of(times);
    (void)json_object_set_new(row, "frame_ratio", json_real(times->frame_us / dots->frame_us));
    (void)json_object_set_new(row, "draw_ratio", json_real(times->draw_us / dots->draw_us));
    report_add(report, row);
}

static FrameTimes time_count(Settings settings, uint32_t count) {
    settings.generator.count = count;
    return time_world(&settings);
}

static FrameTimes time_horde(Settings settings) {
    settings.mode = MODE_HORDE;
    settings.shows_structure = false;
    settings_suit_mode(&settings);
    return time_count(settings, USUAL_MONSTERS);
}

bool bench_frames(Bench *bench, Error *error) {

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
    if (arguments->given_by[FIELD_COUNT]) {
        const FrameTimes times = time_world(&settings);
        report_add(&bench->report, row_of(&times));
        return true;
    }
    const FrameTimes few = time_count(settings, 2000);
    const FrameTimes dots = time_count(settings, REFERENCE_DOTS);
    const FrameTimes many = time_count(settings, 1000000);
    add_with_ratios(&bench->report, &few, &dots);
    add_with_ratios(&bench->report, &dots, &dots);
    add_with_ratios(&bench->report, &many, &dots);
    if (!arguments->has_world && !arguments->given_by[FIELD_MODE]) {
        const FrameTimes horde = time_horde(settings);
        add_with_ratios(&bench->report, &horde, &dots);
    }
    return true;
}
