/* Which detectors a chart shows, and the names of their lines. */
#include "support/events.h"

#include "app/screens/charts/plot.h"

static uint32_t bit_of(const char *detector) {
    return 1U << detector_named(detector);
}

/* The cards have brute force, the grid and the chosen k-d tree. */
static Session on_charts(void) {
    Session session = session_for("dozen", 1024, 768);
    set(session.app, FIELD_COMPARE, bit_of("brute") | bit_of("grid"));
    set(session.app, FIELD_DETECTOR, detector_named("kdtree"));
    draw_session(&session);
    click_control(&session, "Charts");
    return session;
}

TEST(charts_start_with_the_detectors_on_the_cards) {
    static const Chart charts[] = {CHART_SCALING, CHART_TUNING, CHART_BREAK_EVEN,
                                   CHART_CONSTANT_HITS};
    Session session = on_charts();
    for (uint32_t i = 0; i < COUNT_OF(charts); i++) {
        act(session.app, ACTION_SHOW_CHART, charts[i]);
        assert_int_equal(charted_detectors(&session.app->slide),
                         bit_of("brute") | bit_of("grid") | bit_of("kdtree"));
    }
    end_session(&session);
}

TEST(a_key_a_button_and_the_menu_each_add_a_detector) {
    Session session = on_charts();
    const LiveSlide *slide = &session.app->slide;
    const uint32_t first = charted_detectors(slide);
    send_key(&session, SDLK_u, 0);
    assert_int_equal(charted_detectors(slide), first | bit_of("sweep"));
    click_control(&session, "BVH");
    assert_int_equal(charted_detectors(slide), first | bit_of("sweep") | bit_of("bvh"));
    click_control(&session, "Add a detector");
    click_control(&session, "All of them");
    assert_int_equal(count_bits(charted_detectors(slide)), detector_count_2d());
    end_session(&session);
}

TEST(a_key_takes_a_detector_out_even_if_it_is_the_chosen_one) {
    Session session = on_charts();
    const LiveSlide *slide = &session.app->slide;
    send_key(&session, SDLK_9, 0);
    assert_int_equal(charted_detectors(slide), bit_of("brute") | bit_of("grid"));
    assert_int_equal(settings_of(session.app)->detector, detector_named("grid"));
    send_key(&session, SDLK_2, 0);
    assert_int_equal(charted_detectors(slide), bit_of("brute") | bit_of("grid"));
    assert_true(canvas_says(&session.canvas, "Comparing takes two"));
    end_session(&session);
}

/* Of the one text on the canvas that reads so. */
static Rect box_of_name(const Canvas *canvas, const char *name) {
    for (const Draw *draw = canvas->draws.at; draw < canvas->draws.at + canvas->draws.count; draw++)
        if (draw->kind == DRAW_TEXT && strcmp(canvas->letters.at + draw->text.first, name) == 0)
            return (Rect){draw->text.x, draw->text.y - draw->text.size,
                          text_width(canvas->fonts, draw->text.face, draw->text.size, name),
                          draw->text.size};
    require(false, "no line is named '%s'", name);
}

/* The first `leaving` detectors leave through the top at one place, and the others end at one. */
static void draw_lines(Canvas *canvas, Rect area, Plot *plot, uint32_t count, uint32_t leaving) {
    canvas_begin(canvas, (uint32_t)area.w, (uint32_t)area.h, 1, 0);
    const Ui ui = {.theme = &dark_theme, .canvas = canvas, .clip = area};
    *plot = (Plot){.x_name = "x", .y_name = "y", .min_x = 1, .max_x = 100, .linear_top = 10};
    for (uint32_t detector = 0; detector < count; detector++) {
        PlotLine *line = plot_add_detector(&ui, plot, detector, true);
        line->points[line->count++] = (Vector){1, 0};
        line->points[line->count++] = (Vector){100, detector < leaving ? 20 : 5};
    }
    draw_plot(&ui, area, plot);
}

TEST(a_line_is_named_where_it_ends_or_leaves_the_top) {
    static Plot plot;
    Canvas canvas = {0};
    draw_lines(&canvas, (Rect){0, 0, 900, 500}, &plot, 2, 1);
    const Rect leaver = box_of_name(&canvas, detector_title(0));
    assert_float_equal(rect_centre(leaver).x, plot_place(&plot, (Vector){10, 10}).x, 1);
    assert_true(leaver.y + leaver.h < plot.frame.y);
    const Rect other = box_of_name(&canvas, detector_title(1));
    assert_float_equal(rect_centre(other).y, plot_place(&plot, (Vector){100, 5}).y, 6);
    assert_true(other.x > plot.frame.x + plot.frame.w);
    canvas_free(&canvas);
}

TEST(names_never_overlap_or_leave_the_chart) {
    static Plot plot;
    const Rect area = {0, 0, 360, 380};
    const uint32_t count = detector_count_2d();
    Canvas canvas = {0};
    for (uint32_t leaving = 0; leaving <= count; leaving++) {
        draw_lines(&canvas, area, &plot, count, leaving);
        for (uint32_t i = 0; i < count; i++) {
            const Rect box = box_of_name(&canvas, detector_title(i));
            assert_float_equal(rect_overlap(box, area).w, box.w, 0.01);
            assert_float_equal(rect_overlap(box, area).h, box.h, 0.01);
            for (uint32_t j = 0; j < i; j++) {
                const Rect shared = rect_overlap(box, box_of_name(&canvas, detector_title(j)));
                require(shared.w <= 0 || shared.h <= 0, "%s lies on %s", detector_title(i),
                        detector_title(j));
            }
        }
    }
    canvas_free(&canvas);
}

TEST(the_scale_of_a_heat_map_starts_at_a_plain_zero) {
    Session session = on_charts();
    act(session.app, ACTION_SHOW_CHART, CHART_HEAT);
    screen_type(SCREEN_CHARTS)->settle(&session.app->slide, 0);
    screen_type(SCREEN_CHARTS)->settle(&session.app->slide, 0);
    draw_session(&session);
    assert_true(box_of_name(&session.canvas, "0").w > 0);
    end_session(&session);
}

TEST(tuning_says_so_when_there_is_nothing_to_tune) {
    Session session = on_charts();
    set(session.app, FIELD_COMPARE, bit_of("brute") | bit_of("sweep"));
    set(session.app, FIELD_DETECTOR, detector_named("sweep"));
    act(session.app, ACTION_SHOW_CHART, CHART_TUNING);
    draw_session(&session);
    assert_true(canvas_says(&session.canvas, "None of these detectors"));
    end_session(&session);
}

RUN(T(charts_start_with_the_detectors_on_the_cards),
    T(a_key_a_button_and_the_menu_each_add_a_detector),
    T(a_key_takes_a_detector_out_even_if_it_is_the_chosen_one),
    T(a_line_is_named_where_it_ends_or_leaves_the_top), T(names_never_overlap_or_leave_the_chart),
    T(the_scale_of_a_heat_map_starts_at_a_plain_zero),
    T(tuning_says_so_when_there_is_nothing_to_tune))
