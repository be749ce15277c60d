/* Every screen, from a phone to a projector: text is large enough, whole and apart, and a finger
 * can press every control. */
#include "support/apps.h"

#include "app/talk/window_view.h"
#include "app/teach/playback.h"

static Canvas canvas;

static Rect box_of_text(const Draw *draw) {
    const float width = text_width(canvas.fonts, draw->text.face, draw->text.size,
                                   canvas.letters.at + draw->text.first);
    return (Rect){draw->text.x - width * align_share(draw->text.align),
                  draw->text.y - draw->text.size * CAPITAL_HEIGHT, width,
                  draw->text.size * CAPITAL_HEIGHT};
}

/* The parts of a formula touch, to within rounding. */
static bool overlap(Rect a, Rect b) {
    a = rect_inset(a, 0.02F, 0);
    return a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
}

static bool in_world(const App *app, Rect box) {
    return viewport_at(&app->window.layout, (aoe_point){box.x + box.w / 2, box.y}) != NULL;
}

static bool is_map(const App *app, Rect clip) {
    const Layout *layout = &app->window.layout;
    if (fabsf(clip.w - layout->task_map.area.w) + fabsf(clip.x - layout->task_map.area.x) +
            fabsf(clip.y - layout->task_map.area.y) <
        0.1F)
        return true;
    for (uint32_t i = 0; i < layout->viewports.count; i++) {
        const Rect map = layout->viewports.at[i].shown;
        if (fabsf(map.x - clip.x) + fabsf(map.y - clip.y) + fabsf(map.w - clip.w) +
                fabsf(map.h - clip.h) <
            0.1F)
            return true;
    }
    return false;
}

/* In the editor the slide is drawn small, and the strip of slides scrolls. */
static bool is_in_miniature(const App *app, Rect box) {
    const aoe_point middle = rect_centre(box);
    const Rect strip = app->window.layout.strip;
    return live_is_slide_in_edit(&app->editor.live) &&
           (rect_contains(app->window.layout.slide, middle) ||
            (middle.x < strip.x + strip.w && middle.y > strip.y));
}

typedef struct {
    uint32_t width, height; /* in the pixels of the system or the browser */
    float density;
    bool is_touch;
} Device;

static const Device devices[] = {
    {360, 560, 2, true},    {360, 640, 3, true},    {390, 844, 3, true},
    {780, 330, 2, true},    {768, 1024, 2, true},   {1024, 768, 1, false},
    {1280, 1024, 1, false}, {1920, 1080, 1, false}, {3840, 2160, 1, false}};

static void draw_on(App *app, Device device) {
    app->window.appearance.density = device.density;
    app->window.appearance.is_touch = device.is_touch;
    app_draw(app, &canvas, (uint32_t)((float)device.width * device.density),
             (uint32_t)((float)device.height * device.density));
}

/* In pixels. A slide on an upright screen is measured by its width. */
static float least_text(const App *app, Device device) {
    const float share = app->editor.live.is_presenting
                            ? fminf((float)device.height, (float)device.width) / 40
                            : (float)device.height / 60;
    return fmaxf(share, 13) * device.density - 0.01F;
}

/* A menu or an overlay hides what was drawn before its own surface. */
static const Draw *first_in_sight(const App *app) {
    const Draw *first = canvas.draws.at;
    for (uint32_t i = 0; app->window.layout.has_top_layer && i < canvas.draws.count; i++)
        if (canvas.draws.at[i].kind == DRAW_RECT && canvas.draws.at[i].rect.corner >= 12 &&
            canvas.draws.at[i].colour == theme_of(&app->window.appearance)->panel)
            first = &canvas.draws.at[i];
    return first;
}

/* Words are cut with an ellipsis after a letter. One after a digit marks a count as pending. */
static bool is_cut_short(const App *app, const char *text) {
    const size_t length = strlen(text);
    return length > strlen("…") && strcmp(text + length - strlen("…"), "…") == 0 &&
           !strchr("0123456789% ", text[length - strlen("…") - 1]) &&
           !app->window.layout.has_top_layer && !live_is_slide_in_edit(&app->editor.live);
}

