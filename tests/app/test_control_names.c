/* A control is named by the words that can be seen on it. */
#include "support/controls.h"

#include "app/ui/bar.h"

static const Rect first = {10, 10, 100, 40};
static const Rect second = {10, 60, 100, 40};
static Canvas canvas;
static Layout layout;

static Ui two_buttons(void) {
    canvas_begin(&canvas, 400, 300, 2, dark_theme.background);
    layout_begin(&layout, 400, 300, 2);
    const Ui ui = {
        .theme = &dark_theme, .canvas = &canvas, .layout = &layout, .clip = canvas_area(&canvas)};
    ui_plain_button(&ui, first, "Save", (Command){.action = 1}, false);
    ui_plain_button(&ui, second, "Save as", (Command){.action = 2}, false);
    return ui;
}

static void write_on_card(const Ui *ui, Rect area, const char *text) {
    ui_card(ui, area);
    ui_text(ui, area, aligned(note_style(ui), ALIGN_CENTRE), text);
}

TEST(a_name_is_a_whole_text) {
    (void)two_buttons();
    assert_true(rect_contains(first, place_named(&layout, &canvas, "Save")));
    assert_true(rect_contains(second, place_named(&layout, &canvas, "Save as")));
}

TEST(a_later_surface_hides_the_words_under_it) {
    const Ui ui = two_buttons();
    write_on_card(&ui, first, "Open");
    assert_string_equal(control_words(&canvas, first).text, "Open ");
}

TEST(what_is_scrolled_out_of_sight_changes_no_name) {
    Ui ui = two_buttons();
    ui_clip(&ui, second);
    write_on_card(&ui, first, "Open");
    assert_string_equal(control_words(&canvas, first).text, "Save ");
}

TEST(only_what_can_be_pressed_is_listed_and_in_pixels) {
    const Ui ui = two_buttons();
    ui_hotspot(&ui, second, (Command){0});
    char *listed = controls_as_json(&layout, &canvas);
    assert_string_equal(
        listed,
        "{\"controls\":[{\"texts\":[\"Save\"],\"area\":[20.0,20.0,200.0,80.0]}],\"maps\":[]}");
    free(listed);
}

RUN(T(a_name_is_a_whole_text), T(a_later_surface_hides_the_words_under_it),
    T(what_is_scrolled_out_of_sight_changes_no_name),
    T(only_what_can_be_pressed_is_listed_and_in_pixels))
