#include "app/workbench/menus.h"

#include "app/workbench/finder_view.h"

/* A heading goes with the last of its entries, and a column then starts at the next that stays. */
static void keep_what_is_offered(Menu *menu, const ActionScope *scope) {
    MenuEntry *entries = menu->entries.at;
    uint32_t kept = 0;
    bool starts_column = false;
    for (uint32_t i = 0; i < menu->entries.count; i++) {
        MenuEntry entry = entries[i];
        const bool is_heading = entry.kind == ENTRY_HEADING;
        const bool is_wanted = is_offered(entry.command, scope, NULL) && !entry.is_rare;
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

void fill_menu(Menu *menu, const Frame *frame, MenuId id) {
    menu_type(id)->fill(menu, frame);
    keep_what_is_offered(menu, &frame->scope);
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
