#include "app/screens/explore/cards.h"

#include "app/parts/figures/figures.h"
#include "app/parts/sliders.h"
#include "app/teach/narration.h"
#include "app/ui/bar.h"

#define PADDING 16.0F
#define CARD_GAP 6.0F
#define KEY_SIDE 26.0F
/* Heights of a card's figures: in one row, and in two. */
#define ONE_ROW 46.0F
#define LEAST_TWO_ROWS 88.0F
#define MOST_TWO_ROWS 140.0F

/* What is the same for every card. */
typedef struct {
    float figures_height, details_height;
    double most_comparisons;
    uint32_t fastest;
} CardColumn;

/* ---- The figures, which every card has ---- */

/* Hits and wasted tests, as shares of the most comparisons that any card has. The hits are thicker.
 */
static void draw_work_bar(const Ui *ui, const Frame *frame, uint32_t detector, Rect bar,
                          double most) {
    const QueryResult *result = frame->result;

    const double compared = figure_value(result, detector, FIGURE_COMPARISONS).estimate.value;
    const double hits = figure_value(result, detector, FIGURE_HITS).estimate.value;
    ui_meter(ui, rect_inset(bar, 0, bar.h / 5), compared / most, ui->theme->tested);
    bar.w *= (float)clamped(hits / most, 0, 1);
    if (hits > 0)
        canvas_rect(ui->canvas, (Rect){bar.x, bar.y, fmaxf(bar.w, 2), bar.h},
                    fminf(bar.h, bar.w) / 2, ui->theme->hit);
}

/* A number, and after it on the same baseline its unit. */
typedef struct {
    Label number, unit;
    Colour colour;
} Amount;

static Amount amount_of(const Ui *ui, const Frame *frame, uint32_t detector, Figure figure,
                        Plural unit) {
    const Label number = figure_text(frame->result, detector, figure);
    const bool is_final = figure_value(frame->result, detector, figure).is_final;
    return (Amount){number, label(" %s", plural_for(number.text, unit)),
                    is_final ? ui->theme->text : ui->theme->muted};
}

static float amount_width(const Ui *ui, const Amount *amount, float size) {
    return ui_width(ui, bold(size, 0), amount->number.text) +
           ui_width(ui, note_style(ui), amount->unit.text);
}

static void draw_amount(const Ui *ui, Rect row, const Amount *amount, float size) {
    cut_left(&row, ui_text(ui, row, bold(size, amount->colour), amount->number.text));
    row.y += (size - TEXT_SMALL) * CAPITAL_HEIGHT / 2;
    ui_text(ui, row, note_style(ui), amount->unit.text);
}

/* The comparisons stand at the left and the time at the right, at `size` or as large as fits. */
static void draw_amounts(const Ui *ui, const Frame *frame, uint32_t detector, Rect row,
                         float size) {
    const aoe_status failure = failure_of(frame->result, detector);
    if (failure != AOE_OK) {
        ui_text(ui, row, note_style(ui), failure_words(detector, failure));
        return;
    }
    Amount count = amount_of(ui, frame, detector, FIGURE_COMPARISONS,
                             mode_of(frame->settings)->words.comparisons);
    const Amount time = detector_info(detector)->is_separate
                            ? (Amount){.unit = {"not timed"}}
                            : amount_of(ui, frame, detector, FIGURE_CAST_US, (Plural){"µs", "µs"});
    while (size > TEXT_SMALL &&
           amount_width(ui, &count, size) + amount_width(ui, &time, size) + GAP > row.w)
        size = fmaxf(size - 1, TEXT_SMALL);
    draw_amount(ui, cut_right(&row, amount_width(ui, &time, size)), &time, size);
    if (amount_width(ui, &count, size) + 4 > row.w)
        count.unit = (Label){""};
    draw_amount(ui, row, &count, size);
}

