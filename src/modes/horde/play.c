#include "modes/horde/play.h"

#include "modes/horde/hero.h"
#include "modes/horde/monsters.h"
#include "modes/horde/spells.h"

enum {
    CLICK_TICKS = 20, /* from one cast of a click to the next */
    DEAF_TICKS = 45   /* after a loss, so that a late click does not hide the score */
};

static aoe_status update_index(Tracker *tracker, const World *world) {
    const double start_us = tracker_clock_us(tracker);
    const aoe_status status = tracker_follow(tracker, world);
    tracker->cost.us += tracker_clock_us(tracker) - start_us;
    return status;
}

/* Every query comes before anyone moves, since the index knows the old places. */
aoe_status play_frame(Setup *setup, Tracker *tracker) {
    World *world = &setup->world;
    world_unshare(world);
    aoe_status status = update_index(tracker, world);
    if (status == AOE_OK)
        status = steer_monsters(world, tracker);
    if (status == AOE_OK)
        status = cast_due_spells(world, tracker->index);
    if (status == AOE_OK)
        status = live_one_tick(world, tracker->index);
    if (status != AOE_OK)
        return status;
    walk_hero(world, setup->settings.target, setup->settings.plays_itself);
    move_monsters(world);
    return update_index(tracker, world);
}

/* Of the cast, only the kind and the place count. */
aoe_status play_click(World *world, aoe_index *index, const Cast *cast) {
    world_unshare(world);
    Game *game = game_to_change(world);
    note_player(game);
    if (is_lost(game))
        return game->round.lost_ticks > DEAF_TICKS ? start_next_game(world, index) : AOE_OK;
    if (game->click_ticks > 0)
        return AOE_OK;
    game->click_ticks = CLICK_TICKS;
    return cast_spell(world, index, spell_of(cast->kind), (Vector){cast->shape.x, cast->shape.y});
}
