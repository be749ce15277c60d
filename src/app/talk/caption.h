/* Where the title and the caption of a scene or a slide stand, with its logo and its pager. */
#pragma once

#include "app/parts/frame.h"
#include "app/parts/talk_state.h"

/* These two take their room off the top of the area. */
void draw_caption(const Ui *ui, const Frame *frame, TalkPlace place, Rect *area);
void draw_slide_header(const Ui *ui, const Frame *frame, TalkPlace place, Rect *area);
