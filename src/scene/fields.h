/* The simple settings in one table, which feeds scene files, flags and the window's controls. */
#pragma once

#include "scene/settings.h"

/* A row has the path in a scene file, and the rest of the Field, by the macros in fields.c. Files
 * are written in this order. */
#define EACH_FIELD(X)                                                                              \
    X(FIELD_TITLE, "title", TEXT(title, TYPE_LINE))                                                \
    X(FIELD_CAPTION, "caption", TEXT(caption, TYPE_LINE))                                          \
    X(FIELD_BODY, "body", TEXT(body, TYPE_LINES))                                                  \
    X(FIELD_NOTES, "notes", TEXT(notes, TYPE_LINES))                                               \
    X(FIELD_DISTRIBUTION, "generator.distribution", NAME(recipe.distribution, distribution_name),  \
      .topic = TOPIC_CROWD)                                                                        \
    X(FIELD_COUNT, "generator.count", WHOLE(recipe.count, 0, AOE_MAX_ENTITIES))                    \
    X(FIELD_SEED, "generator.seed", WHOLE(recipe.seed, 0, UINT32_MAX))                             \
    X(FIELD_SIZES, "generator.sizes", NAME(recipe.sizes, sizes_name), .topic = TOPIC_CROWD)        \
    X(FIELD_RADIUS, "generator.radius", REAL(recipe.radius, 0, AOE_MAX_COORDINATE),                \
      .topic = TOPIC_CROWD)                                                                        \
    X(FIELD_OPEN_FLOOR, "generator.open_floor", SWITCH(recipe.avoids_walls))                       \
    X(FIELD_DETECTOR, "detector", NAME(detector, aoe_any_detector_name), .topic = TOPIC_DETECTOR)  \
    X(FIELD_CELL, "options.cell", REAL(tuning.cell_size, 1e-6, AOE_MAX_COORDINATE))                \
    X(FIELD_CAPACITY, "options.capacity", WHOLE(tuning.capacity, 1, AOE_MAX_ENTITIES))             \
    X(FIELD_DEPTH, "options.depth", WHOLE(tuning.depth, 0, AOE_MAX_DEPTH))                         \
    X(FIELD_PRUNE, "options.prune", SWITCH(tuning.prunes))                                         \
    X(FIELD_MODE, "mode", NAME(mode, mode_name))                                                   \
    X(FIELD_TILES, "rts.tiles", WHOLE(town.tiles, MIN_TILES, MAX_TILES))                           \
    X(FIELD_WORKERS, "rts.workers", WHOLE(town.workers, 0, MAX_WORKERS))                           \
    X(FIELD_BUILDINGS, "rts.buildings", WHOLE(town.buildings, 0, MAX_BUILDINGS))                   \
    X(FIELD_PROBE_RADIUS, "rts.query_radius", REAL(probe_radius, 0, 10000), .topic = TOPIC_TOWN)   \
    X(FIELD_DAMAGE, "damage", SWITCH(combat.damages), .topic = TOPIC_COMBAT)                       \
    X(FIELD_BARRAGE, "barrage", WHOLE(combat.barrage, 0, MAX_BARRAGE), .topic = TOPIC_COMBAT)      \
    X(FIELD_LINGER, "linger", SWITCH(lingers), SHOWN, .topic = TOPIC_COMBAT)                       \
    X(FIELD_MOTION, "motion", NAME(motion, motion_name), .topic = TOPIC_MOTION)                    \
    X(FIELD_PAUSED, "paused", SWITCH(is_paused))                                                   \
    X(FIELD_SLOW, "slow", SWITCH(is_slow), SHOWN)                                                  \
    X(FIELD_BUDGET, "budget_ms", REAL(budget_ms, 0.001, 1000), SHOWN)                              \
    X(FIELD_CAMERA_X, "camera.x", REAL(camera.x, -2e7, 2e7), SHOWN)                                \
    X(FIELD_CAMERA_Y, "camera.y", REAL(camera.y, -2e7, 2e7), SHOWN)                                \
    X(FIELD_ZOOM, "camera.zoom", REAL(camera.zoom, 0.25, 65536), SHOWN)                            \
    X(FIELD_TURN, "camera.turn", REAL(camera.turn, -360, 360), SHOWN)                              \
    X(FIELD_TILT, "camera.tilt", REAL(camera.tilt, LEAST_TILT, MOST_TILT), SHOWN)                  \
    X(FIELD_VIEW, "view", NAME(view, view_name), .topic = TOPIC_VIEW)                              \
    X(FIELD_COMPARE, "compare", SET(compared, aoe_any_detector_name))                              \
    X(FIELD_RACE, "race", SWITCH(races), .topic = TOPIC_AIMING)                                    \
    X(FIELD_RACE_SPEED, "race_speed", REAL(race_speed, 1, 1e6), SHOWN)                             \
    X(FIELD_STEPS_OF, "steps.of", NAME(steps_of, operation_name), .topic = TOPIC_OPERATION)        \
    X(FIELD_INSERTED, "steps.inserted", WHOLE(inserted, 0, MAX_ONE_BY_ONE))                        \
    X(FIELD_STEP_SPEED, "steps.speed", REAL(step_speed, 0.1, 1e6), SHOWN)                          \
    X(FIELD_STOPS, "steps.stops", WHOLE(stops, 1, MAX_STOPS), SHOWN)                               \
    X(FIELD_STEPS_DIAGRAM, "steps.diagram", SWITCH(steps_show_diagram))                            \
    X(FIELD_STEPS_CODE, "steps.code", SWITCH(steps_show_code), SHOWN)                              \
    X(FIELD_CHART, "charts.show", NAME(chart, chart_name), SHOWN, .topic = TOPIC_CHART)            \
    X(FIELD_MEASURE, "charts.measure", NAME(measure, measure_name), SHOWN)                         \
    X(FIELD_CHART_CASTS, "charts.casts", WHOLE(chart_casts, 0, 1000000), SHOWN)                    \
    X(FIELD_CHART_MOVING, "charts.moving", REAL(chart_moving, 0, 100), SHOWN)                      \
    X(FIELD_CONTROLS, "controls", SET(controls, control_name), SHOWN)                              \
    X(FIELD_PANEL, "panel", NAME(panel, panel_name), SHOWN)                                        \
    X(FIELD_STRUCTURE, "structure", SWITCH(shows_structure), SHOWN)                                \
    X(FIELD_WORK, "figures", SWITCH(shows_work), SHOWN)                                            \
    X(FIELD_DIAGRAM, "diagram", SWITCH(shows_diagram))                                             \
    X(FIELD_LABELS, "labels", SWITCH(shows_labels), SHOWN)                                         \
    X(FIELD_TABLE, "table", SWITCH(shows_table), SHOWN)                                            \
    X(FIELD_BIG_FIGURE, "big_figure", NAME(big_figure, big_figure_name), SHOWN)                    \
    X(FIELD_ENTITY, "entity", WHOLE(entity, 0, AOE_MAX_ENTITIES - 1))                              \
    X(FIELD_EXPLAIN, "explain", SWITCH(explains), SHOWN)                                           \
    X(FIELD_ASK, "ask", SWITCH(asks), SHOWN)                                                       \
    X(FIELD_LAYOUT, "layout", NAME(layout, layout_name), SHOWN)                                    \
    X(FIELD_REVEAL, "reveal", SWITCH(reveals), SHOWN)                                              \
    X(FIELD_HIDDEN, "hidden", SWITCH(is_hidden), SHOWN)                                            \
    X(FIELD_BACKDROP, "backdrop", PICTURE(backdrop), SHOWN)                                        \
    X(FIELD_SHOW_BACKDROP, "show_backdrop", SWITCH(shows_backdrop), SHOWN)                         \
    X(FIELD_LOGO, "logo", PICTURE(logo), SHOWN)                                                    \
    X(FIELD_TASK, "task.kind", NAME(task.kind, task_name), SHOWN)                                  \
    X(FIELD_POINTS, "task.points", WHOLE(task.points, 0, 1000), SHOWN)                             \
    X(FIELD_GOAL, "task.goal", NAME(task.goal, goal_name), SHOWN)

