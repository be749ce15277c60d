/* aoe render: a picture without a display. */
#include "app/export/picture.h"

#include "app/export/page_export.h"
#include "app/host/host.h"
#include "app/shell/app.h"
#include "cli/load.h"
#include "cli/progress.h"

static bool read_roster(const char *path, Roster *roster, Error *error) {
    Bytes bytes = {0};
    Warnings warnings = {0};
    const bool is_read = file_read(path, &bytes, error) && decode_text(&bytes, error) &&
                         roster_read(bytes.data, roster, &warnings, error);
    free(bytes.data);
    print_warnings(path, warnings.text);
    return is_read || FAIL_AT(error, "%s", path);
}

static bool write_pdf(const Arguments *arguments, const App *app, Canvas *canvas,
                      Findings *findings, Error *error) {

    PdfRequest request = pdf_request_for(&app->editor.document, canvas);
    request.is_handout = arguments->has_notes || arguments->has_only_questions;
    request.has_only_questions = arguments->has_only_questions;
    request.findings = findings;
    request.appearance = app->window.appearance;
    request.width = canvas->width;
    request.height = canvas->height;
    if (arguments->slide > 0) {
        request.first = arguments->slide;
        request.last = arguments->slide;
    }
    request.has_key = arguments->has_notes;
    const bool is_written =
        (!arguments->roster || read_roster(arguments->roster, &request.roster, error)) &&
        talk_pdf_write(&request, arguments->output, REPLACE_EXISTING, error);
    free(request.roster.at);
    return is_written;
}

static bool write_picture(const Arguments *arguments, const App *app, Canvas *canvas,
                          Findings *findings, Error *error) {
    Picture *picture = picture_of_screen(&app->slide, &app->editor.document);
    picture->scene.is_revealed = true;
    picture->scene.body_steps = UINT32_MAX;
    const double step = arguments->step ? (double)arguments->step : INFINITY;
    const bool is_written =
        picture_write(picture, canvas, step, arguments->output, REPLACE_EXISTING, error);
    note_problems(picture, findings);
    picture_free(picture);
    return is_written;
}

/* In a page for students the slides are numbered without the hidden ones. */
static uint32_t opening_slide(const Arguments *arguments, const Document *document) {
    uint32_t number = arguments->slide;
    for (uint32_t slide = 1; arguments->is_for_students && slide <= arguments->slide; slide++)
        number -= document_page(document, slide)->settings.is_hidden;
    return number;
}

static bool write_page(const Arguments *arguments, const App *app, Canvas *canvas,
                       Findings *findings, Error *error) {
    const Document *document = &app->editor.document;
    Bytes page = {0};
    const Label options = page_options(&app->slide, opening_slide(arguments, document));
    const PageRequest request = {&page, document, options.text, arguments->is_for_students};
    const bool is_written = host_read_page(&page, error) &&
                            page_write(&request, arguments->output, REPLACE_EXISTING, error);
    free(page.data);
    if (is_written)
        find_problems(document, canvas, findings);
    if (is_written && arguments->is_for_students)
        note_revealing_tasks(document, &findings->problems);
    return is_written;
}

static bool write_file(const Arguments *arguments, Format format, const App *app, Canvas *canvas,
                       Findings *findings, Error *error) {
    if (format == FORMAT_HTML)
        return write_page(arguments, app, canvas, findings, error);
    if (format == FORMAT_PDF)
        return write_pdf(arguments, app, canvas, findings, error);
    return write_picture(arguments, app, canvas, findings, error);
}

Exit command_render(const Arguments *arguments, Error *error) {
    const char *path = arguments->output;
    if (!path)
        return BAD_USAGE(error, "render needs a file to write, such as -o picture.png");
    Format format = 0;
    while (format < FORMATS && !has_extension(path, format_info(format).extension))
        format++;
    if (format == FORMATS)
        return BAD_USAGE(error, "-o: '%s' must end in .png, .svg, .gif, .pdf or .html", path);
    if (arguments->has_notes && format != FORMAT_PDF)
        return BAD_USAGE(error, "--notes makes a handout, so -o must end in .pdf");
    if (arguments->has_only_questions && (format != FORMAT_PDF || arguments->has_notes))
        return BAD_USAGE(error, "--questions makes a sheet without notes, so -o must end in .pdf");
    if (arguments->roster && !arguments->has_notes && !arguments->has_only_questions)
        return BAD_USAGE(error,
                         "--roster needs --questions for the sheets, or --notes for their key");
    if (arguments->is_for_students && format != FORMAT_HTML)
        return BAD_USAGE(error, "--students makes a page, so -o must end in .html");
    App *app;

    const Exit loaded = load_app(arguments, JOBS_AT_ONCE, &app, error);
    if (loaded != EXIT_OK)
        return loaded;
    const uint32_t width = arguments->width ? arguments->width : format == FORMAT_GIF ? 960 : 1600;
    const uint32_t height = arguments->width ? arguments->height : width / 16 * 9;
    ProgressLine progress = progress_line_for(path);
    progress_line_begin(&progress);
    Canvas canvas = {0};
    canvas_begin(&canvas, width, height, 1, 0);
    Findings findings = {0};
    const bool written = write_file(arguments, format, app, &canvas, &findings, error);
    progress_line_end(&progress);
    print_warnings(arguments->words[0], text_of(&findings.problems));
    if (written && findings.has_doubtful_times)
        print_notes(path, DOUBTFUL_TIMES);
    free(findings.problems.at);
    canvas_free(&canvas);
    app_destroy(app);
    return exit_for(written);
}
