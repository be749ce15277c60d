/* What the views of the modes with a crowd share. Most are as in ModeView. */
#pragma once

#include "app/parts/map/world_parts.h"
#include "app/parts/menu_entries.h"

/* ---- crowd_map.c ---- */

void draw_crowd_map(const WorldView *view);
bool crowd_shows_names(const Frame *frame);
bool find_entity_place(const World *world, aoe_id id, Vector *place);

/* ---- crowd_controls.c ---- */

/* With `detail` after the count, unless that is NULL. */
Label crowd_window_title(const Setup *setup, const char *detail);
Label crowd_world_title(const Setup *setup);
Slider crowd_count_slider(const Setup *setup);
void fill_crowd_menu(Menu *menu, const Frame *frame);
bool are_all_points(const Setup *setup);

/* For a mode whose query is a cast. */
bool cast_size_slider(const Setup *setup, Slider *slider);
EmptyResult explain_empty_cast(const Setup *setup, const QueryRecord *record);
