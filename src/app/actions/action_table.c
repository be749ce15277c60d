#include "app/actions/action_table.h"

#include "app/actions/handlers.h"
#include "app/actions/tool_actions.h"
#include "app/shell/export.h"

#define KEY(key, value)                                                                            \
    { key, value, WITH_NOTHING }
#define SHIFT(key, value)                                                                          \
    { key, value, WITH_SHIFT }
#define CTRL(key, value)                                                                           \
    { key, value, WITH_CTRL }

static const Action actions[ACTIONS] = {
    [ACTION_SET] = {.run = set_field},
    [ACTION_CAST] = {fire_cast, "Click", .help = "Cast"},
    [ACTION_RESIZE_CAST] = {resize_cast, "Wheel", .help = "Size of the cast or brush"},
    [ACTION_CAST_SIZE] = {.run = set_cast_size},
    [ACTION_CAST_DETAIL] = {.run = set_cast_detail},
    [ACTION_SET_SHAPE] = {.run = set_shape},
    [ACTION_SET_TOOL] = {.run = set_tool},
    [ACTION_BRUSH_SIZE] = {.run = set_brush_size},
    [ACTION_WORLD_SIZE] = {.run = set_world_size},
    [ACTION_ZOOM_STEP] = {.run = zoom_step},
    [ACTION_CLEAR_ZONES] = {.run = clear_zones},
    [ACTION_ROTATE_CAST] = {rotate_cast, "Shift+wheel", .help = "Rotate the cast, widen a cone"},
    [ACTION_SHAPE] = {cycle_shape, "S, Shift+S", "Shape",
                      .bindings = {KEY('s', 1), SHIFT('s', -1)}},
    [ACTION_POLYGON] = {toggle_drawing, "Enter", "Start or close a polygon",
                        .bindings = {KEY(SDLK_RETURN, 0), KEY(SDLK_KP_ENTER, 0)}},
    [ACTION_LINGER] =
        {cycle_field, "Z", "Casts leave a zone", {KEY('z', 1)}, .field = FIELD_LINGER},
    [ACTION_DAMAGE] = {cycle_field, "K", "Damage", {KEY('k', 1)}, .field = FIELD_DAMAGE},
    [ACTION_SCENARIO] = {.run = set_scenario},
    [ACTION_BUILDING_KIND] = {.run = set_building_kind},
    [ACTION_BUILDING_SIZE] = {.run = set_building_size},
    [ACTION_MODE] = {cycle_field,
                     "A, Shift+A",
                     "Mode: casts, all pairs, RTS",
                     {KEY('a', 1), SHIFT('a', -1)},
                     .field = FIELD_MODE},
    [ACTION_MOTION] =
        {cycle_field, "M, Shift+M", "Motion", {KEY('m', 1), SHIFT('m', -1)}, .field = FIELD_MOTION},
    [ACTION_PAUSE] =
        {play_or_pause, "Space", "Pause or play", {KEY(' ', 1)}, .field = FIELD_PAUSED},
    [ACTION_TICK] = {single_tick, "N", "Single frame", {KEY('n', 1)}, .repeats = true},
    [ACTION_SLOW] = {cycle_field, "L", "Slow motion", {KEY('l', 1)}, .field = FIELD_SLOW},
    [ACTION_TOOL] = {cycle_tool, "Tab, Shift+Tab", "Tool",
                     .bindings = {KEY(SDLK_TAB, 1), SHIFT(SDLK_TAB, -1)}},
    [ACTION_UNDO] = {undo, "Ctrl+Z, Ctrl+Y", "Undo, redo",
                     .bindings = {CTRL('z', -1), CTRL('y', 1), {'z', 1, WITH_CTRL | WITH_SHIFT}}},
    [ACTION_ZOOM] = {zoom_at_pointer, "Ctrl+wheel, right-drag", .help = "Zoom, pan"},
    [ACTION_FIT] = {fit_camera, "0", "Show the whole world",
                    .bindings = {KEY('0', 0), KEY(SDLK_KP_0, 0)}},
    [ACTION_DETECTOR] = {choose_detector,
                         "1 to 7",
                         "Detector",
                         {KEY('1', 0), KEY('2', 1), KEY('3', 2), KEY('4', 3), KEY('5', 4),
                          KEY('6', 5), KEY('7', 6), KEY('8', 7), KEY('9', 8)},
                         .field = FIELD_DETECTOR},
    [ACTION_DISTRIBUTION] = {cycle_field,
                             "D, Shift+D",
                             "Distribution",
                             {KEY('d', 1), SHIFT('d', -1)},
                             .field = FIELD_DISTRIBUTION},
    [ACTION_COUNT] = {step_count,
                      "+, -",
                      "Entity count",
                      {KEY('+', 1), KEY('=', 1), KEY(SDLK_KP_PLUS, 1), KEY('-', -1),
                       KEY(SDLK_KP_MINUS, -1)},
                      .field = FIELD_COUNT},
    [ACTION_SEED] = {next_seed, "R", "New seed", {KEY('r', 0)}, .field = FIELD_SEED},
    [ACTION_STRUCTURE] =
        {cycle_field, "G", "Show structure", {KEY('g', 1)}, .field = FIELD_STRUCTURE},
    [ACTION_COLUMNS] = {next_columns, "C", "Other figures in the table", .bindings = {KEY('c', 1)}},
    [ACTION_OPEN_BUNDLED] = {.run = open_bundled},
    [ACTION_ANSWER_OFFER] = {.run = answer_offer},
    [ACTION_SEEK] = {.run = seek_step},
    [ACTION_EXPORT_SIZE] = {.run = set_export_size},
    [ACTION_VIEW] =
        {cycle_field, "V, Shift+V", "View", {KEY('v', 1), SHIFT('v', -1)}, .field = FIELD_VIEW},
    [ACTION_RACE] = {toggle_race, "X", "Race", .bindings = {KEY('x', 0)}},
    [ACTION_STEP] =
        {step_once, "], [", "One step on, one back", {KEY(']', 1), KEY('[', -1)}, .repeats = true},
    [ACTION_PAGE] = {turn_page, "PageDown, PageUp, →, ←", "Next, previous slide or step",
                     .bindings = {KEY(SDLK_PAGEDOWN, 1), KEY(SDLK_PAGEUP, -1), KEY(SDLK_RIGHT, 1),
                                  KEY(SDLK_LEFT, -1), KEY(SDLK_DOWN, 1), KEY(SDLK_UP, -1)}},
    [ACTION_SLIDE] = {show_slide, "Home, End", "First, last slide or step",
                      .bindings = {KEY(SDLK_HOME, 1), KEY(SDLK_END, MAX_SLIDES)}},
    [ACTION_PRESENT] = {present, "F5", "Present from this slide", .bindings = {KEY(SDLK_F5, 0)}},
    [ACTION_BLANK] = {toggle_look, "B, .", "Blank the screen",
                      .bindings = {KEY('b', 0), KEY('.', 0)}},
    [ACTION_ADD_SLIDE] = {add_slide, "Ctrl+N", "Add the screen as a slide",
                          .bindings = {CTRL('n', 0)}},
    [ACTION_THEME] = {toggle_look, "T", "Theme", .bindings = {KEY('t', 0)}},
    [ACTION_TEXT_SIZE] = {step_text_size, "Ctrl++, Ctrl+-", "Text size",
                          .bindings = {CTRL('+', 1), CTRL('=', 1), CTRL(SDLK_KP_PLUS, 1),
                                       CTRL('-', -1), CTRL(SDLK_KP_MINUS, -1)}},
    [ACTION_POINTER] = {toggle_look, "I", "Highlight the pointer", .bindings = {KEY('i', 0)}},
    [ACTION_KEYS] = {toggle_look, "Y", "Show pressed keys", .bindings = {KEY('y', 0)}},
    [ACTION_DISPLAY] = {next_display, "Ctrl+D", "Move to the next display",
                        .bindings = {CTRL('d', 1)}},
    [ACTION_EXPORT] = {export_as, "P, Shift+P, Ctrl+P", "Save a PNG, SVG, GIF",
                       .bindings = {KEY('p', FORMAT_PNG), SHIFT('p', FORMAT_SVG),
                                    CTRL('p', FORMAT_GIF)}},
    [ACTION_SCENES] = {toggle_picker, "O", "Open a bundled scene",
                       .bindings = {KEY('o', 0), CTRL('o', 0)}},
    [ACTION_SAVE] = {save_scene, "Ctrl+S", "Save the scene", .bindings = {CTRL('s', 0)}},
    [ACTION_FULLSCREEN] = {toggle_fullscreen, "F, F11", "Fullscreen",
                           .bindings = {KEY('f', 0), KEY(SDLK_F11, 0)}},
    [ACTION_HELP] = {toggle_overlay, "H, ?, F1", "Help",
                     .bindings = {KEY('h', OVERLAY_HELP), KEY('?', OVERLAY_HELP),
                                  SHIFT('/', OVERLAY_HELP), KEY(SDLK_F1, OVERLAY_HELP)}},
    [ACTION_CLOSE] = {close_topmost, "Esc", "Close what is open",
                      .bindings = {KEY(SDLK_ESCAPE, 0)}},
    [ACTION_QUIT] = {quit, "Ctrl+Q", "Quit", .bindings = {CTRL('q', 0)}},
};

const Action *action_of(ActionId id) {
    return &actions[id];
}

Command command_for_key(SDL_Keycode key, Modifiers modifiers) {
    for (ActionId id = 0; key != SDLK_UNKNOWN && id < ACTIONS; id++) {
        for (uint32_t i = 0; i < MAX_BINDINGS; i++) {
            const Binding *binding = &actions[id].bindings[i];
            if (binding->key == key && binding->modifiers == modifiers)
                return do_action(id, binding->value);
        }
    }
    /* Some layouts need Shift for digits and signs. */
    return modifiers & WITH_SHIFT ? command_for_key(key, modifiers & WITH_CTRL)
                                  : do_action(ACTION_NONE, 0);
}

void run_command(App *app, Command command) {
    const Action *action = &actions[command.action];
    if (command.action != ACTION_SET)
        command.field = action->field;
    if (action->run)
        action->run(app, command);
    tool_suit_mode(app);
    app->is_stale = true;
    app->simulation.step_status = AOE_OK;
}