static void check_text(const App *app, Device device, const char *where, bool may_be_cut) {
    const Layout *layout = &app->window.layout;
    LIST(Rect) boxes = {0};
    Rect clip = canvas_area(&canvas);
    for (const Draw *draw = first_in_sight(app); draw < canvas.draws.at + canvas.draws.count;
         draw++) {
        if (draw->kind == DRAW_CLIP)
            clip = draw->rect.area;
        if (draw->kind != DRAW_TEXT)
            continue;
        const char *text = canvas.letters.at + draw->text.first;
        const Rect box = box_of_text(draw);
        if (!*text || (is_in_miniature(app, box) && !layout->has_top_layer))
            continue;
        require(draw->text.size * canvas.scale >= least_text(app, device), "%s: '%s' is small",
                where, text);
        if (!layout->has_top_layer && is_map(app, clip))
            continue;
        require(may_be_cut || !is_cut_short(app, text), "%s: '%s' is cut short", where, text);
        const bool is_hidden = box.y < clip.y || box.y + box.h > clip.y + clip.h;
        const bool can_be_reached =
            layout->max_scroll > 0 && clip.y >= layout->scroller.y - 0.1F &&
            box.y + box.h <= layout->scroller.y + layout->scroller.h + layout->max_scroll;
        require((!is_hidden || can_be_reached) && box.x >= clip.x &&
                    box.x + box.w <= clip.x + clip.w,
                "%s: '%s' is cut off", where, text);
        if (is_hidden)
            continue;
        for (uint32_t i = 0; i < boxes.count; i++)
            require(!overlap(box, boxes.at[i]), "%s: '%s' overlaps text at %g, %g", where, text,
                    boxes.at[i].x, boxes.at[i].y);
        LIST_PUSH(boxes, box);
    }
    free(boxes.at);
}

static void check_controls(const App *app, Device device, const char *where) {
    const Layout *layout = &app->window.layout;
    const Rect all = canvas_area(&canvas);
    const float least = device.is_touch ? 43.9F * device.density / layout->scale : 0;
    for (uint32_t i = layout->first_on_top; i < layout->hotspots.count; i++) {
        const Rect area = layout->hotspots.at[i].area;
        const uint32_t action = layout->hotspots.at[i].command.action;
        const bool is_scrolled_out =
            layout->max_scroll > 0 &&
            area.y + area.h > layout->scroller.y + layout->scroller.h - 0.1F;
        if (action == ACTION_NONE || action == ACTION_EDIT_TEXT || is_in_miniature(app, area))
            continue;
        require(area.x >= 0 && area.x + area.w <= all.w + 0.1F && area.y + area.h <= all.h + 0.1F,
                "%s: the control of action %u is cut off", where, action);
        if (action == ACTION_OPEN_LINK) /* it is as large as its words */
            continue;
        const bool is_cut_short = app->window.what_if_share > 0 && in_world(app, area);
        require(area.w >= least && (area.h >= least || is_scrolled_out || is_cut_short),
                "%s: the control of action %u is small", where, action);
    }
}

static void check_everywhere(App *app, const char *what, bool may_be_cut) {
    static const char broken_listing[] =
        "A line of a listing is too long for the slide, and is broken.\n";
    for (uint32_t i = 0; i < COUNT_OF(devices); i++) {
        const Label where =
            label("%s, %s, text size %u, %ux%u", app_title(app).text, what,
                  app->window.appearance.text_size, devices[i].width, devices[i].height);
        draw_on(app, devices[i]);
        check_text(app, devices[i], where.text, may_be_cut);
        check_controls(app, devices[i], where.text);
        const char *problems = text_of(&app->window.layout.problems);
        const bool wraps_upright =
            devices[i].width < devices[i].height && strcmp(problems, broken_listing) == 0;
        require(may_be_cut || wraps_upright || app->window.layout.problems.count == 0, "%s: %s",
                where.text, problems);
    }
}

static void check(App *app, const char *what, bool may_be_cut) {
    app->window.is_live = true;
    app->window.appearance.reduces_motion = true;
    app->window.notice.seconds_left = 0;
    draw_on(app, (Device){1024, 768, 1, false});
    app_advance(app, 0, 0);
    if (shows_map(settings_of(app)) && settings_of(app)->view != VIEW_STEPS)
        live_slide_settle(&app->slide, 0);
    playback_seek(&app->slide.playback, app->slide.playback.length / 3);
    app_advance(app, 0, 0);
    check_everywhere(app, what, may_be_cut);
}

