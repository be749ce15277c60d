/* What the actions do. Only the action table calls these. */
#pragma once

#include "app/shell/state.h"

typedef void Handler(App *app, Command command);

/* world.c */
Handler set_field, cycle_field, step_count, next_seed, set_world_size, set_scenario, single_tick,
    undo;

/* casts.c */
Handler fire_cast, set_cast_size, set_cast_detail, resize_cast, rotate_cast, set_shape, cycle_shape,
    toggle_drawing, clear_zones;

/* files.c */
Handler save_scene, toggle_picker, open_bundled, answer_offer, export_as, set_export_size;

/* talk.c */
Handler step_once, seek_step, turn_page, show_slide, play_or_pause, toggle_race, choose_detector,
    add_slide, present, toggle_look, step_text_size, next_display;

/* interface.c */
Handler set_tool, cycle_tool, set_brush_size, set_building_kind, set_building_size, zoom_at_pointer,
    zoom_step, fit_camera, next_columns, toggle_fullscreen, toggle_overlay, close_topmost, quit;
