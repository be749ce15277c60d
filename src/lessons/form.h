/* The ways in which a detector can lay out its memory. Detectors of one form are drawn, explained
 * and practised alike. This header is not installed. */
#pragma once

#include <stdbool.h>

typedef enum {
    FORM_LIST,
    FORM_ARRAY,
    FORM_TABLE,
    FORM_TREE,
    FORM_SORTED_LIST,
    FORM_ROWS,
    FORM_CURVE
} Form;

/* Where a form's cells are kept. */
typedef enum {
    CELLS_IN_LISTS, /* as stretches of a list of entities */
    CELLS_IN_ARRAY,
    CELLS_IN_TREE
} CellStorage;

typedef struct {
    const char *button; /* that shows its diagram */
    const char *key;    /* how to read that diagram */
    CellStorage storage;
    bool has_cells;       /* each entity belongs to a box on the map */
    bool is_row_major;    /* its cells are numbered along the map's rows */
    bool is_hashed;       /* only cells with entities exist, and their order means nothing */
    bool follows_curve;   /* its cells are ordered by their Morton codes */
    bool scans_a_strip;   /* the stretch that a search reads is a strip of the map */
    bool accepts_in_bulk; /* it takes whole rows without a test */
} FormInfo;

const FormInfo *aoe_form_info(Form form);
