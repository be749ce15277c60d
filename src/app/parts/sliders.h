/* The sliders that a scene offers, for menus, the panel and slides. */
#pragma once

#include "app/parts/frame.h"

typedef struct {
    Slider at[5];
    uint32_t count;
} Sliders;

Slider field_slider(const Settings *settings, const char *name, FieldId field, Range range);

/* For the cell size, the capacity or the depth limit, whether or not the detector uses it. */
Slider option_slider(const Frame *frame, FieldId field);

/* One for each option that any of the detectors uses. `detectors` has a bit for each. */
void add_option_sliders(Sliders *sliders, const Frame *frame, uint32_t detectors);

/* `wanted` has a bit for each Control: the count, the size and the detector's options. */
Sliders main_sliders(const Frame *frame, uint32_t wanted);
/* For a cast that has a detail. */
Slider detail_slider(const Cast *cast, const World *world);
Slider speed_slider(const Settings *settings, bool is_race);
