#include "app/workbench/status_line.h"

#include "app/parts/figures/empty_result.h"
#include "app/parts/figures/figures.h"
#include "app/parts/map/tokens.h"
#include "app/ui/bar.h"
#include "student/student_program.h"

typedef struct {
    Error words; /* empty if there is no message */
    Colour colour;
    Bar buttons;
    double share; /* of a job that is done */
    bool is_hint; /* it has no surface of its own */
} StatusMessage;

static bool find_program_failure(const Frame *frame, Error *words) {
    const uint32_t shown = shown_detectors(frame->settings) & separate_detectors();
    const QueryRecord *record = shown ? found_by(frame->result, nth_bit(shown, 0)) : NULL;
    if (!record ||
        (record->status != AOE_ERROR_WORK && frame->result->step_status != AOE_ERROR_WORK))
        return false;
    const Failure failure = student_program_failure();
    if (failure.kind == FAILURE_NONE)
        return false;
    error_set(words, "%s %.900s. Saving your file starts it again.", record->info->title,
              failure.words.text);
    return true;
}

/* Why something on screen has no answer. */
static bool find_failure(const Frame *frame, Error *words) {
    if (find_program_failure(frame, words))
        return true;
    const aoe_status step = frame->result->step_status;
    if (step != AOE_OK) {
        const char *cause =
            step == AOE_ERROR_WORK ? "takes over 120 million comparisons" : "runs out of memory";
        error_set(
            words,
            "Skipped: one frame of this world %s with %s. Try another detector, or fewer entities.",
            cause, detector_info(frame->settings->detector)->title);
        return true;
    }
    for (uint32_t detector = 0; detector < detector_count(); detector++) {
        const QueryRecord *record = shown_detectors(frame->settings) >> detector & 1
                                        ? found_by(frame->result, detector)
                                        : NULL;
        if (!record || (record->status == AOE_OK && !(record->keeps_log && record->is_log_cut)))
            continue;
        const char *cause = record->status == AOE_ERROR_WORK ? "is skipped: too many comparisons"
                                                             : "is skipped: out of memory";
        error_set(words, "%s %s.", record->info->title,
                  record->status == AOE_OK ? "takes too many steps to show: use fewer entities"
                                           : cause);
        return true;
    }
    return false;
}

static void find_live_message(const Ui *ui, const Frame *frame, const Status *status,
                              StatusMessage *message) {
    const Theme *theme = ui->theme;
    if (notice_is_shown(&frame->window->notice)) {
        message->words = frame->window->notice.message.words;
        message->colour = frame->window->notice.message.is_error ? theme->hit : theme->text;
        bar_add(&message->buttons, "×", do_action(ACTION_CLOSE, 0), false);
    } else if (status->progress.task) {
        error_set(&message->words, "%s", status->progress.task);
        message->share = status->progress.share;
    } else if (status->question.kind != QUESTION_NONE) {
        message->words = status->question.words;
        message->colour = theme->tested;
        bar_add(&message->buttons, status->question.yes, do_action(ACTION_ANSWER, 1), true);
        bar_add(&message->buttons, status->question.no, do_action(ACTION_ANSWER, 0), false);
    } else if (draws_polygon(frame->window)) {
        error_set(
            &message->words, "%s",
            by_device(ui, "Click each corner. Enter, or a click on the first, closes the polygon.",
                      "Tap each corner."));
        bar_add(&message->buttons, "Close polygon", do_action(ACTION_POLYGON, 0), true);
    } else if (status->is_touring) {
        error_set(&message->words, "%s",
                  by_device(ui, "PageDown goes on, and Esc ends the tour.", "This is the tour."));
        if (!ui->is_touch) /* the page then has arrows of its own */
            bar_add(&message->buttons, "Next", do_action(ACTION_PAGE, 1), true);
        bar_add(&message->buttons, "End the tour", do_action(ACTION_TOUR, 0), false);
    } else if (status->lacks_backup && !ui->is_for_room) {
        error_set(&message->words, "Your edits are not backed up. Ctrl+S saves them.");
        message->colour = theme->hit;
    }
}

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

/* Buttons that would leave the words less than half of the width go under them. */
static void draw_message(const Ui *ui, const StatusMessage *message, Rect *area) {
    const TextStyle style =
        message->is_hint ? plain(TEXT_SMALL, message->colour) : bold(TEXT_BODY, message->colour);
    const float beside = buttons_width(ui, &message->buttons);
    const bool are_below = beside > area->w / 2;
    const float padding = message->is_hint ? 0 : MARGIN;
    const float width = area->w - (are_below ? 0 : beside) - 2 * padding;
    const float lines =
        fminf(ui_paragraph_height(ui, width, style, message->words.text), area->h / 3);
    const float least = message->is_hint && message->buttons.count == 0 ? 0 : ui->control_height;
    Rect strip = cut_bottom(area, are_below ? lines + GAP + least : fmaxf(lines + GAP, least));
    if (!message->is_hint)
        canvas_rect(ui->canvas, strip, CORNER, ui->theme->panel);
    if (message->share > 0)
        ui_meter(ui, (Rect){strip.x + MARGIN, strip.y + strip.h - 4, width, 4}, message->share,
                 ui->theme->good);
    Rect row = are_below ? cut_bottom(&strip, least) : strip;
    draw_buttons(ui, &message->buttons, &row);
    Rect words = {strip.x + padding, strip.y + (strip.h - lines) / 2, width, lines};
    ui_paragraph_within(ui, &words, style, message->words.text, lines);
    cut_bottom(area, message->is_hint ? 0 : GAP);
}