TEST(every_view_mode_and_detector_works_or_says_why_not) {
    App *app = app_for("uniform");
    command(app, do_set(FIELD_COUNT, 400));
    for (uint32_t i = 0; i < MODES * VIEWS * detector_count_2d(); i++) {
        const View view = i / detector_count_2d() % VIEWS;
        const Mode mode = i / detector_count_2d() / VIEWS;
        command(app, do_set(FIELD_MODE, MODE_CASTS)); /* the one mode that offers every view */
        command(app, do_set(FIELD_VIEW, view));
        command(app, do_set(FIELD_MODE, mode));
        command(app, do_action(ACTION_DETECTOR, i % detector_count_2d()));
        check(app, "the figures", false);
        assert_int_equal(canvas_says(&canvas, "Switch to casts"),
                         view == VIEW_STEPS
                             ? !mode_type(mode)->operations
                             : view == VIEW_CHARTS && !mode_has(mode, FEATURE_AIMING));
        for (uint32_t d = 0; d < detector_count(); d++)
            if (shown_detectors(settings_of(app)) >> d & 1) {
                assert_true(record_of(app, d));
                assert_true(record_of(app, d)->status == AOE_OK);
            }
    }
    app_destroy(app);
}

TEST(panels_fit_at_every_text_size) {
    App *app = app_for("barrage");
    for (app->window.appearance.text_size = 0; app->window.appearance.text_size < TEXT_SIZES;
         app->window.appearance.text_size++) {
        for (uint32_t i = 0; i < PANELS + VIEWS; i++) {
            command(app, do_set(FIELD_PANEL, i % PANELS));
            command(app, do_set(FIELD_VIEW, i < PANELS ? VIEW_SANDBOX : i - PANELS));
            check(app, panel_name(i % PANELS), false);
        }
    }
    app_destroy(app);
}

TEST(every_diagram_fits) {
    static const uint32_t counts[] = {5, 12, 200, 5000};
    App *app = app_for("uniform");
    set(app, FIELD_DIAGRAM, true);
    for (uint32_t i = 0; i < COUNT_OF(counts) * detector_count_2d(); i++) {
        const uint32_t count = counts[i / detector_count_2d()];
        set(app, FIELD_COUNT, count);
        act(app, ACTION_DETECTOR, i % detector_count_2d());
        for (uint32_t j = 0; j <= OPERATIONS; j++) {
            if (j == 0)
                set(app, FIELD_VIEW, VIEW_SANDBOX);
            else
                act(app, ACTION_SHOW_STEPS, j - 1);
            app->editor.live.is_presenting = (i + j) % 2;
            if (j < OPERATIONS || world_of(app)->count < 1000)
                check(app, "a diagram", false);
        }
        set(app, FIELD_MODE, MODE_CASTS);
        set(app, FIELD_SIZES, SIZES_POINTS);
    }
    app_destroy(app);
}

TEST(the_first_screen_has_few_controls_and_explains_itself) {
    App *app = app_for("clustered");
    app->editor.live.setup.settings.words = (Words){0};
    app->window.shows_hint = true;
    app->window.tour.is_offered = true;
    check(app, "the first screen", false);
    assert_in_range(app->window.layout.hotspots.count, 1, 33);
    for (uint32_t i = 0; i < COUNT_OF(devices); i++) {
        draw_on(app, devices[i]);
        static const char *const words[] = {"Brute force", "Grid",          "Quadtree",
                                            "comparisons", "hit, of 2,000", "compared, missed",
                                            "to cast.",    "Take the tour"};
        for (uint32_t word = 0; word < COUNT_OF(words); word++)
            require(canvas_says(&canvas, words[word]), "no '%s' at %u", words[word],
                    devices[i].width);
    }
    app->window.appearance.lists_all = true;
    for (uint32_t columns = 0; columns < COLUMN_SETS; columns++) {
        app->window.appearance.columns = columns;
        check(app, "every detector", false);
    }
    app_destroy(app);
}

TEST(the_figures_of_a_large_world_fit_their_cards) {
    App *app = app_for("giant-map");
    check(app, "large figures", false);
    act(app, ACTION_DETECTOR, detector_named("brute"));
    check(app, "large figures", false);
    app_destroy(app);
}

TEST(every_menu_and_overlay_fits) {
    static const ActionId overlays[] = {ACTION_HELP, ACTION_SCENES, ACTION_FIND, ACTION_SAVE_AS};
    App *app = app_for("uniform");
    check(app, "no menu", false);
    for (uint32_t i = 0; i < MODES * 2; i++) {
        set(app, FIELD_MODE, i % MODES);
        app->window.appearance.text_size = i < MODES ? 0 : TEXT_SIZES - 1;
        for (MenuId id = 1; id < MENUS; id++) {
            modal_open(&app->window.open, MODAL_MENU, id);
            check_everywhere(app, label("menu %u", id).text, false);
        }
    }
    for (uint32_t i = 0; i < COUNT_OF(overlays); i++) {
        app->window.open.count = 0;
        act(app, overlays[i], 0);
        check_everywhere(app, label("overlay %u", i).text, false);
    }
    app_destroy(app);
}

