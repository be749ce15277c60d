/* Writes what the window shows, or its whole talk, to a new file. A job does the work. */
#pragma once

#include "app/document/editor.h"
#include "app/export/picture.h"
#include "app/state/format.h"

/* A zeroed Export is ready for use. */
typedef struct Export {
    Job job;
    Picture *picture; /* NULL unless an export has been asked for; it and the rest are the job's */
    Canvas canvas;
    Label path;
    Format format;
    bool has_key;         /* a handout may show the tasks solved */
    bool is_for_students; /* a page that is made in one for students is one too */
    Document talk;        /* for a PDF or a page */
    Bytes page;           /* into which that goes */
    Label page_options;

    uint32_t width, height;
    double step; /* of the playback */
    bool is_written;
    Findings findings;
    Error error;
} Export;

/* Reads the program's own web page. The caller frees it. */
typedef bool (*PageReader)(Bytes *page, Error *error);

void export_request(Export *export, Format format, const Editor *editor, const LiveSlide *slide,
                    PageReader read_page, Message *message);

/* The job starts once it `may_start`: a GIF takes timings, and nothing else may meanwhile. */
void export_update(Export *export, bool may_start, Message *message);

static inline bool export_is_busy(const Export *export) {
    return export->picture != NULL;
}

/* The file's name, without its ending. A talk's PDF or page is named after its file. */
Label export_stem(const Editor *editor, Format format);

void export_cancel(Export *export);

/* Gives a picture that is nearly written the time to end, and cancels any other. */
bool export_close(Export *export, Error *error);

/* The largest size of the same shape that a picture of this format may have. */
void fit_picture(Format format, uint32_t *width, uint32_t *height);
