/* The names at the ends of a plot's lines. They stand in the right margin, or over the top for a
 * line that leaves there, and never overlap. */
#pragma once

#include "app/ui/widgets.h"
#include "lessons/lesson.h"

enum { MAX_LINES = MAX_DETECTORS + 3 };

typedef struct {
    const char *name, *note; /* the note may be empty */
    Colour colour;
    bool is_reference; /* its name is small */
    bool leaves_top;
    aoe_point end; /* the last of the line that can be seen */
} LineName;

typedef struct {
    LineName at[MAX_LINES];
    uint32_t count;
    float size;             /* of the text */
    const char *usual_note; /* room for it is kept, so that the frame stays put as the notes come */
} LineNames;

/* The room that they need right of the frame, and over it. Neither reads their ends. */
float names_width(const Ui *ui, const LineNames *names);
float names_height(const LineNames *names);

/* `right` is the edge of the margin. */
void draw_line_names(const Ui *ui, const LineNames *names, Rect frame, float right);