TEST(every_chart_fits) {
    App *app = app_for("dozen");
    for (Chart chart = 0; chart < CHARTS; chart++) {
        act(app, ACTION_SHOW_CHART, chart);
        app_measure(app, 0);
        check(app, chart_name(chart), false);
    }
    app_destroy(app);
}

TEST(no_notice_covers_the_world) {
    App *app = app_for("uniform");
    app->window.is_live = true;
    Message message;
    tell_error(&message, "%0900d", 7);
    notice_show(&app->window.notice, &message);
    app_draw(app, &canvas, 1024, 768);
    assert_true(canvas_says(&canvas, "0007"));
    for (const Draw *draw = canvas.draws.at; draw < canvas.draws.at + canvas.draws.count; draw++)
        assert_false(draw->kind == DRAW_TEXT && in_world(app, box_of_text(draw)));
    app_destroy(app);
}

static void check_slides(const char *name) {
    App *app = app_for(name);
    for (uint32_t slide = 1; slide <= app->editor.document.slide_count; slide++) {
        command(app, do_action(ACTION_SLIDE, slide));
        for (uint32_t i = 0; i < 3; i++) {
            app->editor.live.is_presenting = i > 0;
            app->window.appearance = (Appearance){.text_size = i == 2 ? TEXT_SIZES - 1 : 0};
            check(app, i ? "presenting" : "editing", i == 2);
        }
    }
    app_destroy(app);
}

TEST(every_slide_fits) {
    check_slides("lecture");
    check_slides("lecture-2");
    check_slides("meetup");
    check_slides("tour");
    check_slides("exercises");
    check_slides("exercises-2");
}

/* On a phone the slide is cut short while they are open, so only they are checked there. */
TEST(every_control_fits_on_every_slide_of_the_lecture) {
    App *app = app_for("lecture");
    app->window.is_live = true;
    for (uint32_t slide = 1; slide <= app->editor.document.slide_count; slide++) {
        act(app, ACTION_SLIDE, slide);
        act(app, ACTION_WHAT_IF, 0);
        act(app, ACTION_OPTION, -1);
        app->window.notice.seconds_left = 0;
        app->window.what_if_share = 1;
        for (uint32_t i = 0; i < COUNT_OF(devices); i++) {
            const Label where =
                label("slide %u, %ux%u", slide, devices[i].width, devices[i].height);
            draw_on(app, devices[i]);
            check_controls(app, devices[i], where.text);
            assert_true(canvas_says(&canvas, "Put the slide back"));
            if (devices[i].width < 1024)
                continue;
            check_text(app, devices[i], where.text, true);
            require(app->window.layout.max_scroll == 0, "%s: the controls scroll", where.text);
        }
    }
    app_destroy(app);
}

static Rect first_map(const App *app) {
    const Layout *layout = &app->window.layout;
    return layout->viewports.count > 0 ? layout->viewports.at[0].area : layout->task_map.area;
}

static void check_picture_stays(App *app) {
    Message message;
    tell(&message, "Saved to /home/someone/talks/first-lecture/aoe-scene-2.json");
    app->window.is_live = true;
    for (uint32_t i = 0; i < COUNT_OF(devices); i++) {
        app->window.notice.seconds_left = 0;
        draw_on(app, devices[i]);
        const Rect before = first_map(app);
        notice_show(&app->window.notice, &message);
        draw_on(app, devices[i]);
        const Rect after = first_map(app);
        assert_true(canvas_says(&canvas, "Saved to"));
        require(before.h > 0 && before.y == after.y && before.h == after.h && before.w == after.w,
                "%s: the picture moves at %u", app_title(app).text, devices[i].width);
    }
}

TEST(the_picture_stays_put_when_a_message_comes) {
    App *app = app_for("clustered");
    for (View view = 0; view <= VIEW_STEPS; view++) {
        set(app, FIELD_VIEW, view);
        check_picture_stays(app);
    }
    act(app, ACTION_PATH_TASK, 0);
    check_picture_stays(app);
    app_destroy(app);
    app = app_for("lecture");
    for (uint32_t slide = 10; slide <= 22; slide++) {
        act(app, ACTION_SLIDE, slide);
        check_picture_stays(app);
    }
    app_destroy(app);
}

