#include "app/workbench/menus.h"

#include "app/screens/charts/charts.h"
#include "app/workbench/finder.h"

/* A heading goes with the last of its entries, and a column then starts at the next that stays. */
static void keep_what_is_offered(Menu *menu, const ActionScope *scope, bool keeps_rare) {
    MenuEntry *entries = menu->entries.at;
    uint32_t kept = 0;
    bool starts_column = false;
    for (uint32_t i = 0; i < menu->entries.count; i++) {
        MenuEntry entry = entries[i];
        const bool is_heading = entry.kind == ENTRY_HEADING;
        const bool is_wanted =
            is_offered(entry.command, scope, NULL) && (keeps_rare || !entry.is_rare);
        starts_column |= entry.starts_column;
        if (is_heading && kept > 0 && entries[kept - 1].kind == ENTRY_HEADING)
            starts_column |= entries[--kept].starts_column;
        if (!is_wanted && !is_heading)
            continue;
        if (!is_wanted)
            entry.keys[0] = '\0';
        entry.starts_column = starts_column && kept > 0;
        starts_column = false;
        entries[kept++] = entry;
    }
    menu->entries.count = kept - (kept > 0 && entries[kept - 1].kind == ENTRY_HEADING);
}

static Label detector_menu_title(const Frame *frame) {
    const Settings *settings = frame->settings;
    return label("%s",
                 compares_several(settings) ? "Detectors" : detector_title(settings->detector));
}

static Label cast_title(const Frame *frame) {
    const Settings *settings = frame->settings;
    const bool has_shapes = mode_allows(settings->mode, TOPIC_SHAPES, 0, NULL);
    return label("%s",
                 has_shapes ? cast_type(settings->cast.kind)->title : mode_of(settings)->title);
}

static Label world_title(const Frame *frame) {
    const uint32_t count = setup_count(frame->result->setup);
    if (mode_of(frame->settings)->is_town)
        return counted(count, "worker", "workers");
    return label("%s %s", grouped(count).text,
                 frame->world->is_custom ? "placed"
                                         : distribution_name(frame->settings->recipe.distribution));
}

static Label motion_title(const Frame *frame) {
    const Settings *settings = frame->settings;
    if (settings->is_paused)
        return label("Paused");
    const bool has_choice = mode_allows(settings->mode, TOPIC_MOTION, 0, NULL);
    return capitalised(has_choice ? motion_name(settings->motion) : "motion");
}

static Label compare_title(const Frame *frame) {
    return label("%s", is_replaying(frame->settings) ? "Race" : "Side by side");
}

static Label steps_title(const Frame *frame) {
    return label("%s", operation_title(operation_of(frame->settings)));
}

static Label charts_title(const Frame *frame) {
    return label("%s", chart_type(frame->settings->chart)->title);
}

static Label tools_title(const Frame *frame) {
    return label("Tool: %s", tool_title(frame->tools->tool));
}

static const struct {
    const char *name;
    void (*fill)(Menu *menu, const Frame *frame);
    Label (*title)(const Frame *frame); /* NULL if its button shows its name */
    bool is_searched;                   /* by "Find a command" */
} menus[MENUS] = {[MENU_DETECTOR] = {"Detector", fill_detectors, detector_menu_title, true},
                  [MENU_CAST] = {"Cast", fill_cast, cast_title, true},
                  [MENU_WORLD] = {"World", fill_world, world_title, true},
                  [MENU_MOTION] = {"Motion", fill_motion, motion_title, true},
                  [MENU_COMPARE] = {"Compare", fill_compare, compare_title, true},
                  [MENU_STEPS] = {"Steps", fill_steps, steps_title, true},
                  [MENU_CHARTS] = {"Charts", fill_charts, charts_title, true},
                  [MENU_VIEW] = {"View", fill_view, NULL, true},
                  [MENU_TOOLS] = {"Tools", fill_tools, tools_title, true},
                  [MENU_FILE] = {"File", fill_file, NULL, true},
                  [MENU_MAIN] = {"Menu", fill_main, NULL, false},
                  [MENU_SLIDE] = {"Slide", fill_slide, NULL, false},
                  [MENU_INSERT] = {"Insert", fill_insert, NULL, false},
                  [MENU_TALK] = {"Talk", fill_talk, NULL, false},
                  [MENU_TASKS] = {"Tasks", fill_tasks, NULL, false},
                  [MENU_HOMEWORK] = {"My work", fill_homework, NULL, false}};

/* A choice is named with its heading, and closes the list. A slider cannot be pressed. */
static void add_for_search(Menu *all, const Menu *menu, const char *heading) {
    for (uint32_t i = 0; i < menu->entries.count; i++) {
        const MenuEntry *entry = &menu->entries.at[i];
        if (entry->kind == ENTRY_HEADING)
            heading = entry->text;
        if (entry->kind == ENTRY_HEADING || entry->kind == ENTRY_SLIDER)
            continue;
        const Label text = entry->kind == ENTRY_CHOICE ? label("%s: %s", heading, entry->text)
                                                       : label("%s", entry->text);
        MenuEntry *added = menu_add(all, entry->kind, text.text, entry->keys, entry->command);
        added->is_on = entry->is_on;
        added->stays_open = false;
    }
}

void fill_menu(Menu *menu, const Frame *frame, MenuId id) {
    if (id != MENU_FIND) {
        menus[id].fill(menu, frame);
        keep_what_is_offered(menu, &frame->scope, false);
        return;
    }
    for (MenuId searched = 0; searched < MENUS; searched++) {
        if (!menus[searched].is_searched)
            continue;
        Menu part = {0};
        menus[searched].fill(&part, frame);
        keep_what_is_offered(&part, &frame->scope, true);
        add_for_search(menu, &part, menus[searched].name);
        menu_free(&part);
    }
}

Button *add_menu_button(Bar *bar, const Frame *frame, MenuId id) {
    const Label title = menus[id].title ? menus[id].title(frame) : label("%s", menus[id].name);
    Button *button =
        bar_add(bar, title.text, do_action(ACTION_MENU, id), id == open_menu(frame->window));
    button->has_menu = true;
    return button;
}

/* Empty if the menu's button has not been drawn. */
static Rect button_area(const Layout *layout, MenuId id) {
    Rect area = {0};
    for (uint32_t i = 0; i < layout->hotspots.count; i++) {
        const Hotspot *hotspot = &layout->hotspots.at[i];
        if (hotspot->command.action == ACTION_MENU && hotspot->command.value == (double)id)
            area = hotspot->area;
    }
    return area;
}

void draw_open_menu(Ui *ui, const Frame *frame) {
    const MenuId open = open_menu(frame->window);
    if (open == MENU_NONE)
        return;
    const Rect own = button_area(ui->layout, open);
    const Rect button = own.w > 0 ? own : button_area(ui->layout, MENU_MAIN);
    /* A click beside a menu only closes it, unless it opens another. */
    ui_hotspot(ui, canvas_area(ui->canvas), do_nothing());
    for (MenuId id = 0; id < MENUS; id++)
        ui_hotspot(ui, button_area(ui->layout, id), do_action(ACTION_MENU, id));
    ui_begin_top_layer(ui, frame->window->top.scroll);
    Menu menu = {0};
    fill_menu(&menu, frame, open);
    if (open == MENU_FIND)
        draw_finder(ui, frame, &menu);
    else
        menu_draw(ui, &menu, button);
    menu_free(&menu);
}
