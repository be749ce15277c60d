/* One block shows a detector's figures everywhere, with honest marks. */
#include "support/apps.h"

#include "app/export/picture.h"
#include "app/parts/figures/figures.h"
#include "app/talk/window_view.h"

static Canvas canvas;

static FigureBlock block_for(App *app, const char *name) {
    const Frame frame = frame_of(&app->slide, 0);
    const Rivals rivals = rivals_of(&frame, paper_detectors());
    const Ui ui = {.theme = &dark_theme, .layout = &app->window.layout};
    return block_of(&ui, &frame, &rivals, detector_named(name), BIG_NONE);
}

/* The times of brute force, the grid and the quadtree. */
static void give_times(App *app, const double cast_us[3], const double update_us[3]) {
    Readings *readings = &app->slide.live_timing.shown;
    *readings = (Readings){.spec = timing_spec_of(app_setup(app))};
    for (uint32_t detector = 0; detector < 3; detector++) {
        Reading *reading = &readings->of[detector];
        reading->counts = *counts_by(slide_result(&app->slide), detector);
        for (uint32_t i = 0; i < SAMPLE_COUNT; i++) {
            samples_add(&reading->cast_us, cast_us[detector]);
            samples_add(&reading->frame_us, cast_us[detector] + update_us[detector]);
        }
    }
}

TEST(the_fewest_and_the_fastest_are_marked_and_motion_counts_the_update) {
    App *app = app_for("clustered");
    give_times(app, (double[]){8, 1, 2}, (double[]){0, 0, 0});
    assert_string_equal(block_for(app, "brute").mark.text, "");
    assert_string_equal(block_for(app, "grid").mark.text, "fastest");
    assert_string_equal(block_for(app, "quadtree").mark.text, "fewest");
    set(app, FIELD_MOTION, MOTION_WANDER);
    give_times(app, (double[]){8, 1, 2}, (double[]){3, 40, 90});
    assert_string_equal(block_for(app, "brute").mark.text, "fastest");
    assert_string_equal(block_for(app, "grid").mark.text, "");
    assert_string_equal(block_for(app, "grid").right.number.text, "41.0");
    assert_string_equal(block_for(app, "grid").right.unit.text, "µs a frame");
    app_destroy(app);
}

TEST(no_time_reads_zero) {
    assert_string_equal(three_digits(0.004).text, "0.004");
    assert_string_equal(three_digits(0.00004).text, "0.00004");
    assert_string_equal(three_digits(0.12).text, "0.12");
    static const char *const without_updates[] = {"dozen", "rts-early"};
    for (uint32_t i = 0; i < COUNT_OF(without_updates); i++) {
        App *app = app_for(without_updates[i]);
        live_slide_settle(&app->slide, 0);
        assert_string_equal(
            figure_text(slide_result(&app->slide), detector_named("grid"), FIGURE_UPDATE_US).text,
            "–");
        app_destroy(app);
    }
}

TEST(every_place_for_figures_has_comparisons_and_microseconds) {
    App *app = app_for("clustered");
    for (uint32_t i = 0; i < BIG_NONE * 16; i++) {
        app->editor.live.is_presenting = i & 1;
        set(app, FIELD_DIAGRAM, i >> 1 & 1);
        set(app, FIELD_PANEL, i >> 2 & 1 ? PANEL_CASTS : PANEL_FIGURES);
        set(app, FIELD_VIEW, i >> 3 & 1 ? VIEW_COMPARE : VIEW_SANDBOX);
        set(app, FIELD_TABLE, false);
        set(app, FIELD_BIG_FIGURE, i >> 4);
        give_times(app, (double[]){7.77, 7.77, 7.77}, (double[]){0, 0, 0});
        const Label compared = grouped(record_of(app, settings_of(app)->detector)->comparisons);
        for (uint32_t is_phone = 0; is_phone < 2; is_phone++) {
            app_draw(app, &canvas, is_phone ? 390 : 1024, is_phone ? 844 : 768);
            require(canvas_says(&canvas, compared.text) && canvas_says(&canvas, "7.77") &&
                        canvas_says(&canvas, "µs"),
                    "case %u lacks a figure", i);
        }
    }
    app_destroy(app);
}

TEST(a_busy_machine_is_named_to_whoever_exports_and_not_in_the_export) {
    App *app = app_for("clustered");
    Picture *picture = picture_of_screen(&app->slide, &app->editor.document);
    picture_prepare(picture, &canvas, 1600, 900);
    for (uint32_t round = 0; round < SAMPLE_COUNT; round++)
        samples_add(&picture->slide.live_timing.shown.slowdown, 3);
    picture_draw(picture, &canvas, 1600, 900);
    Findings findings = {0};
    note_problems(picture, &findings);
    assert_false(canvas_says(&canvas, "busy"));
    assert_true(findings.has_doubtful_times);
    assert_int_equal(findings.problems.count, 0);
    picture_free(picture);
    app_destroy(app);
}

TEST(compare_has_a_map_in_every_pane) {
    App *app = app_for("clustered");
    set(app, FIELD_VIEW, VIEW_COMPARE);
    for (uint32_t count = 2; count <= MAX_PANES; count++) {
        set(app, FIELD_COMPARE, (1U << count) - 1);
        app_draw(app, &canvas, 1024, 768);
        uint32_t panes = 0;
        for (const Draw *draw = canvas.draws.at; draw < canvas.draws.at + canvas.draws.count;
             draw++)
            panes += draw->kind == DRAW_RECT && draw->colour == dark_theme.panel &&
                     draw->rect.corner == 12;
        assert_int_equal(panes, count);
        assert_int_equal(app->window.layout.viewports.count, count);
    }
    app_destroy(app);
    canvas_free(&canvas);
}

RUN(T(the_fewest_and_the_fastest_are_marked_and_motion_counts_the_update), T(no_time_reads_zero),
    T(every_place_for_figures_has_comparisons_and_microseconds),
    T(a_busy_machine_is_named_to_whoever_exports_and_not_in_the_export),
    T(compare_has_a_map_in_every_pane))
