#include "modes/horde/horde_input.h"

#include "app/actions/camera.h"
#include "app/tools/tool_parts.h"
#include "modes/horde/game.h"

#define STRIDE 40.0 /* that the target lies ahead of the hero while an arrow is held */

/* While the game is paused, the target picks the monster whose query is shown. */
static void press(Context *context) {
    const Settings *settings = context->settings;
    place_cast(context);
    if (settings->is_paused)
        return;
    const Cast click = {.kind = settings->cast.kind,
                        .shape = {.x = settings->target.x, .y = settings->target.y}};
    live_strike(context->live, &click);
}

static void hover(Context *context) {
    if (cast_follows_pointer(context->window, context->live))
        place_cast(context);
}

static void steer(Context *context, Vector direction) {
    const World *world = &context->setup->world;
    const Vector hero = vector_of(game_of(world)->hero.place);
    context->live->is_aimed = true;
    live_aim(context->live, point_of(plus(hero, times(direction, STRIDE * arena_scale(world)))));
}

const ModeInput horde_input = {
    .press = press,
    .hover = hover,
    .steer = steer,
    .pick = pick_on_map,
    .view_drag = &pan_drag,
    .pan = camera_pan,
};