static const char *hint_for(const Ui *ui, const Frame *frame) {
    const Settings *settings = frame->settings;
    const ModeWords *words = &mode_of(settings)->words;
    if (modal_of(&frame->window->open, MODAL_FOCUS) && !typed_subject(frame->window))
        return "Tab and the arrows move. Enter presses. Esc ends this.";
    if (frame->is_editable && typed_subject(frame->window))
        return by_device(ui, "Esc, or a click elsewhere, ends the typing.",
                         "A tap elsewhere ends the typing.");
    if (frame->is_editable)
        return by_device(ui, "Click words or a letter to type. A click on the map places the cast.",
                         "Tap words to type, or the map to place the cast.");
    if (words->hint && shows_map(settings) && !frame->tools->is_pinned)
        return by_device(ui, words->hint, words->touch_hint);
    const ToolType *tool = tool_type(frame->tools->tool);
    const char *hint = tool->hint ? tool->hint(ui, frame) : NULL;
    if (hint)
        return hint;
    return frame->screen->hint ? frame->screen->hint(ui, frame) : "";
}

/* The legend, the hint and the frame rate. An upright phone gives the hint a row of its own. */
static void draw_quiet_line(const Ui *ui, const Frame *frame, const Status *status,
                            const char *hint, Rect *area) {
    const ScreenType *screen = frame->screen;
    const bool has_legend = shows_map(frame->settings) && !frame->is_editable &&
                            is_search(operation_of(frame->settings));
    StatusMessage offer = {.colour = ui->theme->text, .is_hint = true};
    error_set(&offer.words, "%s", hint);
    const bool offers_tour =
        status->offers_tour && screen->lists_detectors && screen->lists_detectors(frame);
    if (offers_tour)
        bar_add(&offer.buttons, "Take the tour", do_action(ACTION_TOUR, 1), true);
    const bool has_own_row = ui->is_upright && (!screen->is_tall || !has_legend);
    if (has_own_row && (hint[0] || offers_tour))
        draw_message(ui, &offer, area);
    if (is_small(ui) && !shows_map(frame->settings))
        return;

    const bool has_buttons = offers_tour && !has_own_row;
    Rect strip = cut_bottom(area, is_small(ui) && !has_buttons ? 24 : ui->control_height);
    cut_bottom(area, is_small(ui) ? 2 : 4);
    if (ui->is_live && !is_small(ui)) {
        const Label rate = status->frames_per_second > 0
                               ? label("%.0f fps", status->frames_per_second)
                               : label("– fps");
        ui_text(ui, cut_right(&strip, 80), aligned(mono(TEXT_SMALL, ui->theme->muted), ALIGN_RIGHT),
                rate.text);
    }
    if (has_buttons)
        draw_buttons(ui, &offer.buttons, &strip);
    if (plan_of(frame->settings).times_casts)
        cut_right(&strip, draw_machine_load(ui, load_of(frame->result), strip));
    if (has_legend)
        cut_left(&strip, draw_legend(ui, frame->result->setup, strip));
    const TextStyle style = aligned(plain(TEXT_BODY, ui->theme->text), ALIGN_CENTRE);
    if (!has_own_row && ui_width(ui, style, hint) < strip.w)
        ui_text(ui, strip, style, hint);
}

void draw_status_line(const Ui *ui, const Frame *frame, const Status *status, Rect *area) {
    StatusMessage message = {.colour = ui->theme->text};
    if (ui->is_live)
        find_live_message(ui, frame, status, &message);
    if (!message.words.text[0] && find_failure(frame, &message.words))
        message.colour = ui->theme->tested;
    const EmptyResult empty =
        frame->screen->covers_page ? (EmptyResult){0} : why_empty(frame->result);
    if (!message.words.text[0] && empty.is_lasting) {
        error_set(&message.words, "%s", empty.reason);
        if (empty.needs_radii && ui->is_live)
            bar_add(&message.buttons, "Give them a radius", do_set(FIELD_SIZES, SIZES_EQUAL), true);
    }
    if (message.words.text[0])
        draw_message(ui, &message, area);
    if (message.words.text[0] || ui->is_for_room)
        return;

    const bool needs_hint = frame->is_editable || frame->tools->is_pinned ||
                            frame->slide->scene->holds_cast ||
                            tool_type(frame->tools->tool)->edits || frame->screen->hint;
    const char *hint = empty.reason && !needs_hint ? empty.reason : hint_for(ui, frame);
    draw_quiet_line(ui, frame, status, ui->is_live ? hint : "", area);
}
