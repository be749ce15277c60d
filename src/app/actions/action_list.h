/* The actions, a row each: its id, the function that carries it out, and then any members of
 * Action. Within a group, the help lists them in this order.
 *
 * This file is included once for each use of the rows, with a different ACTION. */

/* The cast */
ACTION(ACTION_CAST, fire_cast, "Cast", .feature = FEATURE_AIMING, .keys = "Click",
       .group = GROUP_CAST)
ACTION(ACTION_RESIZE_CAST, turn_wheel, "Resize the cast or the brush", .comes_in_runs = true,
       .keys = "Wheel", .group = GROUP_CAST)
ACTION(ACTION_ROTATE_CAST, turn_cast, "Rotate, widen or lift the cast", .comes_in_runs = true,
       .feature = FEATURE_AIMING, .keys = "Shift+wheel", .group = GROUP_CAST)
ACTION(ACTION_SHAPE, step_shape, "Change the cast's shape", BOTH_WAYS('s'), .group = GROUP_CAST,
       .main_keys = "S")
ACTION(ACTION_POLYGON, start_or_close_polygon, "Start or close a polygon", {KEY(KEY_ENTER, 0)},
       .feature = FEATURE_SHAPES, .when = when_polygons, .group = GROUP_CAST)
ACTION(ACTION_LINGER, step_field, "Let casts leave a zone", {KEY('z', 1)}, FIELD_LINGER,
       .feature = FEATURE_COMBAT, .group = GROUP_CAST)
ACTION(ACTION_DAMAGE, step_field, "Let casts do damage", {KEY('k', 1)}, FIELD_DAMAGE,
       .feature = FEATURE_COMBAT, .group = GROUP_CAST)
ACTION(ACTION_SET_SHAPE, set_shape, .feature = FEATURE_CAST)
ACTION(ACTION_CAST_SIZE, size_cast, .feature = FEATURE_AIMING)
ACTION(ACTION_CAST_DETAIL, set_cast_detail, .feature = FEATURE_AIMING)
ACTION(ACTION_CLEAR_ZONES, clear_zones, .feature = FEATURE_COMBAT, .when = when_zones)
ACTION(ACTION_TEAM, toggle_team, .feature = FEATURE_COMBAT)
ACTION(ACTION_MAKE_TEAMS, make_teams, .feature = FEATURE_COMBAT)

/* The experiment */
ACTION(ACTION_SET, set_field, NO_KEYS)
ACTION(ACTION_DETECTOR, choose_detector, "Choose a detector", .keys = "1 to 9, U, Shift+R, Shift+Z",
       .group = GROUP_EXPERIMENT, .main_keys = "1 to 9") /* each has its key */
ACTION(ACTION_DISTRIBUTION, step_distribution, "Change the distribution", BOTH_WAYS('d'),
       FIELD_DISTRIBUTION, .group = GROUP_EXPERIMENT, .main_keys = "D")
ACTION(ACTION_COUNT, step_entity_count, "More, fewer entities",
       {KEY('+', 1), KEY('=', 1), KEY('-', -1)}, .keys = "+, -", .group = GROUP_EXPERIMENT,
       .main_keys = "+, -")
ACTION(ACTION_SEED, next_seed, "Take a new seed", {KEY('r', 0)}, .group = GROUP_EXPERIMENT)
ACTION(ACTION_STRUCTURE, step_field, "Show the structure on the map", {KEY('g', 1)},
       FIELD_STRUCTURE, .group = GROUP_WHY)
ACTION(ACTION_BACKDROP, step_field, "Show a map's art", {SHIFT('g', 1)}, FIELD_SHOW_BACKDROP,
       .when = when_backdrop, .refusal = "There is no art or picture under this world.",
       .group = GROUP_WHY)
ACTION(ACTION_DIAGRAM, toggle_diagram, "Show the data structure beside the map", {KEY('e', 1)},
       .when = when_diagram,
       .refusal = "Your detector tells where its cells are, but not what they hold.",
       .group = GROUP_WHY)
ACTION(ACTION_WHY, toggle_why, "Why this one? Pins the cast", {KEY('w', 1)}, .group = GROUP_WHY,
       .main_keys = "W")
ACTION(ACTION_COLUMNS, next_columns, "Show other figures", {KEY('c', 1)}, .group = GROUP_WHY)
ACTION(ACTION_MODE, step_field, "Change the mode", BOTH_WAYS('a'), FIELD_MODE,
       .group = GROUP_EXPERIMENT)
ACTION(ACTION_MOTION, step_field, "Change the motion", BOTH_WAYS('m'), FIELD_MOTION,
       .feature = FEATURE_MOTION, .group = GROUP_MOTION)
