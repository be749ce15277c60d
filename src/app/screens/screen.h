/* What the screen of a page runs and shows. */
#pragma once

#include "scene/setup.h"

/* A bit for each detector whose world is on screen. */
uint32_t shown_detectors(const Settings *settings);

static inline bool has_only_words(const Settings *settings) {
    return settings->view == VIEW_TEXT || settings->layout == LAYOUT_TITLE;
}

/* Whether its own world is drawn, as a map or as a chart. */
static inline bool shows_view(const Settings *settings) {
    return !has_only_words(settings) && !has_task(settings);
}

static inline bool shows_map(const Settings *settings) {
    return settings->view != VIEW_CHARTS && shows_view(settings);
}

/* Whether the cast is frozen, and replayed from its events. */
static inline bool is_replaying(const Settings *settings) {
    if (!shows_view(settings))
        return false;
    if (settings->view == VIEW_STEPS)
        return mode_of(settings)->operations != 0;
    return settings->view == VIEW_COMPARE && settings->races && has_cast(settings->mode);
}

/* What the detectors on screen are doing. */
Operation operation_of(const Settings *settings);

static inline bool is_search(Operation operation) {
    return operation == OPERATION_QUERY || operation == OPERATION_PAIRS;
}

static inline bool shows_cast(const Settings *settings) {
    return has_cast(settings->mode) && operation_of(settings) == OPERATION_QUERY;
}

/* Whether `compared` says what is on screen. */
static inline bool compares_several(const Settings *settings) {
    return settings->view == VIEW_COMPARE ||
           (settings->view == VIEW_CHARTS && chart_scope(settings->chart) == OF_COMPARED_DETECTORS);
}

/* Whether the steps are those of one insert, move or removal. */
static inline bool shows_change(const Settings *settings) {
    return !is_search(operation_of(settings)) && operation_of(settings) != OPERATION_BUILD;
}

static inline bool has_diagram(const Settings *settings) {
    if (aoe_detector_info(settings->detector)->is_opaque)
        return false;
    if (settings->view == VIEW_STEPS)
        return settings->steps_show_diagram && is_replaying(settings);
    return settings->view == VIEW_SANDBOX && settings->shows_diagram;
}

static inline bool tests_sight(const Setup *setup) {
    return setup->world.walls && mode_allows(setup->settings.mode, TOPIC_WALLS, 0, NULL) &&
           shows_cast(&setup->settings) && !cast_type(setup->settings.cast.kind)->stops_at_walls;
}
