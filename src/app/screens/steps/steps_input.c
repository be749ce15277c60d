#include "app/screens/steps/steps_input.h"

#include "app/actions/world_edits.h"

static void insert_at(Context *context, aoe_point at) {
    Setup *setup = edit_world(context);
    setup->settings.inserted = (setup->settings.inserted + 1) % MAX_ONE_BY_ONE;
    (void)brush_add(setup, at, 0, 1, 0, team_to_add(&context->window->tools, setup),
                    context->message);
}

/* Whether the steps of the chosen entity's move or removal have been played. */
static bool was_played(const Context *context) {
    return context->settings->entity < context->setup->world.count &&
           (context->playback->goal > 0 || context->playback->plays_next);
}

/* A click on an entity chooses it, and any other says where it is to go. */
static void move_at(Context *context, aoe_point at, double reach) {
    Settings *settings = edit_settings(context);
    if (was_played(context)) {
        World *changed = &edit_world(context)->world;
        world_drag(changed, settings->entity, settings->target);
        world_edited(changed);
    }
    const World *world = &context->setup->world;
    const bool is_picked = world_pick(world, at, reach, &settings->entity);
    settings->target = is_picked ? point_of(centre_of(world->entities[settings->entity])) : at;
}

static void remove_at(Context *context, aoe_point at, double reach) {
    const aoe_id last = context->settings->entity;
    aoe_id picked;
    if (!world_pick(&context->setup->world, at, reach, &picked) || picked == last)
        return;
    if (was_played(context)) {
        remove_entity(&edit_world(context)->world, last);
        picked -= picked > last;
    }
    edit_settings(context)->entity = picked;
}

bool choose_change(Context *context) {
    if (!shows_change(context->settings))
        return false;
    const Pointer *pointer = &context->window->pointer;
    const aoe_point at = pointer_in_world(pointer);
    const double reach = reach_of(pointer) / (context->setup->world.count > MAX_NAMED ? 3 : 1);
    if (context->settings->steps_of == OPERATION_INSERT)
        insert_at(context, at);
    else if (context->settings->steps_of == OPERATION_MOVE)
        move_at(context, at, reach);
    else
        remove_at(context, at, reach);
    playback_seek(context->playback, 0);
    playback_toggle(context->playback);
    context->playback->plays_next = true;
    return true;
}
