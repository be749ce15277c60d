/* The simple settings, a row each. */
#pragma once

#include "base/array.h"

/* A row has the path in a scene file, and the rest of the Field, by the macros in field_list.c.
 * Files are written in this order. */
#define EACH_FIELD(X)                                                                              \
    X(FIELD_TITLE, "title", TEXT(title, TYPE_LINE))                                                \
    X(FIELD_CAPTION, "caption", TEXT(caption, TYPE_LINE))                                          \
    X(FIELD_BODY, "body", TEXT(body, TYPE_LINES))                                                  \
    X(FIELD_NOTES, "notes", TEXT(notes, TYPE_LINES))                                               \
    X(FIELD_DISTRIBUTION, "generator.distribution",                                                \
      NAME(generator.distribution, distribution_name), .feature = FEATURE_CROWD,                   \
      FLAG("--distribution", "NAME", "", FLAGS_WORLD, .follows = "--language"),                    \
      .set = set_distribution)                                                                     \
    X(FIELD_COUNT, "generator.count", WHOLE(generator.count, 0, AOE_MAX_ENTITIES),                 \
      FLAG("--count", "N", "entities to generate (2000)", FLAGS_WORLD,                             \
           .follows = "--distribution"),                                                           \
      .set = set_crowd_field)                                                                      \
    X(FIELD_SEED, "generator.seed", WHOLE(generator.seed, 0, UINT32_MAX),                          \
      FLAG("--seed", "N", "the same seed gives the same world (1)",                                \
           FLAGS_WORLD | FLAGS_CHECK | FLAGS_PRACTICE, .follows = "--count"),                      \
      .set = set_seed)                                                                             \
    X(FIELD_SIZES, "generator.sizes", NAME(generator.sizes, sizes_name), .feature = FEATURE_CROWD, \
      FLAG("--sizes", "NAME", "", FLAGS_WORLD, .follows = "--seed"), .set = set_entity_sizes)      \
    X(FIELD_RADIUS, "generator.radius", REAL(generator.radius, 0, AOE_MAX_COORDINATE),             \
      .feature = FEATURE_CROWD,                                                                    \
      FLAG("--radius", "N", "of equal entities; scales mixed ones (4)", FLAGS_WORLD,               \
           .follows = "--sizes"),                                                                  \
      ENTRY("Entity radius", IN_WORLD_MENU, .applies = has_radii, .least = 0.5, .most = 100),      \
      .set = set_entity_sizes)                                                                     \
    X(FIELD_OPEN_FLOOR, "generator.open_floor", SWITCH(generator.avoids_walls),                    \
      FLAG("--open-floor", NULL, "generate nobody inside a wall", FLAGS_WORLD,                     \
           .follows = "--largest"),                                                                \
      .set = set_crowd_field)                                                                      \
    X(FIELD_DETECTOR, "detector", NAME(detector, detector_name), .feature = FEATURE_DETECTOR,      \
      FLAG("--detector", "NAME", "", FLAGS_WORLD | FLAGS_CHECK | FLAGS_PRACTICE,                   \
           .follows = "--csv"))                                                                    \
    X(FIELD_CELL, "options.cell", REAL(index_options.cell_size, 1e-6, AOE_MAX_COORDINATE),         \
      FLAG("--cell", "N", "cell size (50)", FLAGS_WORLD, .follows = "--open-floor"))               \
    X(FIELD_CAPACITY, "options.capacity", WHOLE(index_options.capacity, 1, AOE_MAX_ENTITIES),      \
      FLAG("--capacity", "N", "entities that a tree's node keeps (10)", FLAGS_WORLD,               \
           .follows = "--prune"))                                                                  \
    X(FIELD_DEPTH, "options.depth", WHOLE(index_options.depth, 0, AOE_MAX_DEPTH),                  \
      FLAG("--depth", "N", "the quadtrees' deepest level (5)", FLAGS_WORLD,                        \
           .follows = "--capacity"))                                                               \
    X(FIELD_PRUNE, "options.prune", SWITCH(index_options.prunes),                                  \
      FLAG("--prune", NULL, "the grid skips the cells that the cast misses", FLAGS_WORLD,          \
           .follows = "--cell"),                                                                   \
      ENTRY("Prune missed cells", IN_DETECTOR_MENU, .applies = can_prune))                         \
    X(FIELD_MODE, "mode", NAME(mode, mode_name),                                                   \
      FLAG("--mode", "NAME", "casts or 3d; the window and `render` take any of ",                  \
           FLAGS_WORLD | FLAGS_LIST | FLAGS_CHECK, .follows = "--depth"),                          \
      .set = set_mode)                                                                             \
    X(FIELD_TILES, "rts.tiles", WHOLE(town.tiles, MIN_TILES, MAX_TILES), .is_plan = true,          \
      .set = set_town_field)                                                                       \
    X(FIELD_WORKERS, "rts.workers", WHOLE(town.workers, 0, MAX_WORKERS), .is_plan = true,          \
      .set = set_town_field)                                                                       \
    X(FIELD_BUILDINGS, "rts.buildings", WHOLE(town.buildings, 0, MAX_BUILDINGS), .is_plan = true,  \
      .set = set_town_field)                                                                       \
    X(FIELD_PROBE_RADIUS, "rts.query_radius", REAL(probe_radius, 0, 10000),                        \
      .set = set_probe_radius)                                                                     \
    X(FIELD_AUTOPLAY, "horde.autoplay", SWITCH(plays_itself))                                      \
    X(FIELD_DAMAGE, "damage", SWITCH(combat.damages), .feature = FEATURE_COMBAT)                   \
    X(FIELD_BARRAGE, "barrage", WHOLE(combat.barrage, 0, MAX_BARRAGE), .feature = FEATURE_COMBAT)  \
    X(FIELD_LINGER, "linger", SWITCH(lingers), SHOWN, .feature = FEATURE_COMBAT)                   \
    X(FIELD_MOTION, "motion", NAME(motion, motion_name), .feature = FEATURE_MOTION,                \
      FLAG("--motion", "NAME", "", FLAGS_PICTURE), .set = set_motion)                              \
    X(FIELD_PAUSED, "paused", SWITCH(is_paused))                                                   \
    X(FIELD_SLOW, "slow", SWITCH(is_slow), SHOWN)                                                  \
    X(FIELD_BUDGET, "budget_ms", REAL(budget_ms, 0.001, 1000), SHOWN)                              \
    X(FIELD_CAMERA_X, "camera.x", REAL(camera.x, -2e7, 2e7), SHOWN)                                \
    X(FIELD_CAMERA_Y, "camera.y", REAL(camera.y, -2e7, 2e7), SHOWN)                                \
    X(FIELD_ZOOM, "camera.zoom", REAL(camera.zoom, 0.25, 65536), SHOWN)                            \
    X(FIELD_TURN, "camera.turn", REAL(camera.turn, -360, 360), SHOWN)                              \
    X(FIELD_TILT, "camera.tilt", REAL(camera.tilt, LEAST_TILT, MOST_TILT), SHOWN)                  \
    X(FIELD_VIEW, "view", NAME(view, view_name), .feature = FEATURE_VIEW,                          \
      FLAG("--view", "NAME", "", FLAGS_PICTURE, .follows = "--no-threads"))                        \
    X(FIELD_COMPARE, "compare", SET(compared, detector_name),                                      \
      FLAG("--compare", "NAMES", "with commas, from ", FLAGS_PICTURE, .follows = "--view"))        \
    X(FIELD_RACE, "race", SWITCH(races), .feature = FEATURE_AIMING)                                \
    X(FIELD_RACE_SPEED, "race_speed", REAL(race_speed, 1, 1e6), SHOWN)                             \
    X(FIELD_STEPS_OF, "steps.of", NAME(steps_of, operation_name), .feature = FEATURE_OPERATION,    \
      FLAG("--steps", "NAME", "what the steps view shows: ", FLAGS_PICTURE,                        \
           .follows = "--compare"))                                                                \
    X(FIELD_INSERTED, "steps.inserted", WHOLE(inserted, 0, MAX_ONE_BY_ONE))                        \
    X(FIELD_STEP_SPEED, "steps.speed", REAL(step_speed, 0.1, 1e6), SHOWN)                          \
    X(FIELD_STOPS, "steps.stops", WHOLE(stops, 1, MAX_STOPS), SHOWN)                               \
    X(FIELD_STOP_AT, "steps.stop_at", SET(stop_at, stop_kind_name), SHOWN)                         \
    X(FIELD_STEPS_DIAGRAM, "steps.diagram", SWITCH(steps_show_diagram))                            \
    X(FIELD_STEPS_CODE, "steps.code", SWITCH(steps_show_code), SHOWN)                              \
    X(FIELD_CHART, "charts.show", NAME(chart, chart_name), SHOWN, .feature = FEATURE_CHART,        \
      FLAG("--chart", "NAME", "", FLAGS_PICTURE, .follows = "--moving"))                           \
    X(FIELD_MEASURE, "charts.measure", NAME(measure, measure_name), SHOWN,                         \
      FLAG("--measure", "NAME", "what a chart shows: ", FLAGS_PICTURE, .follows = "--chart"))      \
    X(FIELD_CHART_CASTS, "charts.casts", WHOLE(chart_casts, 0, 1000000), SHOWN,                    \
      FLAG("--casts", "N", "casts a frame, for `world` and the charts (100)",                      \
           FLAGS_BENCH | FLAGS_PICTURE, .follows = "--json"))                                      \
    X(FIELD_CHART_MOVING, "charts.moving", REAL(chart_moving, 0, 100), SHOWN,                      \
      FLAG("--moving", "PERCENT", "of entities that move in a frame, likewise (100)",              \
           FLAGS_BENCH | FLAGS_PICTURE, .follows = "--casts"))                                     \
    X(FIELD_CONTROLS, "controls", SET(controls, control_name), SHOWN)                              \
    X(FIELD_SPEAKS_OF, "speaks_of", SET(speaks_of, aspect_name), SHOWN)                            \
    X(FIELD_PANEL, "panel", NAME(panel, panel_name), SHOWN)                                        \
    X(FIELD_STRUCTURE, "structure", SWITCH(shows_structure), SHOWN)                                \
    X(FIELD_WORK, "figures", SWITCH(shows_work), SHOWN)                                            \
    X(FIELD_DIAGRAM, "diagram", SWITCH(shows_diagram),                                             \
      FLAG("--diagram", NULL, "draw the data structure beside the map", FLAGS_PICTURE,             \
           .follows = "--steps"))                                                                  \
    X(FIELD_LABELS, "labels", SWITCH(shows_labels), SHOWN)                                         \
    X(FIELD_TABLE, "table", SWITCH(shows_table), SHOWN)                                            \
    X(FIELD_BIG_FIGURE, "big_figure", NAME(big_figure, big_figure_name), SHOWN)                    \
    X(FIELD_ENTITY, "entity", WHOLE(entity, 0, AOE_MAX_ENTITIES - 1),                              \
      FLAG("--entity", "ID", "the one that steps move or remove, and --explain explains (0)",      \
           FLAGS_PICTURE, .follows = "--diagram"))                                                 \
    X(FIELD_EXPLAIN, "explain", SWITCH(explains), SHOWN,                                           \
      FLAG("--explain", NULL, "say why that entity is hit or not", FLAGS_PICTURE,                  \
           .follows = "--entity"))                                                                 \
    X(FIELD_ASK, "ask", SWITCH(asks), SHOWN)                                                       \
    X(FIELD_LAYOUT, "layout", NAME(layout, layout_name), SHOWN)                                    \
    X(FIELD_REVEAL, "reveal", SWITCH(reveals), SHOWN)                                              \
    X(FIELD_HIDDEN, "hidden", SWITCH(is_hidden), SHOWN)                                            \
    X(FIELD_BACKDROP, "backdrop", PICTURE(backdrop), SHOWN)                                        \
    X(FIELD_SHOW_BACKDROP, "show_backdrop", SWITCH(shows_backdrop), SHOWN)                         \
    X(FIELD_LOGO, "logo", PICTURE(logo), SHOWN)                                                    \
    X(FIELD_TASK, "task.kind", NAME(task.kind, task_name), SHOWN,                                  \
      FLAG("--task", "KIND", "", FLAGS_PRACTICE, .follows = "--roster"))                           \
    X(FIELD_POINTS, "task.points", WHOLE(task.points, 0, 1000), SHOWN)                             \
    X(FIELD_GOAL, "task.goal", NAME(task.goal, goal_name), SHOWN,                                  \
      FLAG("--goal", "NAME", "of a `beat` task: ", FLAGS_PRACTICE, .follows = "--task"))

typedef enum { EACH_FIELD(AS_ENUMERATOR) FIELDS } FieldId;

/* What the rows have as `set`. Each is defined in app/actions/world_actions.c, or in its mode's
 * folder. */
struct Context;
void set_distribution(struct Context *context);
void set_crowd_field(struct Context *context);
void set_seed(struct Context *context);
void set_entity_sizes(struct Context *context);
void set_mode(struct Context *context);
void set_motion(struct Context *context);
void set_town_field(struct Context *context);
void set_probe_radius(struct Context *context);
