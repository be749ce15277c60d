/* Everything about a scene except its entities. */
#pragma once

#include "world/cast.h"
#include "world/tracker.h"

/* A plain value. Its numbers and names are reached by name through fields.h. */
typedef struct {
    Recipe recipe;
    uint32_t detector;
    Tuning tuning;
    Cast cast;
    bool shows_structure;
} Settings;

/* The paper's experiment: 2,000 entities and a circle of radius 200. */
Settings settings_default(void);

bool recipe_equal(const Recipe *a, const Recipe *b);
