/* The sliders and buttons of the panel's tabs. Each takes its room off the top of the area. */
#pragma once

#include "app/ui/bar.h"
#include "app/views/look.h"
#include "app/views/toolbox.h"
#include "core/inspect.h"
#include "scene/setup.h"

/* All that buttons and sliders stand for. */
typedef struct {
    const Setup *setup;
    const Settings *settings; /* these two are the setup's */
    const World *world;
    const Toolbox *tools;
    const Look *look;
} Controls;

void draw_main_sliders(const Ui *ui, const Controls *controls, Rect *area);
void draw_cast_controls(const Ui *ui, const Controls *controls, Rect *area);
void draw_world_controls(const Ui *ui, const Controls *controls, Rect *area);
void draw_scene_controls(const Ui *ui, const Controls *controls, Rect *area);
