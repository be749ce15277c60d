#include "app/document/live_scene.h"

#define LEG_SECONDS 4.0 /* from one point of a path to the next */
#define SLOW_MOTION 0.2
#define SPIN_SPEED 6.0 /* degrees a second */

void live_show(LiveScene *live, const Setup *stored, uint32_t slide) {
    setup_free(&live->setup);
    *live = (LiveScene){.setup = setup_stored(stored),
                        .premise = premise_of(stored),
                        .slide = slide,
                        .showing = live->showing + 1,
                        .is_presenting = live->is_presenting,
                        .holds_cast = stored->settings.asks,
                        .request = live->request};
    if (!live->setup.world.is_generated)
        world_edited(&live->setup.world); /* to jobs it is a new world */
    live->request.due_ticks = 0;
    live->request.strike_count = 0;
}

void live_drop_false_words(const LiveScene *live, Settings *copy) {
    if (live_words_hold(live))
        return;
    copy->words.caption[0] = '\0';
    copy->words.body[0] = '\0';
    copy->arrows.count = 0;
}

void live_aim(LiveScene *live, aoe_point target) {
    Settings *settings = &live->setup.settings;
    settings->target = target;
    if (mode_of(settings)->aim)
        mode_of(settings)->aim(settings);
}

void live_strike(LiveScene *live, const Cast *cast) {
    Request *request = &live->request;
    if (!live_hides_answer(live) && request->strike_count < MAX_STRIKES)
        request->strikes[request->strike_count++] = *cast;
}

void live_hover(LiveScene *live, aoe_point target) {
    const Settings *settings = &live->setup.settings;
    if (!live->hover.is_on)
        live->hover = (Hover){true, settings->cast, settings->target, live->is_aimed};
    live->is_aimed = true;
    live_aim(live, target);
}

void live_end_hover(LiveScene *live) {
    if (!live->hover.is_on)
        return;
    live->setup.settings.cast = live->hover.cast;
    live->setup.settings.target = live->hover.target;
    live->is_aimed = live->hover.was_aimed;
    live->hover.is_on = false;
}

static bool is_frozen(const Settings *settings) {
    return settings->is_paused || plan_of(settings).stops_time;
}

bool live_is_on_path(const LiveScene *live) {
    const Settings *settings = &live->setup.settings;
    return settings->path.count > 0 && !live->is_aimed && !is_frozen(settings) &&
           !live_is_slide_in_edit(live);
}

bool live_is_running(const LiveScene *live) {
    return !is_frozen(&live->setup.settings) && setup_is_alive(&live->setup);
}

bool live_is_spinning(const LiveScene *live) {
    const Settings *settings = &live->setup.settings;
    return mode_of(settings)->orbit && shows_map(settings) && live->is_presenting &&
           !live->is_aimed && !settings->is_paused;
}

static aoe_point place_on_path(const Route *path, double seconds) {
    const double legs = fmod(seconds / LEG_SECONDS, path->count);
    const Vector from = vector_of(path->points[(uint32_t)legs]);
    const Vector to = vector_of(path->points[((uint32_t)legs + 1) % path->count]);
    const double eased = (1 - cos(PI * (legs - floor(legs)))) / 2;
    return point_of(plus(from, times(minus(to, from), eased)));
}

void live_pass_time(LiveScene *live, double seconds, bool may_run) {
    const Settings *settings = &live->setup.settings;
    if (may_run && live_is_running(live))
        live->request.due_ticks += seconds / TICK_SECONDS * (settings->is_slow ? SLOW_MOTION : 1);
    if (live->request.due_ticks >= 0.5)
        premise_note_motion(&live->premise, &live->setup);
    if (may_run && live_is_spinning(live))
        live->spin += seconds * SPIN_SPEED;
    if (!live_is_on_path(live))
        return;
    live->path_seconds += seconds;
    live_aim(live, place_on_path(&settings->path, live->path_seconds));
}
