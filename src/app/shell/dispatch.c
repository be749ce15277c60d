#include "app/shell/dispatch.h"

#include "app/actions/upkeep.h"
#include "app/screens/task/homework/homework_store.h"

#define RUN_SECONDS 0.7 /* between two commands of a run that is one gesture */

enum { LOG_TIMEOUT_US = 25000 };

/* Returns the command that is to follow. */
static Command carry_out(App *app, Command command, Message *message) {
    const Action *action = action_of(command.action);
    LiveScene *live = &app->editor.live;
    Context context = {.command = command,
                       .value = command.value,
                       .argument = action->argument,
                       .scope = app_scope(app),
                       .editor = &app->editor,
                       .live = live,
                       .setup = &live->setup,
                       .settings = &live->setup.settings,
                       .disk = &app->disk,
                       .export = &app->export,
                       .slide = &app->slide,
                       .playback = &app->slide.playback,
                       .exercise = &app->slide.exercise,
                       .window = &app->window,
                       .message = message};
    if (is_offered(command, &context.scope, message))
        action->handler(&context);
    return context.next;
}

/* A second key may come before the next frame, and must find the steps that it acts on. */
static void catch_up_with_steps(App *app) {
    if (is_replaying(&app_setup(app)->settings) || app->slide.playback.replayed)
        app_advance(app, 0, LOG_TIMEOUT_US);
    app->slide.playback.starts_at_end = false;
}

static void number_gesture(Gesture *gesture, Command command, bool is_dragging) {
    const bool runs_on = gesture->seconds_left > 0 && command.action == gesture->action;
    if (!is_dragging && !runs_on)
        gesture->number++;
    gesture->action = command.action;
    gesture->seconds_left = action_of(command.action)->comes_in_runs ? RUN_SECONDS : 0;
}

/* A piece that is being dragged is noted when it is let go. */
static void keep_homework(App *app, Message *message) {
    Homework *homework = &app->window.homework;
    if (has_student(homework) && app->window.pointer.drag == DRAG_NONE)
        exercise_note_attempt(&app->slide.exercise, homework);
    if (homework->has_news)
        (void)homework_sync(homework, &app->disk.backups, message);
}

void run_command(App *app, Command command) {
    WindowState *window = &app->window;
    if (command.action == ACTION_NONE)
        return;
    app_follow_editor(app);
    app->editor.live.hover.is_on &= action_of(command.action)->is_passing;
    if (!action_of(command.action)->is_passing)
        number_gesture(&window->gesture, command, window->pointer.drag != DRAG_NONE);
    Message message = {0};

    Document unedited = document_copy(&app->editor.document);
    const uint32_t version = latest_version();
    while (command.action != ACTION_NONE) {
        if (action_of(command.action)->needs_steps)
            catch_up_with_steps(app);
        command = carry_out(app, command, &message);
        if (app->editor.changes != 0)
            modal_close(&window->open, MODAL_PRACTICE); /* it makes way for the scene behind it */
        /* Any other view builds the structure afresh, and the next insert starts from that. */
        if (app->editor.changes != 0 && operation_of(&app_setup(app)->settings) != OPERATION_INSERT)
            app->editor.live.setup.settings.inserted = 0;
        editor_store_changes(&app->editor, window->gesture.number);
        separate_new_twins(&app->editor, &unedited, version);
        keep_homework(app, &message);
        app_follow_editor(app);
    }
    document_free(&unedited);

    notice_show(&window->notice, &message);
}
