#include "app/actions.h"

#include "core/box.h"

#include <math.h>

static void set_field(App *app, Command command) {
    const Names names = field_of(command.field)->names;
    if (names && !names((uint32_t)command.value))
        return; /* a digit beyond the last detector */
    Settings *settings = &app->setup.settings;
    Settings changed = *settings;
    field_set(&changed, command.field, command.value);
    const bool is_new_world =
        !recipe_equal(&settings->recipe, &changed.recipe) ||
        (command.field == FIELD_DISTRIBUTION && !app->setup.world.is_generated);
    *settings = changed;
    if (is_new_world)
        world_generate(&app->setup.world, &settings->recipe);
}

static void cycle_field(App *app, Command command) {
    const double count = name_count(field_of(command.field)->names);
    set_field(app, do_set(command.field, fmod(field_get(&app->setup.settings, command.field) +
                                                  command.value + count,
                                              count)));
}

/* Goes to the next of 1, 2, 5, 10, 20 and so on. */
static void step_count(App *app, Command command) {
    const uint32_t count = app->setup.world.count;
    uint32_t below = 0;
    uint32_t above = 1;
    for (uint32_t i = 0;
         above < AOE_MAX_ENTITIES && (command.value > 0 ? above <= count : above < count); i++) {
        below = above;
        above = i % 3 == 1 ? above / 2 * 5 : above * 2;
    }
    set_field(app, do_set(FIELD_COUNT, command.value > 0 ? above : below));
}

static void next_seed(App *app, Command command) {
    set_field(app, do_set(command.field, app->setup.settings.recipe.seed + 1U));
}

static void fire_cast(App *app, Command command) {
    (void)command;
    app->bursts[app->burst_count++ % MAX_BURSTS] =
        (Burst){app->setup.settings.cast, app->now + BURST_SECONDS};
    app->shows_hint = false;
}

static void set_cast_size(App *app, Command command) {
    app->setup.settings.cast.shape.radius = (float)clamped(command.value, 1e-3, AOE_MAX_COORDINATE);
}

static void resize_cast(App *app, Command command) {
    set_cast_size(app, do_action(ACTION_CAST_SIZE,
                                 app->setup.settings.cast.shape.radius * pow(1.1, command.value)));
}

static void next_columns(App *app, Command command) {
    app->columns += (uint32_t)command.value;
}

static void toggle_fullscreen(App *app, Command command) {
    (void)command;
    app->is_fullscreen = !app->is_fullscreen;
}

static void toggle_overlay(App *app, Command command) {
    app->overlay = app->overlay == (Overlay)command.value ? OVERLAY_NONE : (Overlay)command.value;
    app->scroll = 0;
}

/* It never quits: the start button of common clickers alternates F5 and Esc. */
static void close_topmost(App *app, Command command) {
    (void)command;
    if (app->overlay != OVERLAY_NONE)
        app->overlay = OVERLAY_NONE;
    else
        app->is_fullscreen = false;
    app->shows_hint = false;
}

static void quit(App *app, Command command) {
    (void)command;
    app->wants_quit = true;
}

#define KEY(key, value)                                                                            \
    { key, value, WITH_NOTHING }
#define SHIFT(key, value)                                                                          \
    { key, value, WITH_SHIFT }
#define CTRL(key, value)                                                                           \
    { key, value, WITH_CTRL }

static const Action actions[ACTIONS] = {
    [ACTION_SET] = {.run = set_field},
    [ACTION_CAST] = {fire_cast, "Click", .help = "Cast"},
    [ACTION_RESIZE_CAST] = {resize_cast, "Wheel", .help = "Cast size"},
    [ACTION_CAST_SIZE] = {.run = set_cast_size},
    [ACTION_DETECTOR] = {set_field,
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
    app->is_stale = true;
}
