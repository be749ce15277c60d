#include "app/screens/horde/rate_card.h"

#include "app/screens/horde/frame_graph.h"

#define SMOOTH_RATE 55.0
#define LINE 22.0F

Label milliseconds_text(const Pace *pace, double us) {
    if (pace->recent.seconds == 0)
        return label("–");
    return us < 9950 ? label("%.1f", us / 1000) : grouped((uint64_t)(us / 1000 + 0.5));
}

/* Slow motion and a pause are neither good nor bad. */
static Colour rate_colour(const Ui *ui, const Frame *frame) {
    const double rate = pace_rate(&frame->slide->simulation.pace);
    if (frame->settings->is_paused || frame->settings->is_slow || rate == 0)
        return ui->theme->muted;
    return rate >= SMOOTH_RATE ? ui->theme->good : ui->theme->hit;
}

static const char *rate_unit(const Frame *frame) {
    const Settings *settings = frame->settings;
    if (settings->is_paused)
        return pace_rate(&frame->slide->simulation.pace) > 0 ? "frames a second before the pause"
                                                             : "The game is paused.";
    return settings->is_slow ? "frames a second in slow motion" : "frames a second";
}

/* With a square in the colour that the graph has for it. */
static void draw_part(const Ui *ui, Rect row, Colour colour, const char *text) {
    const Rect key = cut_left(&row, 18);
    canvas_rect(ui->canvas, (Rect){key.x, key.y + key.h / 2 - 6, 12, 12}, 2, colour);
    ui_text_within(ui, row, plain(row.w > 260 ? 17 : TEXT_SMALL, ui->theme->text), text);
}

static void draw_parts(const Ui *ui, const Frame *frame, Rect *area) {
    const Pace *pace = &frame->slide->simulation.pace;
    const FrameCost *recent = &pace->recent;
    if (pace_is_stalled(pace)) {
        Rect lines = cut_top(area, 2 * LINE);
        ui_paragraph_within(
            ui, &lines, plain(TEXT_SMALL, ui->theme->text),
            label("This frame has taken %.0f s so far.", floor(pace->waited_seconds)).text,
            lines.h);
        return;
    }
    const Label index = milliseconds_text(pace, recent->index_us);
    const Label rest = milliseconds_text(pace, greater(whole_us(recent) - recent->index_us, 0));
    draw_part(ui, cut_top(area, LINE), chosen_colour(ui, frame),
              label("%s ms in the index", index.text).text);
    draw_part(ui, cut_top(area, LINE), ui->theme->entity,
              label("%s ms for the rest", rest.text).text);
}

/* The digits keep their room, whatever they are. */
static void draw_digits(const Ui *ui, const Frame *frame, Rect place, Align align) {
    const Label rate = pace_rate_text(&frame->slide->simulation.pace);
    TextStyle style = aligned(bold(place.h * 1.15F, rate_colour(ui, frame)), align);
    style.size *= fminf(place.w / ui_width(ui, style, rate.text), 1);
    ui_text(ui, place, style, rate.text);
}

static void draw_tall(const Ui *ui, const Frame *frame, Rect area) {
    Rect row = cut_top(&area, fminf(area.h * 0.32F, area.w * 0.3F));
    draw_digits(ui, frame, cut_left(&row, row.h * 1.55F), ALIGN_RIGHT);
    cut_left(&row, 12);
    const char *unit = rate_unit(frame);
    const bool is_roomy = row.w > 160 && row.h > 60;
    const TextStyle style = bold(is_roomy ? 20 : TEXT_SMALL, ui->theme->text);
    const float height = fminf(ui_paragraph_height(ui, row.w, style, unit), row.h);
    cut_top(&row, (row.h - height) / 2);
    ui_paragraph_within(ui, &row, style, unit, height);
    cut_top(&area, 4);
    draw_parts(ui, frame, &area);
    cut_top(&area, GAP);
    draw_frame_graph(ui, &frame->slide->simulation.pace, area);
}

static void draw_low(const Ui *ui, const Frame *frame, Rect area) {
    const Pace *pace = &frame->slide->simulation.pace;
    Rect left = cut_left(&area, 124);
    const Label index = label("Index: %s ms", milliseconds_text(pace, pace->recent.index_us).text);
    ui_text_within(ui, cut_bottom(&left, LINE), plain(TEXT_SMALL, chosen_colour(ui, frame)),
                   index.text);
    ui_text(ui, cut_right(&left, 50), plain(TEXT_SMALL, ui->theme->text), "fps");
    cut_right(&left, 6);
    draw_digits(ui, frame, left, ALIGN_RIGHT);
    draw_frame_graph(ui, pace, area);
}

/* The frames are quick, and yet they come seldom. */
static bool is_held_up(const Frame *frame) {
    const Pace *pace = &frame->slide->simulation.pace;
    return !frame->settings->is_paused && !frame->settings->is_slow &&
           pace->recent.seconds > 1 / SMOOTH_RATE && whole_us(&pace->recent) < FRAME_BUDGET_US;
}

void draw_rate_card(const Ui *ui, const Frame *frame, Rect card) {
    if (is_held_up(frame))
        ui->layout->timing_remark = "Other work holds up the window";
    ui_card(ui, card);
    if (card.h < RATE_CARD_HEIGHT)
        draw_low(ui, frame, rect_inset(card, 10, 6));
    else
        draw_tall(ui, frame, rect_inset(card, card.w > 300 ? 18 : 12, 10));
}
