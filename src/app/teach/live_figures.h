/* The numbers that can be shown for a detector, as values and as text. */
#pragma once

#include "app/teach/findings.h"

typedef enum {
    FIGURE_COMPARISONS,
    FIGURE_HITS,
    FIGURE_VISITED,
    FIGURE_CAST_US,
    FIGURE_BUILD_US,
    FIGURE_UPDATE_US,
    FIGURE_FRAME_US,
    FIGURE_MEMORY,
    FIGURES
} Figure;

/* Negative while it is not measured. */
double figure_value(const Findings *findings, uint32_t detector, Figure figure);
Label figure_text(const Findings *findings, uint32_t detector, Figure figure);

/* Copies a caption with each {name} replaced by its live figure, or by a wide stand-in if
 * `findings` is NULL. docs/presenting.md lists the names; any other is left as it is. */
void fill_in_figures(const Findings *findings, const char *caption, char *text, size_t room);
