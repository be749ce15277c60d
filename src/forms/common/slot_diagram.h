/* An array of slots, with the list that hangs from each. */
#pragma once

#include "app/parts/diagrams/diagram_parts.h"
#include "forms/common/folding.h"

typedef struct {
    bool keeps_entered_apart; /* as in FoldLimits */
    /* How much of `width` a line of slots takes. NULL for all of it. */
    float (*line_width)(const Diagram *diagram, const Folding *folding, float width,
                        uint32_t most_lines);
} SlotStyle;

void draw_slot_diagram(const Diagram *diagram, Rect area, SlotStyle style);
float slot_width(const Diagram *diagram, const DiagramMark *mark);
