/* The third dimension in the window. */
#include "support/apps.h"

#include "app/state/viewport.h"
#include "app/teach/narration.h"
#include "modes/space/space_view.h"

static Canvas canvas;

TEST(the_sphere_goes_where_the_pointer_is_and_a_drag_orbits) {
    App *app = app_for("space");
    for (uint32_t turn = 0; turn < 12; turn++) {
        app_draw(app, &canvas, 1200, 900);
        const Viewport viewport = app->window.layout.viewports.at[0];
        const aoe_point at = viewport_place(&viewport, (Spot){300, 650, settings_of(app)->cast.z});
        command(app, pointer_move(&app->window, at));
        assert_true(fabsf(settings_of(app)->cast.shape.x - 300) < 0.1F);
        assert_true(fabsf(settings_of(app)->cast.shape.y - 650) < 0.1F);
        assert_int_equal(ball_at(&viewport, world_of(app),
                                 viewport_place(&viewport, spot_of(world_of(app), turn)), 16),
                         turn);

        const Settings before = *settings_of(app);
        command(app, pointer_press(&app->window, true, 1, WITH_NOTHING));
        command(app, pointer_move(&app->window, (aoe_point){at.x + 80, at.y + 9}));
        command(app, pointer_release(&app->window));
        assert_true(settings_of(app)->camera.turn != before.camera.turn);
        assert_true(cast_equal(&settings_of(app)->cast, &before.cast));
        act(app, ACTION_ROTATE_CAST, -1);
        assert_true(settings_of(app)->cast.z < before.cast.z);
    }
    app_destroy(app);
}

TEST(the_steps_and_the_explanations_are_true) {
    App *app = app_for("space");
    set(app, FIELD_EXPLAIN, true);
    for (uint32_t key = 0; key < 3; key++) {
        act(app, ACTION_DETECTOR, key);
        const uint32_t detector = settings_of(app)->detector;
        set(app, FIELD_VIEW, VIEW_SANDBOX);
        for (aoe_id id = 0; id < 150; id++) {
            set(app, FIELD_ENTITY, id);
            const QueryRecord *record = record_of(app, detector);
            const Explanation why = explain(record, app_setup(app), true);
            assert_true(why.mark == record->marks.at[id]);
            assert_true(!record->disagrees);
            if (why.mark != MARK_UNSEEN)
                assert_contains(why.sentence.text, why.mark == MARK_HIT
                                                       ? "within the radius of 170"
                                                       : "more than the radius of 170");
        }
        act(app, ACTION_SHOW_STEPS, OPERATION_QUERY);
        act(app, ACTION_SEEK, 1e9);
        assert_int_equal(replay_of(&app->slide.playback, detector)->record.hits,
                         record_of(app, detector)->hits);
    }
    assert_string_equal(detector_name(settings_of(app)->detector), "octree");
    app_destroy(app);
}

TEST(what_does_not_apply_says_so) {
    App *app = app_for("space");
    const Command commands[] = {
        do_action(ACTION_MOTION, 1), do_action(ACTION_SHAPE, 1), do_action(ACTION_DETECTOR, 5),
        do_action(ACTION_SHOW_STEPS, OPERATION_INSERT), do_action(ACTION_SHOW_CHART, CHART_HEAT)};
    for (uint32_t i = 0; i < COUNT_OF(commands); i++) {
        command(app, commands[i]);
        assert_true(notice_is_shown(&app->window.notice));
        assert_contains(app->window.notice.message.words.text, "3D");
    }
    act(app, ACTION_SHOW_CHART, CHART_DIMENSIONS);
    live_slide_settle(&app->slide, 0);
    const DimensionSide *sides = chart_timing_of(&app->slide)->data.dimensions.sides;
    assert_true(sides[0].hits > 10);
    assert_true(fabs(sides[0].hits / sides[1].hits - 1) < 0.02);
    app_destroy(app);
}

TEST(a_slide_turns_without_changing_the_talk) {
    App *app = app_for("space");
    act(app, ACTION_ADD_SLIDE, 0);
    act(app, ACTION_PRESENT, 0);
    const uint32_t version = app->editor.document.version;
    pass(app, 0.2);
    assert_true(app->editor.live.spin > 0);
    assert_true(app_is_active(app));
    assert_true(app->editor.document.version == version);
    app_destroy(app);
    canvas_free(&canvas);
}

RUN(T(the_sphere_goes_where_the_pointer_is_and_a_drag_orbits),
    T(the_steps_and_the_explanations_are_true), T(what_does_not_apply_says_so),
    T(a_slide_turns_without_changing_the_talk))
