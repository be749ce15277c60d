/* One detector at work: the map, and beside it the diagram, a card of words and the big figure. */
#pragma once

#include "app/parts/frame.h"

/* What a screen puts round the map. A zeroed one has nothing of its own. */
typedef struct {
    Rect words; /* the size of the card of words; empty if there is none */
    void (*draw_words)(const Ui *ui, const Frame *frame, Rect area);
    bool words_come_first; /* on a phone, before the diagram and the figure */

    /* It takes the place of the cards. Within something that scrolls, it takes as much off the top
     * as it needs. */
    void (*draw_panel)(Ui *ui, const Frame *frame, Rect *area);
    float panel_height; /* on a presented slide */

    /* They stand beside the map on a phone that is held sideways, and take their room off the
     * bottom. */
    void (*draw_controls)(const Ui *ui, const Frame *frame, Rect *area);
} MapLayout;

/* It fills the area. On a phone it may take more off the top than there is, which must then scroll.
 */
void draw_map_layout(Ui *ui, const Frame *frame, const MapLayout *layout, Rect *area);
