/* Where things were drawn in the last frame, which is what the pointer acts on. */
#pragma once

#include "app/ui/command.h"
#include "canvas/canvas.h"

/* What a slider spans. */
typedef struct {
    double min, max;
    bool is_log, is_whole;
} Range;

typedef struct {
    Rect area;
    Command command;
    Range range; /* empty for a button */
    Rect track;
} Hotspot;

typedef struct {
    Rect area;
    Transform transform;
} Viewport;

typedef struct {
    uint32_t width, height; /* pixels */
    float scale;            /* pixels to a unit */
    LIST(Hotspot) hotspots; /* later ones lie on top */
    LIST(Viewport) viewports;
    Viewport minimap; /* its area is empty when there is none */
    Rect scroller;    /* the area that the wheel scrolls */
    float max_scroll, last_max_scroll;
} Layout;

/* These give NULL where there is none. */
const Hotspot *hotspot_at(const Layout *layout, aoe_point point);
const Viewport *viewport_at(const Layout *layout, aoe_point point);

aoe_point viewport_to_world(const Viewport *viewport, aoe_point point);
Rect viewport_rect(const Viewport *viewport, aoe_bounds bounds);

/* Between a slider's value and its position from 0 to 1. Values come out as round numbers. */
double range_share(Range range, double value);
double range_value(Range range, double share);
