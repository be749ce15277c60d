#include "app/shell/dispatch.h"

#define RUN_SECONDS 0.7 /* between two commands of a run that is one gesture */

enum { LOG_TIMEOUT_US = 25000 };

/* Nothing is reported of a screen that does not show the experiment, nor of its making way. */
static void note_what_changed(const Context *context, const Trial *before,
                              const ScreenType *screen) {
    WindowState *window = context->window;
    LastChange *change = &window->last_change;
    LiveScene *live = context->live;
    note_change(change, before, live, window->gesture.number);
    change->is_known &= !screen->begin_what_if;
    window->is_screen_replaced =
        screen->begin_what_if && screen != screen_of(context->settings) && asks_what_if(window);
    if (!change->is_known || !live->is_presenting)
        return;
    window->notice.seconds_left = 0;
    live->is_aimed = true; /* off its path, the cast is the same before and after */
}

static void store_changes(Context *context) {
    modal_close(&context->window->open, MODAL_SCREEN); /* the changed page must be seen */
    for (ScreenId id = 0; id < SCREENS; id++)
        if (screen_type(id)->finish_edit)
            screen_type(id)->finish_edit(context);
    editor_store_changes(context->editor, context->window->gesture.number);
}

/* Returns the command that is to follow. */
static Command carry_out(App *app, Command command, Message *message) {
    const Action *action = action_of(command.action);
    Context context = app_context(app, message);
    context.command = command;
    context.value = command.value;
    context.argument = action->argument;
    const ScreenType *screen = screen_of(context.settings);
    const Trial before = trial_of(context.live, &app->slide.simulation.result);
    if (is_offered(command, &context.scope, message))
        action->handler(&context);
    if (app->editor.changes != 0) {
        store_changes(&context);
        note_what_changed(&context, &before, screen);
    }
    for (ScreenId id = 0; id < SCREENS; id++)
        if (screen_type(id)->after_action)
            screen_type(id)->after_action(&context);
    /* Controls that are closed unused leave the slide as it was. */
    if (app->window.is_screen_replaced && !asks_what_if(&app->window)) {
        app->window.is_screen_replaced = false;
        return do_action(ACTION_PUT_BACK, 0);
    }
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

void run_command(App *app, Command command) {
    WindowState *window = &app->window;
    if (command.action == ACTION_NONE)
        return;
    app_follow_editor(app);
    app->editor.live.hover.is_on &= action_of(command.action)->is_passing;
    if (!action_of(command.action)->is_passing)
        number_gesture(&window->gesture, command, window->pointer.drag != DRAG_NONE);
    Message message = {0};

    while (command.action != ACTION_NONE) {
        if (action_of(command.action)->needs_steps)
            catch_up_with_steps(app);
        command = carry_out(app, command, &message);
        app_follow_editor(app);
    }

    notice_show(&window->notice, &message);
}
