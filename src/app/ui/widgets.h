/* Text, buttons and sliders. A widget draws itself and leaves a hotspot in the layout. */
#pragma once

#include "app/ui/layout.h"
#include "app/ui/line_break.h"
#include "app/ui/theme.h"
#include "base/text.h"
#include "core/vector.h"

/* In units. The window is 900 units high, so TEXT_SMALL is 1/60 of it. */
#define TEXT_SMALL 15.0F
#define TEXT_BODY 16.0F
#define TEXT_TITLE 26.0F
#define LINE_SPACING 1.38F
#define GAP 8.0F
#define MARGIN 14.0F
#define BUTTON_HEIGHT 34.0F
#define CORNER 8.0F

typedef struct {
    const Theme *theme;
    Canvas *canvas;
    Layout *layout;
    Rect clip;
    aoe_point pointer;
    bool has_pointer;      /* the pointer is inside the window */
    float scroll;          /* of the one area that scrolls */
    uint32_t scroll_depth; /* an area within one that scrolls does not scroll by itself */
    Rect clip_outside_scroll;
    float control_height; /* of a button: BUTTON_HEIGHT, or more for a finger */
    float finger_width;   /* that a control needs for a finger; 0 for a mouse */
    bool is_touch;
    bool is_upright, is_short; /* as a phone is, when it is held upright or sideways */
    Command link_command; /* that a press on a link gives, with its address; zeroed where links are
                             not pressed */
    bool is_for_room;     /* a slide is drawn as the room sees it, also in the editor */
    bool is_live;         /* in a window, not in a picture */
} Ui;

/* Each takes a strip off an area, and returns the strip. */
Rect cut_top(Rect *area, float height);
Rect cut_bottom(Rect *area, float height);
Rect cut_left(Rect *area, float width);
Rect cut_right(Rect *area, float width);

static inline bool is_small(const Ui *ui) {
    return ui->is_upright || ui->is_short;
}

/* The height of something that is pressed. A mouse needs no more than `usual`. */
static inline float pressable_height(const Ui *ui, float usual) {
    return ui->is_touch ? fmaxf(usual, ui->control_height) : usual;
}

static inline TextStyle plain(float size, Colour colour) {
    return (TextStyle){FACE_REGULAR, size, colour, ALIGN_LEFT};
}

static inline TextStyle bold(float size, Colour colour) {
    return (TextStyle){FACE_BOLD, size, colour, ALIGN_LEFT};
}

static inline TextStyle mono(float size, Colour colour) {
    return (TextStyle){FACE_MONO, size, colour, ALIGN_LEFT};
}

/* For remarks, keys and the names of things. */
static inline TextStyle note_style(const Ui *ui) {
    return plain(TEXT_SMALL, ui->theme->muted);
}

static inline TextStyle aligned(TextStyle style, Align align) {
    style.align = align;
    return style;
}

static inline bool ui_is_pointing_at(const Ui *ui, Rect area) {
    return ui->has_pointer && rect_contains(area, ui->pointer);
}

/* Limits drawing and hotspots. Returns the limit that it replaces. */
Rect ui_clip(Ui *ui, Rect area);
/* The same, but the present limit holds too. */
Rect ui_clip_further(Ui *ui, Rect area);

/* What is drawn from here on is a menu or an overlay. Only that scrolls, by this much. */
void ui_begin_top_layer(Ui *ui, float scroll);

float ui_width(const Ui *ui, TextStyle style, const char *text);

/* One line, centred vertically in the area. Returns the text's width. */
float ui_text(const Ui *ui, Rect area, TextStyle style, const char *text);

/* Like ui_text, for one line of a longer text. `ending` is empty, or an ellipsis. */
void ui_line(const Ui *ui, Rect area, TextStyle style, TextLine line, const char *ending);
/* Wraps text, and takes its lines off the top of the area. */
void ui_paragraph(const Ui *ui, Rect *area, TextStyle style, const char *text);
/* Like ui_paragraph, but within `most_height`. Text that does not fit ends in an ellipsis. */
void ui_paragraph_within(const Ui *ui, Rect *area, TextStyle style, const char *text,
                         float most_height);
float ui_paragraph_height(const Ui *ui, float width, TextStyle style, const char *text);

/* Text on a plate, centred on a point but kept inside the area. */
void ui_tag(const Ui *ui, Rect area, aoe_point centre, const char *text, Colour edge);

/* Makes the area pressable. Returns whether the pointer is over the area. */
bool ui_hotspot(const Ui *ui, Rect area, Command command);

/* Like ui_hotspot, but a press leaves the open menu open. */
bool ui_menu_hotspot(const Ui *ui, Rect area, Command command);

/* Notes a sentence among the layout's problems, once. An empty one is none. */
void ui_problem(const Ui *ui, const char *sentence);
Label missing_glyph(uint32_t character);
void ui_check_glyphs(const Ui *ui, const char *text);
void ui_missing_picture(const Ui *ui, const char *address);

/* The surface on which a group of things stands. */
void ui_card(const Ui *ui, Rect area);
/* The text, or if it is wider than this its start and an ellipsis. */
Label fitted(const Ui *ui, TextStyle style, const char *text, float width);
/* Like ui_text, but text that is wider than the area is cut, and ends in an ellipsis. */
void ui_text_within(const Ui *ui, Rect area, TextStyle style, const char *text);

typedef struct {
    char name[40], reading[24];
    double value;
    Range range;
    Command command;
} Slider;

Slider slider_of(const char *name, const char *reading, double value, Range range, Command command);

/* A slider without its words. */
void ui_track(const Ui *ui, Rect strip, double value, Range range, Command command);

static inline float slider_height(const Ui *ui) {
    return pressable_height(ui, 46);
}

void ui_slider(const Ui *ui, Rect *area, Slider slider);

/* A bar filled from the left to `share` of its width. */
void ui_meter(const Ui *ui, Rect area, double share, Colour colour);

/* Draw between these two, taking strips off the top of the returned area. */
Rect ui_scroll_begin(Ui *ui, Rect area, float padding);
void ui_scroll_end(Ui *ui, Rect area, Rect rest);
