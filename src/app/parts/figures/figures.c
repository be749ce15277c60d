#include "app/parts/figures/figures.h"

#include <string.h>

enum { COLUMNS = 3 };

void draw_numbers(const Ui *ui, Rect *area, const Counter counters[3], float size,
                  bool is_stacked) {
    const float first = area->w < 220 ? 0.43F : 0.39F;
    const float shares[COLUMNS] = {first, 0.33F, 0.67F - first};
    const float height = size * 1.2F + 22;
    Rect row = *area;
    for (uint32_t i = 0; i < COLUMNS; i++)
        size *= fminf(1, fmaxf(area->w * (is_stacked ? 1 : shares[i]) -
                                   (is_stacked || i == COLUMNS - 1 ? 0.0F : 20.0F),
                               1) /
                             ui_width(ui, bold(size, 0), counters[i].number.text));
    for (uint32_t i = 0; i < COLUMNS; i++) {
        Rect cell = is_stacked ? cut_top(&row, height) : cut_left(&row, area->w * shares[i]);
        ui_text(ui, cut_top(&cell, height - 22),
                bold(fmaxf(size, TEXT_SMALL),
                     counters[i].is_pending ? ui->theme->muted : ui->theme->text),
                counters[i].number.text);
        ui_text_within(ui, (Rect){cell.x, cell.y, cell.w - 3, 20}, note_style(ui),
                       counters[i].name);
    }
    cut_top(area, is_stacked ? COLUMNS * height : height);
}

void draw_counters(const Ui *ui, const QueryResult *result, Rect *area, uint32_t detector,
                   float size, bool is_stacked) {
    const Settings *settings = &result->setup->settings;
    static const Figure figures[COLUMNS] = {FIGURE_COMPARISONS, FIGURE_CAST_US, FIGURE_HITS};
    const ModeWords *words = &mode_of(settings)->words;
    const Plural names[COLUMNS] = {words->comparisons, {words->time, words->time}, words->hits};
    Counter counters[COLUMNS];
    for (uint32_t i = 0; i < COLUMNS; i++) {
        const Label number = figure_text(result, detector, figures[i]);
        counters[i] = (Counter){number, plural_for(number.text, names[i]),
                                !figure_value(result, detector, figures[i]).is_final};
    }
    if (!is_stacked && area->w < 270) { /* a narrow pane */
        counters[0].name = "compared";
        counters[1].name = "µs";
        counters[2].name = plural_for(counters[2].number.text, words->short_hits);
    }
    if (detector_info(detector)->is_separate)
        counters[1].name = "not timed";
    draw_numbers(ui, area, counters, size, is_stacked);
}

void draw_history(const Ui *ui, const QueryResult *result, Rect *area) {
    const Settings *settings = &result->setup->settings;
    const uint32_t detector = settings->detector;
    static const Samples none;
    const Samples *samples = result->timing ? &result->timing->shown.of[detector].cast_us : &none;
    const Rect plot = rect_inset(cut_top(area, 40), 0, 4);
    /* From zero to at least twice the median, so that a steady time looks steady. */
    const double top =
        greater(greater(2 * samples_median(samples), samples_quantile(samples, 1)), 1e-9);
    canvas_rect(ui->canvas, (Rect){plot.x, plot.y + plot.h, plot.w, 1}, 0, ui->theme->line);
    aoe_point last = {0};
    for (uint32_t i = 0; i < samples->count; i++) {
        const aoe_point point = {plot.x + plot.w * (float)i / (SAMPLE_COUNT - 1),
                                 plot.y + plot.h * (float)(1 - samples->values[i] / top)};
        if (i > 0)
            canvas_line(ui->canvas, last, point, 1.8F, detector_colour(ui->theme, detector));
        last = point;
    }
    ui_text(ui, cut_top(area, 20), aligned(note_style(ui), ALIGN_RIGHT),
            label("last %s", counted(samples->count, "sample", "samples").text).text);
}

static Label detector_details(const QueryResult *result) {
    const Settings *settings = &result->setup->settings;
    const uint32_t detector = settings->detector;
    const Label build = figure_text(result, detector, FIGURE_BUILD_US);
    const Label memory = figure_text(result, detector, FIGURE_MEMORY);

    const Label visited = figure_text(result, detector, FIGURE_VISITED);
    const Plural *words = form_of(detector_info(detector))->visited;
    const Label visits = label("%s %s", visited.text, plural_for(visited.text, *words));
    Label text = label("%s · build %s µs · %s", visits.text, build.text, memory.text);
    if (detector_info(detector)->is_separate)
        text = visits;
    else if (settings->motion != MOTION_STILL)
        text = label("Update %s µs · rebuild %s µs · %s",
                     figure_text(result, detector, FIGURE_UPDATE_US).text, build.text, memory.text);
    return text;
}

static Remark details_of(const QueryResult *result) {
    const ModeView *view = mode_view(&result->setup->settings);
    return view->details ? view->details(result->setup) : (Remark){detector_details(result), false};
}

