/* The window goes on while slow work runs, and shows only what belongs together. */
#include "support/apps.h"

static void tick_until_marked(App *app) {
    while (!record_of(app, settings_of(app)->detector))
        app_tick(app, 0.02);
}

TEST(leaving_a_heavy_slide_cancels_its_work) {
    for (uint32_t i = 0; i < 4; i++) {
        App *app = app_in_mode(i % 2 ? TESTS_FOLDER "/faults/chain-slide.json"
                                     : TESTS_FOLDER "/faults/heavy-slide.json",
                               i < 2 ? JOBS_ON_THREADS : JOBS_IN_SLICES);
        while (!app->slide.simulation.job.is_running)
            app_tick(app, 0.02);
        run_command(app, do_action(ACTION_PAGE, 1));
        assert_string_equal(settings_of(app)->words.title, "next");
        assert_true(app->slide.simulation.job.is_running);
        tick_until_marked(app);
        assert_int_equal(record_of(app, settings_of(app)->detector)->marks.count, 2000);
        app_destroy(app);
    }
}

TEST(marks_and_figures_belong_to_the_world_shown) {
    App *app = app_for("uniform");
    live_slide_settle(&app->slide, 0);
    run_command(app, do_action(ACTION_SEED, 0));
    assert_null(record_of(app, settings_of(app)->detector));
    generation_update(&app->slide.generation, &app->editor.live.setup);
    assert_int_equal(world_of(app)->count, 2000);
    assert_null(record_of(app, settings_of(app)->detector));
    live_timing_update(&app->slide.live_timing, app_setup(app), false, 0);
    assert_int_equal(app->slide.live_timing.shown.of[0].cast_us.count, 0);
    app_destroy(app);
}

/* Ticks until the job has been seen running several times, and never beside another timed one. */
static void expect_to_run_alone(App *app, const Job *job, const char *name) {
    const double deadline_us = clock_us() + 60e6;
    for (uint32_t sightings = 0; sightings < 10; sightings += job->is_running) {
        require(clock_us() < deadline_us, "%s does not run", name);
        app_tick(app, 0.02);
        const bool live = app->slide.live_timing.job.is_running;
        const bool chart = chart_timing_of(&app->slide)->job.is_running;
        const bool export = app->export.job.is_running;
        require(live + chart + export <= 1, "running at once: live timing %d, chart %d, export %d",
                live, chart, export);
        (void)usleep(2000);
    }
}

TEST(one_thing_is_timed_at_a_time) {
    enter_folder();
    App *app = app_in_mode("one-cell", JOBS_ON_THREADS);
    Canvas canvas = {0};
    app_draw(app, &canvas, 200, 150);
    for (uint32_t round = 0; round < 2; round++) {
        expect_to_run_alone(app, &app->slide.live_timing.job, "the live timing");
        run_command(app, do_set(FIELD_VIEW, VIEW_CHARTS));
        expect_to_run_alone(app, &chart_timing_of(&app->slide)->job, "the chart's timing");
        run_command(app, do_set(FIELD_VIEW, VIEW_SANDBOX));
        expect_to_run_alone(app, &app->slide.live_timing.job, "the live timing");
        run_command(app, do_action(ACTION_EXPORT, FORMAT_GIF));
        expect_to_run_alone(app, &app->export.job, "the export");
        export_cancel(&app->export);
    }
    app_destroy(app);
    canvas_free(&canvas);
    leave_folder();
}

typedef struct {
    uint32_t outlines;
    double filled_area;
} Paint;

static Paint paint_on_map(App *app, Canvas *canvas) {
    app_draw(app, canvas, 1920, 1080);
    assert_int_equal(app->window.layout.viewports.count, 1);
    const Rect map = app->window.layout.viewports.at[0].shown;
    Paint paint = {0};
    for (uint32_t i = 0; i < canvas->draws.count; i++) {
        const Draw *draw = &canvas->draws.at[i];
        const bool is_box = draw->kind == DRAW_RECT || draw->kind == DRAW_FRAME;
        if (!is_box || !rect_contains(map, rect_centre(draw->rect.area)))
            continue;
        if (draw->rect.stroke > 0)
            paint.outlines++;
        else
            paint.filled_area += draw->rect.area.w * draw->rect.area.h;
    }
    return paint;
}

TEST(giant_boxes_are_drawn_at_a_bounded_cost) {
    App *app = app_for("uniform");
    Canvas canvas = {0};
    app_draw(app, &canvas, 1920, 1080);
    set(app, FIELD_DETECTOR, detector_named("bvh"));
    set(app, FIELD_SIZES, SIZES_EQUAL);
    set(app, FIELD_RADIUS, 200);
    set(app, FIELD_COUNT, 100000);
    const Paint paint = paint_on_map(app, &canvas);
    assert_int_equal(world_of(app)->count, 100000);
    assert_in_range(paint.outlines, 200, 5000);
    assert_in_range(canvas.draws.count, paint.outlines, 5000);
    require(paint.filled_area < 10.0 * 1600 * 900, "%.0f square units are filled",
            paint.filled_area);
    canvas_free(&canvas);
    app_destroy(app);
}

RUN(T(leaving_a_heavy_slide_cancels_its_work), T(marks_and_figures_belong_to_the_world_shown),
    T(one_thing_is_timed_at_a_time), T(giant_boxes_are_drawn_at_a_bounded_cost))
