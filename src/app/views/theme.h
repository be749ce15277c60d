/* Colours. Every text colour has a contrast of at least 4.5:1 on every surface of its theme. */
#pragma once

#include "canvas/canvas.h"
#include "core/inspect.h"

typedef struct {
    Colour background, world, panel, button, hover; /* surfaces */
    Colour text, muted, hit, tested, good;          /* text and marks */
    Colour line, entity, zone;
    Colour detectors[MAX_DETECTORS]; /* in the registry's order; after Okabe and Ito's palette */
} Theme;

extern const Theme dark_theme, light_theme;
