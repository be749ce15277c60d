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

/* What the bars stand for, if that is a frame's budget. It takes its room off the top. */
float budget_note_height(const Frame *frame);
void draw_budget_note(const Ui *ui, const Frame *frame, Rect *area);