static void draw_name(const Ui *ui, const Frame *frame, uint32_t detector, Rect row, float size) {
    const bool is_wrong = disagreeing(frame->result) >> detector & 1;
    const Colour colour = is_wrong ? ui->theme->hit : detector_colour(ui->theme, detector);
    const Label key = keys_for(do_action(ACTION_DETECTOR, detector));
    if (!ui->is_touch && key.text[0]) {
        const TextStyle style = aligned(mono(TEXT_SMALL, colour), ALIGN_CENTRE);
        const Rect place = cut_left(&row, fmaxf(KEY_SIDE, ui_width(ui, style, key.text) + 10));
        const Rect cap = rect_inset(place, 1, (place.h - KEY_SIDE) / 2 + 1);
        canvas_outline(ui->canvas, cap, 6, 1.4F, colour);
        ui_text(ui, cap, style, key.text);
        cut_left(&row, size / 2.5F);
    }
    ui_text_within(ui, row, bold(size, colour), detector_title(detector));
}

static void draw_figures(const Ui *ui, const Frame *frame, const CardColumn *column,
                         uint32_t detector, Rect area) {
    if (area.h < LEAST_TWO_ROWS) {
        area = rect_inset(area, PADDING - 4, 6);
        draw_work_bar(ui, frame, detector, cut_bottom(&area, 7), column->most_comparisons);
        draw_name(ui, frame, detector, cut_left(&area, ui->is_touch ? 104 : 136), TEXT_SMALL);
        draw_amounts(ui, frame, detector, area, 19);
        return;
    }
    area = rect_inset(area, PADDING, area.h / 10);
    const Rect name = cut_top(&area, area.h * 0.36F);
    draw_name(ui, frame, detector, name, 21);
    if (detector == column->fastest)
        ui_text(ui, name, aligned(bold(TEXT_SMALL, ui->theme->good), ALIGN_RIGHT), "fastest");
    draw_work_bar(ui, frame, detector, cut_bottom(&area, 12), column->most_comparisons);
    draw_amounts(ui, frame, detector, area, fminf(area.h * 0.8F, 46));
}

/* ---- What the chosen card adds ---- */

typedef struct {
    char text[4 * sizeof(Label)];
} CardText;

/* Without a result it has stand-ins for the figures, so that its height does not follow them. */
static CardText explanation_of(const Frame *frame, const QueryResult *result, uint32_t detector) {
    const DetectorInfo *info = tuned_info(detector, &frame->settings->index_options);
    const char *at_work = or_else(info->at_work, "It saves {saved} of brute force's comparisons.");
    const char *further = sentences_of(info)->at_work_when_aimed;
    const Label sentences = further && mode_has(frame->settings->mode, FEATURE_AIMING)
                                ? label("%s %s", at_work, further)
                                : label("%s", at_work);
    const bool has_failed = result && failure_of(result, detector) != AOE_OK;
    CardText explanation;
    fill_in_figures(result, has_failed ? "It gave no answer." : sentences.text, explanation.text,
                    sizeof explanation.text);
    return explanation;
}

static TextStyle explanation_style(const Ui *ui) {
    return plain(is_small(ui) ? TEXT_SMALL : 17, ui->theme->text);
}

static float explanation_height(const Ui *ui, const Frame *frame, uint32_t detector, float width) {
    return ui_paragraph_height(ui, width, explanation_style(ui),
                               explanation_of(frame, NULL, detector).text) +
           4;
}

static float extras_height(const Ui *ui, const Frame *frame, const CardColumn *column,
                           uint32_t detector, float width) {
    const float inside = width - 2 * PADDING;
    const float slider = detector_info(detector)->uses ? slider_height(ui) + 4 : 0;
    return explanation_height(ui, frame, detector, inside) + column->details_height + GAP + slider +
           ui->control_height + 12;
}

static void draw_extras(const Ui *ui, const Frame *frame, Rect area) {
    const uint32_t detector = frame->settings->detector;
    area = rect_inset(area, PADDING, 0);
    Rect words = cut_top(&area, explanation_height(ui, frame, detector, area.w));
    ui_paragraph_within(ui, &words, explanation_style(ui),
                        explanation_of(frame, frame->result, detector).text, words.h);
    draw_details(ui, frame->result, &area);
    cut_top(&area, GAP);
    const Sliders sliders = main_sliders(frame, 1U << CONTROL_OPTIONS);
    if (sliders.count > 0) { /* any others are in the detector's menu */
        ui_slider(ui, &area, sliders.at[0]);
        cut_top(&area, 4);
    }
    Bar bar = {0};
    const DetectorInfo *info = detector_info(detector);
    if (shows_members(info))
        bar_add(&bar, form_of(info)->button, do_action(ACTION_DIAGRAM, 1), false);
    if (info->pruning)
        bar_add(&bar, "Prune", do_set(FIELD_PRUNE, !frame->settings->index_options.prunes),
                frame->settings->index_options.prunes);
    bar_add(&bar, "Why this one?", do_action(ACTION_WHY, 1), frame->tools->is_pinned);
    bar_fill(ui, &bar, cut_top(&area, ui->control_height));
}

