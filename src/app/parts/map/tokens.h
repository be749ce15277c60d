/* An entity as a mark: the same on the map, in the diagram and in the legend. */
#pragma once

#include "app/jobs/query_record.h"
#include "app/ui/widgets.h"

enum { MAX_HEALTH_BARS = 1200 };

Colour colour_of_mark(const Theme *theme, Mark mark);

/* Large, with the start of its name inside. Returns whether that is the whole name. */
bool draw_token(const Ui *ui, aoe_point centre, float radius, Mark mark, const char *name);
/* Small, and without. */
void draw_dot(const Ui *ui, aoe_point centre, float radius, Mark mark);

/* What the marks mean, on one line. Returns its width. */
float draw_legend(const Ui *ui, const Setup *setup, Rect area);
