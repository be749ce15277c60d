/* Draws everything that a window, or an exported picture, shows. */
#pragma once

#include "app/parts/frame.h"

/* All that a picture needs. A window adds its status, its file and its thumbnails. */
Frame frame_of(const LiveSlide *slide, uint32_t slide_count);

/* The size is in pixels. Where things were put is left in `layout`. */
void draw_frame(const Frame *frame, Layout *layout, Canvas *canvas, uint32_t width,
                uint32_t height);
