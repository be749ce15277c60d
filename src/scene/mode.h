/* What a mode is made of, and what it allows. Other code calls a mode's row, and never asks which
 * mode it is. */
#pragma once

#include "lessons/lesson.h"
#include "measure/counts.h"
#include "scene/chart_list.h"
#include "scene/mode_list.h"
#include "scene/world_type.h"

typedef enum { VIEW_SANDBOX, VIEW_COMPARE, VIEW_STEPS, VIEW_CHARTS, VIEW_TEXT, VIEWS } View;

/* What the left button does in the world. */
typedef enum {
    TOOL_CAST,
    TOOL_MOVE,
    TOOL_ADD,
    TOOL_ERASE,
    TOOL_BUILD,
    TOOL_WALL,
    TOOL_BLOCK,
    TOOL_ERASE_WALL,
    TOOL_ARROW,
    TOOLS
} Tool;

/* What a mode may allow or not. */
typedef enum {
    TOPIC_NONE,
    /* Of each of these a mode allows some values. */
    TOPIC_DETECTOR,
    TOPIC_CAST,
    TOPIC_TOOL,
    TOPIC_VIEW,
    TOPIC_CHART,
    TOPIC_OPERATION,
    /* These it allows whole, or not at all. */
    TOPIC_AIMING,
    TOPIC_SHAPES,
    TOPIC_COMBAT,
    TOPIC_MOTION,
    TOPIC_WALLS,
    TOPIC_CROWD,
    TOPIC_TOWN,
    TOPIC_ORDER,
    TOPIC_WORST_CASE,
    TOPICS
} Topic;

/* What a mode calls things. */
typedef struct {
    const char *member, *members;          /* of its world */
    const char *comparisons, *time, *hits; /* under the three large counters */
    const char *time_per;                  /* after a time in large digits */
    const char *hit_remark;                /* after the number of hits in a remark */
    const char *hit, *missed, *unseen; /* in the legend; `missed` is NULL if none is marked so */
    const char *hint, *touch_hint;     /* how to use it, if its tools do not say; may be NULL */
} ModeWords;

struct ModeInfo {
    const char *name, *title;
    ModeWords words;
    bool is_3d, is_town;

    /* ---- What it allows ---- */
    Mode home; /* a scene may hold the settings of this mode, which then lie unused */
    const char *first_detector;                 /* to take in place of one that it does not allow */
    uint32_t (*detectors)(void);                /* a bit for each */
    uint32_t (*casts)(void);                    /* likewise; NULL if it has none */
    uint32_t tools, charts, operations, topics; /* likewise */

    /* ---- Its settings ---- */
    /* Gives those that are its own their first values. May be NULL. */
    void (*set_defaults)(Settings *settings);
    /* Changes those that it cannot do without, whenever they may have been another mode's. May be
     * NULL. */
    void (*suit)(Settings *settings);

    /* ---- Its world ---- */
    const WorldType *world;
    /* Whether time changes the world. */
    bool (*is_alive)(const Setup *setup);
    /* As setup_step, which counts the tick. */
    aoe_status (*step)(Setup *setup, Tracker *tracker);

    /* ---- Its query ---- */
    const Workload *workload;
    /* Fills in the cast or the parameters that the workload reads. NULL if it reads none. */
    void (*specify_query)(const Settings *settings, QuerySpec *query);
};

/* For writing a row's sets. */
#define BIT(position) (1U << (position))
#define ALL_OF(count) (BIT(count) - 1)

/* These give NULL past the last. */
const char *mode_name(uint32_t mode);
const char *view_name(uint32_t view);
const char *tool_title(uint32_t tool);
const char *operation_name(uint32_t operation); /* as "steps.of" has it, where pairs are a query */

/* A bit for each value of the topic that the mode allows. */
uint32_t mode_choices(Mode mode, Topic topic);

/* The first mode that allows this value, or the last mode if none does. */
Mode first_mode_with(Topic topic, uint32_t value);

/* `value` counts only for a topic that has values. `why` may be NULL. */
bool mode_allows(Mode mode, Topic topic, uint32_t value, Error *why);

extern const Workload cast_workload, pair_workload, probe_workload;
#define WORKLOAD_PAIRS (&pair_workload)
#define WORKLOAD_PROBES (&probe_workload)

static inline bool has_cast(Mode mode) {
    return mode_info(mode)->workload == &cast_workload;
}

/* Whether the entities of the one mode can stand in the other. */
static inline bool modes_share_ground(Mode a, Mode b) {
    return mode_info(a)->world == mode_info(b)->world;
}

/* For the row of a mode whose world is flat. */
uint32_t flat_detectors(void);
uint32_t flat_casts(void);
