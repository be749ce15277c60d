/* Short messages over the top of the world. */
#pragma once

#include "app/ui/notice.h"
#include "app/ui/widgets.h"
#include "app/views/map.h"

/* A job that is taking a while. */
typedef struct {
    const char *task; /* NULL if there is none */
    double share;     /* that is done; 0 if that is not known */
} Progress;

typedef struct {
    const Notice *notice;
    Progress progress;
    bool offers_backup, lacks_backup, shows_hint;
} Notices;

void draw_notices(const Ui *ui, const Map *map, const Notices *notices, Rect area);
