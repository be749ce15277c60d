/* Pseudocode on a card. */
#pragma once

#include "app/teach/narration.h"
#include "app/ui/widgets.h"

/* The room that it needs at least, with the margins of its card. */
Rect size_of_code(const Ui *ui, const Pseudocode *code);

void draw_code_lines(const Ui *ui, const Pseudocode *code, uint32_t lit, Colour colour, Rect area);
