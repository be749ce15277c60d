#include "app/screens/task/task_keys.h"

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

static Command command_for(const Exercise *exercise, Key key) {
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

bool task_press_key(const LiveSlide *slide, Key key, Modifiers modifiers, bool is_repeat,
                    Command *command) {
    if (!when_task(&(ActionScope){.slide = slide}) || modifiers & WITH_CTRL)
        return false;
    const Exercise *exercise = exercise_of(slide);
    const Command asked = command_for(exercise, key);
    if (!is_repeat || asked.action == ACTION_TASK_ARROW)
        *command = asked;
    /* A student types letters to pick, and one that names no entity must do nothing. */
    return asked.action != ACTION_NONE || (exercise->is_homework && key <= LAST_CHARACTER);
}
