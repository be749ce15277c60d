/* Pictures and animations of a live slide. Their jobs run at once, and nobody points at them. */
#pragma once

#include "app/export/findings.h"
#include "app/state/live_slide.h"
#include "base/file.h"
#include "base/text_buffer.h"
#include "course/class_list.h"

typedef struct {
    LiveScene scene;
    WindowState window;
    LiveSlide slide;
    uint32_t slide_count; /* of its talk */
    bool shows_only_map;
} Picture;

/* It presents one page, as that is stored. */
Picture *picture_of_page(const Document *document, uint32_t number, const Appearance *appearance);

/* It counts for itself, and takes over the times that are on screen if they have settled. */
Picture *picture_of_screen(const LiveSlide *slide, const Document *document);

/* Its task, if it has one, gets the world of this student. */
void picture_set_student(Picture *picture, const Document *document, const Student *student);
void picture_free(Picture *picture);

/* Generates the world and runs the detectors, for a picture of this size. */
void picture_prepare(Picture *picture, Canvas *canvas, uint32_t width, uint32_t height);
void picture_draw(Picture *picture, Canvas *canvas, uint32_t width, uint32_t height);

/* Adds a line, which names the slide, for each problem that its last drawing had. */
void note_problems(const Picture *picture, Findings *findings);

/* The same for every slide that is not hidden. It runs no detector. */
void find_problems(const Document *document, Canvas *canvas, Findings *findings);

/* Measures, and writes the picture at this step of its replay. The path's extension must name a
 * format. A GIF lets time pass: it plays the steps, the race or the motion, and in a still world it
 * moves the cast. */
bool picture_write(Picture *picture, Canvas *canvas, double step, const char *path,
                   Overwrite overwrite, Error *error);

/* A picture of each slide of a talk, in one PDF. */
typedef struct {
    const Document *document;
    uint32_t first, last; /* pages; a scene without slides is page 0 */
    bool is_handout;
    bool has_only_questions; /* the handout leaves room to write, in place of answers and notes */
    bool has_key;            /* the handout shows the tasks solved */
    Roster roster;           /* borrowed; if it is not empty, each student gets all the pages */
    Appearance appearance;
    uint32_t width, height; /* of a slide, in pixels; large crowds have that many */
    Canvas *canvas;         /* to draw with */

    Findings *findings; /* may be NULL */
} PdfRequest;

/* For the whole document. */
PdfRequest pdf_request_for(const Document *document, Canvas *canvas);
bool talk_pdf_write(const PdfRequest *request, const char *path, Overwrite overwrite, Error *error);
