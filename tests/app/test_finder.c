/* "Find a command" knows the usual spellings, and the settings. */
#include "support/events.h"

#include "app/workbench/findables.h"
#include "app/workbench/finder.h"
#include "app/workbench/other_names.h"

static Frame frame_for(App *app) {
    gallery_fill(&app->window.gallery, &app->editor);
    Frame frame = frame_of(&app->slide, app->editor.document.slide_count);
    frame.scope = app_scope(app);
    return frame;
}

/* Empty if nothing is found. */
static Label first_found(App *app, const char *search) {
    const Frame frame = frame_for(app);
    Menu found = {0};
    find_commands(&found, &frame, search);
    const Label text = label("%s", found.entries.count > 0 ? found.entries.at[0].text : "");
    menu_free(&found);
    return text;
}

static void search_for(Session *session, const char *text) {
    send_key(session, SDLK_k, KMOD_LCTRL);
    send_text(session, text);
}

TEST(each_spelling_finds_what_was_meant_first) {
    static const struct {
        const char *search, *first;
    } cases[] = {{"heatmap", "Chart: Heat map"},
                 {"HEAT-MAP", "Chart: Heat map"},
                 {"breakeven", "Chart: Break-even"},
                 {"rtree", "Detector: R-tree"},
                 {"r tree", "Detector: R-tree"},
                 {"zorder", "Detector: Z-order"},
                 {"morton", "Detector: Z-order"},
                 {"kd", "Detector: k-d tree"},
                 {"k-d", "Detector: k-d tree"},
                 {"k–d tree", "Detector: k-d tree"},
                 {"quad tree", "Detector: Quadtree"},
                 {"qaudtree", "Detector: Quadtree"},
                 {"prquadtree", "Detector: PR quadtree"},
                 {"bruteforce", "Detector: Brute force"},
                 {"hash", "Detector: Spatial hash"},
                 {"sweep and prune", "Detector: Sweep"},
                 {"share", "Live web page"},
                 {"html", "Live web page"},
                 {"screenshot", "Picture, as PNG"},
                 {"export gif", "Animation, as GIF"},
                 {"dark", "Change the theme"},
                 {"dark mode", "Change the theme"},
                 {"colour", "Change the theme"},
                 {"color", "Change the theme"},
                 {"full screen", "Fullscreen"},
                 {"font size", "Larger text"},
                 {"shortcuts", "Help"},
                 {"reset", "Whole world"},
                 {"revert", "Undo"},
                 {"doughnut", "Shape: Donut"},
                 {"ring", "Distribution: Ring"},
                 {"clusters", "Distribution: Clustered"},
                 {"3d", "Mode: 3D"},
                 {"the lecture", "Open: The lecture"},
                 {"cell", "Cell size (not used by Quadtree)"},
                 {"cellsize", "Cell size (not used by Quadtree)"},
                 {"cells", "Cells"},
                 {"capacity", "Capacity"},
                 {"max depth", "Depth limit"},
                 {"count", "Entities"},
                 {"cast size", "Radius"},
                 {"budget", "Budget: ms a frame"},
                 {"race speed", "Comparisons/s"},
                 {"capacity 4", "Set “Capacity” to 4"},
                 {"capacity=4.4", "Set “Capacity” to 4"},
                 {"set the radius to 12,5", "Set “Radius” to 12.5"},
                 {"10,000 entities", "Set “Entities” to 10,000"},
                 {"n 20k", "Set “Entities” to 20,000"},
                 {"depth 99", "Set “Depth limit” to its most, 14"},
                 {"capacity -3", "Set “Capacity” to its least, 1"},
                 {"text book", "Grid and quadtree: Textbook"},
                 {"paper", "Grid and quadtree: As in the paper"},
                 {"xyzzy", ""},
                 {"?!", ""},
                 {"25", ""}};
    App *app = app_for("uniform");
    set(app, FIELD_DETECTOR, detector_named("quadtree"));
    for (uint32_t i = 0; i < COUNT_OF(cases); i++) {
        const Label first = first_found(app, cases[i].search);
        require(strcmp(first.text, cases[i].first) == 0, "'%s' finds '%s'", cases[i].search,
                first.text);
    }
    app_destroy(app);
}

