/* The buttons round the picture. Each function takes its room out of the area. */
#pragma once

#include "app/parts/menu_entries.h"

void draw_bar_at_bottom(const Ui *ui, const Bar *bar, Rect *area);

/* A button for each choice that the mode allows. `chosen` has a bit for each detector that is on.
 */
void add_detector_buttons(Bar *bar, const Frame *frame, uint32_t chosen);
void add_distribution_buttons(Bar *bar, const Frame *frame);
void add_shape_buttons(Bar *bar, const Frame *frame, Colour colour);

/* The controls that a slide keeps while it is presented. At any other time it has none. */
void draw_slide_controls(const Ui *ui, const Frame *frame, Rect *area);

/* Play, step and scrub, if the page has a replay. */
void draw_transport(const Ui *ui, const Frame *frame, Rect *area);

/* Where buttons must be left out, those with the highest of these go first. The main menu has all.
 */
enum {
    SPARE_VIEW_TAB = 1,
    SPARE_DETECTOR,
    SPARE_WORLD,
    SPARE_CAST,
    SPARE_MOTION,
    SPARE_MODE,
    SPARE_TOOLS,
    SPARE_TAB,
    SPARE_FIND,
    SPARE_GALLERY,
    SPARE_PRESENT,
    SPARE_FILE,
    SPARE_VIEW,
    SPARE_HELP,
    SPARE_SWITCH
};
