/* A picture within a picture: it is drawn at its own size, and then scaled into place, with all
 * that can be pressed or pointed at in it. */
#pragma once

#include "app/ui/widgets.h"

typedef struct {
    Ui ui;     /* draws the inset, from (0, 0) */
    Rect area; /* where the inset ends up */
    Transform transform;
    uint32_t draws, hotspots, viewports, hover_targets, carets; /* the counts before the inset */
} Inset;

/* The inset is as large as fits `room`, and lies at the top of it. */
Inset inset_begin(const Ui *outer, Rect room, float width, float height);
void inset_end(const Ui *outer, const Inset *inset);
