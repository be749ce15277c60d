/* The keyboard's way among what the last frame drew. A target is a map or a control. */
#pragma once

#include "app/ui/layout.h"

/* A zeroed FocusTarget is nowhere. */
typedef struct {
    Rect area;
    Command command; /* of a control */
    bool is_map;
} FocusTarget;

static inline bool is_focus_target(FocusTarget target) {
    return target.area.w > 0;
}

/* What stands for that target of an earlier frame: the same control, or else the nearest. For a
 * zeroed FocusTarget it is the first. */
FocusTarget focus_target_again(const Layout *layout, FocusTarget earlier);

/* In the order of drawing, and round from the last to the first. */
FocusTarget focus_target_after(const Layout *layout, FocusTarget target, bool forward);

/* The nearest in that direction, or a zeroed FocusTarget. */
FocusTarget focus_target_towards(const Layout *layout, FocusTarget target, Vector way);
