#include "app/parts/figures/figure_notes.h"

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
    const TimingSpec spec = timing_spec_of(result->setup);

    const Label visited = figure_text(result, detector, FIGURE_VISITED);
    const Plural *words = form_of(detector_info(detector))->visited;
    const Label visits = label("%s %s", visited.text, plural_for(visited.text, *words));
    Label text = label("%s · build %s µs · %s", visits.text, build.text, memory.text);
    if (detector_info(detector)->is_separate)
        text = visits;
    else if (has_updates(&spec))
        text = label("update %s µs · rebuild %s µs · %s",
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

void note_machine_load(const Ui *ui, MachineLoad load) {
    if (load != MACHINE_QUIET)
        ui->layout->timing_remark =
            load == MACHINE_BUSY ? "Timed on a busy machine" : "Machine too busy to time this";
}
