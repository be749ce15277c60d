/* "Find a command" on screen: the search, and under it what is found. */
#pragma once

#include "app/parts/menu_entries.h"

void draw_finder(Ui *ui, const Frame *frame, const Menu *found);
