/* The menus for making and presenting a talk. */
#pragma once

#include "app/parts/menu_entries.h"

/* The choices of what a slide shows, for the column beside it. */
void fill_slide_choices(Menu *menu, const Frame *frame);
