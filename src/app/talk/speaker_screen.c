/* The speaker's window: the slide, the next one, the notes, a clock and the controls. */
#include "app/talk/slide_view.h"
#include "app/talk/what_if_view.h"

#include "app/parts/live_markup.h"
#include "app/ui/bar.h"
#include "app/workbench/slide_strip.h"
#include "app/workbench/status_line.h"

static void draw_controls(const Ui *ui, const Frame *frame, Rect *area) {
    Bar bar = {0};
    bar_add(&bar, "← Back", do_action(ACTION_PAGE, -1), false);
    bar_add(&bar, frame->result->is_question ? "Reveal →" : "Next →", do_action(ACTION_PAGE, 1),
            true);
    bar.is_apart = true;
    bar_add(&bar, "Jump", do_action(ACTION_OVERVIEW, 0), false)->key = 'J';
    bar_add(&bar, "Pen", do_action(ACTION_PEN, 1), holds_pen(frame->window))->key = 'Q';
    bar_add(&bar, "Wipe", do_action(ACTION_PEN, 0), false);
    bar_add(&bar, "Why this one?", do_action(ACTION_WHY, 1), frame->tools->is_pinned)->key = 'W';
    bar_add(&bar, "Blank", do_action(ACTION_BLANK, 0), frame->appearance->is_blank)->key = 'B';
    if (frame->talk.place.bookmark > 0)
        bar_add(&bar, "Back to the talk", do_action(ACTION_BACK_TO_TALK, 0), true);
    bar.is_apart = true;
    bar.right_from = bar.count;
    bar_add(&bar, "Next display", do_action(ACTION_DISPLAY, 1), false);
    bar_add(&bar, "Stop", do_action(ACTION_CLOSE, 0), false);
    bar_draw(ui, &bar, area);
}

static void draw_clock(const Ui *ui, const Talk *talk, Rect area) {
    const uint32_t seconds = (uint32_t)talk->window->speaker.seconds;
    ui_card(ui, area);
    const bool is_hovered = ui_hotspot(ui, area, do_action(ACTION_RESET_CLOCK, 0));
    area = rect_inset(area, 18, 0);
    const Colour colour = talk->window->speaker.is_timing ? ui->theme->text : ui->theme->muted;
    const TextStyle digits =
        bold((float)clamped(fminf(area.h * 0.7F, area.w / 5), TEXT_SMALL, 54), colour);
    cut_left(&area,
             ui_text(ui, area, digits, label("%u:%02u", seconds / 60, seconds % 60).text) + GAP);
    Label place = label("Slide %u of %u", talk->place.slide, talk->place.slide_count);
    if (is_hovered)
        place = label(talk->window->speaker.is_timing ? "Click to reset" : "Click to start");
    if ((is_hovered || talk->place.slide > 0) && ui_width(ui, plain(19, 0), place.text) <= area.w)
        ui_text(ui, area, aligned(plain(19, ui->theme->muted), ALIGN_RIGHT), place.text);
}

static void draw_next(const Ui *ui, const Frame *frame, Rect *area) {
    const Playback *playback = frame->playback;
    const uint32_t next = shown_slide_beside(frame->talk.document, frame->talk.place.slide, true);
    const uint32_t steps = steps_in(frame->settings->words.body);
    const uint32_t stops = playback->stop_count - playback_stops_passed(playback) + steps -
                           (uint32_t)lesser(frame->body_steps, steps);
    Label heading = label(next > 0 ? "Next" : "This is the last slide");
    if (stops > 0)
        heading = label("%u more stop%s here, then:", stops, stops == 1 ? "" : "s");
    if (frame->result->is_question)
        heading = label("The answer comes first, then:");
    ui_text(ui, cut_top(area, 30), bold(TEXT_BODY, ui->theme->muted), heading.text);
    const Rect picture = cut_top(area, area->w * 9 / 16);
    canvas_outline(ui->canvas, rect_inset(picture, -2, -2), 4, 1.5F, ui->theme->line);
    if (next > 0) {
        draw_thumbnail(ui, &frame->talk, frame->talk.document->pages[next], picture);
        ui_hotspot(ui, picture, do_action(ACTION_SLIDE, next));
    }
    cut_top(area, MARGIN);
}

/* They are as large as fits, and scroll before they become too small to read at a glance. */
static void draw_notes(Ui *ui, const Frame *frame, Rect area) {
    enum { LARGEST = 28, SMALLEST = 20 };
    const char *notes = frame->settings->words.notes;
    Markup markup = markup_of_lines(notes[0] ? notes : "No notes", figures_from(frame->answers));
    RichStyle style =
        words_style(ui, plain(LARGEST, notes[0] ? ui->theme->text : ui->theme->entity));
    ui_card(ui, area);
    area = rect_inset(area, 0, 12);
    Rect rest = ui_scroll_begin(ui, area, 20);
    float height = rich_measure(ui, &markup, rest.w, style).height;
    while (style.text.size > SMALLEST && height > area.h) {
        style.text.size -= 2;
        height = rich_measure(ui, &markup, rest.w, style).height;
    }
    (void)rich_draw(ui, &markup, cut_top(&rest, height), style);
    ui_scroll_end(ui, area, rest);
    markup_free(&markup);
}

void draw_speaker_screen(Ui *ui, const Frame *frame, Rect area) {
    const Rect controls = cut_what_if(ui, frame, &area);
    area = rect_inset(area, MARGIN, 0);
    cut_top(&area, MARGIN);
    draw_controls(ui, frame, &area);
    const Rect strip = cut_status_line(ui, frame, &area);
    cut_top(&area, 6);
    Rect top = cut_top(&area, area.h * 0.64F);
    Rect side = cut_right(&top, fminf(top.w * 0.32F, (top.h - 130) * 16 / 9));
    cut_right(&top, 20);
    (void)draw_slide_inset(ui, frame, top, frame->room_aspect);
    draw_next(ui, frame, &side);
    draw_clock(ui, &frame->talk, side);
    cut_top(&area, MARGIN);
    Ui for_notes = *ui;
    for_notes.scroll = controls.w > 0 ? 0 : ui->scroll;
    draw_notes(&for_notes, frame, area);
    draw_status_line(ui, frame, strip);
    draw_what_if(ui, frame, controls);
}