void draw_remark(const Ui *ui, Remark remark, Rect *area) {
    ui_paragraph(ui, area, remark.is_warning ? bold(TEXT_SMALL, ui->theme->hit) : note_style(ui),
                 remark.text.text);
}

float details_height(const Ui *ui, const QueryResult *result, float width) {
    return (tests_sight(result->setup) ? 22.0F : 0.0F) +
           ui_paragraph_height(ui, width, note_style(ui), details_of(result).text.text);
}

void draw_details(const Ui *ui, const QueryResult *result, Rect *area) {
    const Settings *settings = &result->setup->settings;

    const QueryRecord *record = found_by(result, settings->detector);
    if (tests_sight(result->setup) && !result->is_question)
        ui_text(ui, cut_top(area, 22), bold(TEXT_SMALL, ui->theme->shaded),
                record ? label(record->sight_tests == 1 ? "%s sight test · %s behind a wall"
                                                        : "%s sight tests · %s behind a wall",
                               marked_count_text(result, record->sight_tests).text,
                               marked_count_text(result, record->blocked).text)
                             .text
                       : "");
    draw_remark(ui, details_of(result), area);
}

/* The columns are as wide as their widest figure, and a narrow table leaves out the last ones. */
typedef struct {
    Figure figures[COLUMNS];
    float widths[COLUMNS];
    uint32_t count;
} Columns;

static Columns fit_columns(const Ui *ui, const QueryResult *result, uint32_t listed,
                           const Figure figures[COLUMNS], const char *const *headings,
                           float width) {
    Columns columns = {0};
    float names = 0;
    for (uint32_t detector = 0; detector < detector_count(); detector++)
        if (listed >> detector & 1)
            names = fmaxf(names, ui_width(ui, bold(TEXT_BODY, 0), detector_title(detector)));
    for (uint32_t i = 0; i < COLUMNS; i++) {
        float widest = fmaxf(ui_width(ui, plain(TEXT_SMALL, 0), headings[figures[i]]), 45);
        for (uint32_t detector = 0; detector < detector_count(); detector++)
            if (listed >> detector & 1)
                widest = fmaxf(widest, ui_width(ui, mono(TEXT_SMALL, 0),
                                                figure_text(result, detector, figures[i]).text));
        width -= widest + 10;
        if (width < names && i > 0)
            break;
        columns.figures[i] = figures[i];
        columns.widths[i] = widest + 10;
        columns.count++;
    }
    return columns;
}

static Rect column_area(Rect row, const Columns *columns, uint32_t column) {
    for (uint32_t later = column + 1; later < columns->count; later++)
        row.w -= columns->widths[later];
    return row;
}

static void draw_row(const Ui *ui, const QueryResult *result, Rect row, uint32_t detector,
                     const Columns *columns, double most) {
    const Figure *figures = columns->figures;
    const Settings *settings = &result->setup->settings;
    const Theme *theme = ui->theme;
    const aoe_status failure = failure_of(result, detector);
    const bool is_chosen = detector == settings->detector;
    if (is_chosen)
        canvas_rect(ui->canvas, rect_inset(row, -8, 0), 6, theme->button);
    const Rect words = {row.x, row.y + 1, row.w, row.h - 9};
    const Colour colour = disagreeing(result) >> detector & 1 ? theme->hit : theme->text;
    ui_text(ui, words, is_chosen ? bold(TEXT_BODY, colour) : plain(TEXT_BODY, colour),
            detector_title(detector));
    if (failure != AOE_OK) {
        ui_text(ui, words, aligned(note_style(ui), ALIGN_RIGHT),
                row.w < 310 ? "skipped" : failure_words(detector, failure));
        return;
    }
    for (uint32_t i = 0; i < columns->count; i++) {
        const Colour ink =
            figure_value(result, detector, figures[i]).is_final ? colour : theme->muted;
        ui_text(ui, column_area(words, columns, i), aligned(mono(TEXT_SMALL, ink), ALIGN_RIGHT),
                figure_text(result, detector, figures[i]).text);
    }
    ui_meter(ui, (Rect){row.x, row.y + row.h - 8, row.w, 4.5F},
             figure_value(result, detector, figures[0]).estimate.value / most,
             detector_colour(theme, detector));
}

double highest_of(const QueryResult *result, uint32_t listed, Figure figure) {
    double highest = 1e-9;
    for (uint32_t detector = 0; detector < detector_count(); detector++)
        if (listed >> detector & 1)
            highest = greater(highest, figure_value(result, detector, figure).estimate.value);
    return highest;
}

