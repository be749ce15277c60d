/* Rows of buttons that tighten, and then wrap, to fit their width. */
#pragma once

#include "app/ui/widgets.h"

enum { PICTURE_DOTS = 7 };

/* Rows of characters, of which all but the spaces are dots. */
typedef char ButtonPicture[PICTURE_DOTS][PICTURE_DOTS + 1];

typedef struct {
    char text[48];
    char key;                     /* shown before the text, or 0 */
    const char *shortcut;         /* shown after the text, or NULL */
    const ButtonPicture *picture; /* shown before the text, or NULL */
    Command command;
    bool is_on;
    Colour colour; /* 0 for the theme's text colour */
    bool starts_group;
    bool has_menu; /* the button shows an arrow */
    bool is_tab;
    bool is_stacked; /* the picture stands over the text */
    uint32_t spare;  /* bar_shorten leaves out the highest first, of equals the last, and never one
                        with 0 */
} Button;

enum { MAX_BUTTONS = 32 };

typedef struct {
    Button buttons[MAX_BUTTONS];
    uint32_t count;
    uint32_t right_from; /* the first of the buttons that keep to the right; 0 for none */
    bool is_apart;       /* the next button starts a group */
} Bar;

Button button_of(const char *text, Command command, bool is_on);
Button *bar_add(Bar *bar, const char *text, Command command, bool is_on);

float bar_height(const Ui *ui, const Bar *bar, float width);

/* In which it fits one row. */
float bar_least_width(const Ui *ui, const Bar *bar);

bool bar_fits_one_row(const Ui *ui, const Bar *bar, float width);
/* Leaves out spare buttons until the bar fits one row. */
void bar_shorten(const Ui *ui, Bar *bar, float width);

/* Draws the bar as one row that its buttons share equally. */
void bar_fill(const Ui *ui, const Bar *bar, Rect row);

/* Draws the bar, and takes its rows and a gap off the top of the area. */
void bar_draw(const Ui *ui, const Bar *bar, Rect *area);

float button_width(const Ui *ui, const Button *button, float padding);
void ui_button(const Ui *ui, Rect area, const Button *button);
/* A button that has no key, menu or colour of its own. */
void ui_plain_button(const Ui *ui, Rect area, const char *text, Command command, bool is_on);
