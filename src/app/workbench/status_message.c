#include "app/workbench/status_message.h"

#include "app/parts/figures/empty_result.h"
#include "student/student_program.h"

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
            step == AOE_ERROR_WORK ? "takes over 120 million tests" : "runs out of memory";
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

static EmptyResult empty_result_of(const Frame *frame) {
    return frame->screen->covers_page ? (EmptyResult){0} : why_empty(frame->result);
}

StatusMessage status_message_of(const Ui *ui, const Frame *frame) {
    StatusMessage message = {.colour = ui->theme->text};
    if (ui->is_live)
        find_live_message(ui, frame, &frame->status, &message);
    if (!message.words.text[0] && find_failure(frame, &message.words))
        message.colour = ui->theme->tested;
    const EmptyResult empty = empty_result_of(frame);
    if (!message.words.text[0] && empty.is_lasting) {
        error_set(&message.words, "%s", empty.reason);
        if (empty.needs_radii && ui->is_live)
            bar_add(&message.buttons, "Give them a radius", do_set(FIELD_SIZES, SIZES_EQUAL), true);
    }
    return message;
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

const char *status_hint_of(const Ui *ui, const Frame *frame) {
    if (!ui->is_live || is_presented(frame) || frame->screen->covers_page)
        return "";
    const bool needs_hint = frame->is_editable || frame->tools->is_pinned ||
                            frame->slide->scene->holds_cast ||
                            tool_type(frame->tools->tool)->edits || frame->screen->hint;
    const char *reason = empty_result_of(frame).reason;
    return reason && !needs_hint ? reason : hint_for(ui, frame);
}
