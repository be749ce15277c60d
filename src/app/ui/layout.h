/* Where things were drawn in the last frame, which is what the pointer acts on. */
#pragma once

#include "app/ui/command.h"
#include "app/ui/projection.h"
#include "base/error.h"
#include "base/text_buffer.h"
#include "canvas/canvas.h"

/* What a slider spans. */
typedef struct {
    double min, max;
    bool is_log, is_whole;
} Range;

typedef struct {
    Rect area;
    Command command;
    Range range;  /* empty for a button */
    double value; /* a slider's */
    Rect track;
    bool keeps_menu; /* pressing it does not close the menu that is open */
} Hotspot;

typedef struct {
    Rect area;
    Transform transform; /* from the world, or in 3D from the projection's picture */
    Projection projection;
    Rect shown; /* the part of the area that is not scrolled out of sight */
} Viewport;

/* Something that can be pointed at, but not pressed. The view gives the numbers their meaning. */
typedef struct {
    Rect area;
    uint32_t kind, number, span;
} HoverTarget;

/* A place between two characters of the text that is being typed. */
typedef struct {
    uint32_t offset; /* in bytes */
    Rect place;      /* of no width, and as high as the line */
} Caret;

typedef struct {
    uint32_t width, height; /* pixels */
    float scale;            /* pixels to a unit */
    LIST(Hotspot) hotspots; /* later ones lie on top */
    LIST(Viewport) viewports;
    LIST(HoverTarget) hover_targets;
    LIST(Caret) carets;  /* in order */
    Rect slide;          /* where the slide is, if one is drawn */
    Rect strip;          /* the part of the strip of slides that scrolls... */
    float strip_pitch;   /* ...and the height of each slide in it */
    TextBuffer problems; /* what could not be drawn as it was written; a line feed ends each */

    const char
        *timing_remark; /* why the times that were drawn are doubtful; NULL if they are not */
    Viewport minimap;   /* its area is empty when there is none */
    Viewport task_map;  /* likewise */
    Rect scroller;      /* the area that the wheel scrolls */
    float max_scroll;
    bool has_top_layer;    /* a menu or an overlay is open... */
    uint32_t first_on_top; /* ...and its hotspots start here */
} Layout;

static inline bool is_slider(const Hotspot *hotspot) {
    return hotspot->range.max > hotspot->range.min;
}

/* Forgets the last frame. */
void layout_begin(Layout *layout, uint32_t width, uint32_t height, float scale);
void layout_free(Layout *layout);

/* These give NULL where there is none. */
const Hotspot *hotspot_at(const Layout *layout, aoe_point point);
const HoverTarget *hover_target_at(const Layout *layout, aoe_point point);
const Viewport *viewport_at(const Layout *layout, aoe_point point);

aoe_point viewport_to_world(const Viewport *viewport, aoe_point point);
aoe_point viewport_place(const Viewport *viewport, Spot spot);
Rect viewport_rect(const Viewport *viewport, aoe_bounds bounds);

/* Between a slider's value and its position from 0 to 1. Values come out as round numbers. */
double range_share(Range range, double value);
double range_value(Range range, double share);
