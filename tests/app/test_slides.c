/* Slides with CommonMark, pictures and arrows: writing them, and giving them. */
#include "app/shell/input.h"
#include "app/shell/window.h"
#include "app/ui/markup/markup.h"
#include "base/image_writing.h"
#include "support/apps.h"

static Canvas canvas;

static void draw(App *app) {
    app_draw(app, &canvas, 1600, 900);
    app_tick(app, 0);
    app_draw(app, &canvas, 1600, 900);
}

static App *presenting(const char *slides) {
    Error text;
    error_set(&text, "{\"format\": 2, \"generator\": {\"count\": 50}, \"slides\": [%s]}", slides);
    enter_folder();
    write_text("talk.json", text.text);
    App *app = app_for("talk.json");
    app->window.is_live = true;
    draw(app);
    return app;
}

static App *editing(const char *slides) {
    App *app = presenting(slides);
    act(app, ACTION_CLOSE, 0);
    draw(app);
    return app;
}

static void finish(App *app) {
    app_destroy(app);
    leave_folder();
}

static void key(App *app, SDL_Keycode code, uint16_t modifiers) {
    input_handle(
        app, &(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = {.sym = code, .mod = modifiers}}},
        "", 1);
    draw(app);
}

static void type(App *app, const char *text) {
    for (; *text; text++) {
        if (*text == '\n')
            key(app, SDLK_RETURN, 0);
        else
            command(app, do_with_text(ACTION_TYPE, label("%c", *text).text));
    }
}

static const Settings *stored(const App *app, uint32_t slide) {
    return &document_page(&app->editor.document, slide)->settings;
}

static uint32_t count_of(DrawKind kind) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < canvas.draws.count; i++)
        count += canvas.draws.at[i].kind == kind;
    return count;
}

static void write_png(const char *path, uint32_t colour) {
    uint32_t pixels[4] = {colour, colour, colour, colour};
    const Bytes png = png_of_bitmap(&(Bitmap){2, 2, pixels, NULL});
    FILE *stream = fopen(path, "wb");
    require(stream && fwrite(png.data, 1, png.size, stream) == png.size && fclose(stream) == 0,
            "cannot write %s", path);
    free(png.data);
}

TEST(lists_go_on_and_end) {
    static const char *const cases[][2] = {{"- a\nb", "- a\n- b"},
                                           {"- a\n- b", "- a\n- b"},
                                           {"9. a\nb", "9. a\n10. b"},
                                           {"1. a\n2. b", "1. a\n2. b"},
                                           {"1. a\n - b\nc", "1. a\n   - b\n   - c"},
                                           {"- a\n\nb", "- a\n\nb"},
                                           {"- 3 - 2\nb", "- 3 - 2\n- b"},
                                           {"-1\nb", "-1\nb"},
                                           {"```\n- a\n- - b\n1. c\nd", "```\n- a\n- - b\n1. c\nd"},
                                           {"```\na\n```\n- b\nc", "```\na\n```\n- b\n- c"}};
    for (uint32_t i = 0; i < COUNT_OF(cases); i++) {
        App *app = editing("{\"view\": \"text\"}");
        act(app, ACTION_EDIT_TEXT, TYPING_BODY);
        type(app, cases[i][0]);
        assert_string_equal(stored(app, 1)->words.body, cases[i][1]);
        finish(app);
    }
}

/* 0 if the canvas has no such text. */
static float size_of_text(const char *text) {
    for (const Draw *draw = canvas.draws.at; draw < canvas.draws.at + canvas.draws.count; draw++)
        if (draw->kind == DRAW_TEXT && strcmp(canvas.letters.at + draw->text.first, text) == 0)
            return draw->text.size;
    return 0;
}

static void paste_body(App *app, const char *text) {
    act(app, ACTION_EDIT_TEXT, TYPING_BODY);
    command(app, do_with_text(ACTION_TYPE, text));
    draw(app);
}

static void present(App *app) {
    editor_set_presenting(&app->editor, true);
    app->window.open.count = 0;
    draw(app);
}

