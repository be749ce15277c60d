/* Makes thumbnails of the slides and scenes that are on screen, one job at a time. */
#pragma once

#include "app/export/picture.h"
#include "app/parts/talk_state.h"
#include "canvas/raster.h"

/* A zeroed Thumbnailer is ready for use. */
typedef struct {
    Thumbnails made;
    Job job;
    Picture *picture; /* this and the rest are the job's */
    Thumbnail next;
    Canvas canvas;
    Image image;
} Thumbnailer;

void thumbnailer_update(Thumbnailer *thumbnailer, const Document *document,
                        const WindowState *window);
bool thumbnailer_is_busy(const Thumbnailer *thumbnailer, const Document *document,
                         const WindowState *window);
/* It is then as if zeroed. */
void thumbnailer_free(Thumbnailer *thumbnailer);
