#include "app/workbench/menus.h"

#include "app/workbench/finder.h"

const MenuType find_menu = {.name = "Find a command"};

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
        menu_type(id)->fill(menu, frame);
        keep_what_is_offered(menu, &frame->scope, false);
        return;
    }
    for (MenuId searched = 0; searched < MENUS; searched++) {
        if (searched == MENU_NONE || !menu_type(searched)->is_searched)
            continue;
        Menu part = {0};
        menu_type(searched)->fill(&part, frame);
        keep_what_is_offered(&part, &frame->scope, true);
        add_for_search(menu, &part, menu_type(searched)->name);
        menu_free(&part);
    }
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
