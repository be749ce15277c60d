#pragma once

#include "base/file.h"

/* A Writer whose context is a Canvas. Shapes stay shapes, and text stays text. */
bool svg_file_write(FILE *stream, const void *canvas, Error *error);