ACTION(ACTION_PAUSE, pause_or_play, "Pause or play", {KEY(' ', 1)}, .needs_steps = true,
       .group = GROUP_MOTION)
ACTION(ACTION_TICK, tick_once, "Go on by a single frame", {KEY('n', 1)}, .repeats = true,
       .needs_steps = true, .group = GROUP_MOTION)
ACTION(ACTION_SLOW, step_field, "Slow motion", {KEY('l', 1)}, FIELD_SLOW, .group = GROUP_MOTION)
ACTION(ACTION_WORLD_SIZE, set_world_size, .feature = FEATURE_CROWD)

/* Tools, and the pointer in the world */
ACTION(ACTION_TOOL, step_tool, "Change the tool", BOTH_WAYS(KEY_TAB), .group = GROUP_EXPERIMENT)
ACTION(ACTION_UNDO, undo_or_redo, "Undo, redo", {CTRL('z', -1), CTRL('y', 1), CTRL_SHIFT('z', 1)},
       .keys = "Ctrl+Z, Ctrl+Y", .group = GROUP_EXPERIMENT)
ACTION(ACTION_SET_TOOL, set_tool, .feature = FEATURE_TOOL)
ACTION(ACTION_BRUSH_SIZE, size_brush, .feature = FEATURE_WALLS)
ACTION(ACTION_ADD_TO_TEAM, choose_team_to_add, .feature = FEATURE_WALLS)
ACTION(ACTION_CLEAR_WALLS, clear_walls, .feature = FEATURE_WALLS, .when = when_walls)
ACTION(ACTION_PRESS, press_in_world, NO_KEYS)
ACTION(ACTION_POINT, point_in_world, .is_passing = true)
ACTION(ACTION_LEAVE, leave_world, .is_passing = true)
ACTION(ACTION_RELEASE, release_in_world, NO_KEYS)
ACTION(ACTION_HOLD, hold_in_world, NO_KEYS)

/* Those of the modes */
#include "modes/rts/rts_rows.h"

/* Views and the camera */
ACTION(ACTION_ZOOM, zoom_at_pointer, "Zoom, pan", .comes_in_runs = true,
       .keys = "Ctrl+wheel, right-drag", .group = GROUP_WHY)
ACTION(ACTION_FIT, fit_world, "Show the whole world", {KEY('0', 0)}, .group = GROUP_WHY)
ACTION(ACTION_ZOOM_STEP, zoom_by_step, NO_KEYS)
ACTION(ACTION_GRAB_VIEW, grab_view, NO_KEYS)
ACTION(ACTION_LOOK_AT, look_at_pointer, NO_KEYS)
ACTION(ACTION_VIEW, step_view, "Change the view", BOTH_WAYS('v'), .group = GROUP_WHY)

/* Those of the screens */
#define MENU(...)
#define SCREEN(...)
#include "app/screens/screen_rows.h"
#undef MENU
#undef SCREEN

/* Steps and talks */
ACTION(ACTION_STEP, step_replay, "One step on, one back", {KEY(']', 1), KEY('[', -1)},
       .repeats = true, .needs_steps = true, .group = GROUP_WHY)
ACTION(ACTION_SEEK, seek_replay, .needs_steps = true)
ACTION(ACTION_PAGE, turn_page, "Next, previous slide or step",
       {KEY(KEY_PAGE_DOWN, 1), KEY(KEY_PAGE_UP, -1), KEY(KEY_RIGHT, 1), KEY(KEY_LEFT, -1),
        KEY(KEY_DOWN, 1), KEY(KEY_UP, -1)},
       .needs_steps = true, .keys = "PageDown, PageUp, →, ←", .group = GROUP_TALK,
       .main_keys = "→, ←")
ACTION(ACTION_SLIDE, show_slide, "First, last slide or step",
       {KEY(KEY_HOME, 1), KEY(KEY_END, MAX_SLIDES)}, .needs_steps = true, .group = GROUP_TALK)
ACTION(ACTION_PRESENT, start_presenting, "Present from this slide", {KEY(KEY_F5, 0)},
       .group = GROUP_TALK, .main_keys = "F5")
ACTION(ACTION_SPEAKER, toggle_speaker, "Present, with a speaker's window", {SHIFT(KEY_F5, 0)},
       .when = when_desktop,
       .refusal = "The speaker's window needs the desktop program. The handout has the notes too.",
       .group = GROUP_TALK)
ACTION(ACTION_OVERVIEW, toggle_overlay, "Jump to any slide", {KEY('j', 0)}, OVERLAY_SLIDES,
       .group = GROUP_TALK)
