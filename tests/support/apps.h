#pragma once

#include "support/check.h"

#include "app/actions/action_table.h"
#include "app/shell/app.h"

static inline App *app_for(const char *name) {
    static Scene scene;
    Warnings warnings = {0};
    Error error;
    require(scene_load(name, &scene, &warnings, &error), "%s", error.text);
    return app_create(&scene, NULL, &warnings);
}
