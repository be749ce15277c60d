#include "app/workbench/status_line.h"

#include "app/parts/figures/figure_notes.h"
#include "app/parts/map/tokens.h"
#include "app/workbench/status_message.h"

#define TWO_LINES 42.0F
#define LEGEND_WIDTH 350.0F /* of its three usual entries */
#define CHANGE_SIZE 20.0F   /* of the text, where it fits */

static float buttons_width(const Ui *ui, const Bar *bar) {
    float width = 0;
    for (uint32_t i = 0; i < bar->count; i++)
        width += button_width(ui, &bar->buttons[i], 12) + GAP;
    return width;
}

/* Takes their room off the right of the strip. */
static void draw_buttons(const Ui *ui, const Bar *bar, Rect *strip) {
    for (uint32_t i = bar->count; i-- > 0;) {
        const Rect place = cut_right(strip, button_width(ui, &bar->buttons[i], 12));
        ui_button(ui, rect_inset(place, 0, (place.h - ui->control_height) / 2), &bar->buttons[i]);
        cut_right(strip, GAP);
    }
}

/* ---- A message ---- */

typedef struct {
    TextStyle style;
    float width, lines; /* the room of the words */
    bool has_buttons_below;
    float height;
} MessageLayout;

static float usual_height(const Ui *ui) {
    return fmaxf(TWO_LINES, ui->control_height);
}

/* Buttons that would leave the words less than half of the width go under them. */
static MessageLayout lay_out(const Ui *ui, const StatusMessage *message, float width) {
    const float beside = buttons_width(ui, &message->buttons);
    MessageLayout layout = {.style = bold(TEXT_BODY, message->colour),
                            .has_buttons_below = beside > width / 2};
    layout.width = width - (layout.has_buttons_below ? 0 : beside) - MARGIN - GAP;
    if (ui_width(ui, layout.style, message->words.text) > layout.width)
        layout.style.size = TEXT_SMALL;
    layout.lines = fminf(ui_paragraph_height(ui, layout.width, layout.style, message->words.text),
                         ui->clip.h / 3);
    layout.height = fmaxf(layout.lines + (layout.has_buttons_below ? GAP + ui->control_height : 0),
                          usual_height(ui));
    return layout;
}

static void draw_message(const Ui *ui, const StatusMessage *message, Rect strip) {
    const MessageLayout layout = lay_out(ui, message, strip.w);
    Rect plate = cut_bottom(&strip, layout.height);
    if (strip.h < 0) /* it lies over other controls */
        ui_hotspot(ui, plate, do_nothing());
    canvas_rect(ui->canvas, plate, CORNER, ui->theme->panel);
    if (strip.h < 0)
        canvas_outline(ui->canvas, plate, CORNER, 1.5F, ui->theme->muted);
    if (message->share > 0)
        ui_meter(ui, (Rect){plate.x + MARGIN, plate.y + plate.h - 4, layout.width, 4},
                 message->share, ui->theme->good);
    Rect row = layout.has_buttons_below ? cut_bottom(&plate, ui->control_height) : plate;
    draw_buttons(ui, &message->buttons, &row);
    Rect words = {plate.x + MARGIN, plate.y + (plate.h - layout.lines) / 2, layout.width,
                  layout.lines};
    ui_paragraph_within(ui, &words, layout.style, message->words.text, layout.lines);
}

/* ---- Without a message ---- */

static bool has_legend(const Ui *ui, const Frame *frame) {
    const Settings *settings = frame->settings;
    return shows_map(settings) && is_search(operation_of(settings)) &&
           !plan_of(settings).times_frames && !frame->screen->covers_page &&
           !hides_figures(ui, settings) && !frame->result->is_question &&
           (ui->is_for_room || !(frame->is_editable || frame->is_for_speaker));
}

static void draw_two_lines(const Ui *ui, Rect strip, TextStyle style, const char *text) {
    const float height = fminf(ui_paragraph_height(ui, strip.w, style, text), TWO_LINES);
    strip = rect_inset(strip, 0, (strip.h - height) / 2);
    ui_paragraph_within(ui, &strip, style, text, height);
}

/* It comes first, and the legend has what it leaves. */
static void draw_change(const Ui *ui, const Frame *frame, Rect *strip) {
    const LastChange *change = &frame->window->last_change;
    const LiveScene *live = frame->slide->scene;
    TextStyle style = bold(ui->is_for_room ? CHANGE_SIZE : TEXT_BODY, ui->theme->text);
    Label text = describe_change(change, live, frame->result, true);
    if (ui_width(ui, bold(TEXT_BODY, 0), text.text) > strip->w)
        text = describe_change(change, live, frame->result, false);
    while (style.size > TEXT_SMALL && ui_width(ui, style, text.text) > strip->w)
        style.size -= 1;
    const Rect place = cut_left(strip, fminf(ui_width(ui, style, text.text) + 1, strip->w));
    draw_two_lines(ui, place, style, text.text);
    cut_left(strip, 2 * MARGIN);
}

