#include "lessons/form.h"

static const FormInfo forms[] = {
    [FORM_LIST] = {.button = "Show the list", .key = "one list, by id", .storage = CELLS_IN_LISTS},
    [FORM_ARRAY] = {.button = "Show the array",
                    .key = "an array of cells, each with its list",
                    .storage = CELLS_IN_ARRAY,
                    .has_cells = true,
                    .is_row_major = true},
    [FORM_TABLE] = {.button = "Show the table",
                    .key = "a table of buckets; 5←3 found slot 3 taken",
                    .storage = CELLS_IN_ARRAY,
                    .has_cells = true,
                    .is_hashed = true},
    [FORM_TREE] = {.button = "Show the tree",
                   .key = "a square is a node, a triangle a folded branch",
                   .storage = CELLS_IN_TREE,
                   .has_cells = true},
    [FORM_SORTED_LIST] = {.button = "Show the list",
                          .key = "one list, sorted along x",
                          .storage = CELLS_IN_LISTS,
                          .scans_a_strip = true},
    [FORM_ROWS] = {.button = "Show the rows",
                   .key = "rows of memory, and the spans that are read",
                   .storage = CELLS_IN_LISTS,
                   .accepts_in_bulk = true},
    [FORM_CURVE] = {.button = "Show the array",
                    .key = "one array, sorted by code",
                    .storage = CELLS_IN_LISTS,
                    .has_cells = true,
                    .follows_curve = true},
};

const FormInfo *aoe_form_info(Form form) {
    return &forms[form];
}
