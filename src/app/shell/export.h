/* Pictures and animations of what the App shows. */
#pragma once

#include "app/shell/state.h"

typedef enum { FORMAT_PNG, FORMAT_SVG, FORMAT_GIF, FORMATS } Format;

/* The file's extension. NULL past the last. */
const char *format_name(uint32_t format);

/* The path's extension must name a format. A GIF lets time pass in `app`: it plays the steps, the
 * race or the motion, and in a still world it moves the cast. */
bool export_picture(App *app, Canvas *canvas, const char *path, Overwrite overwrite, uint32_t width,
                    uint32_t height, Error *error);

enum { EXPORT_SIZES = 4 };

/* The first is the window's own. */
void export_size(const App *app, uint32_t choice, uint32_t *width, uint32_t *height);

/* Exports from the window, in the background, to a new file. A notice says where. */
void export_start(App *app, Format format);
void export_finish(App *app, uint32_t wait_ms);