TEST(on_a_phone_choosing_a_card_pushes_no_other_out) {
    App *app = app_for("clustered");
    app->editor.live.setup.settings.words = (Words){0};
    app->window.is_live = true;
    app->window.appearance.reduces_motion = true;
    for (uint32_t detector = 0; detector < 3; detector++) {
        act(app, ACTION_DETECTOR, detector);
        draw_on(app, (Device){360, 640, 3, true});
        uint32_t cards = 0;
        for (uint32_t i = 0; i < app->window.layout.hotspots.count; i++)
            cards += app->window.layout.hotspots.at[i].command.action == ACTION_DETECTOR &&
                     app->window.layout.hotspots.at[i].area.h > 50;
        assert_int_equal(cards, 3);
    }
    app_destroy(app);
}

TEST(every_task_of_the_path_fits) {
    App *app = app_for("clustered");
    for (uint32_t place = 0; place < path_length(); place++) {
        act(app, ACTION_PATH_TASK, place);
        act(app, ACTION_TASK_PICK,
            lowest_pick(exercise_of(&app->slide)->task->steps[0].options | pick_of(63)));
        act(app, ACTION_TASK_ANSWER, 0);
        app->window.notice.seconds_left = 0;
        check(app, "a task", false);
    }
    act(app, ACTION_MENU, MENU_TASKS);
    check(app, "the tasks", false);
    app_destroy(app);
}

TEST(long_words_leave_room_for_the_world) {
    App *app = app_for(TESTS_FOLDER "/faults/long-caption.json");
    for (uint32_t i = 0; i < 2; i++) {
        app->editor.live.is_presenting = i;
        check(app, "a long caption", true);
        draw_on(app, (Device){1280, 720, 1, false});
        assert_true(app->window.layout.viewports.count == 1);
        assert_true(canvas_says(&canvas, "…"));
        assert_contains(text_of(&app->window.layout.problems), "The caption does not fit");
        assert_true(app->window.layout.viewports.at[0].area.h * app->window.layout.scale >
                    720 * 0.4);
    }
    app_destroy(app);
}

TEST(a_slide_without_figures_shows_no_count_in_any_view) {
    App *app = app_for("uniform");
    act(app, ACTION_PRESENT, 0);
    for (uint32_t i = 0; i < 8; i++) {
        set(app, FIELD_WORK, i < 4);
        set(app, FIELD_VIEW, (View[]){VIEW_SANDBOX, VIEW_STEPS, VIEW_COMPARE, VIEW_COMPARE}[i % 4]);
        set(app, FIELD_RACE, i % 4 == 3);
        check(app, "no figures", false);
        assert_int_equal(canvas_says(&canvas, "µs"), i < 4);
    }
    app_destroy(app);
}

TEST(cells_far_too_small_bring_an_offer) {
    enter_folder();
    write_text("wide.csv", "x,y\n0,0\n70000,100\n35000,50000\n34000,26000\n100,49000\n");
    App *app = app_for("wide.csv");
    set(app, FIELD_DETECTOR, detector_named("grid"));
    check(app, "the offer", false);
    assert_true(canvas_says(&canvas, "use size 60,000"));
    set(app, FIELD_CELL, fitting_cell_size(world_of(app)));
    check(app, "the offer taken", false);
    assert_false(canvas_says(&canvas, "use size"));
    app_destroy(app);
    leave_folder();
    canvas_free(&canvas);
}

RUN(T(every_control_fits_on_every_slide_of_the_lecture),
    T(the_picture_stays_put_when_a_message_comes),
    T(on_a_phone_choosing_a_card_pushes_no_other_out), T(every_task_of_the_path_fits),
    T(every_view_mode_and_detector_works_or_says_why_not), T(panels_fit_at_every_text_size),
    T(every_diagram_fits), T(the_first_screen_has_few_controls_and_explains_itself),
    T(the_figures_of_a_large_world_fit_their_cards), T(every_menu_and_overlay_fits),
    T(every_chart_fits), T(no_notice_covers_the_world), T(every_slide_fits),
    T(long_words_leave_room_for_the_world), T(a_slide_without_figures_shows_no_count_in_any_view),
    T(cells_far_too_small_bring_an_offer))
