/* The buttons round the picture. Each function takes its room out of the area. */
#pragma once

#include "app/parts/menu_entries.h"

void draw_bar_at_bottom(const Ui *ui, const Bar *bar, Rect *area);

/* The controls that a slide keeps while it is presented. At any other time it has none. */
void draw_slide_controls(const Ui *ui, const Frame *frame, Rect *area);

/* Play, step and scrub, if the page has a replay. */
void draw_transport(const Ui *ui, const Frame *frame, Rect *area);

/* Where buttons must be left out, those with the highest of these go first. The main menu has all.
 */
enum {
    SPARE_DETECTOR = 1,
    SPARE_WORLD = 2,
    SPARE_CAST = 3,
    SPARE_MOTION = 4,
    SPARE_TOOLS = 5,
    SPARE_TAB = 6,
    SPARE_FIND = 7,
    SPARE_GALLERY = 8,
    SPARE_PRESENT = 9,
    SPARE_FILE = 10,
    SPARE_VIEW = 11,
    SPARE_HELP = 12,
    SPARE_SWITCH = 13
};
