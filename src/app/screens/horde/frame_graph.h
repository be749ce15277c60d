/* The times of the last frames as bars, against the line that 60 frames a second allow. */
#pragma once

#include "app/jobs/pace.h"
#include "app/ui/widgets.h"

/* Each bar has the time in the index in its detector's colour, and the rest in grey above it. */
void draw_frame_graph(const Ui *ui, const Pace *pace, Rect area);
