#include "app/screens/explore/cards.h"

#include "app/parts/edition_switch.h"
#include "app/parts/figures/figure_column.h"
#include "app/parts/figures/figure_notes.h"
#include "app/parts/sliders.h"
#include "app/teach/narration.h"
#include "app/ui/bar.h"

#define PADDING 16.0F
#define CARD_GAP 6.0F
#define FIGURES_PADDING 5.0F /* above and below, at least */
#define MOST_FOR_FIGURES 134.0F

/* What is the same for every card. */
typedef struct {
    Rivals rivals;
    float figures_height, details_height;
} CardColumn;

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
    const float history = frame->appearance->columns > 0 ? HISTORY_HEIGHT : 0;
    return explanation_height(ui, frame, detector, inside) + history + column->details_height +
           GAP + slider + ui->control_height + 12;
}

static void draw_extras(const Ui *ui, const Frame *frame, Rect area) {
    const uint32_t detector = frame->settings->detector;
    area = rect_inset(area, PADDING, 0);
    Rect words = cut_top(&area, explanation_height(ui, frame, detector, area.w));
    ui_paragraph_within(ui, &words, explanation_style(ui),
                        explanation_of(frame, frame->result, detector).text, words.h);
    if (frame->appearance->columns > 0)
        draw_history(ui, frame->result, &area);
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

static float least_figures_height(const Ui *ui, const Frame *frame) {
    const float details = frame->appearance->columns > 0 ? DETAILS_HEIGHT : 0;
    return pressable_height(ui, BLOCK_IN_TWO_LINES + 2 * FIGURES_PADDING + details);
}

/* The big figure that an author has chosen is for the chosen detector. */
static BigFigure lead_of(const Frame *frame, uint32_t detector) {
    const BigFigure lead = frame->settings->big_figure;
    return detector == frame->settings->detector && lead != BIG_ALL ? lead : BIG_NONE;
}

static float lead_height(const Frame *frame, uint32_t detector) {
    return lead_of(frame, detector) == BIG_NONE ? 0 : LEAD_AT_MOST / 2;
}

static void draw_card(Ui *ui, const Frame *frame, const CardColumn *column, uint32_t detector,
                      Rect *area) {
    const bool is_chosen = detector == frame->settings->detector;
    const float openness = is_small(ui) ? 0 : openness_of(frame, detector);
    const float extras =
        openness > 0 ? extras_height(ui, frame, column, detector, area->w) * openness : 0;
    const Rect card = cut_top(area, column->figures_height + lead_height(frame, detector) + extras);
    const Rect figures = {card.x, card.y, card.w, card.h - extras};
    const Command choice = do_action(ACTION_DETECTOR, detector);
    const bool is_hovered = ui_hotspot(ui, figures, choice);
    canvas_rect(ui->canvas, card, 12,
                is_hovered && !is_chosen ? ui->theme->hover : ui->theme->panel);
    FigureBlock block = block_of(ui, frame, &column->rivals, detector, lead_of(frame, detector));
    block.key = ui->is_touch ? (Label){""} : keys_for(choice);
    const float spare = column->figures_height - least_figures_height(ui, frame);
    draw_figure_block(ui, &block, rect_inset(figures, PADDING, FIGURES_PADDING + spare / 9));
    cut_top(area, CARD_GAP);
    if (!is_chosen)
        return;
    if (extras > 0) {
        const Rect outer = ui_clip_further(ui, card);
        draw_extras(ui, frame, (Rect){card.x, card.y + figures.h, card.w, extras});
        ui_clip(ui, outer);
    }
    canvas_outline(ui->canvas, card, 12, 2, detector_colour(ui->theme, detector));
}

/* On a phone they follow all the cards, so that choosing one pushes none out of sight. */
static void draw_extras_apart(const Ui *ui, const Frame *frame, const CardColumn *column,
                              Rect *area) {
    Rect card =
        cut_top(area, GAP + extras_height(ui, frame, column, frame->settings->detector, area->w));
    ui_card(ui, card);
    cut_top(&card, GAP);
    draw_extras(ui, frame, card);
    cut_top(area, CARD_GAP);
}

/* On a phone the hits share their row with the switch, whose sentence comes last. */
static void draw_heading(const Ui *ui, const Frame *frame, Rect *area) {
    const Amount hits = hits_amount(ui, frame, frame->settings->detector);
    Bar bar = {0};
    add_edition_switch(&bar, frame);
    if (is_small(ui)) {
        Rect row = cut_top(area, ui->control_height);
        Rect place = cut_right(&row, bar_least_width(ui, &bar));
        bar_draw(ui, &bar, &place);
        draw_amount_within(ui, row, &hits, 30);
    } else {
        if (bar.count > 0) {
            bar_fill(ui, &bar, cut_top(area, ui->control_height));
            cut_top(area, 4);
            draw_edition_sentence(ui, frame, area);
        }
        const Rect row = cut_top(area, ui->clip.h < 700 ? 40 : 64);
        draw_amount_within(ui, row, &hits, row.h * 0.9F);
    }
    cut_top(area, CARD_GAP);
    draw_frame_notes(ui, frame, area);
}

void draw_cards(Ui *ui, const Frame *frame, Rect *area, float spare) {
    const uint32_t listed = detectors_with_figures(frame);
    draw_heading(ui, frame, area);
    CardColumn column = {.rivals = rivals_of(frame, listed),
                         .details_height =
                             details_height(ui, frame->result, area->w - 2 * PADDING)};
    /* The room is the same whichever is chosen, so that the cards keep their size. */
    float extras = 0;
    for (uint32_t detector = 0; detector < detector_count(); detector++)
        if (listed >> detector & 1)
            extras = fmaxf(extras, extras_height(ui, frame, &column, detector, area->w));
    const float room = area->h - spare - extras - lead_height(frame, frame->settings->detector);
    column.figures_height = (float)clamped(room / (float)count_bits(listed) - CARD_GAP,
                                           least_figures_height(ui, frame), MOST_FOR_FIGURES);
    for (uint32_t detector = 0; detector < detector_count(); detector++)
        if (listed >> detector & 1)
            draw_card(ui, frame, &column, detector, area);
    if (!is_small(ui))
        return;
    draw_extras_apart(ui, frame, &column, area);
    draw_edition_sentence(ui, frame, area);
}
