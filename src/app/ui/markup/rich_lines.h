/* The lines of one block of a Markup. */
#pragma once

#include "app/ui/markup/rich_text.h"

/* One pass down a text, which measures it or also draws it. */
typedef struct {
    const Ui *ui;
    const Markup *markup;
    RichStyle style;
    float top, y, bottom; /* of the area, of the next line, and of the area again */
    bool draws;
    RichExtent extent;
} Typesetter;

/* Takes this height off the top, and returns whether what goes there is to be drawn. */
bool take_room(Typesetter *setter, float height);

/* The width of the block's longest line, if none is broken. */
float unbroken_width(const Typesetter *setter, const Block *block, TextStyle style);

float longest_word_width(const Typesetter *setter, const Block *block, TextStyle style);

/* Returns the middle of the first line. */
float set_lines(Typesetter *setter, const Block *block, TextStyle style, float x, float width);
