/* What the files that fill the menus share. */
#pragma once

#include "app/parts/sliders.h"
#include "app/ui/menu.h"

static inline MenuEntry *add_action(Menu *menu, const char *text, ActionId id, double value) {
    const Command command = do_action(id, value);
    return menu_add(menu, ENTRY_ACTION, text, keys_for(command).text, command);
}

static inline MenuEntry *add_choice(Menu *menu, const char *text, Command command, bool is_on) {
    MenuEntry *entry = menu_add(menu, ENTRY_CHOICE, text, keys_for(command).text, command);
    entry->is_on = is_on;
    return entry;
}

static inline MenuEntry *add_switch(Menu *menu, const char *text, Command command, bool is_on) {
    MenuEntry *entry = menu_add(menu, ENTRY_SWITCH, text, keys_for(command).text, command);
    entry->is_on = is_on;
    return entry;
}

static inline MenuEntry *add_field_switch(Menu *menu, const Settings *settings, const char *text,
                                          FieldId field) {
    const bool is_on = field_get(settings, field) != 0;
    return add_switch(menu, text, do_set(field, !is_on), is_on);
}

/* `cycles` is the action whose key goes through the choices below, or ACTION_NONE. */
static inline void add_heading(Menu *menu, const char *text, ActionId cycles) {
    menu_add(menu, ENTRY_HEADING, text, keys_for(do_action(cycles, 1)).text, do_action(cycles, 1));
}

static inline void add_sliders(Menu *menu, Sliders sliders) {
    for (uint32_t i = 0; i < sliders.count; i++)
        menu_add_slider(menu, sliders.at[i]);
}

/* In scene_menus.c. */
void fill_detectors(Menu *menu, const Frame *frame);
void fill_cast(Menu *menu, const Frame *frame);
void fill_world(Menu *menu, const Frame *frame);
void fill_motion(Menu *menu, const Frame *frame);
void fill_tools(Menu *menu, const Frame *frame);

/* In window_menus.c. */
const char *tab_title(View view); /* NULL for a view without a tab */
const char *operation_title(Operation operation);
void fill_compare(Menu *menu, const Frame *frame);
void fill_steps(Menu *menu, const Frame *frame);
void fill_charts(Menu *menu, const Frame *frame);
void fill_main(Menu *menu, const Frame *frame);
void fill_slide(Menu *menu, const Frame *frame);
void fill_view(Menu *menu, const Frame *frame);
void fill_file(Menu *menu, const Frame *frame);
void fill_insert(Menu *menu, const Frame *frame);
void fill_talk(Menu *menu, const Frame *frame);
/* The choices of what a slide shows, for the column beside it. */
void fill_slide_choices(Menu *menu, const Frame *frame);

/* In task_menus.c. */
void fill_tasks(Menu *menu, const Frame *frame);
void fill_homework(Menu *menu, const Frame *frame);
void add_task_choices(Menu *menu, const Frame *frame);
