/* What opens over everything else, until Esc or a click beside it. */
#pragma once

#include "app/parts/frame.h"

void draw_overlay(Ui *ui, const Frame *frame);

/* The insides of some, in help.c, gallery_view.c and file_dialog.c. Each takes its room off the top
 * of the area. */
void draw_help(Ui *ui, const Frame *frame, Rect *area);
void draw_gallery(Ui *ui, const Frame *frame, Rect *area);
void draw_file_dialog(Ui *ui, const Frame *frame, Rect *room);
