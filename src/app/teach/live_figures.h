/* The numbers that can be shown for a detector, as values and as text. */
#pragma once

#include "app/jobs/query_result.h"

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

typedef struct {
    Estimate estimate;
    bool is_final; /* a count belongs to the cast on screen, or a time has settled there */
} FigureValue;

FigureValue figure_value(const QueryResult *result, uint32_t detector, Figure figure);

/* A count that is pending ends in an ellipsis, and a time that is unsettled starts with a tilde. */
Label figure_text(const QueryResult *result, uint32_t detector, Figure figure);

/* The same for a count that only the drawn cast has. */
Label marked_count_text(const QueryResult *result, uint64_t count);

/* How many casts the figures are of: the player's, the live zones and the barrage. */
uint32_t casts_in_frame(const Setup *setup);

/* The time by which detectors are compared: that of the query, or where a frame has more work, such
 * as the update after a tick of motion, that of the whole frame. */
Figure time_figure_of(const Setup *setup);

/* The detector of the set whose figure is final and clearly below all others', or NO_DETECTOR. */
uint32_t winner_of(const QueryResult *result, uint32_t set, Figure figure);

/* A bit for each detector that the scene's texts name in a figure. */
uint32_t detectors_in_texts(const Settings *settings);

/* Whether the words on the slide hold a live time. */
bool words_quote_a_time(const Settings *settings);

/* Copies a caption with each {name} replaced by its live figure, or by a wide stand-in if
 * `result` is NULL. docs/presenting.md lists the names; any other is left as it is. */
void fill_in_figures(const QueryResult *result, const char *caption, char *text, size_t room);
