/* Everything about a scene except its entities. */
#pragma once

#include "world/combat.h"
#include "world/motion.h"
#include "world/workers.h"

typedef struct {
    float x, y; /* from the world's centre to the view's */
    float zoom; /* 1 shows the whole world */
} Camera;

typedef enum { PANEL_FIGURES, PANEL_CASTS, PANEL_WORLD, PANEL_SCENE, PANELS } Panel;

typedef enum { VIEW_SANDBOX, VIEW_COMPARE, VIEW_STEPS, VIEW_CHARTS, VIEWS } View;

typedef enum { CHART_SCALING, CHART_TUNING, CHART_BREAK_EVEN, CHARTS } Chart;

typedef enum { STEPS_OF_QUERY, STEPS_OF_BUILD, STEP_SUBJECTS } StepSubject;

/* What a slide can keep on screen while presenting. */
typedef enum {
    CONTROL_DETECTORS,
    CONTROL_SHAPES,
    CONTROL_DISTRIBUTIONS,
    CONTROL_COUNT,
    CONTROL_SIZE,
    CONTROL_OPTIONS,
    CONTROLS
} Control;

enum { MAX_STOPS = 8, MAX_PANES = 4, MAX_PATH = 32 };

typedef struct {
    aoe_point points[MAX_PATH];
    uint32_t count;
} Route;

/* A plain value. Its numbers and names are reached by name through fields.h. */
typedef struct {
    char title[160], caption[1200]; /* UTF-8 */

    Mode mode;
    Recipe recipe;
    TownPlan town;
    float probe_radius; /* 0 derives it from the largest building */
    uint32_t detector;
    Tuning tuning;
    Cast cast;
    aoe_point caster, target; /* what the cast is aimed from, and at */
    Combat combat;
    bool lingers; /* a click leaves a zone */
    Motion motion;
    bool is_paused, is_slow;
    float budget_ms;

    Route path; /* the cast goes round it until the mouse moves */

    View view;
    uint32_t compared; /* a bit for each detector */
    bool races;
    float race_speed; /* comparisons a second */
    StepSubject steps_of;
    float step_speed; /* steps a second */
    uint32_t stops;
    Chart chart;
    uint32_t chart_casts; /* a frame, when detectors are ranked */
    float chart_moving;   /* percent, likewise */
    uint32_t controls;    /* a bit for each Control */
    Camera camera;
    Panel panel;
    bool shows_structure;
    bool shows_work; /* false presents only who is hit: no tests, no figures */
} Settings;

/* A bit for each detector that the paper compares. */
uint32_t paper_detectors(void);

/* The paper's experiment: 2,000 entities and a circle of radius 200. */
Settings settings_default(void);

/* These give NULL past the last. */
const char *panel_name(uint32_t panel);
const char *view_name(uint32_t view);
const char *chart_name(uint32_t chart);
const char *subject_name(uint32_t subject);
const char *control_name(uint32_t control);

/* A bit for each detector whose world is on screen. */
uint32_t shown_detectors(const Settings *settings);

/* Whether the cast is frozen, and replayed from its events. */
static inline bool is_replaying(const Settings *settings) {
    return settings->mode == MODE_CASTS &&
           (settings->view == VIEW_STEPS || (settings->view == VIEW_COMPARE && settings->races));
}

static inline bool shows_build(const Settings *settings) {
    return settings->view == VIEW_STEPS && settings->steps_of == STEPS_OF_BUILD;
}

/* Puts a circle in the middle of a world and the caster to its left, sized to suit it. */
void settings_centre_cast(Settings *settings, aoe_bounds world);

/* Takes the caster and the target from the cast. */
void settings_set_cast(Settings *settings, const Cast *cast);

aoe_bounds settings_bounds(const Settings *settings);

/* Whether the two generate the same world. */
bool same_recipe(const Settings *a, const Settings *b);

/* Whether the entities of the one can stand in the other: neither is a town, or both are as large.
 */
bool same_ground(const Settings *a, const Settings *b);

/* Whether the cast, where it is aimed, and the zones are the same. */
bool same_casts(const Settings *a, const Settings *b);
bool same_path(const Route *a, const Route *b);

/* What a slide starts from: its scene's settings, without their words. */
Settings settings_inherited(const Settings *scene);
