/* PDF, through Cairo. Shapes stay shapes and text stays text; a large crowd becomes an image. */
#pragma once

#include "base/file.h"
#include "canvas/canvas.h"

typedef struct Pdf Pdf;

/* Whether this build can write PDF. */
bool pdf_check(Error *error);

/* Sizes and places are in points. */
Pdf *pdf_open(FILE *stream, double width, double height, const char *title);
/* Puts the canvas on the current page, scaled to `width`. */
void pdf_draw(Pdf *pdf, const Canvas *canvas, double x, double y, double width);
/* Names the current page in the table of contents. */
void pdf_bookmark(Pdf *pdf, const char *name);
void pdf_end_page(Pdf *pdf);
/* Finishes the file, and frees the Pdf. */
bool pdf_close(Pdf *pdf, Error *error);
