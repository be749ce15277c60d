/* Typing, questions and "Save as". */
#include "app/shell/input.h"
#include "app/shell/text_input.h"
#include "app/shell/window.h"
#include "support/apps.h"

static Canvas canvas;

static void draw(App *app) {
    app_draw(app, &canvas, 1600, 900);
    pass(app, 0);
    app_draw(app, &canvas, 1600, 900);
}

static App *editing(const char *name, uint32_t slide) {
    App *app = app_for(name);
    app->window.is_live = true;
    act(app, ACTION_CLOSE, 0);
    act(app, ACTION_SLIDE, slide);
    draw(app);
    return app;
}

static void type(App *app, uint32_t kind, const char *text) {
    SDL_Event event = {.type = kind};
    (void)snprintf(kind == SDL_TEXTINPUT ? event.text.text : event.edit.text,
                   sizeof event.text.text, "%s", text);
    input_handle(app, &event, "", 1);
    draw(app);
}

static void key(App *app, SDL_Keycode code, uint16_t modifiers) {
    input_handle(
        app, &(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = {.sym = code, .mod = modifiers}}},
        "", 1);
    draw(app);
}

static const Settings *stored(const App *app, uint32_t slide) {
    return &document_page(&app->editor.document, slide)->settings;
}

TEST(accents_input_methods_and_the_clipboard) {
    assert_int_equal(SDL_Init(SDL_INIT_VIDEO), 0);
    App *app = editing("new-talk", 1);
    act(app, ACTION_EDIT_TEXT, TYPING_TITLE);
    type(app, SDL_TEXTINPUT, "café Θ");
    type(app, SDL_TEXTEDITING, "ни");
    assert_true(canvas_says(&canvas, "ни"));
    key(app, SDLK_BACKSPACE, 0); /* it is the input method's */
    assert_string_equal(stored(app, 1)->words.title, "café Θ");
    type(app, SDL_TEXTINPUT, "нить");
    key(app, SDLK_BACKSPACE, 0);
    assert_string_equal(stored(app, 1)->words.title, "café Θнит");

    key(app, SDLK_HOME, 0);
    for (uint32_t i = 0; i < 4; i++)
        key(app, SDLK_RIGHT, KMOD_SHIFT);
    key(app, 'x', KMOD_CTRL);
    key(app, SDLK_END, 0);
    key(app, 'v', KMOD_CTRL);
    assert_string_equal(stored(app, 1)->words.title, " Θнитcafé");
    key(app, 'z', KMOD_CTRL);
    assert_string_equal(stored(app, 1)->words.title, "");
    app_destroy(app);
    SDL_Quit();
}

TEST(the_text_follows_a_copy_that_the_host_edits) {
    static const struct {
        const char *before, *copy;
        uint32_t cursor;
        const char *after;
    } cases[] = {
        {"ab", "aab", 1, "aab"},
        {"кот", "кит", 4, "кит"}, /* the two letters share their first byte */
        {"é", "©", 0, "©"},       /* and these their last */
        {"teh cat", "the cat", 3, "the cat"},
        {"a😀", "a", 1, "a"},
        {"a", "", 0, ""},
        {"- a", "- a\n", 4, "- a\n- "},
    };
    App *app = editing("new-talk", 1);
    act(app, ACTION_EDIT_TEXT, TYPING_BODY);
    for (uint32_t i = 0; i < COUNT_OF(cases); i++) {
        text_input_follow_copy(app, cases[i].before, 0, 0);
        text_input_follow_copy(app, cases[i].copy, cases[i].cursor, cases[i].cursor);
        assert_string_equal(stored(app, 1)->words.body, cases[i].after);
    }
    text_input_follow_copy(app, "cut", 9000, 9000);
    assert_int_equal(app->window.typing.edit.cursor, 3);
    app_destroy(app);
}

TEST(a_full_text_refuses_more_and_one_that_is_cut_gets_a_warning) {
    App *app = editing("new-talk", 1);
    act(app, ACTION_EDIT_TEXT, TYPING_TITLE);
    for (uint32_t i = 0; i < 22; i++)
        type(app, SDL_TEXTINPUT, "ΩΩΩΩΩΩΩΩ");
    assert_int_equal(strlen(stored(app, 1)->words.title), 19 * 16);
    assert_contains(app->window.notice.message.words.text, "at most 319 bytes");
    act(app, ACTION_EDIT_TEXT, TYPING_BODY);
    for (uint32_t i = 0; i < 40; i++)
        type(app, SDL_TEXTINPUT, "line\n");
    assert_true(canvas_says(&canvas, "does not fit the slide"));
    app_destroy(app);
}

TEST(a_question_gives_nothing_away_in_any_view) {
    enter_folder();
    for (View view = 0; view < VIEWS; view++) {
        write_text("ask.json",
                   label("{\"format\":1,\"slides\":[{\"ask\":true,\"explain\":true,\"diagram\":"
                         "true,\"view\":\"%s\",\"caption\":\"Hit: {hits}.\"}]}",
                         view_name(view))
                       .text);
        App *app = app_for("ask.json");
        draw(app);
        assert_true(canvas_says(&canvas, "Hit: ____."));
        for (const Crowd *crowd = canvas.crowds.at; crowd < canvas.crowds.at + canvas.crowds.count;
             crowd++)
            for (aoe_id id = 0; crowd->marks && id < crowd->count; id++)
                assert_int_equal(crowd->marks[id], MARK_UNSEEN);
        assert_false(canvas_says(&canvas, "fewest"));
        act(app, ACTION_PAGE, 1);
        draw(app);
        assert_false(canvas_says(&canvas, "Hit: ____."));
        app_destroy(app);
    }
    leave_folder();
}

