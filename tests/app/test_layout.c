/* Every screen, at the sizes of real projectors: text is large enough, whole and apart. */
#include "support/apps.h"

#include "app/teach/playback.h"
#include "app/views/frame.h"

static Canvas canvas;

static Rect box_of_text(const Draw *draw) {
    const float width = text_width(canvas.fonts, draw->text.face, draw->text.size,
                                   canvas.letters.at + draw->text.first);
    return (Rect){draw->text.x - width * (float)draw->text.align / 2,
                  draw->text.y - draw->text.size * CAPITAL_HEIGHT, width,
                  draw->text.size * CAPITAL_HEIGHT};
}

static bool overlap(Rect a, Rect b) {
    return a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
}

static bool in_world(const App *app, Rect box) {
    return viewport_at(&app->layout, (aoe_point){box.x + box.w / 2, box.y}) != NULL;
}

static void check_text(const App *app, const char *where, bool may_scroll) {
    Rect boxes[400];
    uint32_t count = 0;
    Rect clip = canvas_area(&canvas);
    for (const Draw *draw = canvas.draws.at; draw < canvas.draws.at + canvas.draws.count; draw++) {
        if (draw->kind == DRAW_CLIP)
            clip = draw->rect.area;
        if (draw->kind != DRAW_TEXT)
            continue;
        const char *text = canvas.letters.at + draw->text.first;
        const Rect box = box_of_text(draw);
        require(draw->text.size * canvas.scale >=
                    (float)canvas.height / (app->look.is_presenting ? 40.01F : 60.01F),
                "%s: '%s' is small", where, text);
        const bool is_hidden = box.y < clip.y || box.y + box.h > clip.y + clip.h;
        if (!*text || (may_scroll && is_hidden) ||
            (clip.w < canvas_area(&canvas).w - 1 && in_world(app, clip)) ||
            count == COUNT_OF(boxes))
            continue;
        require(!is_hidden && box.x >= clip.x && box.x + box.w <= clip.x + clip.w,
                "%s: '%s' is cut off", where, text);
        for (uint32_t i = 0; i < count; i++)
            require(!overlap(box, boxes[i]), "%s: '%s' overlaps text at %g, %g", where, text,
                    boxes[i].x, boxes[i].y);
        boxes[count++] = box;
    }
}

static void check(App *app, const char *what, bool may_scroll) {
    static const uint32_t sizes[][2] = {{1024, 768}, {1280, 1024}, {1920, 1080}, {3840, 2160}};
    app->is_live = true;
    app->notice.until = 0;
    draw_frame(app, &app->layout, &canvas, 1024, 768);
    app_advance(app, 0);
    if (app->setup.settings.view != VIEW_CHARTS)
        app_settle(app, 0);
    playback_seek(app, playback_length(app) / 3);
    playback_update(app, 0);
    for (uint32_t i = 0; i < COUNT_OF(sizes); i++) {
        draw_frame(app, &app->layout, &canvas, sizes[i][0], sizes[i][1]);
        check_text(app,
                   label("%s, %s, text size %u, %ux%u", app_title(app).text, what,
                         app->look.text_size, sizes[i][0], sizes[i][1])
                       .text,
                   may_scroll);
    }
}

static bool says(const char *words) {
    for (uint32_t at = 0; at < canvas.letters.count; at += strlen(canvas.letters.at + at) + 1)
        if (strstr(canvas.letters.at + at, words))
            return true;
    return false;
}

TEST(every_view_mode_and_detector_works_or_says_why_not) {
    App *app = app_for("uniform");
    run_command(app, do_set(FIELD_COUNT, 400));
    for (uint32_t i = 0; i < MODES * VIEWS * aoe_detector_count(); i++) {
        const View view = i / aoe_detector_count() % VIEWS;
        const Mode mode = i / aoe_detector_count() / VIEWS;
        run_command(app, do_set(FIELD_MODE, mode));
        run_command(app, do_set(FIELD_VIEW, view));
        run_command(app, do_action(ACTION_DETECTOR, i % aoe_detector_count()));
        check(app, "the figures", false);
        assert_int_equal(says("Switch to casts"), mode != MODE_CASTS && view >= VIEW_STEPS);
        for (uint32_t d = 0; d < aoe_detector_count(); d++)
            if (shown_detectors(&app->setup.settings) >> d & 1)
                assert_true(app_record(app, d) && app_record(app, d)->status == AOE_OK);
    }
    app_destroy(app);
}

TEST(panels_fit_at_every_text_size) {
    App *app = app_for("barrage");
    for (app->look.text_size = 0; app->look.text_size < TEXT_SIZES; app->look.text_size++) {
        for (uint32_t i = 0; i < PANELS + VIEWS; i++) {
            run_command(app, do_set(FIELD_PANEL, i % PANELS));
            run_command(app, do_set(FIELD_VIEW, i < PANELS ? VIEW_SANDBOX : i - PANELS));
            check(app, panel_name(i % PANELS), app->look.text_size > 0);
        }
    }
    app_destroy(app);
}

TEST(every_slide_fits) {
    App *app = app_for("lecture");
    for (uint32_t slide = 1; slide <= app->slides.count; slide++) {
        run_command(app, do_action(ACTION_SLIDE, slide));
        for (uint32_t i = 0; i < 3; i++) {
            app->look = (Look){.is_presenting = i > 0, .text_size = i == 2 ? TEXT_SIZES - 1 : 0};
            check(app, i ? "presenting" : "editing", i == 2);
        }
    }
    app_destroy(app);
    canvas_free(&canvas);
}

RUN(T(every_view_mode_and_detector_works_or_says_why_not), T(panels_fit_at_every_text_size),
    T(every_slide_fits))
