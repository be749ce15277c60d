/* What a mode is made of, and what it allows. Other code calls a mode's row, and never asks which
 * mode it is. */
#pragma once

#include "lessons/lesson.h"
#include "measure/counts.h"
#include "scene/chart_list.h"
#include "scene/mode_list.h"
#include "scene/tool_list.h"
#include "scene/view_list.h"
#include "scene/world_type.h"

/* What a mode may allow or not. */
typedef enum {
    FEATURE_NONE,
    /* Of each of these a mode allows some values. */
    FEATURE_DETECTOR,
    FEATURE_CAST,
    FEATURE_TOOL,
    FEATURE_VIEW,
    FEATURE_CHART,
    FEATURE_OPERATION,
    /* These it allows whole, or not at all. */
    FEATURE_AIMING,
    FEATURE_SHAPES,
    FEATURE_COMBAT,
    FEATURE_MOTION,
    FEATURE_WALLS,
    FEATURE_CROWD,

    FEATURE_ORDER,
    FEATURE_WORST_CASE,
    FEATURES
} Feature;

/* What a mode calls things. */
typedef struct {
    const char *member, *members;      /* of its world */
    Plural comparisons, hits;          /* the units of those figures */
    const char *time;                  /* the unit of a search's time, as it is spoken */
    const char *hit, *missed, *unseen; /* in the legend; `missed` is NULL if none is marked so */
    const char *hint, *touch_hint;     /* how to use it, if its tools do not say; may be NULL */
} ModeWords;

struct ModeType {
    const char *name, *title;
    ModeWords words;

    /* ---- What it allows ---- */
    Mode home; /* a scene may hold the settings of this mode, which then lie unused */
    const char *first_detector;  /* to take in place of one that it does not allow */
    uint32_t (*detectors)(void); /* a bit for each */
    uint32_t (*casts)(void);     /* likewise; NULL if it has none */
    uint32_t tools, charts, operations, features; /* likewise */

    /* ---- Its settings ---- */
    /* Gives those that are its own their first values. May be NULL. */
    void (*set_defaults)(Settings *settings);
    /* Changes those that it cannot do without, whenever they may have been another mode's. May be
     * NULL. */
    void (*suit)(Settings *settings);

    /* Changes a world that was derived from another mode's, so that there is something to see. May
     * be NULL. */
    void (*adapt)(Setup *derived);
    /* What to tell the user of that, or NULL. NULL along with `adapt`. */
    const char *(*explain_adapting)(const Setup *left, const Setup *entered);

    /* ---- Its world ---- */
    const WorldType *world;
    /* Whether time changes the world. */
    bool (*is_alive)(const Setup *setup);
    /* As setup_step, which counts the tick. */
    aoe_status (*step)(Setup *setup, Tracker *tracker);
    /* Carries out a click's cast. The index is up to date. NULL if clicks hurt nobody. */
    aoe_status (*strike)(World *world, aoe_index *index, const Cast *cast);

    /* ---- Its query ---- */
    const Workload *workload;
    /* Fills in the casts or the parameters that the workload reads. NULL if it reads none. */
    void (*specify_query)(const Settings *settings, QuerySpec *query);
    Operation search; /* what its detectors do, unless the steps show something else */
    /* Makes the query follow the settings' target. NULL if there is no more to do than to set that.
     */
    void (*aim)(Settings *settings);

    /* ---- In the window ---- */
    /* Takes the camera round the world, as it goes by itself in a talk or a film. NULL for a map.
     */
    void (*orbit)(Settings *settings, double degrees);
    const struct Recorder *recorder; /* app/jobs/recorder.h */
    const struct ModeInput *input;   /* app/state/mode_input.h */
    const struct ModeView *view;     /* app/parts/mode_view.h */
};

/* For writing a row's sets. */
#define BIT(position) (1U << (position))
#define ALL_OF(count) (BIT(count) - 1)

/* These give NULL past the last. */
const char *mode_name(uint32_t mode);

const char *operation_name(uint32_t operation); /* as "steps.of" has it, where pairs are a query */

/* A bit for each value of the feature that the mode allows. */
uint32_t mode_choices(Mode mode, Feature feature);

/* The first mode that allows this value, or the last mode if none does. */
Mode first_mode_with(Feature feature, uint32_t value);

/* `value` counts only for a feature that has values. `why` may be NULL. */
bool mode_allows(Mode mode, Feature feature, uint32_t value, Error *why);

static inline bool mode_has(Mode mode, Feature feature) {
    return mode_choices(mode, feature) != 0;
}

/* Whether the entities of the one mode can stand in the other. */
static inline bool modes_share_ground(Mode a, Mode b) {
    return mode_type(a)->world == mode_type(b)->world;
}

/* For the row of a mode whose world is flat. */
uint32_t flat_detectors(void);
uint32_t flat_casts(void);
