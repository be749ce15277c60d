/* The live program as a web page with a scene inside, and a scene for a link. */
#pragma once

#include "app/state/live_slide.h"
#include "base/text_buffer.h"

/* How the slide is shown, as the page reads it after the # of its address. It ends in & or is
 * empty.
 */
Label page_options(const LiveSlide *shown, uint32_t slide);

/* What is on screen, by itself. */
Scene scene_for_link(const LiveScene *live);

/* Whether that leaves out a large crowd that has only moved. It then starts again
 * from its seed. */
bool link_starts_afresh(const LiveScene *live);

/* The options of a frame that shows only this slide, or with 0 the scene. */
Label embed_options(const LiveSlide *shown, uint32_t slide);

/* A scene file of this slide alone, with its pictures, for the clipboard. */
bool slide_to_text(const Setup *slide, TextBuffer *text, Error *error);

typedef struct {
    const Bytes *page; /* the one that host_read_page gives */
    const Document *document;
    const char *options;
    bool is_for_students; /* it gets no notes, no hidden slides and no editor */
} PageRequest;

bool page_write(const PageRequest *request, const char *path, Overwrite overwrite, Error *error);

/* Adds a line for each task in which a student could copy answers from one attempt to the next. */
void note_revealing_tasks(const Document *document, TextBuffer *problems);
