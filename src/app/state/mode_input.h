/* What the pointer and the wheel do in a mode's world, before the tool or beside it. */
#pragma once

#include "app/state/tool_type.h"
#include "app/state/viewport.h"

typedef struct ModeInput {
    void (*press)(struct Context *context);
    /* For a tool that has none of its own. Both may be NULL. */
    void (*hover)(struct Context *context);
    void (*turn_wheel)(struct Context *context, double notches);
    /* In each frame in which arrows are held, and with no direction once they are let go. May be
     * NULL. */
    void (*steer)(struct Context *context, Vector direction);
    /* What Shift and the wheel do to the cast. NULL if there is none. */
    void (*turn_cast)(Cast *cast, const World *world, double turn);
    /* Says what is at this point of the canvas. `pointing` comes with what it falls back to. */
    void (*pick)(const Viewport *viewport, const World *world, aoe_point at, Pointing *pointing);
    const DragType *view_drag;
    /* Shifts the view by so many canvas units, as a zoom does. NULL if it stays centred. */
    void (*pan)(const struct Context *context, Rect area, Vector shift);
} ModeInput;

/* How near the pointer has to be to an entity, in canvas units. */
#define POINTING_REACH 16.0

static inline const ModeInput *mode_input(const Settings *settings) {
    return mode_of(settings)->input;
}
