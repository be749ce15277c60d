/* Actions on files. They only ask, and the disk's jobs do the work. */
#include "app/actions/action_table.h"
#include "app/state/question.h"

void save_scene(Context *context) {
    disk_save(context->disk, context->editor, "");
}

/* The value is a PictureUse, should it be a picture. */
void open_path(Context *context) {
    const char *path = context->command.text;
    for (ActionId id = 0; id < ACTIONS; id++) {
        if (action_of(id)->opens && has_extension(path, action_of(id)->opens)) {
            context->next = do_with_text(id, path);
            return;
        }
    }
    if (is_image_name(path))
        disk_open_picture(context->disk, path, (PictureUse)context->value);
    else
        disk_open(context->disk, context->editor, path);
}

void open_bundled(Context *context) {
    modal_close(&context->window->open, MODAL_OVERLAY);
    opening_request(&context->disk->opening, OPEN_BUNDLED, bundled_name((uint32_t)context->value));
}

void open_recent(Context *context) {
    const FilePicker *picker = &context->disk->picker;
    if (context->value >= picker->recent_count)
        return;
    const Path path = picker->recent[(uint32_t)context->value];
    modal_close(&context->window->open, MODAL_OVERLAY);
    disk_open(context->disk, context->editor, path.text);
}

void open_worst_case(Context *context) {
    const WorstCase *worst = detector_info((uint32_t)context->value)->worst_case;
    if (worst)
        opening_request(&context->disk->opening, OPEN_BUNDLED, worst->name);
}

/* From nothing, or with the value 1 from the lecture. */
void open_new_talk(Context *context) {
    opening_request(&context->disk->opening, OPEN_TO_EDIT,
                    context->value > 0 ? "lecture" : "new-talk");
}

static void discard_offer(Context *context) {
    Backups *backups = &context->disk->backups;
    if (!backups_discard_offer(backups))
        tell(context->message, "Another window has taken those edits.");
    backups_offer_next(backups, editor_file(context->editor));
}

/* The value 1 is the first button, and 0 the second. */
void answer_question(Context *context) {
    Disk *disk = context->disk;
    const SceneFile *file = editor_file(context->editor);
    const bool is_yes = context->value > 0;
    const QuestionKind kind = question_of(disk, context->editor).kind;
    switch (kind) {
    case QUESTION_QUIT:
        disk->asks_to_quit = false;
        context->next = is_yes ? do_action(ACTION_QUIT, 1) : do_action(ACTION_SAVE_AS, 0);
        break;
    case QUESTION_CONFLICT:
        disk->watch.asks_of_conflict = false;
        if (is_yes)
            opening_request_with(&disk->opening, OPEN_AGAIN, file->path, &file->options);
        else
            context->next = do_action(ACTION_SAVE_AS, 0);
        break;
    case QUESTION_RESTORE:
        if (is_yes)
            disk_restore(disk, context->message);
        else
            discard_offer(context);
        break;
    case QUESTION_GIANTS:
    case QUESTION_EMPTY_MAP:
        disk->has_answered_on_map = !is_yes;
        if (is_yes)
            context->next = do_action(kind == QUESTION_GIANTS ? ACTION_GIANTS : ACTION_SCATTER, 1);
        break;
    case QUESTION_NONE:
        break;
    }
}

/* With the value 1, also if that loses work. */
void quit(Context *context) {
    context->window->notice.seconds_left = 0;
    context->window->wants_quit |=
        context->value > 0 || disk_may_quit(context->disk, context->editor, context->message);
}
