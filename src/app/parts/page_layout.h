/* Lays out a screen's picture beside the page's text. */
#pragma once

#include "app/parts/frame.h"

typedef struct {
    /* It fills the area. On a phone it may take more off the top than there is, which then scrolls.
     */
    void (*draw)(Ui *ui, const Frame *frame, Rect *area);
    /* It takes its room off the bottom. It may be NULL. */
    void (*draw_controls)(const Ui *ui, const Frame *frame, Rect *area);
    bool scrolls_by_itself; /* on a phone its map stays in sight, and only its figures scroll */
} PagePicture;

bool has_body(const Frame *frame);

/* If the mode does not allow the page's view, it says so in place of the picture. */
void draw_beside_text(Ui *ui, const Frame *frame, Rect area, PagePicture picture);
