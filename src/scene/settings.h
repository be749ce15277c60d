/* Everything about a scene except its entities. */
#pragma once

#include "scene/mode.h"
#include "world/combat.h"
#include "world/motion.h"

typedef struct {
    float x, y;       /* from the world's centre to the view's */
    float zoom;       /* 1 shows the whole world */
    float turn, tilt; /* in 3D: degrees from the usual view, round the box and up over it */
} Camera;

enum { LEAST_TILT = -14, MOST_TILT = 60 };

/* PANEL_CASTS makes each bar a frame's time, against the budget. The last two are as the first. */
typedef enum { PANEL_FIGURES, PANEL_CASTS, PANEL_WORLD, PANEL_SCENE, PANELS } Panel;

typedef enum { MEASURE_TIME, MEASURE_COMPARISONS, MEASURE_VISITED, MEASURES } Measure;
/* What is shown in large digits. */
typedef enum {
    BIG_ALL,
    BIG_COMPARISONS,
    BIG_VISITED,
    BIG_TIME,
    BIG_HITS,
    BIG_NONE,
    BIG_FIGURES
} BigFigure;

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

/* A bit for each of those that stand in the panel. The others stand in a toolbar. */
#define PANEL_CONTROLS (1U << CONTROL_COUNT | 1U << CONTROL_SIZE | 1U << CONTROL_OPTIONS)

/* The parts of an experiment that a page's words can speak of. */
typedef enum {
    ASPECT_CAST,
    ASPECT_SHAPE,
    ASPECT_DETECTOR,
    ASPECT_OPTIONS,
    ASPECT_COUNT,
    ASPECT_CROWD,
    ASPECT_MOTION,
    ASPECT_VIEW,
    ASPECTS
} Aspect;

/* Words are taken to speak of all but the very cast, which follows the mouse. */
#define USUAL_ASPECTS (((1U << ASPECTS) - 1) & ~(1U << ASPECT_CAST))

enum {
    MAX_STOPS = 8,
    MAX_PANES = 4,
    MAX_ONE_BY_ONE = 2000,
    MAX_ROUTE = 32,
    TEXT_ROOM = 12000,
    ADDRESS_ROOM = 256,
    MAX_ARROWS = 12,
    ARROW_LABEL_ROOM = 96
};

typedef struct {
    aoe_point points[MAX_ROUTE];
    uint32_t count;
} Route;

typedef struct {
    aoe_point from, to;
    char label[ARROW_LABEL_ROOM]; /* it stands at the tail */
} Arrow;

typedef struct {
    Arrow at[MAX_ARROWS];
    uint32_t count;
} Arrows;

enum { MIN_TILES = 16, MAX_TILES = 256, MAX_WORKERS = 2000, MAX_BUILDINGS = 1000 };

/* All that decides a generated town, beside the seed. */
typedef struct {
    uint32_t tiles, workers, buildings;
} TownPlan;

typedef enum { LAYOUT_STANDARD, LAYOUT_TITLE, SLIDE_LAYOUTS } SlideLayout;

typedef enum {
    TASK_NONE,
    TASK_HIT,
    TASK_COMPARED,
    TASK_SEARCH,
    TASK_BUILD,
    TASK_NEAREST,
    TASK_BEAT,
    TASK_KINDS
} TaskKind;

typedef struct {
    TaskKind kind;
    uint32_t points;
    uint32_t goal; /* of a puzzle, as goal_name counts them */
} TaskChoice;

/* In UTF-8. The body is CommonMark, and the others take its inline forms. */
typedef struct {
    char title[320], caption[2400], body[TEXT_ROOM], notes[TEXT_ROOM];
} Words;

/* A plain value of three parts. Its members are reached by name through fields.h. */
struct Settings {
    Words words;

    /* The experiment: all that decides what is run and recorded. */
    Mode mode;
    Generator generator;
    TownPlan town;
    float probe_radius; /* 0 derives it from the largest building */
    bool plays_itself;  /* the horde's hero takes no notice of the target */
    uint32_t detector;
    uint32_t compared; /* a bit for each detector */
    IndexOptions index_options;
    Cast cast;
    aoe_point caster, target; /* what the cast is aimed from, and at */
    Combat combat;
    Motion motion;
    bool is_paused;
    View view;
    bool races;
    Operation steps_of; /* all pairs count as a query here */
    uint32_t entity;    /* the one that is moved, removed or explained */
    uint32_t inserted;  /* the last entities, which the steps of an insert add one by one */
    bool shows_diagram, steps_show_diagram;

