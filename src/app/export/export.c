#include "app/export/export.h"

#include <stdlib.h>
#include <string.h>

#include "app/export/page_export.h"
#include "canvas/gif_file.h"
#include "canvas/png_file.h"

enum { CLOSING_TIMEOUT_US = 500000 };

void fit_picture(Format format, uint32_t *width, uint32_t *height) {
    double scale = lesser(1, MAX_PICTURE_SIDE / greater(*width, *height));
    if (format == FORMAT_GIF)
        scale = lesser(scale, sqrt(MAX_GIF_PIXELS / greater((double)*width * *height, 1)));
    *width = (uint32_t)greater(*width * scale, 1);
    *height = (uint32_t)greater(*height * scale, 1);
}

Label export_stem(const Editor *editor, Format format) {
    const char *name = path_name(editor_file(editor)->path);
    if (!format_info(format).holds_talk || editor->document.slide_count == 0)
        return label(format_info(format).is_page ? "aoe-page" : "aoe-picture");
    const char *dot = strrchr(name, '.');
    const Label stem = dot && dot > name && dot - name < 200
                           ? label("%.*s", (int)(dot - name), name)
                           : label("aoe-talk");
    return label("%.200s%s", stem.text, format_info(format).suffix);
}

void export_request(Export *export, Format format, const Editor *editor, const LiveSlide *slide,
                    PageReader read_page, Message *message) {
    const WindowState *window = slide->window;
    const uint32_t slide_count = editor->document.slide_count;
    if (export_is_busy(export)) {
        tell(message, "The last export is still being written.");
        return;
    }
    Error error;
    if ((format_info(format).is_page && !read_page(&export->page, &error)) ||
        (format == FORMAT_GIF && !gif_check(1, 1, &error))) {
        tell_error(message, "%s.", capitalised(error.text).text);
        return;
    }
    export->page_options = slide_count > 0 ? label("%s", window->appearance.is_light ? "light" : "")
                                           : page_options(slide, 0);
    export->picture = picture_of_screen(slide, &editor->document);
    LiveScene *scene = &export->picture->scene;
    scene->is_revealed = !live_hides_answer(scene);
    scene->is_presenting |= scene->slide > 0; /* a slide is exported without its editor */
    export->step = slide->playback.position;
    export->format = format;
    export->has_key = !editor_is_locked(editor);
    export->is_for_students = format == FORMAT_STUDENTS || editor->is_for_students;

    export->path = unused_name(export_stem(editor, format).text, format_info(format).extension);
    if (format_info(format).holds_talk)
        export->talk = slide_count > 0 ? document_copy(&editor->document)
                                       : document_of_scene(&(Scene){.setup = scene->setup});
    const uint32_t chosen = picture_height(window->appearance.picture_size);
    export->width = chosen ? chosen / 9 * 16 : window->layout.width;
    export->height = chosen ? chosen : window->layout.height;
    fit_picture(format, &export->width, &export->height);
    export->canvas.fonts = fonts_open(); /* FreeType lets only one thread open and close fonts */
}

static void write_picture(void *data) {
    Export *export = data;

    if (format_info(export->format).is_page) {
        const PageRequest request = {&export->page, &export->talk, export->page_options.text,
                                     export->is_for_students};
        export->is_written = page_write(&request, export->path.text, KEEP_EXISTING, &export->error);
        find_problems(&export->talk, &export->canvas, &export->findings);
        if (export->format == FORMAT_STUDENTS)
            note_revealing_tasks(&export->talk, &export->findings.problems);
        return;
    }
    if (format_info(export->format).holds_talk) {
        PdfRequest request = pdf_request_for(&export->talk, &export->canvas);
        request.is_handout = export->format == FORMAT_HANDOUT;
        request.has_key = request.is_handout && export->has_key;
        request.findings = &export->findings;
        request.appearance = export->picture->window.appearance;
        export->is_written =
            talk_pdf_write(&request, export->path.text, KEEP_EXISTING, &export->error);
        return;
    }
    canvas_begin(&export->canvas, export->width, export->height, 1, 0);
    export->is_written = picture_write(export->picture, &export->canvas, export->step,
                                       export->path.text, KEEP_EXISTING, &export->error);
    note_problems(export->picture, &export->findings);
}

static void let_go_of_copy(Export *export) {
    free(export->findings.problems.at);
    export->findings = (Findings){0};
    picture_free(export->picture);
    export->picture = NULL;
    free(export->page.data);
    export->page = (Bytes){0};
    document_free(&export->talk);
    canvas_free(&export->canvas);
}

/* More than a message has room for go into a file of their own. */
static void tell_of_problems(const Export *export, Message *message) {
    enum { MOST_BYTES = 400 };
    const TextBuffer *problems = &export->findings.problems;
    const Label list = unused_name(label("%.200s-warnings", export->path.text).text, "txt");
    Error error;
    if (problems->count <= MOST_BYTES)
        tell_error(message, "Saved %.200s, with warnings.\n%.*s", export->path.text,
                   (int)problems->count - 1, problems->at);
    else if (file_write(list.text, KEEP_EXISTING, text_write, problems->at, &error))
        tell_error(message, "Saved %.200s, with many warnings. %s lists them all.",
                   export->path.text, list.text);
    else
        tell_error(message, "Saved %.200s, with many warnings, which the editor shows. %.600s",
                   export->path.text, error.text);
}

void export_update(Export *export, bool may_start, Message *message) {
    if (export_is_busy(export) && !export->job.is_running && may_start)
        job_start(&export->job, write_picture, export);
    if (!job_collect(&export->job, 0))
        return;
    if (export->is_written && export->findings.problems.count > 0)
        tell_of_problems(export, message);
    else if (export->is_written)
        tell_saved(message, export->path.text);
    else if (!export->job.is_cancelled)
        tell_error(message, "%s", export->error.text);
    if (export->is_written && export->findings.has_doubtful_times) {
        const Error told = message->words;
        error_set(&message->words, "%.900s\n%s", told.text, DOUBTFUL_TIMES);
    }
    let_go_of_copy(export);
}

void export_cancel(Export *export) {
    if (export->job.is_running)
        job_cancel(&export->job);
    else if (export_is_busy(export))
        let_go_of_copy(export);
}

bool export_close(Export *export, Error *error) {
    const bool is_busy = export_is_busy(export);
    if (is_busy && !export->job.is_running)
        job_start(&export->job, write_picture, export);
    (void)job_collect(&export->job, CLOSING_TIMEOUT_US);
    const bool is_cut_short = export->job.is_running;
    job_free(&export->job);
    if (!is_busy)
        return true;
    let_go_of_copy(export);
    if (export->is_written)
        return true;
    *error = export->error;
    return is_cut_short ? FAIL(error, "%s was not finished", export->path.text) : false;
}
