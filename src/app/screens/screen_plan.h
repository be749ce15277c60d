/* What the screen of a page has run, for the code that runs it. */
#pragma once

#include "scene/setup.h"

/* That of a start without arguments, which a title does not name. */
#define USUAL_VIEW VIEW_SANDBOX

/* What one step of a replay is. */
typedef enum { REPLAY_NONE, REPLAY_BY_EVENT, REPLAY_BY_COMPARISON } ReplayUnit;

typedef struct {
    uint32_t detectors;  /* a bit for each whose marks are recorded */
    Operation operation; /* that they carry out */
    ReplayUnit replay;   /* with one, the cast is frozen and played from its events */
    bool has_map, has_diagram;
    bool has_only_words;
    bool stops_time;    /* the world does not move */
    bool times_casts;   /* the live timing runs */
    bool times_frames;  /* the world's own frames are the figure, so no other detector runs beside
                           them */
    bool picks_several; /* a detector's key adds it to `picked`, or takes it out */
    uint32_t picked;
} ScreenPlan;

/* The chosen detector makes the mode's search, which is timed and not drawn. */
ScreenPlan usual_plan(const Settings *settings);

/* That of the page's screen. */
ScreenPlan plan_of(const Settings *settings);

static inline uint32_t shown_detectors(const Settings *settings) {
    return plan_of(settings).detectors;
}

/* The chosen detector, or if that is not shown, the first that is. */
static inline uint32_t leading_detector(const Settings *settings) {
    const uint32_t shown = shown_detectors(settings);
    return shown == 0 || shown >> settings->detector & 1 ? settings->detector : nth_bit(shown, 0);
}

static inline Operation operation_of(const Settings *settings) {
    return plan_of(settings).operation;
}

static inline bool is_replaying(const Settings *settings) {
    return plan_of(settings).replay != REPLAY_NONE;
}

static inline bool shows_map(const Settings *settings) {
    return plan_of(settings).has_map;
}

static inline bool has_diagram(const Settings *settings) {
    return plan_of(settings).has_diagram;
}

static inline bool has_only_words(const Settings *settings) {
    return plan_of(settings).has_only_words;
}

static inline bool compares_several(const Settings *settings) {
    return plan_of(settings).picks_several;
}

static inline bool is_search(Operation operation) {
    return operation == OPERATION_QUERY || operation == OPERATION_PAIRS;
}

static inline bool shows_cast(const Settings *settings) {
    return mode_has(settings->mode, FEATURE_AIMING) && operation_of(settings) == OPERATION_QUERY;
}

/* Whether the steps are those of one insert, move or removal. */
static inline bool shows_change(const Settings *settings) {
    return !is_search(operation_of(settings)) && operation_of(settings) != OPERATION_BUILD;
}

static inline bool tests_sight(const Setup *setup) {
    return setup->world.walls && mode_has(setup->settings.mode, FEATURE_WALLS) &&
           shows_cast(&setup->settings) && !cast_type(setup->settings.cast.kind)->stops_at_walls;
}
