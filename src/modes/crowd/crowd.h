/* A crowd of discs that a generator scatters, and what the modes that have one share. */
#pragma once

#include "scene/setup.h"

extern const WorldType crowd_world;

#define CROWD_TOOLS                                                                                \
    (BIT(TOOL_MOVE) | BIT(TOOL_ADD) | BIT(TOOL_ERASE) | BIT(TOOL_WALL) | BIT(TOOL_BLOCK) |         \
     BIT(TOOL_ERASE_WALL) | BIT(TOOL_ARROW))
#define CROWD_FEATURES                                                                             \
    (BIT(FEATURE_CROWD) | BIT(FEATURE_MOTION) | BIT(FEATURE_WALLS) | BIT(FEATURE_WORST_CASE))

/* The ModeWords of one cast on a crowd. */
#define CAST_WORDS                                                                                 \
    .member = "entity", .members = "entities", .comparisons = {"comparison", "comparisons"},       \
    .time = "µs per cast", .hits = {"hit", "hits"}, .hit = "hit", .missed = "compared, missed",    \
    .unseen = "never looked at"

/* ---- As in WorldType ---- */

void crowd_generate(Setup *setup);
aoe_bounds crowd_bounds(const Settings *settings);
bool crowd_same_generator(const Settings *first, const Settings *second);
bool crowd_read(const struct json_t *object, Setup *setup, Error *error);

/* ---- As in ModeType ---- */

bool crowd_is_alive(const Setup *setup);

/* Motion, and recovery from wounds. */
aoe_status crowd_step(Setup *setup, Tracker *tracker);

/* The query is the settings' cast. */
void specify_cast(const Settings *settings, QuerySpec *query);

void aim_cast(Settings *settings);