static bool has_findable(App *app, const char *name) {
    const Frame frame = frame_for(app);
    const Findables all = findables_of(&frame);
    bool is_there = false;
    for (uint32_t i = 0; i < all.count; i++)
        is_there |= strcmp(all.at[i].entry.text, name) == 0;
    free(all.at);
    return is_there;
}

TEST(other_names_belong_to_entries_that_exist) {
    App *sandbox = app_for("uniform");
    App *talk = app_for("tour");
    act(talk, ACTION_PRESENT, 0);
    for (uint32_t i = 0; other_names(i); i++) {
        const char *name = other_names(i)->name;
        require(has_findable(sandbox, name) || has_findable(talk, name), "nothing is named '%s'",
                name);
    }
    app_destroy(sandbox);
    app_destroy(talk);
}

TEST(a_name_and_a_number_set_an_option_that_the_detector_does_not_use) {
    Session session = session_for("uniform", 1024, 768);
    set(session.app, FIELD_DETECTOR, detector_named("grid"));
    search_for(&session, "capacity 4");
    assert_true(canvas_says(&session.canvas, "not used by Grid"));
    send_key(&session, SDLK_RETURN, 0);
    assert_int_equal(settings_of(session.app)->index_options.capacity, 4);
    assert_int_equal(open_menu(&session.app->window), MENU_NONE);
    end_session(&session);
}

TEST(a_click_moves_a_slider_and_leaves_the_list_open) {
    Session session = session_for("uniform", 1024, 768);
    const WindowState *window = &session.app->window;
    search_for(&session, "depth");
    const Rect track = focused_target(window, &window->layout).area;
    send_click(&session, (aoe_point){track.x + track.w - 1, rect_centre(track).y});
    assert_int_equal(settings_of(session.app)->index_options.depth, 14);
    assert_int_equal(open_menu(window), MENU_FIND);
    end_session(&session);
}

TEST(the_arrows_move_a_slider_and_otherwise_the_cursor) {
    Session session = session_for("uniform", 1024, 768);
    const TextEdit *edit = &session.app->window.typing.edit;
    search_for(&session, "depth");
    const uint32_t depth = settings_of(session.app)->index_options.depth;
    send_key(&session, SDLK_LEFT, 0);
    assert_int_equal(settings_of(session.app)->index_options.depth, depth - 1);
    assert_int_equal(edit->cursor, strlen("depth"));
    send_text(&session, " 3");
    send_key(&session, SDLK_LEFT, 0);
    assert_int_equal(edit->cursor, strlen("depth "));
    end_session(&session);
}

TEST(it_sets_a_presented_slide_and_leaves_the_talk_as_it_is) {
    Session session = session_for("meetup", 1024, 768);
    App *app = session.app;
    act(app, ACTION_SLIDE, 3);
    act(app, ACTION_PRESENT, 0);
    search_for(&session, "cell 25");
    send_key(&session, SDLK_RETURN, 0);
    assert_float_equal(settings_of(app)->index_options.cell_size, 25, 0);
    assert_true(app->editor.live.is_presenting);
    assert_false(editor_has_unsaved_work(&app->editor));
    assert_string_equal(first_found(app, "reset").text, "Put the slide back");
    assert_string_equal(first_found(app, "stop pres").text, "Stop presenting");
    end_session(&session);
}

RUN(T(each_spelling_finds_what_was_meant_first), T(other_names_belong_to_entries_that_exist),
    T(a_name_and_a_number_set_an_option_that_the_detector_does_not_use),
    T(a_click_moves_a_slider_and_leaves_the_list_open),
    T(the_arrows_move_a_slider_and_otherwise_the_cursor),
    T(it_sets_a_presented_slide_and_leaves_the_talk_as_it_is))
