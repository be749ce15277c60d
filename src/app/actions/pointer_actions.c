/* What the tool in hand does at the pointer. */
#include "app/actions/camera.h"
#include "app/actions/upkeep.h"
#include "app/actions/world_edits.h"

#define CLICK_SECONDS 0.35 /* a press that lasts longer is a hold */

static bool is_within_reach(const Pointer *pointer, aoe_point point) {
    return length_of(minus(vector_of(point), vector_of(pointer_in_world(pointer)))) <
           reach_of(pointer);
}

static void note_world_change(const Context *context, bool has_changed) {
    if (has_changed)
        (void)edit_world(context);
}

/* Aiming is what a scene is for, and no edit of it. On a slide that is being edited it is one. */
static void aim(const Context *context, aoe_point at) {
    const aoe_point old = context->settings->target;
    if (live_is_slide_in_edit(context->live) && (at.x != old.x || at.y != old.y))
        (void)edit_settings(context);
    live_aim(context->live, at);
}

static Command add_corner(Cast *draft, const Pointer *pointer) {
    if (draft->shape.count >= 3 && is_within_reach(pointer, draft->corners[0]))
        return do_action(ACTION_POLYGON, 0);
    draft->corners[draft->shape.count++] = pointer_in_world(pointer);
    return draft->shape.count == AOE_MAX_CORNERS ? do_action(ACTION_POLYGON, 0) : do_nothing();
}

/* A click adds one entity. The brush scatters more once it is dragged or held. */
static void add_entities(Context *context, double radius) {
    Toolbox *tools = &context->window->tools;
    const Pointer *pointer = &context->window->pointer;
    const bool is_press = context->command.action == ACTION_PRESS;
    const bool is_dragged =
        length_of(minus(vector_of(pointer->at), vector_of(tools->pressed_at))) > LEAST_TRAVEL;
    tools->brush_seconds =
        is_dragged ? CLICK_SECONDS : tools->brush_seconds + lesser(context->value, 0.05);
    const uint32_t count = 1 + (uint32_t)(tools->brush_size * tools->brush_size / 600);
    if (is_press || tools->brush_seconds >= CLICK_SECONDS)
        note_world_change(context, brush_add(&context->live->setup, pointer_in_world(pointer),
                                             is_press ? 0 : radius, is_press ? 1 : count,
                                             tools->brush_dabs++,
                                             team_to_add(tools, context->setup), context->message));
}

/* The value is the seconds that have passed. */
void hold_brush(Context *context) {
    Setup *setup = &context->live->setup;
    Toolbox *tools = &context->window->tools;
    const Pointer *pointer = &context->window->pointer;
    const aoe_point at = pointer_in_world(pointer);
    const double radius = tools->brush_size / pointer->viewport.transform.scale;
    if (setup_lacks_entities(setup))
        return;
    if (tools->tool == TOOL_ERASE_WALL)
        note_world_change(context, erase_walls(&setup->world, vector_of(at), reach_of(pointer) / 2,
                                               context->message));
    else if (tools->tool != TOOL_ERASE)
        add_entities(context, radius);
    else if (world_erase(&setup->world, at, radius) > 0)
        world_edited(&edit_world(context)->world);
}

/* A wall's end snaps to a corner nearby, so that no gap is left. */
static aoe_point wall_point(const Setup *setup, const Pointer *pointer) {
    return snapped_to_walls(setup->world.walls, pointer_in_world(pointer), reach_of(pointer) / 2);
}

static void place_cast(const Context *context, aoe_point at) {
    context->live->is_aimed = true;
    context->live->holds_cast = false;
    aim(context, at);
}

static void press_to_edit(Context *context) {
    Toolbox *tools = &context->window->tools;
    const Pointer *pointer = &context->window->pointer;
    tools->grip = tool_info(tools->tool)->grip;
    tools->pressed_at = pointer->at;
    tools->brush_seconds = 0;
    if (tools->grip == GRIP_BRUSH) {
        hold_brush(context);
    } else if (tools->grip == GRIP_WALL) {
        tools->wall_start = wall_point(context->setup, pointer);
        tools->wall_end = tools->wall_start;
    } else if (tools->grip == GRIP_ARROW) {
        tools->wall_start = pointer_in_world(pointer);
        tools->wall_end = tools->wall_start;
    } else {
        note_world_change(context,
                          build_or_demolish(&context->live->setup, pointer_in_world(pointer),
                                            tools->building_size, tools->building_kind,
                                            context->message));
    }
}

