/* The largest crowd whose frame fits 16.7 ms, found by playing crowds of several sizes. */
#pragma once

#include "scene/setup.h"

/* Plays so many frames of a generated world, and gives the median of their times, by the
 * processor's time for this thread.  */
aoe_status time_frames(Setup *setup, uint32_t frames, double *median_us);

/* For the settings' detector and options. The answer has two digits, and is a count that was played
 * and did fit; 0 if none did. Each size is played for so many frames. */
uint32_t find_largest_crowd(const Settings *settings, uint32_t frames);
