/* A scene's title and caption. Each function takes its room off the top of the area. */
#pragma once

#include "app/teach/findings.h"
#include "app/ui/widgets.h"

/* Where the screen is in a talk. */
typedef struct {
    uint32_t slide, slide_count;
    uint32_t bookmark; /* the slide of an interrupted talk, or 0 */
} TalkPlace;

void draw_caption(const Ui *ui, const Findings *findings, TalkPlace place, Rect *area);

/* The same while presenting, with the slide's number and a way out. */
void draw_slide_header(const Ui *ui, const Findings *findings, TalkPlace place, Rect *area);
