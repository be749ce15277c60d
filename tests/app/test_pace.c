/* A world's own frame rate. The frames' times are given, so that nothing here is timed. */
#include "support/events.h"

static void add_frames(Pace *pace, uint32_t detector, uint32_t count, double seconds) {
    for (uint32_t i = 0; i < count; i++) {
        pace_wait(pace, (FrameKind){.detector = detector}, seconds);
        pace_add_frame(pace, (FrameCost){.detector = detector,
                                         .seconds = pace->waited_seconds,
                                         .work_us = seconds * 0.9e6,
                                         .index_us = seconds * 0.8e6});
    }
}

TEST(the_rate_is_that_of_the_frames_and_never_another_detectors) {
    Pace pace = {0};
    assert_string_equal(pace_rate_text(&pace).text, "–");
    add_frames(&pace, 0, 20, 0.125);
    assert_string_equal(pace_rate_text(&pace).text, "8");
    assert_true(pace_is_late(&pace));
    add_frames(&pace, 1, 1, 1.0 / 60);
    assert_string_equal(pace_rate_text(&pace).text, "–");
    add_frames(&pace, 1, 15, 1.0 / 60);
    assert_string_equal(pace_rate_text(&pace).text, "60");
    assert_false(pace_is_late(&pace));
}

TEST(a_frame_that_does_not_come_ends_the_old_rate) {
    Pace pace = {0};
    add_frames(&pace, 0, 60, 1.0 / 60);
    pace_wait(&pace, (FrameKind){0}, 1.5);
    assert_string_equal(pace_rate_text(&pace).text, "<1");
    assert_true(pace_is_late(&pace));
    add_frames(&pace, 0, 2, 2.5);
    assert_string_equal(pace_rate_text(&pace).text, "0.4");
}

TEST(a_bar_stands_for_a_stretch_of_time_and_shows_its_slowest_frame) {
    Pace pace = {0};
    add_frames(&pace, 0, 1, 3.01 * BAR_SECONDS);
    add_frames(&pace, 1, 1, 0.1);
    add_frames(&pace, 1, 6, 0.01);
    assert_true(whole_us(&pace.bars[PACE_BARS - 5]) == 0);
    for (uint32_t i = 2; i <= 4; i++)
        assert_true(pace.bars[PACE_BARS - i].seconds > BAR_SECONDS);
    assert_int_equal(pace.bars[PACE_BARS - 1].detector, 1);
    assert_true(pace.bars[PACE_BARS - 1].seconds == 0.1);
}

TEST(any_late_world_shows_its_own_rate_also_to_the_room) {
    Session session = session_for("mosh-pit", 1600, 900);
    App *app = session.app;
    Pace *pace = &app->slide.simulation.pace;
    app->frames_per_second = 60;
    draw_session(&session);
    assert_true(canvas_says(&session.canvas, "60 fps"));
    pace->recent = (FrameCost){.seconds = 0.25, .work_us = 240000};
    for (uint32_t presents = 0; presents < 2; presents++) {
        app->editor.live.is_presenting = presents;
        draw_session(&session);
        assert_true(canvas_says(&session.canvas, "The world is late: 4 frames a second."));
        assert_false(canvas_says(&session.canvas, "60 fps"));
    }
    send_key(&session, SDLK_SPACE, 0);
    assert_false(canvas_says(&session.canvas, "The world is late"));
    end_session(&session);
}

RUN(T(the_rate_is_that_of_the_frames_and_never_another_detectors),
    T(a_frame_that_does_not_come_ends_the_old_rate),
    T(a_bar_stands_for_a_stretch_of_time_and_shows_its_slowest_frame),
    T(any_late_world_shows_its_own_rate_also_to_the_room))
