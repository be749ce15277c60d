/* The menus: their buttons, and what they hold. */
#pragma once

#include "app/parts/menu_entries.h"
#include "app/ui/bar.h"

/* Where it can, the button shows the present choice. */
Button *add_menu_button(Bar *bar, const Frame *frame, MenuId id);
void fill_menu(Menu *menu, const Frame *frame, MenuId id);

/* Over everything else, and at its button, which must have been drawn. */
void draw_open_menu(Ui *ui, const Frame *frame);
