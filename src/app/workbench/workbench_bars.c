#include "app/workbench/workbench_bars.h"

#include "app/parts/toolbars.h"
#include "app/workbench/menus.h"

#define NARROW_WIDTH 620.0F
#define STACKED_CHIP_HEIGHT 50.0F

/* The screen whose tab is chosen. A slide of a task or a title keeps its view's. */
static const ScreenType *chosen_tab(const Frame *frame) {
    return frame->screen->covers_page ? frame->screen : screen_of_tab(frame->settings);
}

static bool lists_detectors(const Frame *frame) {
    const ScreenType *screen = chosen_tab(frame);
    return screen->lists_detectors && screen->lists_detectors(frame);
}

/* Where the tabs have no room, those between a page's screens and the others make way, and then the
 * last ones. The first always stays, as the way back. */
static void add_tabs(Bar *bar, const Frame *frame) {
    const ScreenType *chosen = chosen_tab(frame);
    for (ScreenId id = 0; id < SCREENS; id++) {
        const ScreenType *screen = screen_type(id);
        const bool is_of_page = screen == screen_of_tab(frame->settings);
        if (!screen->tab || !(is_of_page || is_offered(screen->opener, &frame->scope, NULL)))
            continue;
        const bool stays = screen == chosen || bar->count == 0;
        const uint32_t spare = screen->plan && chosen->plan ? SPARE_VIEW_TAB : SPARE_TAB;
        Button *tab = bar_add(bar, screen->tab, screen->opener, screen == chosen);
        tab->is_tab = true;
        tab->spare = stays ? 0 : spare;
    }
}

static void add_view_choices(Bar *bar, const Frame *frame) {
    bar->is_apart = true;
    if (chosen_tab(frame)->add_buttons)
        chosen_tab(frame)->add_buttons(bar, frame);
    bar->is_apart = false;
}

/* clang-format off */
static const ButtonPicture pictures[DISTRIBUTIONS] = {
    [DISTRIBUTION_UNIFORM] = {"o  o  o",
                              " o   o ",
                              "   o   ",
                              "o o   o",
                              "    o  ",
                              " o    o",
                              "o  o o "},
    [DISTRIBUTION_CLUSTERED] = {" oo    ",
                                "ooo    ",
                                "oo     ",
                                "       ",
                                "     oo",
                                "    ooo",
                                "    oo "},
    [DISTRIBUTION_SPARSE] = {" o     ",
                             "      o",
                             "       ",
                             "   o   ",
                             "       ",
                             "o      ",
                             "     o "},
    [DISTRIBUTION_RING] = {"  ooo  ",
                           " o   o ",
                           "o     o",
                           "o     o",
                           "o     o",
                           " o   o ",
                           "  ooo  "},
    [DISTRIBUTION_LATTICE] = {"o o o o",
                              "       ",
                              "o o o o",
                              "       ",
                              "o o o o",
                              "       ",
                              "o o o o"}};

/* clang-format on */

static void add_chips(Bar *bar, const Frame *frame, bool has_names) {
    for (Distribution i = 0; i < DISTRIBUTIONS; i++) {
        const bool is_on = !frame->world->is_custom && i == frame->settings->generator.distribution;
        const char *name = has_names ? distribution_title(i) : "";
        bar_add(bar, name, do_set(FIELD_DISTRIBUTION, i), is_on)->picture = &pictures[i];
    }
}

static void rename_button(Button *button, const char *text) {
    (void)snprintf(button->text, sizeof button->text, "%.47s", text);
}

static void add_scene_menus(Bar *bar, const Frame *frame, bool has_chips) {
    Button *world = add_menu_button(bar, frame, MENU_WORLD);
    world->spare = SPARE_WORLD;
    if (has_chips)
        rename_button(world, grouped(setup_count(frame->result->setup)).text);
    add_menu_button(bar, frame, MENU_CAST)->spare = SPARE_CAST;
    add_menu_button(bar, frame, MENU_MOTION)->spare = SPARE_MOTION;
    add_menu_button(bar, frame, MENU_TOOLS)->spare = SPARE_TOOLS;
    add_menu_button(bar, frame, MENU_MODE)->spare = SPARE_MODE;
}

