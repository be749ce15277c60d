/* Where the steps view, or a race, has got to. Positions count events in the steps view, and
 * comparisons in a race. */
#pragma once

#include "app/shell/state.h"

/* The logged record of a detector on screen, or NULL while there is none to replay. */
const QueryRecord *playback_source(const App *app, uint32_t detector);

/* What to draw for a detector: its replay so far, or else its whole record. It may be NULL. */
const QueryRecord *playback_record(const App *app, uint32_t detector);

double playback_length(const App *app);

/* Goes back to the start if the log is another one, lets time pass, and updates the replays. */
void playback_update(App *app, double seconds);

/* Stops playing. */
void playback_seek(App *app, double position);

/* Plays to the end, or pauses. */
void playback_toggle(App *app);

/* Returns how many stops there are; `passed` is how many have been reached or set out for. */
uint32_t playback_stops(const App *app, uint32_t stops[MAX_STOPS], uint32_t *passed);

/* Plays on to the next stop, or jumps back to the previous. False if there is none. */
bool playback_go_to_stop(App *app, bool forward);
