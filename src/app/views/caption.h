/* A scene's title and caption. Each function takes its room off the top of the area. */
#pragma once

#include "app/ui/widgets.h"

void draw_caption(const Ui *ui, Rect *area);

/* The same while presenting, with the slide's number and a way out. */
void draw_slide_header(const Ui *ui, Rect *area);
