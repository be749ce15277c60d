/* A slide, as the room sees it, and the two screens round it. */
#pragma once

#include "app/talk/window_view.h"

/* It fills the Ui's clip. */
void draw_slide(Ui *ui, const Frame *frame);
/* The same at the top of `room`, as large as fits. Returns where that is. */
Rect draw_slide_inset(const Ui *ui, const Frame *frame, Rect room, float aspect);

/* In slide_editor.c: the slide, the choices beside it and its notes. */
void draw_slide_editor(Ui *ui, const Frame *frame, Rect area);
/* In speaker_screen.c. */
void draw_speaker_screen(Ui *ui, const Frame *frame, Rect area);
