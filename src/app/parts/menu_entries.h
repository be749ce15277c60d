/* What the files that fill the menus share. */
#pragma once

#include "app/parts/sliders.h"
#include "app/ui/bar.h"
#include "app/ui/menu.h"

typedef struct {
    const char *name;
    void (*fill)(Menu *menu, const Frame *frame);
    Label (*title)(const Frame *frame); /* NULL if its button shows its name */
    bool is_searched;                   /* by "Find a command" */
} MenuType;

/* Of those in state/menu_list.h. */
const MenuType *menu_type(MenuId id);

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

/* Where it can, the button shows the present choice. */
static inline Button *add_menu_button(Bar *bar, const Frame *frame, MenuId id) {
    const Label title =
        menu_type(id)->title ? menu_type(id)->title(frame) : label("%s", menu_type(id)->name);
    Button *button =
        bar_add(bar, title.text, do_action(ACTION_MENU, id), id == open_menu(frame->window));
    button->has_menu = true;
    return button;
}
