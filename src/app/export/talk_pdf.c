/* A talk as a PDF: its slides, or a handout with their notes. */
#include "app/export/picture.h"
#include "app/screens/task/task_state.h"

#include "app/parts/live_markup.h"
#include "canvas/pdf_file.h"

#define SLIDE_WIDTH 960.0 /* in points */
#define SHEET_WIDTH 595.0 /* A4 */
#define SHEET_HEIGHT 842.0
#define SHEET_MARGIN 50.0
#define COLUMN_WIDTH (SHEET_WIDTH - 2 * SHEET_MARGIN)
enum { TIMEOUT_US = 300000, NOTES_WIDTH = 740 /* in units, which makes the text 10 points */ };

#define POINTS_PER_UNIT (COLUMN_WIDTH / NOTES_WIDTH)

typedef struct {
    const PdfRequest *request;
    Pdf *pdf;
    Picture *picture; /* with the slide in hand */
    double y;         /* how far down the handout's sheet is filled */
} Printer;

PdfRequest pdf_request_for(const Document *document, Canvas *canvas) {
    return (PdfRequest){.document = document,
                        .first = document->slide_count > 0,
                        .last = document->slide_count,
                        .width = 1600,
                        .height = 900,
                        .canvas = canvas};
}

static double slide_height(const PdfRequest *request, double width) {
    return width * request->height / request->width;
}

static void make_room(Printer *printer, double height) {
    if (printer->y == SHEET_MARGIN || printer->y + height <= SHEET_HEIGHT - SHEET_MARGIN)
        return;
    pdf_end_page(printer->pdf);
    printer->y = SHEET_MARGIN;
}

static void print_screen(Printer *printer) {
    const PdfRequest *request = printer->request;
    picture_prepare(printer->picture, request->canvas, request->width, request->height);
    picture_draw(printer->picture, request->canvas, request->width, request->height);
    if (!checkpoint())
        return;
    if (!request->is_handout) {
        pdf_draw(printer->pdf, request->canvas, 0, 0, SLIDE_WIDTH);
        pdf_end_page(printer->pdf);
        return;
    }
    pdf_draw(printer->pdf, request->canvas, SHEET_MARGIN, printer->y, COLUMN_WIDTH);
    printer->y += slide_height(request, COLUMN_WIDTH) + 8;
}

static RichStyle notes_style(void) {
    return rich_style(plain(TEXT_SMALL, light_theme.text), light_theme.good);
}

static Ui notes_ui(const Printer *printer) {
    return (Ui){.theme = &light_theme,
                .canvas = printer->request->canvas,
                .layout = &printer->picture->window.layout};
}

/* In points. */
static double notes_height(const Printer *printer, const Markup *notes) {
    const Ui ui = notes_ui(printer);
    return rich_measure(&ui, notes, NOTES_WIDTH, notes_style()).height * POINTS_PER_UNIT;
}

/* Notes that are longer than the rest of the sheet go on over the page, from the next line. */
static void print_notes(Printer *printer, const Markup *notes) {
    Ui ui = notes_ui(printer);
    float printed = 0;
    for (bool is_cut = true; is_cut && checkpoint();) {
        const double room = (SHEET_HEIGHT - SHEET_MARGIN - printer->y) / POINTS_PER_UNIT;
        const uint32_t height = (uint32_t)greater(room, 1);
        canvas_begin(ui.canvas, NOTES_WIDTH, height, 1, light_theme.world);
        ui.clip = rect_inset(canvas_area(ui.canvas), 0, 0.5F);
        const Rect area = {0, -printed, NOTES_WIDTH, printed + (float)height};
        const RichExtent extent = rich_draw(&ui, notes, area, notes_style());
        const bool is_stuck = printer->y == SHEET_MARGIN && extent.drawn_height <= printed;
        pdf_draw(printer->pdf, ui.canvas, SHEET_MARGIN, printer->y, COLUMN_WIDTH);
        printer->y += (extent.drawn_height - printed) * POINTS_PER_UNIT;
        printed = extent.drawn_height;
        is_cut = extent.is_cut && !is_stuck;
        if (is_cut)
            make_room(printer, SHEET_HEIGHT);
    }
    printer->y += 20;
}

static void print_question(Printer *printer) {
    enum { ROOM_TO_WRITE = 76 };
    make_room(printer, slide_height(printer->request, COLUMN_WIDTH) + ROOM_TO_WRITE);
    const Settings *settings = &printer->picture->scene.setup.settings;
    if (!settings->asks)
        live_slide_settle(&printer->picture->slide, TIMEOUT_US);
    print_screen(printer);
    printer->y += ROOM_TO_WRITE;
}

