#include "app/screens/task/task_keys.h"

#include "app/shell/dispatch.h"
#include "app/shell/focus_keys.h"

/* The entity whose name is this letter, or NO_ID. */
static aoe_id entity_for(const Task *task, Key key) {
    const char letter[] = {(char)(key < 0x80 ? key : 0), '\0'};
    for (aoe_id id = 0; id < task->world.count; id++)
        if (same_ignoring_case(name_in(task, id).text, letter))
            return id;
    return NO_ID;
}

static Command command_while_open(const Exercise *exercise, Key key) {
    const aoe_id entity = entity_for(exercise->task, key);
    if (key == KEY_ENTER)
        return do_action(ACTION_TASK_ANSWER, 0);
    if (key == '0' && may_pick_none(exercise))
        return do_action(ACTION_TASK_NONE, 0);
    if (key == ' ')
        return do_action(ACTION_TASK_PICK, exercise->cursor);
    if (key == KEY_LEFT || key == KEY_RIGHT || key == KEY_UP || key == KEY_DOWN || key == KEY_TAB)
        return do_action(ACTION_TASK_ARROW, key);
    if (entity != NO_ID && !step_on_screen(exercise)->is_of_cells)
        return do_action(ACTION_TASK_PICK, entity);
    return do_nothing();
}

static Command command_for(const App *app, Key key) {
    const Exercise *exercise = &app->slide.exercise;
    if (key == KEY_PAGE_DOWN || key == KEY_PAGE_UP)
        return do_action(ACTION_TASK_NEXT, key == KEY_PAGE_DOWN ? 1 : -1);
    if (is_open_for_moves(exercise))
        return command_while_open(exercise, key);
    if (key == ' ')
        return do_action(ACTION_TASK_REVIEW, 0);
    if (key == 'r' && exercise->is_homework)
        return do_action(ACTION_OTHER_WORLD, 0);
    return key == KEY_ENTER ? do_action(ACTION_TASK_NEXT, 1) : do_nothing();
}

bool task_press_key(App *app, Keystroke stroke, bool is_repeat) {
    const WindowState *window = &app->window;
    const ActionScope scope = app_scope(app);
    if (!when_task(&scope) || focus_has_keys(window) || window->look.is_blank ||
        stroke.modifiers & WITH_CTRL)
        return false;
    const Command command = command_for(app, stroke.key);
    const bool only_moves = command.action == ACTION_TASK_ARROW;
    if (!is_repeat || only_moves)
        run_command(app, command);
    /* A student types letters to pick, and one that names no entity must do nothing. */
    if (app->slide.exercise.is_homework && stroke.key <= LAST_CHARACTER)
        return true;
    /* In the Practice tab, a key of the sandbox would act on what is out of sight. */
    const bool is_for_window = stroke.key == KEY_ESCAPE || stroke.key == KEY_F1 ||
                               stroke.key == KEY_F2 || stroke.key == KEY_F11;
    return command.action != ACTION_NONE || (is_practising(window) && !is_for_window);
}
