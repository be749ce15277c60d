#include "app/screens/horde/horde_panel.h"

#include "app/parts/figures/figure_notes.h"
#include "app/screens/horde/holds.h"
#include "app/screens/horde/rate_card.h"

#define CARD_GAP 6.0F
#define LEAST_CARD 42.0F
#define LEAST_CARD_WIDTH 160.0F
#define MOST_CARD 72.0F
#define MOST_RATE_CARD 400.0F
#define LOW_RATE_CARD 76.0F

static uint32_t carded_detectors(const Frame *frame) {
    const Settings *settings = frame->settings;
    return settings->shows_table ? listed_detectors(settings, frame->appearance) &
                                       mode_choices(settings->mode, FEATURE_DETECTOR)
                                 : 0;
}

static uint32_t most_held(const Frame *frame, uint32_t detectors) {
    uint32_t most = 1;
    for (uint32_t i = 0; i < count_bits(detectors); i++) {
        uint32_t count;
        if (find_held_count(frame->slide, nth_bit(detectors, i), &count) && count > most)
            most = count;
    }
    return most;
}

static void draw_card(const Ui *ui, const Frame *frame, uint32_t detector, uint32_t most,
                      Rect card) {
    const Command choice = do_action(ACTION_DETECTOR, detector);
    const Colour colour = detector_colour(ui->theme, detector);
    const bool is_chosen = detector == frame->settings->detector;
    const bool is_hovered = ui_hotspot(ui, card, choice);
    canvas_rect(ui->canvas, card, 10,
                is_hovered && !is_chosen ? ui->theme->hover : ui->theme->panel);
    if (is_chosen)
        canvas_outline(ui->canvas, card, 10, 2.5F, colour);
    const bool is_narrow = card.w < 220;
    const float size = fmaxf(fminf(card.h * 0.33F + 3, card.w / 16), TEXT_SMALL);
    Rect area = rect_inset(card, is_narrow ? GAP : 14, card.h * 0.13F);
    const bool is_hidden = frame->result->is_question;
    uint32_t count;
    const bool is_known = find_held_count(frame->slide, detector, &count) && !is_hidden;
    ui_meter(ui, cut_bottom(&area, card.h * 0.11F), is_known ? (double)count / most : 0, colour);
    cut_bottom(&area, 2);
    Label held = is_hidden ? label("?") : held_count_text(frame->slide, detector);
    if (detector_info(detector)->is_separate)
        held = label("not measured");
    const TextStyle figure = bold(is_narrow ? size : size * 1.15F, ui->theme->text);
    cut_right(&area, ui_text(ui, area, aligned(figure, ALIGN_RIGHT), held.text) + 4);
    if (ui->is_live && !ui->is_touch && !is_narrow)
        cut_left(&area, ui_text(ui, area, note_style(ui), keys_for(choice).text) + 10);
    ui_text_within(ui, area, bold(size, colour), detector_title(detector));
}

/* Without threads the drawing takes its share of each frame, which the cards do not know of. */
static const char *heading_of(const Frame *frame) {
    return frame->slide->simulation.job.mode == JOBS_IN_SLICES
               ? "Monsters at 60 frames a second, if not drawn"
               : "Monsters at 60 frames a second";
}

static float heading_height(const Ui *ui, const Frame *frame, float width) {
    return ui_paragraph_height(ui, width, note_style(ui), heading_of(frame)) + 7;
}

static void draw_cards(const Ui *ui, const Frame *frame, uint32_t across, float height,
                       Rect *area) {
    const uint32_t detectors = carded_detectors(frame);
    const float width = (area->w + CARD_GAP) / (float)across - CARD_GAP;
    const uint32_t most = most_held(frame, detectors);
    if (detectors == 0)
        return;
    Rect heading = cut_top(area, heading_height(ui, frame, area->w));
    cut_top(&heading, 4);
    ui_paragraph(ui, &heading, note_style(ui), heading_of(frame));
    Rect row = {0};
    for (uint32_t i = 0; i < count_bits(detectors); i++) {
        if (i % across == 0)
            row = cut_top(area, height + CARD_GAP);
        const Rect place = cut_left(&row, width + CARD_GAP);
        draw_card(ui, frame, nth_bit(detectors, i), most, (Rect){place.x, place.y, width, height});
    }
}

static Sliders sliders_of(const Ui *ui, const Frame *frame) {
    return main_sliders(frame, ui->is_for_room ? kept_controls(frame) : BIT(CONTROL_COUNT));
}

/* The cards take what they can use once the rate has its least, and the rate takes the rest.
 * Where that does not fit, two cards share a row if they can, and the rate gets a low card. */
static void draw_column(const Ui *ui, const Frame *frame, Rect *area) {
    if (disagreeing(frame->result))
        draw_verdict(ui, frame->result, area);
    const Sliders sliders = sliders_of(ui, frame);
    const uint32_t cards = count_bits(carded_detectors(frame));
    const float least_card = pressable_height(ui, LEAST_CARD);
    const float height = area->h - (cards > 0 ? heading_height(ui, frame, area->w) : 0) -
                         (float)sliders.count * slider_height(ui) - 2;
    const bool is_tight =
        is_small(ui) || height < RATE_CARD_HEIGHT + (float)cards * (least_card + CARD_GAP);
    const uint32_t across = is_small(ui) || (is_tight && area->w >= 2 * LEAST_CARD_WIDTH) ? 2 : 1;
    const float rows = ceilf((float)cards / (float)across);
    const float room = height - rows * CARD_GAP;
    const float card = is_tight
                           ? least_card
                           : (float)clamped(room * 0.46F / fmaxf(rows, 1), least_card, MOST_CARD);
    const float rest = room - rows * card;
    const float rate = is_tight && rest < RATE_CARD_HEIGHT
                           ? LOW_RATE_CARD
                           : (float)clamped(rest, RATE_CARD_HEIGHT, MOST_RATE_CARD);
    draw_rate_card(ui, frame, cut_top(area, rate));
    draw_cards(ui, frame, across, card, area);
    for (uint32_t i = 0; i < sliders.count; i++)
        ui_slider(ui, area, sliders.at[i]);
}

void draw_horde_panel(Ui *ui, const Frame *frame, Rect *area) {
    const Rect all = *area;
    *area = ui_scroll_begin(ui, all, 0);
    draw_column(ui, frame, area);
    ui_scroll_end(ui, all, *area);
}
