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

    Camera camera;
    Panel panel;
    bool shows_structure;
} Settings;

/* The paper's experiment: 2,000 entities and a circle of radius 200. */
Settings settings_default(void);

const char *panel_name(uint32_t panel); /* NULL past the last */

/* Puts a circle in the middle of a world and the caster to its left, sized to suit it. */
void settings_centre_cast(Settings *settings, aoe_bounds world);

/* Takes the caster and the target from the cast. */
void settings_set_cast(Settings *settings, const Cast *cast);

aoe_bounds settings_bounds(const Settings *settings);

/* Whether the two generate the same world. */
bool same_recipe(const Settings *a, const Settings *b);

/* What a slide starts from: its scene's settings, without their words. */
Settings settings_inherited(const Settings *scene);
