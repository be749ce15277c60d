/* Entities that lie in one run of memory. */
#pragma once

#include "app/parts/diagrams/diagram_parts.h"

/* Of a structure that is one list. */
void draw_list_diagram(const Diagram *diagram, Rect area);

/* The largest slots, up to `most`, in which `count` fit the area; 0 if they would be too small. */
float pitch_for(uint32_t count, Rect area, float most);
/* Every entity in its slot, line by line. */
void draw_slots(const Diagram *diagram, Rect area, const OutlineNode *node, float pitch);
/* The whole run to scale, with the stretches that are read. */
void draw_to_scale(const Diagram *diagram, Rect bar, const OutlineNode *node);
