/* Actions on the cast. */
#include "app/actions/handlers.h"

void fire_cast(App *app, Command command) {
    (void)command;
    Settings *settings = &app->setup.settings;
    app->bursts[app->burst_count++ % MAX_BURSTS] =
        (Burst){settings->cast, app->now + BURST_SECONDS};
    if (settings->lingers)
        combat_add_zone(&settings->combat, &app->setup.world, &settings->cast);
    if (settings->combat.damages && app->orders.strike_count < MAX_STRIKES)
        app->orders.strikes[app->orders.strike_count++] = settings->cast;
    app->shows_hint = false;
}

void set_cast_size(App *app, Command command) {
    const double least = world_side(&app->setup.world) * 1e-5;
    cast_resize(&app->setup.settings.cast, clamped(command.value, least, AOE_MAX_COORDINATE));
}

/* The one further number that a kind of cast has. */
void set_cast_detail(App *app, Command command) {
    Cast *cast = &app->setup.settings.cast;
    if (cast->kind == CAST_DONUT)
        cast->shape.inner = (float)(cast->shape.radius * clamped(command.value / 100, 0, 1));
    if (cast->kind == CAST_CONE)
        cast->shape.spread = (float)clamped(command.value, 0, 360);
    if (cast->kind == CAST_RECT)
        cast->shape.angle = (float)command.value;
    if (cast->kind == CAST_CHAIN)
        cast->shape.count = (uint32_t)command.value;
}

void resize_cast(App *app, Command command) {
    if (app->tool == TOOL_BUILD)
        set_building_size(
            app, do_action(ACTION_BUILDING_SIZE, app->building_size + copysign(1, command.value)));
    else if (app->tool == TOOL_ADD || app->tool == TOOL_ERASE)
        set_brush_size(app,
                       do_action(ACTION_BRUSH_SIZE, app->brush_size * pow(1.1, command.value)));
    else
        set_cast_size(app, do_action(ACTION_CAST_SIZE, cast_size(&app->setup.settings.cast) *
                                                           pow(1.1, command.value)));
}

void rotate_cast(App *app, Command command) {
    Cast *cast = &app->setup.settings.cast;
    if (cast->kind == CAST_CONE)
        set_cast_detail(app,
                        do_action(ACTION_CAST_DETAIL, cast->shape.spread + 10 * command.value));
    cast_rotate(cast, 7.5 * command.value);
}

void set_shape(App *app, Command command) {
    set_field(app, do_set(FIELD_MODE, MODE_CASTS));
    Settings *settings = &app->setup.settings;
    const double size = cast_radius(&settings->cast);
    const double radius = size > 0 ? size : world_side(&app->setup.world) / 6;
    settings->cast = cast_make((CastKind)command.value, radius, settings->caster, settings->target);
    app->is_drawing = false;
    app->tool = TOOL_CAST;
}

void cycle_shape(App *app, Command command) {
    const uint32_t step = command.value > 0 ? 1 : CAST_KINDS - 1;
    set_shape(app,
              do_action(ACTION_SET_SHAPE, (app->setup.settings.cast.kind + step) % CAST_KINDS));
}

void toggle_drawing(App *app, Command command) {
    (void)command;
    if (app->setup.settings.mode != MODE_CASTS)
        return;
    if (!app->is_drawing) {
        app->is_drawing = true;
        app->tool = TOOL_CAST;
        app->draft = (Cast){.kind = CAST_POLYGON, .shape = aoe_polygon(NULL, 0)};
    } else if (app->draft.shape.count < 3) {
        app_notify(app, "A polygon needs three corners. Esc gives up.", false);
    } else {
        app->is_drawing = false;
        settings_set_cast(&app->setup.settings, &app->draft);
        app_edited(app);
    }
}

void clear_zones(App *app, Command command) {
    (void)command;
    app->setup.settings.combat.zone_count = 0;
}