ACTION(ACTION_SLIDE_NUMBER, type_slide_number, NO_KEYS)
ACTION(ACTION_OPEN_LINK, open_link, .when = when_presenting)
ACTION(ACTION_PEN, take_or_wipe_pen, "Take the pen, wipe its lines", {KEY('q', 1), SHIFT('q', 0)},
       .when = when_presenting, .refusal = "The pen draws only while you present.",
       .group = GROUP_TALK)
ACTION(ACTION_DRAW, draw_with_pen, .holds_finger = true, .when = when_presenting,
       .is_dragged = true)
ACTION(ACTION_BLANK, toggle_appearance, "Blank the screen", {KEY('b', 0), KEY('.', 0)},
       offsetof(Appearance, is_blank), .group = GROUP_TALK)
ACTION(ACTION_BACK_TO_TALK, back_to_talk, NO_KEYS)
ACTION(ACTION_RESET_CLOCK, reset_clock, NO_KEYS)
ACTION(ACTION_TOUR, start_or_end_tour, .when = when_author)

#include "app/talk/what_if_rows.h"

/* Editing slides */
ACTION(ACTION_ADD_SLIDE, add_screen_as_slide, "Add the screen as a slide", {CTRL('n', 0)},
       .when = when_author, .group = GROUP_WRITING)
ACTION(ACTION_DELETE_SLIDE, delete_slide, "Delete the slide", {KEY(KEY_DELETE, 0)},
       .when = when_editing, .group = GROUP_WRITING)
ACTION(ACTION_MOVE_SLIDE, move_slide, "Move the slide", {CTRL(KEY_UP, -1), CTRL(KEY_DOWN, 1)},
       .when = when_editing, .group = GROUP_WRITING)
ACTION(ACTION_COPY_SLIDE, copy_slide, "Copy, cut the slide", {CTRL('c', 0), CTRL('x', 1)},
       .when = when_editing, .group = GROUP_WRITING)
ACTION(ACTION_PASTE_SLIDE, paste_slides, "Paste slides", {CTRL('v', 0)}, .when = when_editing,
       .group = GROUP_WRITING)
ACTION(ACTION_CHOOSE_PICTURE, choose_picture, .when = when_editing)
ACTION(ACTION_PLACE_PICTURE, place_picture, .when = when_editing,
       .refusal = "A picture goes into a slide that is being edited. Esc stops presenting.")
ACTION(ACTION_ERASE_ARROW, erase_arrow, NO_KEYS)
ACTION(ACTION_EDIT_ARROW, point_at_text, .argument = TYPING_ARROW, .when = when_editing,
       .is_dragged = true)
ACTION(ACTION_BLANK_SLIDE, add_blank_slide, .when = when_editing)
ACTION(ACTION_PICK_SLIDE, pick_slide, .when = when_editing, .is_dragged = true)
ACTION(ACTION_SHOW_SANDBOX, show_sandbox, .when = when_editing)
ACTION(ACTION_UNFOLD, unfold_answers, .when = when_editing)
ACTION(ACTION_PREVIEW_QUESTION, preview_question, .when = when_editing)
ACTION(ACTION_EDIT_TEXT, point_at_text, .when = when_typable, .is_dragged = true)
ACTION(ACTION_EDIT_LABEL, point_at_text, .argument = TYPING_LABEL, .when = when_typable,
       .is_dragged = true)
ACTION(ACTION_TYPE, type_text, .when = when_typable, .comes_in_runs = true)
ACTION(ACTION_COMPOSE, compose_text, .is_passing = true, .when = when_typable)
ACTION(ACTION_INSERT, insert_snippet, .when = when_typable)
ACTION(ACTION_TOGGLE_BODY, toggle_body, .when = when_typable)

/* How things are shown */
ACTION(ACTION_THEME, toggle_appearance, "Change the theme", {KEY('t', 0)},
       offsetof(Appearance, is_light), .group = GROUP_WINDOW)
ACTION(ACTION_TEXT_SIZE, step_text_size, "Larger, smaller text",
       {CTRL('+', 1), CTRL('=', 1), CTRL('-', -1)}, .keys = "Ctrl++, Ctrl+-", .group = GROUP_WINDOW)
ACTION(ACTION_POINTER, toggle_appearance, "Highlight the pointer", {KEY('i', 0)},
       offsetof(Appearance, highlights_pointer), .group = GROUP_TALK)
ACTION(ACTION_KEYS, toggle_appearance, "Show pressed keys", {KEY('y', 0)},
       offsetof(Appearance, shows_keys), .group = GROUP_TALK)
ACTION(ACTION_REDUCE_MOTION, toggle_appearance, .argument = offsetof(Appearance, reduces_motion))
ACTION(ACTION_DISPLAY, ask_for_next_display, "Move to the next display", {CTRL('d', 1)},
       .when = when_desktop,
       .refusal = "A page cannot move its window. Drag it to the other display.",
       .group = GROUP_WINDOW)
