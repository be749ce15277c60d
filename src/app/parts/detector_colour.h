/* The colour that a detector's row asks for, in a theme. */
#pragma once

#include "app/ui/theme.h"
#include "lessons/lesson.h"

static inline Colour detector_colour(const Theme *theme, uint32_t detector) {
    return series_colour(theme, detector_info(detector)->colour);
}
