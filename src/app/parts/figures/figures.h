/* The measured numbers: large counters, the history of samples, and the table of all detectors.
 * Each function takes its room off the top of the area. */
#pragma once

#include "app/parts/frame.h"
#include "app/parts/mode_view.h"
#include "app/teach/live_figures.h"

typedef struct {
    Label number;
    const char *name;
    bool is_pending; /* or unsettled */
} Counter;

/* Three large numbers with their names, in a row or stacked. */
void draw_numbers(const Ui *ui, Rect *area, const Counter counters[3], float size, bool is_stacked);

void draw_counters(const Ui *ui, const QueryResult *result, Rect *area, uint32_t detector,
                   float size, bool is_stacked);
void draw_history(const Ui *ui, const QueryResult *result, Rect *area);
float details_height(const Ui *ui, const QueryResult *result, float width);
void draw_details(const Ui *ui, const QueryResult *result, Rect *area);
/* `listed` has a bit for each detector, and `columns` picks a set of figures. */
void draw_table(const Ui *ui, const QueryResult *result, Rect *area, uint32_t listed,
                uint32_t columns, float row_height);

/* Above zero, so that a bar can be a share of it. */
double highest_of(const QueryResult *result, uint32_t listed, Figure figure);

/* Each detector's time for a frame, against the budget. */
void draw_budget(const Ui *ui, const QueryResult *result, Rect *area, uint32_t listed,
                 float row_height);

/* Whether all detectors gave brute force's answer. */
void draw_verdict(const Ui *ui, const QueryResult *result, Rect *area);

/* Says so, at the right of the area, if other programs got in the way of the timings. Returns the
 * width that it took. */
float draw_machine_load(const Ui *ui, MachineLoad load, Rect area);

/* In big_figure.c. It fills the area, and in the steps view it counts along with the replay. */
void draw_big_figure(const Ui *ui, const Frame *frame, Rect area);

void draw_remark(const Ui *ui, Remark remark, Rect *area);
