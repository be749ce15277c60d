#include "app/teach/playback.h"

#include "scene/stop_kinds.h"

#define SINGLE_CHANGE_PACE 0.4 /* it has so few steps that they would flash past */
#define LONGEST_LEG 3.0        /* seconds from stop to stop */

const Replay *replay_of(const Playback *playback, uint32_t detector) {
    return playback->replayed >> detector & 1 ? &playback->replays[detector] : NULL;
}

const QueryRecord *shown_record(const Playback *playback, const QueryResult *result,
                                uint32_t detector) {
    const QueryRecord *record = found_by(result, detector);
    const Replay *replay = replay_of(playback, detector);
    return record && replay ? &replay->record : record;
}

/* The record to replay for a detector on screen, or NULL. */
static const QueryRecord *source_of(const QueryResult *result, uint32_t detector) {
    const Settings *settings = &result->setup->settings;
    const QueryRecord *record = found_by(result, detector);
    if (!record || !is_replaying(settings) || !(shown_detectors(settings) >> detector & 1))
        return NULL;
    const bool is_whole = record->keeps_log && !record->is_log_cut && record->status == AOE_OK;
    return is_whole && record->operation == operation_of(settings) ? record : NULL;
}

static uint64_t hash_of_logs(const QueryResult *result) {
    const Settings *settings = &result->setup->settings;
    uint64_t hash =
        (uint64_t)settings->stop_at << 16 | settings->stops << 8 | plan_of(settings).replay;
    for (uint32_t detector = 0; detector < detector_count(); detector++) {
        const QueryRecord *source = source_of(result, detector);
        if (source)
            hash =
                scramble(scramble(hash + source->edition) + source->hash +
                         ((uint64_t)source->log.count << 16 | source->operation << 8 | detector));
    }
    return hash;
}

static void take_new_logs(Playback *playback, const QueryResult *result) {
    const Settings *settings = &result->setup->settings;
    playback->is_race = plan_of(settings).replay == REPLAY_BY_COMPARISON;
    playback->replayed = 0;
    playback->length = 0;
    playback->stop_count = 0;
    playback->possible_stops = 0;
    for (uint32_t detector = 0; detector < detector_count(); detector++) {
        const QueryRecord *source = source_of(result, detector);
        if (!source)
            continue;
        playback->replayed |= 1U << detector;
        if (playback->is_race) {
            playback->length = greater(playback->length, (double)source->comparisons);
            playback->stops[0] = (uint32_t)playback->length;
            playback->stop_count = playback->length > 0;
        } else {
            playback->length = step_count(source);
            playback->possible_stops = events_worth_a_stop(source);
            playback->stop_count = find_stops(source, events_of_stop_kinds(settings->stop_at),
                                              settings->stops, playback->stops);
        }
    }
    playback_seek(playback, playback->starts_at_end ? playback->length : 0);
    if (playback->plays_next)
        playback_toggle(playback);
    if (playback->goes_to_first_stop)
        (void)playback_go_to_stop(playback, true);
    if (playback->replayed || !is_replaying(settings)) {
        playback->starts_at_end = false;
        playback->plays_next = false;
        playback->goes_to_first_stop = false;
    }
}

void playback_update(Playback *playback, const QueryResult *result, double seconds) {
    const Settings *settings = &result->setup->settings;
    const uint64_t hash = hash_of_logs(result);
    if (hash != playback->hash)
        take_new_logs(playback, result);
    playback->hash = hash;
    double speed = playback->is_race ? settings->race_speed : settings->step_speed;
    if (shows_change(settings))
        speed *= SINGLE_CHANGE_PACE;
    playback->position = lesser(
        playback->position + seconds * greater(speed, playback->least_speed), playback->goal);

    const uint32_t position = (uint32_t)playback->position;
    const bool counts_comparisons = playback->is_race && position > 0;
    for (uint32_t detector = 0; detector < detector_count(); detector++) {
        const QueryRecord *source = source_of(result, detector);
        if (source)
            replay_run(&playback->replays[detector], source, &result->setup->world,
                       counts_comparisons ? UINT32_MAX : position,
                       counts_comparisons ? position : UINT64_MAX);
    }
}

void playback_seek(Playback *playback, double position) {
    playback->position = clamped(position, 0, playback->length);
    playback->goal = playback->position;
}

void playback_toggle(Playback *playback) {
    const bool was_playing = playback_is_playing(playback);
    playback_seek(playback, playback->position < playback->length ? playback->position : 0);
    playback->least_speed = 0;
    if (!was_playing)
        playback->goal = playback->length;
}

uint32_t playback_stops_passed(const Playback *playback) {
    uint32_t passed = 0;
    while (passed < playback->stop_count && playback->stops[passed] <= playback->goal)
        passed++;
    return passed;
}

bool playback_go_to_stop(Playback *playback, bool forward) {
    uint32_t passed = playback_stops_passed(playback);
    if (forward ? passed == playback->stop_count : playback->goal == 0)
        return false;
    if (forward) {
        playback->position = playback->goal;
        playback->goal = playback->stops[passed];
        playback->least_speed =
            playback->is_race ? 0 : (playback->goal - playback->position) / LONGEST_LEG;
        return true;
    }
    if (passed > 0 && playback->stops[passed - 1] == playback->goal)
        passed--;
    playback_seek(playback, passed > 0 ? playback->stops[passed - 1] : 0);
    return true;
}

void playback_free(Playback *playback) {
    for (uint32_t detector = 0; detector < MAX_DETECTORS; detector++)
        replay_free(&playback->replays[detector]);
}
