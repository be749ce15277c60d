#include "app/actions/tool_actions.h"

#define GRAB_DISTANCE 16.0 /* canvas units */

const char *tool_title(Tool tool) {
    static const char *const titles[TOOLS] = {"Cast", "Move", "Add", "Erase", "Build"};
    return titles[tool];
}

bool tool_is_offered(Tool tool, Mode mode) {
    return mode == MODE_RTS ? tool == TOOL_BUILD
                            : tool != TOOL_BUILD && (tool != TOOL_CAST || mode == MODE_CASTS);
}

void tool_suit_mode(App *app) {
    while (!tool_is_offered(app->tool, app->setup.settings.mode)) {
        app->tool = (app->tool + 1) % TOOLS;
        app->is_drawing = app->shows_hint = false;
        app->pointer.drag = DRAG_NONE;
    }
}

void tool_reset(App *app) {
    app->pointer.drag = DRAG_NONE;
    app->is_drawing = false;
    app->tool = TOOL_CAST;
    tool_suit_mode(app);
    app->simulation.step_status = AOE_OK;
    app->is_stale = true;
}

static aoe_point pointer_in_world(const App *app) {
    return viewport_to_world(&app->pointer.viewport, app->pointer.at);
}

static bool is_within_grasp(const App *app, aoe_point point) {
    return length_of(minus(vector_of(point), vector_of(pointer_in_world(app)))) *
               app->pointer.viewport.transform.scale <
           GRAB_DISTANCE;
}

static Command add_corner(App *app) {
    Cast *draft = &app->draft;
    if (draft->shape.count >= 3 && is_within_grasp(app, draft->corners[0]))
        return do_action(ACTION_POLYGON, 0);
    draft->corners[draft->shape.count++] = pointer_in_world(app);
    return do_action(draft->shape.count == AOE_MAX_CORNERS ? ACTION_POLYGON : ACTION_NONE, 0);
}

static void begin_edit(App *app) {
    app_remember(app, CHANGE_WORLD);
    app->is_slide_edited = app->slide > 0;
}

static void build_or_demolish(App *app) {
    World *world = &app->setup.world;
    uint32_t which;
    const bool demolishes = town_building_at(world, pointer_in_world(app), &which);
    const Building building =
        building_near(world, pointer_in_world(app), app->building_size, app->building_kind);
    const char *obstacle = demolishes ? NULL : town_obstacle(world, building);
    if (obstacle) {
        app_notify(app, label("Cannot build here: %s.", obstacle).text, false);
        return;
    }
    begin_edit(app);
    if (demolishes)
        town_demolish(world, which);
    else
        town_build(world, building);
    app_edited(app);
}

Command tool_press(App *app) {
    Settings *settings = &app->setup.settings;
    Pointer *pointer = &app->pointer;
    if (app->is_drawing)
        return add_corner(app);
    if (app->tool == TOOL_BUILD) {
        build_or_demolish(app);
    } else if (app->tool == TOOL_ADD || app->tool == TOOL_ERASE) {
        begin_edit(app);
        pointer->drag = DRAG_BRUSH;
        brush_dab(app);
    } else if (settings->mode == MODE_CASTS && cast_has_caster(&settings->cast) &&
               is_within_grasp(app, settings->caster)) {
        pointer->drag = DRAG_CASTER;
    } else if (app->tool == TOOL_CAST) {
        settings->target = pointer_in_world(app);
        cast_aim(&settings->cast, settings->caster, settings->target);
        return do_action(is_replaying(settings) ? ACTION_NONE : ACTION_CAST, 0);
    } else if (world_pick(&app->setup.world, pointer_in_world(app),
                          GRAB_DISTANCE / pointer->viewport.transform.scale, &pointer->entity)) {
        begin_edit(app);
        pointer->drag = DRAG_ENTITY;
    } else {
        pointer->drag = DRAG_PAN;
    }
    return do_action(ACTION_NONE, 0);
}

void tool_move(App *app) {
    Settings *settings = &app->setup.settings;
    const aoe_point at = pointer_in_world(app);
    if (is_replaying(settings) && app->pointer.drag == DRAG_NONE && !app->is_drawing)
        return; /* frozen until a click */
    if (app->pointer.drag == DRAG_ENTITY && app->pointer.entity < app->setup.world.count)
        world_drag(&app->setup.world, app->pointer.entity, at);
    else if (app->pointer.drag == DRAG_CASTER)
        settings->caster = at;
    else if (app->tool == TOOL_CAST || settings->mode != MODE_CASTS)
        settings->target = at;
    else
        return; /* with another tool in hand the cast stays put, to be edited under */
    if (app->pointer.drag == DRAG_ENTITY)
        app_edited(app);
    else if (settings->mode == MODE_CASTS)
        cast_aim(&settings->cast, settings->caster, settings->target);
    app->is_stale = true;
}

void brush_dab(App *app) {
    World *world = &app->setup.world;
    const Recipe *recipe = &app->setup.settings.recipe;
    const aoe_point centre = pointer_in_world(app);
    const double radius = app->brush_size / app->pointer.viewport.transform.scale;
    if (app->tool == TOOL_ERASE && world_erase(world, centre, radius) == 0)
        return;
    Random random = random_stream(recipe->seed, FOR_BRUSH, app->brush_dabs++);
    for (uint32_t left =
             app->tool == TOOL_ADD ? 1 + (uint32_t)(app->brush_size * app->brush_size / 600) : 0;
         left > 0; left--) {
        const Vector direction = direction_of(random_between(&random, 0, 360));
        const aoe_point at = point_of(plus(
            vector_of(centre), times(direction, radius * sqrt(random_between(&random, 0, 1)))));
        if (!world_add(world, (aoe_entity){at.x, at.y, recipe_radius(recipe, world->count)}))
            app_notify(app, "The world is full: 5,000,000 entities.", true);
    }
    world_edited(world);
    app_edited(app);
    app->is_stale = true;
}
