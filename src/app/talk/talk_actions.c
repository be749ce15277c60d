/* Actions that move through steps, slides and the history of edits, and those of a speaker. */
#include "app/actions/context.h"
#include "app/host/host.h"
#include "app/ui/markup/markup.h"

void step_replay(Context *context) {
    playback_seek(context->playback, floor(context->playback->position) + context->value);
}

void seek_replay(Context *context) {
    playback_seek(context->playback, context->value);
}

/* Shows the next block or bullet of a text that comes one by one, or takes the last away. */
static bool step_body(LiveScene *live, bool forward) {
    const Settings *settings = &live->setup.settings;
    if (!live->is_presenting || !settings->reveals || live_hides_answer(live))
        return false;
    const uint32_t count = steps_in(settings->words.body);
    const uint32_t shown = (uint32_t)lesser(live->body_steps, count);
    /* The first comes and goes with the answer. */
    if (forward ? shown == count : shown <= (uint32_t)settings->asks)
        return false;
    live->body_steps = forward ? shown + 1 : shown - 1;
    return true;
}

/* Within a slide the answer comes first, then the text, and then the stops of the steps. */
static bool step_within_slide(Context *context, bool forward) {
    LiveScene *live = context->live;
    Playback *playback = context->playback;
    if (forward && live->is_presenting && live_hides_answer(live)) {
        live->is_revealed = true;
        live->body_steps = 1;
        playback->goes_to_first_stop = is_replaying(context->settings);
        return true;
    }
    if (forward && step_body(live, true))
        return true;
    if (context->editor->document.slide_count == 0)
        return !forward && step_body(live, false);
    const ScreenType *screen = screen_of(context->settings);
    if ((screen->step && screen->step(context, forward)) || step_body(live, forward))
        return true;
    const bool hides_answer =
        !forward && live->is_presenting && live->is_revealed && context->settings->asks;
    live->is_revealed &= !hides_answer;
    return hides_answer;
}

/* 0 if there is none. */
static uint32_t slide_beside(const Editor *editor, bool forward) {
    const uint32_t slide = editor->live.slide;
    if (editor->live.is_presenting)
        return shown_slide_beside(&editor->document, slide, forward);
    if (forward)
        return slide < editor->document.slide_count ? slide + 1 : 0;
    return slide > 0 ? slide - 1 : 0;
}

/* On a blank screen it only brings the picture back, so that no slide passes unseen. */
void turn_page(Context *context) {
    Editor *editor = context->editor;
    LiveScene *live = context->live;
    WindowState *window = context->window;
    const bool forward = context->value > 0;
    const uint32_t next = window->appearance.is_embedded ? 0 : slide_beside(editor, forward);
    modal_close(&window->open, MODAL_OVERLAY);
    if (window->appearance.is_blank) {
        window->appearance.is_blank = false;
        return;
    }
    window->speaker.is_timing |= forward && live->is_presenting;
    if (forward && next == 0 && tour_is_on(&window->tour, editor)) {
        tour_end(&window->tour, editor);
    } else if (step_within_slide(context, forward)) {
        return;
    } else if (editor->document.slide_count == 0) {
        if (!editor_return_to_talk(editor))
            step_replay(context);
    } else if (next > 0) {
        editor_show(editor, next);
        live->is_revealed = !forward;
        live->body_steps = forward ? 0 : UINT32_MAX;
        context->playback->starts_at_end = !forward;
    }
}

/* The value is a digit, or -1 to take the last one back. */
void type_slide_number(Context *context) {
    uint32_t *number = &context->window->top.number;
    if (context->value < 0)
        *number /= 10;
    else if (*number <= MAX_SLIDES)
        *number = 10 * *number + (uint32_t)context->value;
}

/* Beyond the last slide means the last. Without slides, the same goes for steps. */
void show_slide(Context *context) {
    const uint32_t count = context->editor->document.slide_count;
    if (count == 0) {
        playback_seek(context->playback, context->value > 1 ? INFINITY : 0);
        return;
    }
    const uint32_t slide = (uint32_t)clamped(context->value, 1, count);
    editor_show(context->editor, context->live->is_presenting
                                     ? shown_slide_near(&context->editor->document, slide)
                                     : slide);
}

void pause_or_play(Context *context) {
    if (is_replaying(context->settings))
        playback_toggle(context->playback);
    else
        set_setting(context, FIELD_PAUSED, !context->settings->is_paused);
}

void tick_once(Context *context) {
    if (is_replaying(context->settings)) {
        step_replay(context);
        return;
    }
    context->live->request.due_ticks = 1;
    set_setting(context, FIELD_PAUSED, true);
}

/* On a slide that the pen has drawn on, undo never reaches the talk's edits. */
void undo_or_redo(Context *context) {
    WindowState *window = context->window;
    const bool forward = context->value > 0;
    const bool is_for_pen =
        holds_pen(window) || (window->pen.points.count > 0 && !context->live->is_played_with);
    window->notice.seconds_left = 0;
    if (pen_undo(&window->pen, forward))
        return;
    if (!is_for_pen && editor_undo(context->editor, forward)) {
        modal_close(&window->open, MODAL_SCREEN); /* what is undone must be seen */
        return;
    }
    if (!forward && !is_for_pen && context->editor->history.is_cut_short)
        tell(context->message,
             "Undo goes back no further. It keeps %d edits, and %s entities of earlier worlds.",
             MAX_UNDO_EDITS, grouped(MAX_UNDO_ENTITIES).text);
    else
        tell(context->message, forward ? "Nothing to redo." : "Nothing to undo.");
}

void back_to_talk(Context *context) {
    (void)editor_return_to_talk(context->editor);
}

void start_presenting(Context *context) {
    window_set_presenting(context->window, context->editor, true);
    context->window->appearance.is_fullscreen = true;
    modal_close(&context->window->open, MODAL_OVERLAY);
}

void toggle_speaker(Context *context) {
    context->window->speaker.is_wanted = !context->window->speaker.is_open;
    window_set_presenting(context->window, context->editor, true);
}

void reset_clock(Context *context) {
    context->window->speaker.seconds = 0;
    context->window->speaker.is_timing = true;
}

/* The value 1 starts it, and 0 skips or ends it. */
void start_or_end_tour(Context *context) {
    if (context->value > 0)
        tour_start(&context->window->tour, context->disk);
    else
        tour_end(&context->window->tour, context->editor);
}

void take_or_wipe_pen(Context *context) {
    modal_close(&context->window->open, MODAL_WHAT_IF);
    if (context->value > 0)
        modal_toggle(&context->window->open, MODAL_PEN, 1);
    else
        pen_wipe(&context->window->pen);
}

void draw_with_pen(Context *context) {
    WindowState *window = context->window;
    const Rect slide = pointed_layout(window)->slide;
    const aoe_point pointer = window->pointer.at;
    const Phase phase = context->command.phase;
    if (phase == PHASE_RELEASE || slide.w <= 0)
        return;
    const aoe_point at = {(pointer.x - slide.x) / slide.w, (pointer.y - slide.y) / slide.h};
    pen_add(&window->pen, at, phase == PHASE_PRESS);
}

/* The text is its address. */
void open_link(Context *context) {
    Error error;
    if (!host_open_link(context->command.text, &error))
        tell_error(context->message, "No browser opens %.500s: %.200s", context->command.text,
                   error.text);
}