/* A hint that has no room beside the legend stands over it, or else takes its place. */
static void draw_legend_and_hint(const Ui *ui, const Frame *frame, const char *hint, Rect strip) {
    const TextStyle style = plain(is_small(ui) ? TEXT_SMALL : TEXT_BODY, ui->theme->text);
    const float width = ui_width(ui, style, hint);
    if (width > strip.w) {
        draw_two_lines(ui, strip, plain(TEXT_SMALL, style.colour), hint);
        return;
    }
    if (!has_legend(ui, frame)) {
        ui_text(ui, strip, aligned(style, ALIGN_CENTRE), hint);
    } else if (hint[0] && LEGEND_WIDTH + width > strip.w) {
        ui_text(ui, cut_top(&strip, strip.h / 2), style, hint);
        draw_legend(ui, frame->result->setup, strip);
    } else {
        cut_left(&strip, draw_legend(ui, frame->result->setup, strip));
        ui_text(ui, strip, aligned(style, ALIGN_CENTRE), hint);
    }
}

/* Takes its room off the right of the strip. */
static void draw_frame_rate(const Ui *ui, const Status *status, Rect *strip) {
    const Label rate = status->frames_per_second > 0 ? label("%.0f fps", status->frames_per_second)
                                                     : label("– fps");
    ui_text(ui, cut_right(strip, 80), aligned(mono(TEXT_SMALL, ui->theme->muted), ALIGN_RIGHT),
            rate.text);
}

static bool world_is_late(const Frame *frame) {
    return frame->window->is_live && live_is_running(frame->slide->scene) &&
           frame->result->step_status == AOE_OK && pace_is_late(&frame->slide->simulation.pace);
}

/* In place of the window's rate, and for the room too. */
static void draw_world_rate(const Ui *ui, const Pace *pace, Rect *strip) {
    const TextStyle style = aligned(bold(TEXT_SMALL, ui->theme->tested), ALIGN_RIGHT);
    const char *sentence =
        is_small(ui) ? "World: %s fps" : "The world is late: %s frames a second.";
    const float width = ui_width(ui, style, label(sentence, "<0.1").text);
    ui_text(ui, cut_right(strip, width + MARGIN), style,
            label(sentence, pace_rate_text(pace).text).text);
}

/* It stands at the right. Where that would push the legend out, it is returned, to stand in for a
 * hint. */
static const char *draw_timing_remark(const Ui *ui, Rect *strip, float kept_width) {
    const TextStyle style = aligned(bold(TEXT_SMALL, ui->theme->tested), ALIGN_RIGHT);
    const char *remark = ui->is_live ? or_else(ui->layout->timing_remark, "") : "";
    if (!remark[0] || ui_width(ui, style, remark) + kept_width > strip->w)
        return remark;
    cut_right(strip, ui_text(ui, *strip, style, remark) + MARGIN);
    return "";
}

static void draw_quiet_line(const Ui *ui, const Frame *frame, Rect strip) {
    const ScreenType *screen = frame->screen;
    const bool shows_change = is_change_shown(&frame->window->last_change, frame->slide->scene) &&
                              (ui->is_for_room ? is_presented(frame) : !frame->is_editable);
    const bool needs_rate = !screen->covers_page && !plan_of(frame->settings).times_frames;
    if (needs_rate && world_is_late(frame))
        draw_world_rate(ui, &frame->slide->simulation.pace, &strip);
    else if (needs_rate && ui->is_live && !is_small(ui) && !is_presented(frame))
        draw_frame_rate(ui, &frame->status, &strip);
    Bar bar = {0};
    if (frame->status.offers_tour && screen->lists_detectors && screen->lists_detectors(frame))
        bar_add(&bar, "Take the tour", do_action(ACTION_TOUR, 1), true);
    draw_buttons(ui, &bar, &strip);
    if (shows_change)
        draw_change(ui, frame, &strip);
    const char *remark = draw_timing_remark(ui, &strip, shows_change ? 0 : LEGEND_WIDTH);
    const char *hint = status_hint_of(ui, frame);
    if (!shows_change)
        draw_legend_and_hint(ui, frame, hint[0] ? hint : remark, strip);
    else if (has_legend(ui, frame) && LEGEND_WIDTH <= strip.w)
        draw_legend(ui, frame->result->setup, cut_right(&strip, LEGEND_WIDTH));
}

/* ---- The line ---- */

static Bar what_if_button(const Ui *ui, const Frame *frame) {
    const Command command = do_action(ACTION_WHAT_IF, 0);
    Bar bar = {0};
    if (ui->is_live && is_offered(command, &frame->scope, NULL))
        bar_add(&bar, "What if?", command, asks_what_if(frame->window))->key =
            ui->is_touch ? 0 : '/';
    return bar;
}

Rect cut_status_line(const Ui *ui, const Frame *frame, Rect *area) {
    const StatusMessage message = status_message_of(ui, frame);
    const Bar button = what_if_button(ui, frame);
    const float needed = lay_out(ui, &message, area->w - buttons_width(ui, &button)).height;
    const Rect strip = cut_bottom(area, is_small(ui) ? usual_height(ui) : needed);
    cut_bottom(area, 2);
    return strip;
}

void draw_status_line(const Ui *ui, const Frame *frame, Rect strip) {
    const StatusMessage message = status_message_of(ui, frame);
    const Bar button = what_if_button(ui, frame);
    if (words_quote_a_time(frame->settings))
        note_machine_load(ui, load_of(frame->quoted));
    if (!message.words.text[0] || !is_small(ui))
        draw_buttons(ui, &button, &strip);
    if (message.words.text[0])
        draw_message(ui, &message, strip);
    else
        draw_quiet_line(ui, frame, strip);
}
