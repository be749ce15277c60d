/* A menu that drops from a button: columns of entries, each of which names its key. */
#pragma once

#include "app/ui/widgets.h"

#define MARK_WIDTH 26.0F /* left of an entry's text */

typedef enum { ENTRY_ACTION, ENTRY_CHOICE, ENTRY_SWITCH, ENTRY_HEADING, ENTRY_SLIDER } EntryKind;

typedef struct {
    EntryKind kind;
    char text[96], keys[24];
    Command command;
    bool is_on;      /* of a choice or a switch */
    bool stays_open; /* pressing the entry leaves the menu open */
    bool is_rare;    /* no menu lists it, but "Find a command" does */
    bool starts_column;
    Colour colour; /* 0 for the theme's text colour */
    Slider slider;
} MenuEntry;

/* A zeroed Menu is empty. */
typedef struct {
    LIST(MenuEntry) entries;
    bool is_column_full; /* the next entry starts a column */
} Menu;

static inline void menu_free(Menu *menu) {
    free(menu->entries.at);
}

/* The entry stays where it is until the next is added. */
MenuEntry *menu_add(Menu *menu, EntryKind kind, const char *text, const char *keys,
                    Command command);
void menu_add_slider(Menu *menu, Slider slider);
void menu_draw_entry(const Ui *ui, const MenuEntry *entry, Rect row);
/* Draws the menu as one column, with rows that fill the area if they can, and else scroll. */
void menu_draw_list(Ui *ui, const Menu *menu, Rect area);
/* The surface of a menu, on which a press does nothing. */
void menu_draw_card(const Ui *ui, Rect area);
/* Draws the menu below the button or else above it, and inside the canvas. */
void menu_draw(Ui *ui, const Menu *menu, Rect button);
