/* A control's name is the words on it. A screen reader speaks them, and tests find it by them.
 * The canvas and the layout must hold the same frame. Nothing here runs while a frame is drawn. */
#pragma once

#include "app/ui/layout.h"

/* The canvas owns the texts, and the caller frees the list. */
typedef LIST(const char *) ControlTexts;

/* Each text in the area that is neither clipped nor covered by a later surface, in the order of
 * drawing. */
ControlTexts control_texts(const Canvas *canvas, Rect area);

/* The same texts, each followed by a space. */
Label control_words(const Canvas *canvas, Rect area);

/* Whether it does something, and a press on its middle reaches it. */
bool is_pressable(const Layout *layout, const Hotspot *hotspot);

/* All that can be pressed, as JSON that the caller frees. An area is [x, y, width, height], in
 * pixels: {"controls": [{"texts": ["2", "Grid"], "area": AREA}], "maps": [AREA]} */
char *controls_as_json(const Layout *layout, const Canvas *canvas);
