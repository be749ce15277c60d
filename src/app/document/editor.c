#include "app/document/editor.h"

#include "app/actions/tool_actions.h"

#include <string.h>

#define LEG_SECONDS 4.0 /* from one point of a path to the next */

void talk_park_cast(App *app) {
    app->pointer.is_parked = true;
    app->pointer.travel = 0;
    app->path_seconds = 0;
    talk_follow_path(app, 0);
}

void talk_show(App *app, uint32_t number) {
    setup_free(&app->setup);
    app->setup = setup_stored(&app->slides.at[number - 1]);
    app->slide = number;
    app->is_slide_edited = false;
    setup_realise(&app->setup);
    tool_reset(app);
    talk_park_cast(app);
    app->playback.position = app->playback.goal = app->scroll = 0;
    app->columns = app->orders.strike_count = 0;
    memset(app->bursts, 0, sizeof app->bursts);
}

bool talk_add_slide(App *app) {
    Setups *slides = &app->slides;
    if (slides->count == MAX_SLIDES)
        return false;
    app_remember(app, CHANGE_SLIDES);
    app->is_slide_edited = false;
    const uint32_t at = app->slide ? app->slide : slides->count;
    LIST_RESERVE(*slides, slides->count + 1);
    memmove(slides->at + at + 1, slides->at + at, (slides->count++ - at) * sizeof *slides->at);
    if (!app->pointer.is_parked)
        app->setup.settings.path.count = 0;
    slides->at[at] = setup_stored(&app->setup);
    app->slide = at + 1;
    return true;
}

void talk_keep_edits(App *app) {
    if (!app->is_slide_edited || app->slide == 0)
        return;
    app_remember(app, CHANGE_SLIDES);
    setup_free(&app->slides.at[app->slide - 1]);
    app->slides.at[app->slide - 1] = setup_stored(&app->setup);
    app->is_slide_edited = false;
}

bool talk_is_on_path(const App *app) {
    const Settings *settings = &app->setup.settings;
    return app->pointer.is_parked && settings->path.count > 0 && !settings->is_paused &&
           settings->view != VIEW_CHARTS && !is_replaying(settings);
}

void talk_follow_path(App *app, double seconds) {
    if (!talk_is_on_path(app))
        return;
    Settings *settings = &app->setup.settings;
    app->path_seconds += seconds;
    const double legs = fmod(app->path_seconds / LEG_SECONDS, settings->path.count);
    const Vector from = vector_of(settings->path.points[(uint32_t)legs]);
    const Vector to = vector_of(settings->path.points[((uint32_t)legs + 1) % settings->path.count]);
    const double eased = (1 - cos(PI * (legs - floor(legs)))) / 2;
    settings->target = point_of(plus(from, times(minus(to, from), eased)));
    cast_aim(&settings->cast, settings->caster, settings->target);
    app->is_stale = true;
}
