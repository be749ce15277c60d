/* Lays out and draws a Markup. The window, the page, PDF and SVG all get their text from here. */
#pragma once

#include "app/ui/markup/markup.h"
#include "app/ui/widgets.h"

typedef struct {
    TextStyle text;
    Colour accent;        /* of strong words and of bullets */
    float picture_height; /* at most */
    uint32_t steps;       /* later blocks keep their room, and are not drawn */
    bool marks_cut;       /* text that does not fit ends in an ellipsis */
} RichStyle;

static inline RichStyle rich_style(TextStyle text, Colour accent) {
    return (RichStyle){text, accent, 240, UINT32_MAX, false};
}

typedef struct {
    float height;
    float drawn_height; /* of the lines that fitted the area */
    bool is_cramped;    /* a listing had to wrap, or a formula or a table's word is too wide */
    bool is_cut;
    uint32_t picture_rows;
} RichExtent;

RichExtent rich_measure(const Ui *ui, const Markup *markup, float width, RichStyle style);

/* The style with the largest text that fits, down to the smallest. Pictures get the room that is
 * left. */
RichStyle rich_fit(const Ui *ui, const Markup *markup, Rect area, RichStyle style);

/* Lines that do not fit the area are left out. Missing pictures, glyphs and commands are noted as
 * the layout's problems. */
RichExtent rich_draw(const Ui *ui, const Markup *markup, Rect area, RichStyle style);
