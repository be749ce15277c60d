/* The one way in which a detector's figures are drawn, at any size: its name, its comparisons and
 * its time, and a bar. */
#pragma once

#include "app/ui/widgets.h"

/* A number and its unit. A zeroed one is not drawn. */
typedef struct {
    Label number, unit;
    Label short_unit; /* where the other has no room; may be empty */
    Colour colour;
    bool is_best;
} Amount;

typedef struct {
    double share;     /* of the bar's length that is filled */
    double hit_share; /* the part of the length that stands for hits */
    double limit;     /* where a budget lies along it, or 0 */
    Colour colour;    /* 0 if there is no bar */
} WorkBar;

typedef struct {
    const char *name;
    Colour colour;
    Label key;           /* that chooses the detector; may be empty */
    Label mark;          /* such as "fewest"; may be empty */
    const char *failure; /* in place of the amounts; NULL if there are some */
    Amount lead;         /* it stands over the other two, in large digits */
    Amount left, right;
    Label details; /* further figures, in a line of their own; may be empty */
    WorkBar bar;
} FigureBlock;

/* Heights at which a block without a lead has one line, has two, and grows no further. */
#define BLOCK_IN_ONE_LINE 32.0F
#define BLOCK_IN_TWO_LINES 48.0F
#define BLOCK_AT_MOST 112.0F

/* What a lead adds to those, at least and at most. */
#define LEAD_AT_LEAST 34.0F
#define LEAD_AT_MOST 120.0F

#define DETAILS_HEIGHT 21.0F

/* It fills the area, with digits as large as that allows. */
void draw_figure_block(const Ui *ui, const FigureBlock *block, Rect area);

/* One amount at the left of the row, with digits of this size or else as large as fit. */
void draw_amount_within(const Ui *ui, Rect row, const Amount *amount, float size);