/* A question comes before its answer. A handout has only the last stop of the steps. */
static void print_slide(Printer *printer, uint32_t number) {
    const PdfRequest *request = printer->request;
    Picture *picture = printer->picture;
    const Settings *settings = &picture->scene.setup.settings;
    live_slide_settle(&picture->slide, TIMEOUT_US);
    const QueryResult *answers = slide_answers(&picture->slide);
    Markup notes = markup_of_lines(settings->words.notes, figures_from(answers));
    const double slide_room = slide_height(request, COLUMN_WIDTH) + 8;
    const double block_height = slide_room + notes_height(printer, &notes);
    if (request->is_handout)
        make_room(printer, settings->asks ? slide_room : block_height);
    if (number > 0 && request->roster.count == 0)
        pdf_bookmark(printer->pdf,
                     label("%u  %.159s", number, plain_title(settings->words.title).text).text);
    if (settings->asks) {
        print_screen(printer);
        picture->scene.is_revealed = true;
        picture_prepare(picture, request->canvas, request->width, request->height);
        if (request->is_handout)
            make_room(printer, block_height);
    }
    for (uint32_t stop = 0; !request->is_handout && stop + 1 < picture->slide.playback.stop_count;
         stop++) {
        playback_seek(&picture->slide.playback, picture->slide.playback.stops[stop]);
        print_screen(printer);
    }
    playback_seek(&picture->slide.playback, INFINITY);
    print_screen(printer);
    if (request->is_handout)
        print_notes(printer, &notes);
    markup_free(&notes);
}

static void print_name(Printer *printer, const Student *student) {
    enum { HEIGHT = 34 };
    const Ui ui = notes_ui(printer);
    canvas_begin(ui.canvas, NOTES_WIDTH, HEIGHT, 1, light_theme.world);
    ui_text(&ui, canvas_area(ui.canvas), bold(20, light_theme.text), student->text);
    pdf_draw(printer->pdf, ui.canvas, SHEET_MARGIN, printer->y, COLUMN_WIDTH);
    printer->y += HEIGHT * POINTS_PER_UNIT;
}

/* The student may be NULL. */
static void print_talk(Printer *printer, const Student *student) {
    const PdfRequest *request = printer->request;
    Appearance appearance = request->appearance;
    appearance.is_light |= request->is_handout;
    bool lacks_name = student != NULL;
    for (uint32_t number = request->first; number <= request->last && checkpoint(); number++) {
        if (request->first < request->last &&
            document_page(request->document, number)->settings.is_hidden)
            continue;
        const Subtask outer =
            subtask_begin_nth(number - request->first, request->last - request->first + 1);
        printer->picture = picture_of_page(request->document, number, &appearance);
        if (student)
            picture_set_student(printer->picture, request->document, student);
        if (lacks_name)
            print_name(printer, student);
        if (request->has_key)
            exercise_show_key(exercise_of(&printer->picture->slide));
        picture_prepare(printer->picture, request->canvas, request->width, request->height);
        if (request->has_only_questions)
            print_question(printer);
        else
            print_slide(printer, number);
        if (lacks_name) /* the fonts may lack its script */
            ui_check_glyphs(
                &(Ui){.canvas = request->canvas, .layout = &printer->picture->window.layout},
                student->text);
        if (!student || lacks_name || student == request->roster.at)
            note_problems(printer->picture, request->findings);
        lacks_name = false;
        picture_free(printer->picture);
        subtask_end(outer);
    }
}

static bool write_pages(FILE *stream, const void *context, Error *error) {
    const PdfRequest *request = context;
    const Document *document = request->document;
    const Label title =
        plain_title(document_page(document, shown_slide_near(document, document->slide_count > 0))
                        ->settings.words.title);
    Printer printer = {.request = request, .y = SHEET_MARGIN};
    printer.pdf = request->is_handout ? pdf_open(stream, SHEET_WIDTH, SHEET_HEIGHT, title.text)
                                      : pdf_open(stream, SLIDE_WIDTH,
                                                 slide_height(request, SLIDE_WIDTH), title.text);
    for (uint32_t i = 0; i < request->roster.count; i++) {
        make_room(&printer, SHEET_HEIGHT);
        pdf_bookmark(printer.pdf, request->roster.at[i].text);
        const Subtask outer = subtask_begin_nth(i, request->roster.count);
        print_talk(&printer, &request->roster.at[i]);
        subtask_end(outer);
    }
    if (request->roster.count == 0)
        print_talk(&printer, NULL);
    return pdf_close(printer.pdf, error);
}

bool talk_pdf_write(const PdfRequest *request, const char *path, Overwrite overwrite,
                    Error *error) {
    if (request->first < request->last && shown_slide_beside(request->document, 0, true) == 0)
        return FAIL(error, "%s: every slide is hidden", path);
    return (pdf_check(error) || FAIL_AT(error, "%s", path)) &&
           file_write(path, overwrite, write_pages, request, error);
}
