/* "Find a command": the menus' entries, the keys' actions and the scenes that match a search. */
#pragma once

#include "app/parts/frame.h"
#include "app/ui/menu.h"

/* Keeps the entries of `all` that have every word of the search, the best matches first. It also
 * looks among the actions that have keys, and in the gallery. */
void find_commands(Menu *found, const Menu *all, const Frame *frame, const char *search);

void draw_finder(Ui *ui, const Frame *frame, const Menu *all);
