/* What stands in for pdf_file.c in a build without Cairo. */
#include "canvas/pdf_file.h"

#ifndef HAVE_CAIRO

bool pdf_check(Error *error) {
    return FAIL(error, "this build cannot write PDF; one with Cairo can");
}

Pdf *pdf_open(FILE *stream, double width, double height, const char *title) {
    (void)stream;
    (void)width;
    (void)height;
    (void)title;
    return NULL;
}

void pdf_draw(Pdf *pdf, const Canvas *canvas, double x, double y, double width) {
    (void)pdf;
    (void)canvas;
    (void)x;
    (void)y;
    (void)width;
}

void pdf_bookmark(Pdf *pdf, const char *name) {
    (void)pdf;
    (void)name;
}

void pdf_end_page(Pdf *pdf) {
    (void)pdf;
}

bool pdf_close(Pdf *pdf, Error *error) {
    (void)pdf;
    return pdf_check(error);
}

#endif
