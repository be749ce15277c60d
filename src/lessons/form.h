/* The ways in which a detector can lay out its memory. Detectors of one form are drawn, explained
 * and practised alike. Each form has a folder in forms/, with a FormType. */
#pragma once

#include "base/array.h"

#define EACH_FORM(X)                                                                               \
    X(FORM_LIST, list_form)                                                                        \
    X(FORM_ARRAY, array_form)                                                                      \
    X(FORM_TABLE, table_form)                                                                      \
    X(FORM_TREE, tree_form)                                                                        \
    X(FORM_SORTED_LIST, sorted_list_form)                                                          \
    X(FORM_ROWS, rows_form)                                                                        \
    X(FORM_CURVE, curve_form)                                                                      \
    X(FORM_OPAQUE, opaque_form)

typedef enum { EACH_FORM(AS_ENUMERATOR) FORMS } Form;