    /* The presentation: how that is shown. */
    bool asks;    /* the answer is held back until the next page is asked for */
    bool lingers; /* a click leaves a zone */
    bool is_slow;
    Route path; /* the cast goes round it until the mouse moves */
    float budget_ms;
    float race_speed; /* comparisons a second */
    float step_speed; /* steps a second */
    uint32_t stops;
    uint32_t stop_at; /* a bit for each StopKind */
    Chart chart;
    Measure measure;
    uint32_t chart_casts; /* a frame, when detectors are ranked */
    float chart_moving;   /* percent, likewise */
    uint32_t controls;    /* a bit for each Control */
    uint32_t speaks_of;   /* a bit for each Aspect without which the words would be false */
    Camera camera;
    Panel panel;
    bool shows_structure, shows_backdrop, shows_labels, shows_table, steps_show_code;
    bool explains; /* `entity` is explained, while no other is pointed at */
    BigFigure big_figure;
    bool shows_work; /* false presents only who is hit: no tests, no figures */
    SlideLayout layout;
    bool reveals;   /* the body's blocks and bullets come one by one */
    bool is_hidden; /* the slide is left out of the talk */
    char backdrop[ADDRESS_ROOM],
        logo[ADDRESS_ROOM];    /* in the image store, unless they are missing */
    const struct MapLink *map; /* NULL unless the world came from one */
    Arrows arrows;
    TaskChoice task;
};

static inline const ModeType *mode_of(const Settings *settings) {
    return mode_type(settings->mode);
}

/* A bit for each detector that the paper compares. */
uint32_t paper_detectors(void);

/* Likewise for those that are programs of their own. */
uint32_t separate_detectors(void);

/* The paper's experiment: 2,000 entities and a circle of radius 200. */
Settings settings_default(void);

/* These give NULL past the last. */
const char *panel_name(uint32_t panel);

const char *measure_name(uint32_t measure);
const char *big_figure_name(uint32_t figure);

const char *control_name(uint32_t control);
const char *aspect_name(uint32_t aspect);
const char *layout_name(uint32_t layout);
const char *task_name(uint32_t kind);

bool has_art(const Settings *settings);

/* A map's art belongs to its walls, and is not drawn in a mode without them. */
static inline bool has_backdrop(const Settings *settings) {
    return settings->backdrop[0] && settings->shows_backdrop &&
           (mode_has(settings->mode, FEATURE_WALLS) || !has_art(settings));
}

static inline bool has_task(const Settings *settings) {
    return settings->task.kind != TASK_NONE;
}

/* Puts a circle in the middle of a world and the caster to its left, sized to suit it. */
void settings_centre_cast(Settings *settings, aoe_bounds world);

/* The same, and in 3D half way up the world's own box. */
void settings_centre_in(Settings *settings, const World *world);

/* Call after the mode may have changed. It replaces what does not work in that mode: the detector,
 * the cast, the chart, the steps and all that moves. */
void settings_suit_mode(Settings *settings);

/* Whether a scene in this mode may hold the cast. */
static inline bool check_cast(Mode mode, const Cast *cast, Error *error) {
    return mode_allows(mode_type(mode)->home, FEATURE_CAST, cast->kind, error);
}

/* Takes the caster and the target from the cast. */
void settings_set_cast(Settings *settings, const Cast *cast);

aoe_bounds settings_bounds(const Settings *settings);

/* Whether the two generate the same world. */
bool same_generator(const Settings *a, const Settings *b);

/* Whether the entities of the one can stand in the other. */
bool same_ground(const Settings *a, const Settings *b);

/* Whether the cast, where it is aimed, and the zones are the same. */
bool same_casts(const Settings *a, const Settings *b);
bool same_path(const Route *a, const Route *b);
bool same_arrows(const Arrows *a, const Arrows *b);