void draw_table(const Ui *ui, const QueryResult *result, Rect *area, uint32_t listed,
                uint32_t columns, float row_height) {
    const Settings *settings = &result->setup->settings;

    const ModeWords *words = &mode_of(settings)->words;
    const char *const headings[FIGURES] = {"compared", words->short_hits.many,
                                           "visited",  area->w >= 250 ? words->short_time : "µs",
                                           "build µs", "update µs",
                                           "frame µs", "memory"};
    const Figure upkeep = settings->motion == MOTION_STILL ? FIGURE_BUILD_US : FIGURE_UPDATE_US;
    const Figure sets[COLUMN_SETS][COLUMNS] = {
        {FIGURE_COMPARISONS, FIGURE_CAST_US, upkeep},
        {FIGURE_VISITED, FIGURE_HITS, FIGURE_MEMORY},
        {FIGURE_FRAME_US, FIGURE_UPDATE_US, FIGURE_BUILD_US}};
    const Figure *figures = sets[columns];
    const Columns kept = fit_columns(ui, result, listed, figures, headings, area->w);
    const Rect header = cut_top(area, 28);
    for (uint32_t i = 0; i < kept.count; i++)
        ui_text(ui, column_area(header, &kept, i), aligned(note_style(ui), ALIGN_RIGHT),
                headings[figures[i]]);
    const double most = highest_of(result, listed, figures[0]);
    for (uint32_t i = 0; i < detector_count(); i++)
        if (listed >> i & 1)
            draw_row(ui, result, cut_top(area, row_height), i, &kept, most);
}

void draw_budget(const Ui *ui, const QueryResult *result, Rect *area, uint32_t listed,
                 float row_height) {
    const Settings *settings = &result->setup->settings;
    const Theme *theme = ui->theme;
    const double budget_us = settings->budget_ms * 1000.0;
    const double most = greater(budget_us / 0.7, highest_of(result, listed, FIGURE_FRAME_US));
    const float mark = (float)(budget_us / most); /* where the budget lies along a bar */
    const Rect header = cut_top(area, 26);
    ui_text(ui, header, note_style(ui), "A frame's work");
    ui_text(ui, header, aligned(note_style(ui), ALIGN_RIGHT),
            label("of %g ms", settings->budget_ms).text);
    for (uint32_t i = 0; i < detector_count(); i++) {
        if (!(listed >> i & 1))
            continue;
        const Rect row = cut_top(area, row_height);
        const Rect words = {row.x, row.y, row.w, row.h - 9};
        const FigureValue frame = figure_value(result, i, FIGURE_FRAME_US);
        const double frame_us = frame.estimate.value;
        const bool is_over = frame_us > budget_us;
        const char *warning = row.w < 250 ? "! " : "over  ";
        const Label reading =
            label("%s%s%s", is_over ? warning : "", figure_text(result, i, FIGURE_FRAME_US).text,
                  frame_us < 0 ? "" : " µs");
        const Colour ink = frame.is_final ? theme->text : theme->muted;
        ui_text(ui, words,
                i == settings->detector ? bold(TEXT_BODY, theme->text)
                                        : plain(TEXT_BODY, theme->text),
                detector_title(i));
        ui_text(ui, words, aligned(mono(TEXT_SMALL, is_over ? theme->hit : ink), ALIGN_RIGHT),
                reading.text);
        ui_meter(ui, (Rect){row.x, row.y + row.h - 9, row.w, 6}, frame_us / most,
                 is_over ? theme->hit : detector_colour(theme, i));
        canvas_rect(ui->canvas, (Rect){row.x + row.w * mark - 1, row.y + row.h - 11, 2, 10}, 0,
                    theme->text);
    }
    cut_top(area, 4);
}

void draw_verdict(const Ui *ui, const QueryResult *result, Rect *area) {
    const Rect line = cut_top(area, 26);
    const uint32_t wrong = disagreeing(result);
    if (wrong) {
        ui_text(ui, line, bold(TEXT_SMALL, ui->theme->hit),
                label("✗ %s disagrees with brute force", detector_title(nth_bit(wrong, 0))).text);
        return;
    }
    const uint32_t detector = result->setup->settings.detector;
    const Counts *counts = counts_by(result, detector);
    const Counts *checked = result->timing ? &result->timing->answers[detector] : NULL;
    const bool is_checked =
        counts && (counts->is_checked || (checked && checked->is_checked &&
                                          queries_alike(&checked->query, &counts->query)));
    const char *text = is_checked ? "✓ Same answer as brute force" : "Checking…";
    if (failure_of(result, reference_detector()) != AOE_OK)
        text = "Not checked: brute force was skipped";
    else if (failure_of(result, detector) != AOE_OK)
        text = "Not checked: this detector gave no answer";
    ui_text(ui, line, plain(TEXT_SMALL, is_checked ? ui->theme->good : ui->theme->muted), text);
}

float draw_machine_load(const Ui *ui, MachineLoad load, Rect area) {
    if (load == MACHINE_QUIET)
        return 0;
    const TextStyle style = aligned(bold(TEXT_SMALL, ui->theme->tested), ALIGN_RIGHT);
    const char *text =
        load == MACHINE_BUSY ? "Timed on a busy machine" : "Machine too busy to time this";
    return ui_text(ui, area, style, text) + MARGIN;
}