typedef enum { EACH_FIELD(AS_ENUMERATOR) FIELDS } FieldId;

typedef enum {
    TYPE_NAME,
    TYPE_WHOLE,
    TYPE_REAL,
    TYPE_SWITCH,
    TYPE_SET,
    TYPE_LINE,
    TYPE_LINES,
    TYPE_PICTURE
} FieldType;

typedef enum { PART_OF_EXPERIMENT, PART_OF_PRESENTATION, PART_OF_WORDS } SettingsPart;

typedef struct {
    const char *path; /* in a scene file */
    FieldType type;
    size_t offset;   /* in Settings */
    double min, max; /* of a text, `max` is its room in bytes */
    Names names;
    SettingsPart part;
    Topic topic; /* that the mode must allow */
} Field;

const Field *field_of(FieldId id);

/* A name counts as its position, a switch as 0 or 1, a set of names as a bit for each, and a text
 * as 0. */
double field_get(const Settings *settings, FieldId id);
void field_set(Settings *settings, FieldId id, double value);

static inline bool holds_text(const Field *field) {
    return field->type == TYPE_LINE || field->type == TYPE_LINES || field->type == TYPE_PICTURE;
}

static inline const char *field_text(const Settings *settings, FieldId id) {
    return (const char *)settings + field_of(id)->offset;
}

static inline char *field_buffer(Settings *settings, FieldId id) {
    return (char *)settings + field_of(id)->offset;
}

/* Reads and checks a number, a name, or names with commas between. */
bool field_parse(FieldId id, const char *text, double *value, Error *error);

bool field_is_equal(const Settings *a, const Settings *b, FieldId id);

/* Whether the fields of this part are the same in both. */
bool part_is_equal(const Settings *a, const Settings *b, SettingsPart part);

/* Whether the two would be saved alike. */
bool settings_equal(const Settings *a, const Settings *b);
