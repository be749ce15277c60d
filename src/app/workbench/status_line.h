/* The strip at the bottom: messages, or else the legend and a hint. Nothing here covers the world.
 */
#pragma once

#include "app/parts/frame.h"
#include "app/state/question.h"

/* A job that is taking a while. */
typedef struct {
    const char *task; /* NULL if there is none */
    double share;     /* that is done; 0 if that is not known */
} Progress;

typedef struct {
    Progress progress;
    Question question;
    bool lacks_backup;
    bool offers_tour, is_touring;
    bool holds_cast;
    double frames_per_second; /* 0 until it is measured */
} Status;

/* Takes its room off the bottom of the area. While presenting, that is none unless it has news. */
void draw_status_line(const Ui *ui, const Map *map, const Status *status, Rect *area);
