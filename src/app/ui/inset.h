/* A picture within a picture: it is drawn at its own size, and then scaled into place, with all
 * that can be pressed or pointed at in it. */
#pragma once

#include "app/ui/widgets.h"

typedef struct {
    Ui ui;     /* to draw with, in an area from (0, 0) */
    Rect area; /* where it ends up */
    Transform transform;
    uint32_t draws, hotspots, viewports, landmarks, carets; /* how many there were before it */
} Inset;

/* As large as fits `room`, at its top. */
Inset inset_begin(const Ui *outer, Rect room, float width, float height);
void inset_end(const Ui *outer, const Inset *inset);
