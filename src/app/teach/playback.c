#include "app/teach/playback.h"

#define LONGEST_LEG 3.0 /* seconds from stop to stop */

const QueryRecord *playback_source(const App *app, uint32_t detector) {
    const QueryRecord *record = app_record(app, detector);
    const bool is_shown =
        is_replaying(&app->setup.settings) && shown_detectors(&app->setup.settings) >> detector & 1;
    return is_shown && record && record->keeps_log && !record->is_log_cut &&
                   record->status == AOE_OK
               ? record
               : NULL;
}

const QueryRecord *playback_record(const App *app, uint32_t detector) {
    return playback_source(app, detector) ? &app->playback.replays[detector].record
                                          : app_record(app, detector);
}

static bool is_race(const App *app) {
    return app->setup.settings.view == VIEW_COMPARE;
}

double playback_length(const App *app) {
    double length = 0;
    for (uint32_t detector = 0; detector < aoe_detector_count(); detector++) {
        const QueryRecord *source = playback_source(app, detector);
        if (source)
            length =
                greater(length, (double)(is_race(app) ? source->comparisons : source->log.count));
    }
    return length;
}

static double chosen_speed(const App *app) {
    return is_race(app) ? app->setup.settings.race_speed : app->setup.settings.step_speed;
}

void playback_seek(App *app, double position) {
    app->playback.position = app->playback.goal = clamped(position, 0, playback_length(app));
}

void playback_update(App *app, double seconds) {
    Playback *playback = &app->playback;
    const Settings *settings = &app->setup.settings;
    uint64_t hash = settings->view;
    for (uint32_t detector = 0; detector < aoe_detector_count(); detector++) {
        const QueryRecord *source = playback_source(app, detector);
        if (source)
            hash = scramble(hash + source->hash + ((uint64_t)source->log.count << 8 | detector));
    }
    if (hash != playback->hash)
        playback_seek(app, 0);
    playback->hash = hash;
    playback->position =
        lesser(playback->position + seconds * greater(chosen_speed(app), playback->least_speed),
               playback->goal);

    const bool is_build = shows_build(settings);
    const uint32_t position = (uint32_t)playback->position;
    for (uint32_t detector = 0; detector < aoe_detector_count(); detector++) {
        const QueryRecord *source = playback_source(app, detector);
        const bool counts_tests = is_race(app) && position > 0;
        if (source)
            replay_run(&playback->replays[detector], source, is_build,
                       counts_tests ? UINT32_MAX : position, counts_tests ? position : UINT64_MAX);
    }
}

void playback_toggle(App *app) {
    Playback *playback = &app->playback;
    const bool was_playing = playback->position < playback->goal;
    playback_seek(app, playback->position < playback_length(app) ? playback->position : 0);
    playback->least_speed = 0;
    if (!was_playing)
        playback->goal = playback_length(app);
}

uint32_t playback_stops(const App *app, uint32_t stops[MAX_STOPS], uint32_t *passed) {
    const QueryRecord *source = playback_source(app, app->setup.settings.detector);
    stops[0] = (uint32_t)playback_length(app);
    const uint32_t count = !is_race(app) && source
                               ? find_stops(source, app->setup.settings.stops, stops)
                               : stops[0] > 0;
    *passed = 0;
    while (*passed < count && stops[*passed] <= app->playback.goal)
        ++*passed;
    return count;
}

bool playback_go_to_stop(App *app, bool forward) {
    Playback *playback = &app->playback;
    uint32_t stops[MAX_STOPS];
    uint32_t passed;
    const uint32_t count = playback_stops(app, stops, &passed);
    if (forward ? passed == count : playback->goal == 0)
        return false;
    if (forward) {
        playback->position = playback->goal;
        playback->goal = stops[passed];
        playback->least_speed =
            is_race(app) ? 0 : (playback->goal - playback->position) / LONGEST_LEG;
    } else {
        passed -= passed > 0 && stops[passed - 1] == playback->goal;
        playback_seek(app, passed > 0 ? stops[passed - 1] : 0);
    }
    return true;
}
