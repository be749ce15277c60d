/* How large a unit of the canvas is. */
#pragma once

#include "app/state/appearance.h"
#include "app/ui/widgets.h"

/* In units. */
#define DESIGN_HEIGHT 900.0F
#define SLIDE_WIDTH 1120.0F        /* in a narrower window a slide shrinks */
#define UPRIGHT_SLIDE_WIDTH 800.0F /* the same where its parts stack */
#define LEAST_WIDTH 400.0F /* the window always has this much room, however small its text gets */
#define LEAST_HEIGHT 370.0F
#define SHORT_HEIGHT 500.0F /* a lower window is laid out as a phone that is held sideways */

/* In the pixels of the system or the browser. */
#define LEAST_TEXT 13.0F
#define FINGER_WIDTH 44.0F

/* Pixels to a unit of a slide, whose smallest text is 1/40 of its height. */
static inline float slide_scale(const Appearance *appearance, float width, float height) {
    const float least_width = height > width ? UPRIGHT_SLIDE_WIDTH : SLIDE_WIDTH;
    return (1.5F + 0.05F * (float)appearance->text_size) *
           fminf(height / DESIGN_HEIGHT, width / least_width);
}

/* Pixels to a unit. Unless a slide is presented, the smallest text is 1/60 of the height. */
static inline float scale_of(const Appearance *appearance, bool is_for_room, float width,
                             float height) {
    const float by_window =
        is_for_room ? slide_scale(appearance, width, height)
                    : (1 + 0.125F * (float)appearance->text_size) * height / DESIGN_HEIGHT;
    const float readable = appearance->density * LEAST_TEXT / TEXT_SMALL;
    return fminf(fmaxf(by_window, readable), fminf(width / LEAST_WIDTH, height / LEAST_HEIGHT));
}

/* The size in units of a window of this shape, as it is while presenting. */
static inline Rect slide_area(const Appearance *appearance, float aspect) {
    const float scale = slide_scale(appearance, aspect, 1);
    return (Rect){0, 0, aspect / scale, 1 / scale};
}