static TextBuffer repeated(const char *start, const char *part, uint32_t count) {
    TextBuffer text = {0};
    append_text(&text, start);
    for (uint32_t i = 0; i < count; i++)
        append_text(&text, part);
    return text;
}

TEST(a_listing_keeps_its_tabs_and_breaks_between_words) {
    App *app = editing("{\"view\": \"text\"}");
    const TextBuffer code = repeated("```\nif a:\n\tb\t= 1\n\t", "argument, ", 30);
    paste_body(app, code.at);
    assert_string_equal(stored(app, 1)->words.body, code.at);
    present(app);
    assert_true(canvas_says(&canvas, "    b   = 1"));
    for (const char *line = canvas.letters.at; line < canvas.letters.at + canvas.letters.count;
         line += strlen(line) + 1)
        if (strstr(line, "argument"))
            assert_int_equal(strncmp(line + strspn(line, " "), "argument,", 9), 0);
    free(code.at);
    finish(app);
}

TEST(a_long_cell_wraps_at_the_usual_size) {
    App *app = editing("{\"view\": \"text\"}");
    const TextBuffer table = repeated("|Neighbourhood|Use|\n|-|-|\n|Grid|", "many words ", 30);
    paste_body(app, table.at);
    present(app);
    assert_true(size_of_text("Neighbourhood") == 26);
    free(table.at);
    finish(app);
}

TEST(a_table_past_the_limit_cannot_be_typed) {
    App *app = editing("{\"view\": \"text\", \"body\": \"Before\"}");
    TextBuffer table = repeated("\n\n", "|a", 100);
    const TextBuffer rule = repeated("\n", "|-", 100);
    const TextBuffer rows = repeated("", "\nx", 60);
    append_text(&table, rule.at);
    append_text(&table, rows.at);
    paste_body(app, table.at);
    assert_contains(app->window.notice.message.words.text, "limit of 6,000 cells");
    assert_string_equal(stored(app, 1)->words.body, "Before");
    free(table.at);
    free(rule.at);
    free(rows.at);
    finish(app);
}

TEST(no_warning_of_an_export_is_cut) {
    App *app = editing("{\"view\": \"text\"}");
    for (uint32_t i = 1; i <= 30; i++)
        paste_body(app, label("![](absent-%u.png) ", i).text);
    present(app);
    act(app, ACTION_EXPORT, FORMAT_SVG);
    app_measure(app, 0);
    Bytes list;
    assert_contains(app->window.notice.message.words.text,
                    "aoe-picture.svg-warnings.txt lists them all");
    assert_true(file_read("aoe-picture.svg-warnings.txt", &list, &(Error){0}));
    assert_contains(list.data, "'absent-30.png' is missing");
    free(list.data);
    finish(app);
}

