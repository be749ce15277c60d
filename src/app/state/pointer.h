/* Where the mouse or a finger is, and what it is dragging. */
#pragma once

#include "app/ui/keys.h"
#include "app/ui/layout.h"

enum { LEAST_TRAVEL = 5 }; /* canvas units; a shorter move is jitter */

typedef enum { DRAG_NONE, DRAG_SLIDER, DRAG_MINIMAP, DRAG_WORLD, DRAG_HOTSPOT } Drag;

/* A zeroed Pointer is outside the window. */
typedef struct {
    aoe_point at, before; /* in canvas units; now, and before the last move */
    bool is_inside;
    float travel;        /* since the page appeared; a little jitter does not take over the cast */
    double deaf_seconds; /* for which moves are no travel: resizing the window shifts the pointer */
    aoe_point resting_at;   /* it has been about here... */
    double resting_seconds; /* ...for this long */
    Drag drag;
    Hotspot held;        /* the last that was pressed */
    uint32_t clicks;     /* in a row, with the last press */
    Modifiers modifiers; /* at the last press */
    Viewport viewport;   /* under it, or in which its drag began */
} Pointer;

static inline bool pointer_has_moved(const Pointer *pointer) {
    return pointer->travel >= LEAST_TRAVEL;
}

static inline aoe_point pointer_in_world(const Pointer *pointer) {
    return viewport_to_world(&pointer->viewport, pointer->at);
}

#define GRAB_DISTANCE 16.0 /* canvas units */

/* GRAB_DISTANCE in the world's units. */
static inline double reach_of(const Pointer *pointer) {
    return GRAB_DISTANCE / pointer->viewport.transform.scale;
}