ACTION(ACTION_LIST_ALL, toggle_appearance, .argument = offsetof(Appearance, lists_all))
ACTION(ACTION_MENU, toggle_menu, NO_KEYS)
ACTION(ACTION_SCROLL, scroll_at_pointer, NO_KEYS)

/* Files */
ACTION(ACTION_SCENES, toggle_scenes, "Open the gallery of scenes and talks",
       {KEY('o', 0), CTRL('o', 0)}, OVERLAY_SCENES, .keys = "O", .group = GROUP_FILES)
ACTION(ACTION_OPEN, open_file_dialog, "Open a file", {CTRL_SHIFT('o', 0)}, OVERLAY_OPEN,
       .group = GROUP_FILES)
ACTION(ACTION_SAVE, save_scene, "Save the scene", {CTRL('s', 0)}, .group = GROUP_FILES)
ACTION(ACTION_SAVE_AS, open_file_dialog, "Save as", {CTRL_SHIFT('s', 0)}, OVERLAY_SAVE_AS,
       .group = GROUP_FILES)
ACTION(ACTION_EXPORT, start_export, "Save a PNG, SVG, GIF",
       {KEY('p', FORMAT_PNG), SHIFT('p', FORMAT_SVG), CTRL('p', FORMAT_GIF)}, .group = GROUP_FILES)
ACTION(ACTION_CANCEL_EXPORT, cancel_export, .when = when_exporting)
ACTION(ACTION_PICTURE_SIZE, set_picture_size, NO_KEYS)
ACTION(ACTION_COPY_LINK, copy_link, .when = when_browser,
       .refusal = "A link needs the web page, which the File menu exports.")
ACTION(ACTION_COPY_EMBED, copy_embed_code, NO_KEYS)
ACTION(ACTION_OPEN_PATH, open_path, NO_KEYS)
ACTION(ACTION_OPEN_BUNDLED, open_bundled, NO_KEYS)
ACTION(ACTION_OPEN_RECENT, open_recent, NO_KEYS)
ACTION(ACTION_WORST_CASE, open_worst_case, .feature = FEATURE_WORST_CASE)
ACTION(ACTION_NEW_TALK, open_new_talk, .when = when_author)
ACTION(ACTION_LAYERS, toggle_layers, .argument = OVERLAY_LAYERS, .when = when_map)
ACTION(ACTION_USE_LAYER, use_layer, .when = when_map)
ACTION(ACTION_USE_MARK, toggle_mark, .when = when_map)
ACTION(ACTION_OPEN_LEVEL, open_level, .when = when_map)
ACTION(ACTION_GIANTS, leave_out_giants, .when = when_map)
ACTION(ACTION_SCATTER, scatter_crowd, .feature = FEATURE_WALLS, .when = when_map)
ACTION(ACTION_ANSWER, answer_question, "Say yes at the bottom", {CTRL(KEY_ENTER, 1)},
       .group = GROUP_WINDOW)
ACTION(ACTION_PICK_ENTRY, pick_entry, .when = when_file_dialog)
ACTION(ACTION_PICK_RECENT, pick_recent, .when = when_file_dialog)
ACTION(ACTION_CONFIRM_FILE, confirm_file, .when = when_file_dialog)

/* The window */
ACTION(ACTION_FULLSCREEN, toggle_appearance, "Fullscreen", {KEY('f', 0), KEY(KEY_F11, 0)},
       offsetof(Appearance, is_fullscreen), .group = GROUP_WINDOW)
ACTION(ACTION_HELP, toggle_overlay, "Help",
       {KEY('h', 0), KEY('?', 0), SHIFT('/', 0), KEY(KEY_F1, 0)}, OVERLAY_HELP, .keys = "H, ?, F1",
       .group = GROUP_WINDOW)
ACTION(ACTION_HELP_GROUP, show_help_group, NO_KEYS)
ACTION(ACTION_FIND, toggle_finder, "Find a command or a setting", {CTRL('k', 0)},
       .group = GROUP_WINDOW, .main_keys = "Ctrl+K")
ACTION(ACTION_FOCUS, toggle_focus, "Reach every control by keys", {KEY(KEY_F2, 0)},
       .group = GROUP_WINDOW)
ACTION(ACTION_CLOSE, close_topmost, "Close what is open", {KEY(KEY_ESCAPE, 0)},
       .group = GROUP_WINDOW)
ACTION(ACTION_QUIT, quit, "Quit", {CTRL('q', 0)}, .when = when_desktop,
       .refusal = "Close the tab to quit.", .group = GROUP_WINDOW)