TEST(the_pen_and_the_overview_change_no_document) {
    App *app = app_for(TESTS_FOLDER "/scene/talk-1.json");
    app->window.is_live = true;
    const uint32_t version = app->editor.document.version;
    draw(app);
    act(app, ACTION_PEN, 1);
    act(app, ACTION_DRAW, 0);
    assert_int_equal(app->window.pen.shown, 1);
    act(app, ACTION_OVERVIEW, 0);
    act(app, ACTION_SLIDE, 5);
    assert_int_equal(app->window.pen.shown, 0);
    assert_int_equal(app->editor.document.version, version);
    app_destroy(app);
}

TEST(save_as_asks_before_it_replaces_a_file) {
    enter_folder();
    write_text("talk.json", "someone else's");
    App *app = editing("new-talk", 1);
    act(app, ACTION_SAVE_AS, 0);
    key(app, SDLK_RETURN, 0);
    key(app, SDLK_RETURN, 0);
    assert_true(canvas_says(&canvas, "exists already"));
    assert_int_equal(path_info("talk.json").size, strlen("someone else's"));
    act(app, ACTION_CONFIRM_FILE, 1);
    draw(app);
    assert_false(canvas_says(&canvas, "not saved"));
    assert_string_equal(path_name(app->disk.picker.recent[0].text), "talk.json");
    app_destroy(app);
    app = app_for("talk.json");
    assert_int_equal(app->editor.document.slide_count, 1);
    app_destroy(app);
    leave_folder();
    canvas_free(&canvas);
}

#if SDL_VERSION_ATLEAST(2, 0, 22)
static void compose_at_length(App *app, const char *text) {
    const SDL_Event event = {.editExt = {.type = SDL_TEXTEDITING_EXT, .text = SDL_strdup(text)}};
    input_handle(app, &event, "", 1);
    draw(app); /* NOLINT(clang-analyzer-unix.Malloc): the window frees the text */
}
#endif

TEST(a_long_composition_is_shown_and_cut_between_characters) {
#if SDL_VERSION_ATLEAST(2, 0, 22)
    App *app = editing("new-talk", 1);
    const char *composition = app->window.typing.edit.composition;
    compose_at_length(app, "пока ничего не набирают");
    assert_string_equal(composition, "");
    act(app, ACTION_EDIT_TEXT, TYPING_TITLE);
    compose_at_length(app, "кто стоит внутри этого круга");
    assert_true(canvas_says(&canvas, "круга"));
    char letters[201] = "";
    for (size_t at = 0; at < 200; at += 2)
        (void)put_character(letters + at, 0x44F); /* two bytes each */
    compose_at_length(app, letters);
    assert_in_range(strlen(composition), 100, 198);
    assert_int_equal(strlen(composition) % 2, 0);
    app_destroy(app);
    canvas_free(&canvas);
#else
    skip();
#endif
}

TEST(slides_go_to_the_other_display_if_there_is_one) {
    assert_int_equal(display_for_slides(0, 2), 1);
    assert_int_equal(display_for_slides(1, 2), 0);
    assert_int_equal(display_for_slides(1, 1), 0);
    assert_int_equal(display_for_slides(-1, 2), 1);
}

TEST(the_pen_has_its_own_undo) {
    App *app = app_for(TESTS_FOLDER "/scene/talk-1.json");
    app->window.is_live = true;
    act(app, ACTION_CLOSE, 0);
    act(app, ACTION_DELETE_SLIDE, 0);
    const uint32_t version = app->editor.document.version;
    act(app, ACTION_PRESENT, 0);
    draw(app);
    act(app, ACTION_PEN, 1);
    for (uint32_t line = 0; line < 2; line++) {
        command(app, (Command){.action = ACTION_DRAW, .phase = PHASE_PRESS});
        command(app, (Command){.action = ACTION_DRAW, .phase = PHASE_DRAG});
    }
    const struct {
        ActionId action;
        int32_t value;
        uint32_t shown;
    } steps[] = {{ACTION_UNDO, -1, 2}, {ACTION_UNDO, 1, 4}, {ACTION_PEN, 0, 0},
                 {ACTION_UNDO, -1, 4}, {ACTION_PEN, 1, 4},  {ACTION_UNDO, -1, 2},
                 {ACTION_UNDO, -1, 0}, {ACTION_UNDO, -1, 0}};
    for (uint32_t i = 0; i < COUNT_OF(steps); i++) {
        act(app, steps[i].action, steps[i].value);
        assert_int_equal(app->window.pen.shown, steps[i].shown);
        assert_int_equal(app->editor.document.version, version);
    }
    app_destroy(app);
}

RUN(T(the_text_follows_a_copy_that_the_host_edits), T(the_pen_has_its_own_undo),
    T(accents_input_methods_and_the_clipboard),
    T(a_full_text_refuses_more_and_one_that_is_cut_gets_a_warning),
    T(a_question_gives_nothing_away_in_any_view), T(the_pen_and_the_overview_change_no_document),
    T(save_as_asks_before_it_replaces_a_file),
    T(a_long_composition_is_shown_and_cut_between_characters),
    T(slides_go_to_the_other_display_if_there_is_one))