/* ---- The column ---- */

/* From 0 to 1. After a change of detector one card closes while the other opens. */
static float openness_of(const Frame *frame, uint32_t detector) {
    const float progress = transition_progress(frame->transition);
    const float opening = detector == frame->settings->detector ? progress : 0;
    return opening + (detector == frame->transition->old.detector ? 1 - progress : 0);
}

static void draw_card(Ui *ui, const Frame *frame, const CardColumn *column, uint32_t detector,
                      Rect *area) {
    const bool is_chosen = detector == frame->settings->detector;
    const float openness = openness_of(frame, detector);
    const float extras =
        openness > 0 ? extras_height(ui, frame, column, detector, area->w) * openness : 0;
    const Rect card = cut_top(area, column->figures_height + extras);
    const Rect figures = {card.x, card.y, card.w, column->figures_height};
    const bool is_hovered = ui_hotspot(ui, figures, do_action(ACTION_DETECTOR, detector));
    canvas_rect(ui->canvas, card, 12,
                is_hovered && !is_chosen ? ui->theme->hover : ui->theme->panel);
    draw_figures(ui, frame, column, detector, figures);
    cut_top(area, CARD_GAP);
    if (!is_chosen)
        return;
    const Rect outer = ui_clip_further(ui, card);
    draw_extras(ui, frame, (Rect){card.x, card.y + figures.h, card.w, extras});
    ui_clip(ui, outer);
    canvas_outline(ui->canvas, card, 12, 2, detector_colour(ui->theme, detector));
}

static float headline_height(const Ui *ui) {
    return is_small(ui) || ui->clip.h < 600 ? 38 : 76;
}

static void draw_headline(const Ui *ui, const Frame *frame, Rect row) {
    const Settings *settings = frame->settings;
    const Label hits = figure_text(frame->result, settings->detector, FIGURE_HITS);
    const Label words = mode_has(settings->mode, FEATURE_AIMING)
                            ? label("hit, of %s", grouped(setup_count(frame->result->setup)).text)
                            : label("%s", plural_for(hits.text, mode_of(settings)->words.hits));
    const TextStyle beside = plain(fmaxf(row.h * 0.3F, 17), ui->theme->muted);
    const float room = row.w - ui_width(ui, beside, words.text) - 2 * GAP;
    const float size = floorf(fminf(row.h * 0.84F, room / ui_width(ui, bold(1, 0), hits.text)));
    cut_bottom(&row, CARD_GAP);
    cut_left(&row, ui_text(ui, row, bold(size, ui->theme->hit), hits.text) + 12);
    row.y += (size - beside.size) * CAPITAL_HEIGHT / 2;
    ui_text(ui, row, beside, words.text);
}

void draw_cards(Ui *ui, const Frame *frame, Rect *area, float spare) {
    const uint32_t listed = listed_detectors(frame->settings, frame->appearance);
    draw_headline(ui, frame, cut_top(area, headline_height(ui)));
    CardColumn column = {.details_height = details_height(ui, frame->result, area->w - 2 * PADDING),
                         .most_comparisons = highest_of(frame->result, listed, FIGURE_COMPARISONS),
                         .fastest = fastest_of(frame->result, listed)};
    /* The room is the same whichever is chosen, so that the cards keep their size. */
    float extras = 0;
    for (uint32_t detector = 0; detector < detector_count(); detector++)
        if (listed >> detector & 1)
            extras = fmaxf(extras, extras_height(ui, frame, &column, detector, area->w));
    const float share = (area->h - spare - extras) / (float)count_bits(listed) - CARD_GAP;
    column.figures_height = (float)clamped(share, pressable_height(ui, ONE_ROW), MOST_TWO_ROWS);
    for (uint32_t detector = 0; detector < detector_count(); detector++)
        if (listed >> detector & 1)
            draw_card(ui, frame, &column, detector, area);
}
