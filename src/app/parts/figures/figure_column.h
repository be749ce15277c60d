/* The blocks of several detectors, one under the other, as a slide shows them. */
#pragma once

#include "app/parts/figures/figures.h"

/* A bit for each detector whose figures stand beside the map. */
uint32_t detectors_with_figures(const Frame *frame);

/* The heights that the blocks of `set` need, and can use. The chosen detector's has the lead. */
float least_column_height(const Frame *frame, uint32_t set, BigFigure lead);
float most_column_height(const Frame *frame, uint32_t set, BigFigure lead);

/* Takes as much off the top of the area as it can use of `height`, or else as it needs. */
void draw_figure_column(const Ui *ui, const Frame *frame, uint32_t set, BigFigure lead, Rect *area,
                        float height);

/* How to read the figures of a budget or of several casts. They take their room off the top. */
float frame_notes_height(const Frame *frame);
void draw_frame_notes(const Ui *ui, const Frame *frame, Rect *area);
