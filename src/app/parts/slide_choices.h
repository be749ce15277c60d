/* The choices that several screens offer in the editor of a slide. */
#pragma once

#include "app/parts/menu_entries.h"

void add_title_switch(Menu *menu, const Frame *frame);

/* Whether it is a title slide, has a picture, and has text beside that. */
void add_layout_choices(Menu *menu, const Frame *frame);

void add_map_choices(Menu *menu, const Frame *frame);
void add_big_figure_choices(Menu *menu, const Frame *frame);
