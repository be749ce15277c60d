/* The slides of a talk, as thumbnails. */
#pragma once

#include "app/parts/talk_state.h"
#include "app/ui/widgets.h"

/* Until it has been made, a blank stands for it. */
void draw_thumbnail(const Ui *ui, const Talk *talk, const Page *page, Rect area);

/* The editor's column, with the talk's name above and the buttons that add slides below. */
void draw_slide_strip(Ui *ui, const Talk *talk, Rect area);
/* All slides in rows, taken off the top of the area. */
void draw_overview(const Ui *ui, const Talk *talk, Rect *area);

static inline bool has_room_for_strip(const Ui *ui) {
    return !is_small(ui) && canvas_area(ui->canvas).w > 900;
}
