/* The modes, and what each allows. Other code asks a mode's row, and never which mode it is. */
#pragma once

#include "lessons/lesson.h"
#include "scene/chart_list.h"
#include "world/cast.h"
#include "world/tracker.h"

/* In the order of the menu. */
typedef enum { MODE_CASTS, MODE_PAIRS, MODE_RTS, MODE_3D, MODES } Mode;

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

typedef struct {
    const char *name, *title;
    Workload workload;
    bool is_3d, is_town;
    Mode home; /* a scene may hold the settings of this mode, which then lie unused */
    const char *first_detector;                 /* to take in place of one that it does not allow */
    uint32_t tools, charts, operations, topics; /* a bit for each that it allows */
    ModeWords words;
} ModeInfo;

const ModeInfo *mode_info(Mode mode);

/* These give NULL past the last. */
const char *mode_name(uint32_t mode);
const char *view_name(uint32_t view);
const char *tool_title(uint32_t tool);
const char *operation_name(uint32_t operation); /* as "steps.of" has it, where pairs are a query */

/* A bit for each value of the topic that the mode allows. */
uint32_t mode_choices(Mode mode, Topic topic);

/* `value` counts only for a topic that has values. `why` may be NULL. */
bool mode_allows(Mode mode, Topic topic, uint32_t value, Error *why);

static inline bool has_cast(Mode mode) {
    return mode_info(mode)->workload == WORKLOAD_CAST;
}

/* Whether the entities of the one mode can stand in the other. */
static inline bool modes_share_ground(Mode a, Mode b) {
    return mode_info(a)->is_3d == mode_info(b)->is_3d &&
           mode_info(a)->is_town == mode_info(b)->is_town;
}
