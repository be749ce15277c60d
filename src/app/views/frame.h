/* Draws everything that the window, or an exported picture, shows. */
#pragma once

#include "app/views/caption.h"
#include "app/views/charts.h"
#include "app/views/controls.h"
#include "app/views/status_line.h"

/* What each view takes. All of it is borrowed. */
typedef struct {
    Map map;
    Charts charts;
    Controls controls;
    Status status;
    TalkPlace place;
    const Look *look;
    const Overlay *overlay;
    aoe_point pointer;
    bool has_pointer, is_presenting, is_live; /* as in Ui */

} Frame;

/* The size is in pixels. Where things were put is left in `layout`. */
void draw_frame(const Frame *frame, Layout *layout, Canvas *canvas, uint32_t width,
                uint32_t height);