void press_in_world(Context *context) {
    LiveScene *live = context->live;
    const Settings *settings = context->settings;
    Toolbox *tools = &context->window->tools;
    const Pointer *pointer = &context->window->pointer;
    const ScreenType *screen = screen_of(settings);
    context->window->shows_hint = false;
    if (setup_lacks_entities(&live->setup))
        return;
    live->holds_cast &= has_cast(settings->mode); /* any click frees the place that is watched */
    if (mode_of(settings)->is_3d) {
        tools->grip = GRIP_VIEW;
        tools->has_orbited = false;
    } else if (draws_polygon(context->window)) {
        context->next = add_corner(&tools->draft, pointer);
    } else if (tool_info(tools->tool)->edits) {
        press_to_edit(context);
    } else if (screen->press_map && screen->press_map(context)) {
        return;
    } else if (has_cast(settings->mode) && cast_has_caster(&settings->cast) &&
               is_within_reach(pointer, settings->caster)) {
        tools->grip = GRIP_CASTER;
    } else if (tools->tool == TOOL_CAST) {
        place_cast(context, pointer_in_world(pointer));
        if (is_replaying(settings) || tools->is_pinned || live_is_slide_in_edit(live))
            tools->grip = GRIP_CAST;
        else
            context->next = do_action(ACTION_CAST, 0);
    } else {
        const bool is_on_entity = world_pick(&live->setup.world, pointer_in_world(pointer),
                                             reach_of(pointer), &tools->held);
        tools->grip = is_on_entity ? GRIP_ENTITY : GRIP_VIEW;
    }
}

void point_in_world(Context *context) {
    LiveScene *live = context->live;
    const Setup *setup = context->setup;
    Toolbox *tools = &context->window->tools;
    const Pointer *pointer = &context->window->pointer;
    const aoe_point at = pointer_in_world(pointer);
    const Vector shift = minus(vector_of(pointer->at), vector_of(pointer->before));
    if (tools->grip == GRIP_VIEW && mode_of(&setup->settings)->is_3d) {
        tools->has_orbited |= dot(shift, shift) > 0;
        live->is_aimed = true;
        camera_orbit(context, shift);
    } else if (tools->grip == GRIP_VIEW) {
        camera_pan(context, pointer->viewport.area, shift);
    } else if (tools->grip == GRIP_ENTITY) {
        if (tools->held < setup->world.count)
            world_drag(&edit_world(context)->world, tools->held, at);
    } else if (tools->grip == GRIP_WALL) {
        tools->wall_end = wall_point(setup, pointer);
    } else if (tools->grip == GRIP_ARROW) {
        tools->wall_end = at;
    } else if (tools->grip == GRIP_CASTER) {
        edit_settings(context)->caster = at;
        live_aim(live, setup->settings.target);
    } else if (tools->grip == GRIP_CAST) {
        aim(context, at);
    } else if (cast_follows_pointer(context->window, live)) {
        live_hover(live, at);
    }
}

void leave_world(Context *context) {
    live_end_hover(context->live);
}

static void add_arrow(Context *context) {
    const Toolbox *tools = &context->window->tools;
    const uint32_t count = context->settings->arrows.count;
    if (is_within_reach(&context->window->pointer, tools->wall_start)) {
        tell(context->message, "Drag to draw an arrow.");
    } else if (count == MAX_ARROWS) {
        tell_error(context->message, "A slide holds at most %d arrows.", MAX_ARROWS);
    } else {
        Arrows *arrows = &edit_settings(context)->arrows;
        context->next = do_action(ACTION_EDIT_ARROW, count);
        arrows->at[arrows->count++] = (Arrow){tools->wall_start, tools->wall_end, ""};
    }
}

void erase_arrow(Context *context) {
    if (context->value >= context->settings->arrows.count)
        return;
    Arrows *arrows = &edit_settings(context)->arrows;
    LIST_REMOVE(*arrows, (uint32_t)context->value);
}

void release_in_world(Context *context) {
    Toolbox *tools = &context->window->tools;
    const Pointer *pointer = &context->window->pointer;
    const Grip grip = tools->grip;
    tools->grip = GRIP_NONE;
    if (grip == GRIP_VIEW && mode_of(context->settings)->is_3d && !tools->has_orbited)
        place_cast(context, pointer_in_world(pointer)); /* it was a click, and no drag */
    if (grip == GRIP_ARROW)
        add_arrow(context);
    if (grip != GRIP_WALL)
        return;
    aoe_point corners[4];
    if (length_of(minus(vector_of(tools->wall_end), vector_of(tools->wall_start))) <
        reach_of(pointer) / 4)
        tell(context->message, "Drag to draw a wall.");
    else
        note_world_change(context, add_wall(&context->live->setup, wall_in_hand(tools, corners),
                                            context->message));
}
