/* An array of slots, with the list that hangs from each. */
#pragma once

#include "forms/common/array_overview.h"
#include "forms/common/folding.h"

typedef struct {
    ArrayShape shape;
    bool keeps_entered_apart; /* as in FoldLimits */
    /* How much of `width` a line of slots takes. NULL for all of it. */
    float (*line_width)(const Diagram *diagram, const Folding *folding, float width,
                        uint32_t most_lines);
} SlotStyle;

/* Too many slots for that become an overview, with one line of them below it. */
void draw_slot_diagram(const Diagram *diagram, Rect area, SlotStyle style);
float slot_width(const Diagram *diagram, const DiagramMark *mark);
