#pragma once

#include "base/file.h"

enum { MAX_PICTURE_SIDE = 8192 };

/* A Writer whose context is a Canvas. */
bool png_file_write(FILE *stream, const void *canvas, Error *error);
