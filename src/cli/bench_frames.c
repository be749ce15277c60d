/* aoe bench frames: the window's own frame, without the window. */
#include "cli/bench.h"

#include "app/shell/app.h"
#include "app/views/frame.h"
#include "canvas/raster.h"

enum { WIDTH = 1920, HEIGHT = 1080, WARM_UP_FRAMES = 40 /* until every wanderer has set off */ };

/* In the window the simulation works while the last frame is drawn. Here they take turns, so a
 * frame is charged for both. The meter runs beside them, as it does there. */
static json_t *time_frames(App *app) {
    Canvas canvas = {0};
    Image image = {0};
    Samples steps = {0};
    Samples draws = {0};
    Samples frames = {0};
    for (uint32_t frame = 0; frame < WARM_UP_FRAMES + SAMPLE_COUNT; frame++) {
        const double start = clock_us();
        app_advance(app, TICK_SECONDS);
        app_measure(app);
        const double stepped = clock_us();
        draw_frame(app, &app->layout, &canvas, WIDTH, HEIGHT);
        rasterise(&canvas, &image);
        samples_add(&steps, (stepped - start) / 1000);
        samples_add(&draws, (clock_us() - stepped) / 1000);
        samples_add(&frames, (clock_us() - start) / 1000);
    }
    image_free(&image);
    canvas_free(&canvas);
    return json_pack("{sI ss sf sf sf}", "count", (json_int_t)app->setup.world.count, "detector",
                     aoe_detector_name(app->setup.settings.detector), "frame_ms",
                     samples_median(&frames), "step_ms", samples_median(&steps), "draw_ms",
                     samples_median(&draws));
}

bool bench_frames(Bench *bench, Error *error) {
    static const uint32_t counts[] = {2000, 100000, 1000000};
    const Arguments *arguments = bench->arguments;
    Settings settings = bench->setup.settings;
    settings.motion = MOTION_WANDER;
    if (!arguments->is_given[FIELD_DETECTOR] &&
        !find_name(aoe_detector_name, "detector", "packed", &settings.detector, error))
        return false;
    if (!arguments->has_world)
        settings.recipe.bounds = (aoe_bounds){0, 0, WIDTH, HEIGHT};
    cast_aim(&settings.cast, settings.caster,
             point_of(box_centre(box_of(settings_bounds(&settings)))));
    for (uint32_t i = 0; i < (arguments->is_given[FIELD_COUNT] ? 1 : COUNT_OF(counts)); i++) {
        if (!arguments->is_given[FIELD_COUNT])
            settings.recipe.count = counts[i];
        report_progress(label("%s entities...", grouped(settings.recipe.count).text).text);
        App *app =
            app_create(&(Scene){.setup = {settings, {.is_generated = true}}}, NULL, &(Warnings){0});
        report_add(&bench->report, time_frames(app));
        app_destroy(app);
    }
    return true;
}
