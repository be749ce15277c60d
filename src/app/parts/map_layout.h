/* The views that lay out maps. Each fills the area. On a phone it may take more off the top of the
 * area than there is, which must then scroll. */
#pragma once

#include "app/parts/frame.h"

/* For the sandbox and the steps view. */
void draw_map_layout(Ui *ui, const Frame *frame, Rect *area);
/* For the compare view, in compare.c. */
void draw_compare(Ui *ui, const Frame *frame, Rect *room);

/* The controls and the narration of a replay, if there is one. Takes their room off the bottom. */
void draw_playback(const Ui *ui, const Frame *frame, Rect *area);

/* The layout then puts those beside the map, unless it is part of a page that scrolls. */
static inline bool is_sideways_steps(const Ui *ui, const Settings *settings) {
    return ui->is_short && settings->view == VIEW_STEPS && is_replaying(settings);
}
