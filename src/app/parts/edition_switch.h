/* The switch "Textbook | As in the paper". A mode that lacks their detectors has none. */
#pragma once

#include "app/parts/menu_entries.h"

void add_edition_switch(Bar *bar, const Frame *frame);
void add_edition_choices(Menu *menu, const Frame *frame);

/* It takes the same room off the top of the area for each edition. */
void draw_edition_sentence(const Ui *ui, const Frame *frame, Rect *area);
