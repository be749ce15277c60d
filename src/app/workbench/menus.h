/* Fills and draws the menu that is open. */
#pragma once

#include "app/parts/menu_entries.h"
#include "app/ui/bar.h"

void fill_menu(Menu *menu, const Frame *frame, MenuId id);

/* Over everything else, and at its button, which must have been drawn. */
void draw_open_menu(Ui *ui, const Frame *frame);
