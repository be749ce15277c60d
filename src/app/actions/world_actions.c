/* Actions on the world and its settings. */
#include "app/actions/handlers.h"
#include "app/document/disk.h"

static void adopt(App *app, const Settings *changed, bool regenerates) {
    Setup *setup = &app->setup;
    regenerates |= !same_recipe(&setup->settings, changed);
    if (regenerates && setup->world.is_custom) {
        document_set_aside(app);
        app_remember(app, CHANGE_WORLD);
        app->is_slide_edited = false;
        app_notify(app, "Made a new world. Ctrl+Z brings yours back.", false);
    }
    setup->settings = *changed;
    if (app->document.may_replace && !app->look.is_presenting &&
        !(regenerates && setup->world.is_custom))
        app_edited(app);
    if (!regenerates)
        return;
    if (app->slide == 0)
        setup->settings = settings_inherited(changed); /* the caption was about the old world */
    const aoe_bounds old = setup->world.bounds;
    setup_generate(setup);
    setup->settings.combat.zone_count = 0;
    if (!bounds_equal(old, setup->world.bounds))
        fit_camera(app, do_action(ACTION_FIT, 0));
}

void set_field(App *app, Command command) {
    const Names names = field_of(command.field)->names;
    if (names && !names((uint32_t)command.value))
        return; /* a digit beyond the last detector */
    Settings changed = app->setup.settings;
    field_set(&changed, command.field, command.value);
    if (command.field == FIELD_MOTION)
        changed.is_paused = false;
    if (command.field == FIELD_PROBE_RADIUS) {
        app->setup.world.missed = 0;
        world_edited(&app->setup.world);
    }
    if (command.field == FIELD_DISTRIBUTION && changed.mode == MODE_RTS)
        changed.mode = MODE_CASTS;
    if (command.field == FIELD_MODE && changed.mode == MODE_CASTS)
        app->tool = TOOL_CAST;
    if (command.field == FIELD_MODE && changed.mode == MODE_PAIRS &&
        changed.recipe.sizes == SIZES_POINTS && !app->setup.world.is_custom) {
        changed.recipe.sizes = SIZES_EQUAL;
        app_notify(app,
                   "Points never touch, so the entities now have a radius. The World tab sets it.",
                   false);
    }
    if (command.field == FIELD_PANEL)
        app->scroll = 0;
    adopt(app, &changed, command.field == FIELD_DISTRIBUTION && !app->setup.world.is_generated);
}

void cycle_field(App *app, Command command) {
    const double count = name_count(field_of(command.field)->names);
    set_field(app, do_set(command.field, fmod(field_get(&app->setup.settings, command.field) +
                                                  command.value + count,
                                              count)));
}

/* Goes to the next of 1, 2, 5, 10, 20 and so on. */
void step_count(App *app, Command command) {
    const uint32_t count = app->setup.world.count;
    uint32_t below = 0;
    uint32_t above = 1;
    for (uint32_t i = 0;
         above < AOE_MAX_ENTITIES && (command.value > 0 ? above <= count : above < count); i++) {
        below = above;
        above = i % 3 == 1 ? above / 2 * 5 : above * 2;
    }
    Settings changed = app->setup.settings;
    const FieldId field = changed.mode == MODE_RTS ? FIELD_WORKERS : FIELD_COUNT;
    field_set(&changed, field, lesser(command.value > 0 ? above : below, field_of(field)->max));
    adopt(app, &changed, field_get(&changed, field) != count);
}

void set_scenario(App *app, Command command) {
    Settings changed = app->setup.settings;
    changed.town = scenario_plan((uint32_t)command.value);
    adopt(app, &changed, true);
}

void next_seed(App *app, Command command) {
    set_field(app, do_set(command.field, app->setup.settings.recipe.seed + 1U));
}

void set_world_size(App *app, Command command) {
    Settings changed = app->setup.settings;
    changed.recipe.bounds =
        (aoe_bounds){0, 0, (float)command.value, (float)(command.value * 2 / 3)};
    Settings centred = changed;
    settings_centre_cast(&centred, recipe_bounds(&changed.recipe));
    changed.caster = centred.caster;
    changed.target = centred.target;
    cast_aim(&changed.cast, changed.caster, changed.target);
    adopt(app, &changed, false);
}

void single_tick(App *app, Command command) {
    if (is_replaying(&app->setup.settings)) {
        step_once(app, command);
        return;
    }
    app->setup.settings.is_paused = true;
    app->tick_debt = 1;
}

void undo(App *app, Command command) {
    app->pointer.drag = DRAG_NONE;
    Moment now = {.setup = app->setup, .slide = app->slide, .slides = app->slides};
    if (!history_travel(&app->history, &now, command.value > 0)) {
        app_notify(app, command.value > 0 ? "Nothing to redo." : "Nothing to undo.", false);
        return;
    }
    app->setup = now.setup;
    app->slides = now.slides;
    app->slide = now.slide;
    app->is_slide_edited = now.slide > 0 && !now.has_slides && now.setup.world.is_custom;
    app->document.may_replace &=
        !now.is_other_file; /* the open file is no longer what is on screen */
    app_edited(app);
}
