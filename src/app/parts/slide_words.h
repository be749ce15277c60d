/* Draws one text of a scene or a slide. In the editor it can be clicked, and typed in place. A
 * caption or a body that does not hold of the screen keeps its height, and is not drawn. */
#pragma once

#include "app/parts/frame.h"
#include "app/parts/live_markup.h"

/* The subject is the title, the caption or the notes. */
float lines_height(const Ui *ui, const Frame *frame, TypingSubject subject, float width,
                   TextStyle style);
void draw_lines(const Ui *ui, const Frame *frame, TypingSubject subject, Rect area,
                TextStyle style);

float body_height(const Ui *ui, const Frame *frame, float width, float size);
/* As large as fits, up to the style's size. */
void draw_body(const Ui *ui, const Frame *frame, Rect area, TextStyle style);

/* If the text is being typed, draws it and returns true. If not, and `screen` is not NULL, makes
 * the area start the typing, and shows the invitation where there is no text yet. */
bool draw_editable(const Ui *ui, const WindowState *window, TypingSubject subject, Rect area,
                   TextStyle style, const char *invitation);