TEST(a_formula_in_a_title_is_plain_text_in_lists) {
    static const char *const cases[][2] = {
        {"Cost: $O(n^2 \\log_2 n)$", "Cost: O(n² log₂ n)"},
        {"$\\frac{n(n-1)}{2} \\le 2^{k+1}$", "(n(n-1))/2 ≤ 2^(k+1)"},
        {"$\\Theta(\\sqrt{n}\\text{ cells})$", "Θ(√n cells)"}};
    for (uint32_t i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(plain_title(cases[i][0]).text, cases[i][1]);
}

TEST(bullets_come_one_by_one_and_go_again) {
    App *app =
        presenting("{\"view\": \"text\", \"reveal\": true, \"body\": \"- Alpha\\n- Beta\"}, {}");
    assert_false(canvas_says(&canvas, "Alpha"));
    key(app, SDLK_PAGEDOWN, 0);
    assert_true(canvas_says(&canvas, "Alpha"));
    assert_true(!canvas_says(&canvas, "Beta"));
    key(app, SDLK_PAGEDOWN, 0);
    assert_true(canvas_says(&canvas, "Beta"));
    key(app, SDLK_PAGEDOWN, 0);
    assert_int_equal(app->editor.live.slide, 2);
    key(app, SDLK_PAGEUP, 0);
    assert_true(canvas_says(&canvas, "Beta"));
    key(app, SDLK_PAGEUP, 0);
    assert_true(canvas_says(&canvas, "Alpha"));
    assert_true(!canvas_says(&canvas, "Beta"));
    finish(app);
}

TEST(a_question_hides_the_text_that_answers_it) {
    App *app = presenting("{\"view\": \"text\", \"ask\": true, \"body\": \"Answer\"},"
                          "{\"ask\": true, \"body\": \"Question\"},"
                          "{\"ask\": true, \"reveal\": true, \"body\": \"Answer\"}");
    for (uint32_t slide = 1; slide <= 3; slide++) {
        assert_int_equal(app->editor.live.slide, slide);
        assert_false(canvas_says(&canvas, "Answer"));
        assert_int_equal(canvas_says(&canvas, "Question"), slide == 2);
        key(app, SDLK_PAGEDOWN, 0);
        assert_int_equal(canvas_says(&canvas, "Answer"), slide != 2);
        key(app, SDLK_PAGEDOWN, 0);
    }
    finish(app);
}

TEST(hidden_slides_are_passed_over_only_while_presenting) {
    App *app = presenting("{\"hidden\": true}, {}, {\"hidden\": true, \"title\": \"Secret\"}, {},"
                          "{\"hidden\": true}");
    static const struct {
        SDL_Keycode key;
        uint32_t slide;
    } steps[] = {{SDLK_PAGEUP, 2},   {SDLK_PAGEDOWN, 4}, {SDLK_PAGEDOWN, 4}, {SDLK_HOME, 2},
                 {SDLK_END, 4},      {'j', 4},           {SDLK_ESCAPE, 4},   {SDLK_ESCAPE, 4},
                 {SDLK_PAGEDOWN, 5}, {SDLK_F5, 4}};
    for (uint32_t i = 0; i < COUNT_OF(steps); i++) {
        key(app, steps[i].key, 0);
        assert_int_equal(app->editor.live.slide, steps[i].slide);
        assert_int_equal(canvas_says(&canvas, "Secret"), !app->editor.live.is_presenting);
    }
    finish(app);
}

TEST(after_j_a_number_and_enter_go_to_that_slide) {
    App *app = presenting("{}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}");
    const uint32_t detector = settings_of(app)->detector;
    key(app, 'j', 0);
    key(app, '1', 0);
    key(app, '9', 0);
    assert_true(canvas_says(&canvas, "There is no slide 19."));
    key(app, SDLK_BACKSPACE, 0);
    key(app, '2', 0);
    assert_int_equal(settings_of(app)->detector, detector);
    key(app, SDLK_RETURN, 0);
    assert_int_equal(app->editor.live.slide, 12);
    assert_int_equal(app->window.open.count, 0);
    finish(app);
}

TEST(a_blank_screen_turns_no_slide) {
    App *app = presenting("{}, {}");
    act(app, ACTION_BLANK, 0);
    act(app, ACTION_PAGE, 1);
    assert_false(app->window.appearance.is_blank);
    assert_int_equal(app->editor.live.slide, 1);
    finish(app);
}

TEST(the_clock_starts_with_the_talk_and_long_notes_scroll) {
    App *app = presenting("{}, {}");
    app_tick(app, 5);
    assert_true(app->window.speaker.seconds == 0);
    act(app, ACTION_PAGE, 1);
    app_tick(app, 5);
    assert_true(app->window.speaker.seconds == 5);
    act(app, ACTION_RESET_CLOCK, 0);
    assert_true(app->window.speaker.seconds == 0);

    char *notes = app->editor.live.setup.settings.words.notes;
    for (uint32_t line = 1; line <= 80; line++)
        (void)snprintf(notes + strlen(notes), 20, "Line-%u\n", line);
    app->window.speaker.is_open = true;
    app->window.speaker.has_pointer = true;
    app_draw_for_speaker(app, &canvas, 1600, 900);
    assert_false(canvas_says(&canvas, "Line-80"));
    app->window.pointer.at = rect_centre(app->window.speaker.layout.scroller);
    for (uint32_t turn = 0; turn < 8; turn++)
        command(app, pointer_wheel(&app->window, -10, WITH_NOTHING));
    app_draw_for_speaker(app, &canvas, 1600, 900);
    assert_true(canvas_says(&canvas, "Line-80"));
    finish(app);
}

TEST(pictures_are_dropped_picked_and_typed_and_travel_inside) {
    App *app = editing("{\"body\": \"Words\"}, {}");
    write_png("a.png", 0xFF112233);
    write_png("b.png", 0xFF445566);
    run_command(app, do_with_text(ACTION_OPEN_PATH, "a.png"));
    draw(app);
    assert_contains(stored(app, 1)->words.body, "Words\n\n![](" IMAGE_SCHEME);

    act(app, ACTION_CHOOSE_PICTURE, PICTURE_AS_LOGO);
    assert_int_equal(app->disk.picker.listing.entries.count, 2);
    run_command(app, do_action(ACTION_PICK_ENTRY, 1));
    draw(app);
    assert_non_null(stored_image(stored(app, 2)->logo));
    act(app, ACTION_EDIT_TEXT, TYPING_BODY);
    type(app, "\n![again](b.png)");
    assert_contains(stored(app, 1)->words.body, stored(app, 2)->logo);

    act(app, ACTION_SAVE, 0);
    Bytes saved;
    assert_true(file_read("talk.json", &saved, &(Error){0}));
    uint32_t copies = 0;
    for (const char *at = strstr(saved.data, "base64,"); at; at = strstr(at + 1, "base64,"))
        copies++;
    assert_int_equal(copies, 2);
    free(saved.data);
    for (uint32_t i = 0; i < 3; i++)
        act(app, ACTION_UNDO, -1);
    assert_string_equal(stored(app, 1)->words.body, "Words");
    assert_string_equal(stored(app, 2)->logo, "");

    write_text("broken.png", "no picture");
    command(app, do_with_text(ACTION_OPEN_PATH, "broken.png"));
    assert_contains(app->window.notice.message.words.text, "broken.png: it is neither");
    finish(app);
}

TEST(an_arrow_is_dragged_labelled_and_erased) {
    App *app = editing("{}");
    act(app, ACTION_SET_TOOL, TOOL_ARROW);
    app->window.pointer.viewport = (Viewport){{0, 0, 1200, 800}, {1, 0, 0}};
    app->window.pointer.at = (aoe_point){100, 200};
    act(app, ACTION_PRESS, 0);
    app->window.pointer.at = (aoe_point){500, 400};
    act(app, ACTION_POINT, 0);
    act(app, ACTION_RELEASE, 0);
    type(app, "Here\n");
    const Arrow arrow = stored(app, 1)->arrows.at[0];
    assert_true(arrow.from.x == 100);
    assert_true(arrow.to.y == 400);
    assert_string_equal(arrow.label, "Here");
    assert_true(canvas_says(&canvas, "Here"));
    act(app, ACTION_ERASE_ARROW, 0);
    assert_int_equal(stored(app, 1)->arrows.count, 0);
    finish(app);
}

TEST(a_slide_is_cut_from_one_talk_and_pasted_into_another) {
    assert_int_equal(SDL_Init(SDL_INIT_VIDEO), 0);
    App *app = editing("{\"title\": \"*Mine*\", \"notes\": \"Say\", \"entities\": [[1, 2]],"
                       "\"arrows\": [[1, 2, 3, 4, \"A\"]]}, {}");
    const Settings original = *stored(app, 1);
    key(app, 'x', KMOD_CTRL);
    assert_int_equal(app->editor.document.slide_count, 1);
    finish(app);
    app = editing("{}, {}");
    key(app, 'v', KMOD_CTRL);
    assert_int_equal(app->editor.live.slide, 2);
    assert_true(settings_equal(stored(app, 2), &original));
    assert_int_equal(world_of(app)->count, 1);
    assert_int_equal(SDL_SetClipboardText("Some words"), 0);
    key(app, 'v', KMOD_CTRL);
    assert_int_equal(app->editor.document.slide_count, 3);
    assert_contains(app->window.notice.message.words.text, "holds no slide");
    finish(app);
    SDL_Quit();
}

TEST(the_editor_names_the_slide_that_has_a_problem) {
    App *app = editing("{\"body\": \"$\\\\foo$ [a](https://example.org) [b](javascript:x)\"}");
    assert_true(canvas_says(&canvas, "Slide 1: A formula has the unknown command \\foo."));
    assert_int_equal(count_of(DRAW_LINK), 1);
    finish(app);
}

TEST(a_locked_talk_has_no_editor) {
    App *app = presenting("{}, {}");
    app->editor.locks_first = true;
    key(app, SDLK_ESCAPE, 0);
    key(app, 'n', KMOD_CTRL);
    editor_set_presenting(&app->editor, false);
    assert_true(app->editor.live.is_presenting);
    assert_int_equal(app->editor.document.slide_count, 2);
    finish(app);
}

TEST(the_thumbnail_of_a_chart_gets_its_curves) {
    App *app = editing("{\"view\": \"charts\"}");
    while (thumbnailer_is_busy(&app->thumbnailer, &app->editor.document, &app->window))
        thumbnailer_update(&app->thumbnailer, &app->editor.document, &app->window);
    assert_false(app->thumbnailer.made.at[0].lacks_chart);
    assert_true(canvas_says(&app->thumbnailer.canvas, "Brute force"));
    finish(app);
}

TEST(a_busy_machine_is_named_only_on_a_slide_that_shows_a_time) {
    const struct {
        const char *fields;
        bool shows_time;
    } cases[] = {
        {"\"big_figure\": \"none\", \"table\": false", false},
        {"\"big_figure\": \"none\", \"table\": false, \"caption\": \"{grid.cast_us}\"", true},
        {"\"big_figure\": \"hits\", \"table\": true", true},
        {"\"big_figure\": \"hits\", \"table\": false, \"view\": \"compare\"", true},
        {"\"big_figure\": \"time\", \"table\": false", true}};
    for (uint32_t i = 0; i < COUNT_OF(cases); i++) {
        App *app = presenting(label("{%s}", cases[i].fields).text);
        pass(app, 0.1);
        for (uint32_t round = 0; round < SAMPLE_COUNT; round++)
            samples_add(&app->slide.live_timing.shown.slowdown, 3);
        app->window.is_live = true;
        app_draw(app, &canvas, 1600, 900);
        assert_int_equal(canvas_says(&canvas, "busy"), cases[i].shows_time);
        finish(app);
    }
}

TEST(a_panel_is_only_as_high_as_its_figures_need) {
    App *app = presenting("{\"big_figure\": \"hits\", \"table\": false}");
    float highest = 0;
    for (const Draw *at = canvas.draws.at; at < canvas.draws.at + canvas.draws.count; at++)
        if (at->kind == DRAW_RECT && at->colour == theme_of(&app->window.appearance)->panel)
            highest = fmaxf(highest, at->rect.area.h);
    assert_true(highest > 100);
    assert_true(highest < canvas_area(&canvas).h / 2);
    finish(app);
}

RUN(T(a_listing_keeps_its_tabs_and_breaks_between_words), T(a_long_cell_wraps_at_the_usual_size),
    T(a_table_past_the_limit_cannot_be_typed), T(no_warning_of_an_export_is_cut),
    T(a_formula_in_a_title_is_plain_text_in_lists),
    T(a_busy_machine_is_named_only_on_a_slide_that_shows_a_time),
    T(a_panel_is_only_as_high_as_its_figures_need), T(the_thumbnail_of_a_chart_gets_its_curves),
    T(lists_go_on_and_end), T(bullets_come_one_by_one_and_go_again),
    T(a_question_hides_the_text_that_answers_it),
    T(hidden_slides_are_passed_over_only_while_presenting),
    T(after_j_a_number_and_enter_go_to_that_slide), T(a_blank_screen_turns_no_slide),
    T(the_clock_starts_with_the_talk_and_long_notes_scroll),
    T(pictures_are_dropped_picked_and_typed_and_travel_inside),
    T(an_arrow_is_dragged_labelled_and_erased),
    T(a_slide_is_cut_from_one_talk_and_pasted_into_another),
    T(the_editor_names_the_slide_that_has_a_problem), T(a_locked_talk_has_no_editor))