static void add_detector_menu(const Ui *ui, Bar *bar, const Frame *frame) {
    Button *button = add_menu_button(bar, frame, MENU_DETECTOR);
    button->spare = SPARE_DETECTOR;
    if (lists_detectors(frame))
        rename_button(button, is_small(ui) ? "Detectors" : "More detectors");
    else if (!compares_several(frame->settings))
        button->colour = chosen_colour(ui, frame);
}

static void add_window_buttons(const Ui *ui, Bar *bar, const Frame *frame, float width) {
    bar->right_from = bar->count;
    Button *find = bar_add(bar, "Find a command", do_action(ACTION_FIND, 0), false);
    find->shortcut = ui->is_touch ? NULL : "Ctrl+K";
    find->spare = SPARE_FIND;
    bar_add(bar, "Gallery", do_action(ACTION_SCENES, 0), false)->spare = SPARE_GALLERY;
    add_menu_button(bar, frame, MENU_FILE)->spare = SPARE_FILE;
    add_menu_button(bar, frame, MENU_VIEW)->spare = SPARE_VIEW;
    bar_add(bar, "Help", do_action(ACTION_HELP, 0), false)->spare = SPARE_HELP;
    bar_add(bar, "Present", do_action(ACTION_PRESENT, 0), false)->spare = SPARE_PRESENT;
    if (!bar_fits_one_row(ui, bar, width))
        add_menu_button(bar, frame, MENU_MAIN)->has_menu = false;
    bar_shorten(ui, bar, width);
}

static void draw_narrow_bottom(const Ui *ui, const Frame *frame, Rect *area, bool has_chips) {
    Bar menus = {0};
    add_scene_menus(&menus, frame, has_chips);
    add_view_choices(&menus, frame);
    add_detector_menu(ui, &menus, frame);
    for (uint32_t i = 0; i < menus.count; i++)
        menus.buttons[i].starts_group = false;
    bar_shorten(ui, &menus, area->w);
    draw_bar_at_bottom(ui, &menus, area);
    if (!has_chips)
        return;
    Bar chips = {0};
    add_chips(&chips, frame, true);
    for (uint32_t i = 0; i < chips.count; i++)
        chips.buttons[i].is_stacked = true;
    bar_fill(ui, &chips, cut_bottom(area, pressable_height(ui, STACKED_CHIP_HEIGHT)));
    cut_bottom(area, 4);
}

static void draw_wide_bottom(const Ui *ui, const Frame *frame, Rect *area, bool has_chips) {
    Bar bar = {0};

    if (has_chips)
        add_chips(&bar, frame, true);
    bar.is_apart = true;
    add_scene_menus(&bar, frame, has_chips);
    bar.right_from = bar.count;
    add_detector_menu(ui, &bar, frame);
    draw_bar_at_bottom(ui, &bar, area);
}

void draw_workbench_bars(const Ui *ui, const Frame *frame, Rect *area) {
    const bool is_narrow = area->w < NARROW_WIDTH && !ui->is_short;
    const bool has_chips = mode_has(frame->settings->mode, FEATURE_CROWD) &&
                           (lists_detectors(frame) || !(is_narrow || ui->is_short));
    Bar top = {0};
    add_tabs(&top, frame);
    if (!is_narrow)
        add_view_choices(&top, frame);
    if (ui->is_short) { /* it has room for one bar only */
        if (has_chips)
            add_chips(&top, frame, false);
        add_scene_menus(&top, frame, has_chips);
        add_detector_menu(ui, &top, frame);
    } else if (is_narrow) {
        draw_narrow_bottom(ui, frame, area, has_chips);
    } else {
        draw_wide_bottom(ui, frame, area, has_chips);
    }
    add_window_buttons(ui, &top, frame, area->w);
    bar_draw(ui, &top, area);
}

void draw_tab_bar(const Ui *ui, const Frame *frame, Rect *area) {
    Bar top = {0};
    add_tabs(&top, frame);
    add_view_choices(&top, frame);
    add_window_buttons(ui, &top, frame, area->w);
    bar_draw(ui, &top, area);
}
