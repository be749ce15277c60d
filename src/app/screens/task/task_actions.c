/* Actions in a task, and those that choose one. */
#include "app/actions/context.h"
#include "app/screens/task/path_store.h"
#include "app/state/viewport.h"
#include "app/ui/keys.h"

#define PICKING_REACH 30.0 /* canvas units */
#define KEY_STEP 0.0125    /* of the world's side, by which an arrow moves a piece */

/* ---- Choosing ---- */

void open_practice(Context *context) {
    WindowState *window = context->window;
    if (watched_slide(&window->homework, context->editor) > 0) {
        context->next = do_action(ACTION_BACK_TO_TALK, 0);
        return;
    }
    if (!is_practising(window))
        window->open.count = 0;
    modal_open(&window->open, MODAL_PRACTICE, 1);
    window->base.scroll = 0;
    window->shows_hint = false;
    path_load(&window->practice, &context->disk->backups);
}

static void choose(Context *context, PathTask task) {
    context->window->practice.task = task;
    context->next = do_action(ACTION_PRACTISE, 0);
}

void choose_path_task(Context *context) {
    choose(context, path_task((uint32_t)clamped(context->value, 0, path_length() - 1)));
}

void choose_task_kind(Context *context) {
    PathTask task = {{.kind = (TaskKind)context->value}, context->window->practice.task.detector};
    if (!task_suits(task.choice.kind, task.detector))
        task.detector = settings_default().detector;
    choose(context, task);
}

void choose_task_detector(Context *context) {
    PathTask task = {{.kind = context->window->practice.task.choice.kind},
                     (uint32_t)context->value};
    if (puzzle_of(task.choice, task.detector) || !task_suits(task.choice.kind, task.detector))
        task.choice.kind = task_suits(TASK_COMPARED, task.detector) ? TASK_COMPARED : TASK_HIT;
    choose(context, task);
}

/* The value is 1 or -1. A task that is not on the path is followed by another world. */
void go_to_next_task(Context *context) {
    const uint32_t place = place_in_path(context->window->practice.task);
    if (!is_practising(context->window))
        context->next = do_action(ACTION_PAGE, context->value);
    else if (place == path_length())
        context->next = do_action(ACTION_OTHER_WORLD, 0);
    else
        context->next = do_action(ACTION_PATH_TASK,
                                  fmod(place + path_length() + context->value, path_length()));
}

/* An attempt that has been begun has to be submitted first. */
static void try_again(Context *context) {
    Homework *homework = &context->window->homework;
    const SetTask *task = task_on_slide(&homework->tasks, context->live->slide);
    if (!task || is_open_for_moves(context->exercise))
        return;
    if (homework->hand_in.attempts.count >= MAX_ATTEMPTS) {
        tell(context->message, "A homework holds at most 1,000 attempts.");
        return;
    }
    Attempt attempt = new_attempt(homework, task);
    attempt.time = time_after(&homework->hand_in);
    homework_add(homework, &attempt);
    exercise_take_up(context->exercise, homework, task, &attempt);
    context->window->base.scroll = 0;
}

void take_other_world(Context *context) {
    if (is_practising(context->window))
        context->window->practice.seed++;
    else if (context->exercise->is_homework)
        try_again(context);
    else
        context->window->other_worlds++;
}

/* It opens the task's world as a scene, whose steps can be played. */
void watch_task(Context *context) {
    const Exercise *exercise = context->exercise;
    if (!exercise->task || (exercise->is_homework && !shows_feedback(exercise)))
        return;
    Scene scene = {.setup = exercise->task->setup};
    scene.setup.settings.view = VIEW_STEPS;
    scene.setup.settings.steps_of = exercise->task->type->operation;
    if (is_practising(context->window))
        (void)snprintf(scene.setup.settings.words.caption,
                       sizeof scene.setup.settings.words.caption, "%s",
                       "This is the world of your task. The Practice tab leads back to it.");
    editor_open(context->editor, &scene, &(SceneFile){.bundled_name = "task"});
    if (exercise->is_homework)
        context->window->homework.watched_file = context->editor->document.file;
    context->next = do_action(ACTION_PAUSE, 0);
}

/* ---- Working ---- */

/* The options of the step, or the pieces of a puzzle. */
static Picks choices_in(const Exercise *exercise) {
    return exercise->task->puzzle ? first_picks(piece_count(exercise->task))
                                  : exercise->task->steps[exercise->step].options;
}

static aoe_point place_of_choice(const Exercise *exercise, uint32_t choice) {
    const Task *task = exercise->task;
    if (task->puzzle)
        return piece_at(task, choice);
    if (!task->steps[exercise->step].is_of_cells)
        return place_of_entity(&task->world, choice);
    const aoe_bounds bounds = task->structure.cells.at[choice].cell.bounds;
    return (aoe_point){(bounds.min_x + bounds.max_x) / 2, (bounds.min_y + bounds.max_y) / 2};
}

/* The nearest within reach. Of squares that lie inside each other it is the smallest. */
static uint32_t choice_at(const Exercise *exercise, aoe_point point, double reach) {
    const Task *task = exercise->task;
    const TaskStep *step = &task->steps[exercise->step];
    uint32_t found = NO_OPTION;
    uint32_t depth = 0;
    for (Picks rest = choices_in(exercise); rest; rest &= rest - 1) {
        const uint32_t choice = lowest_pick(rest);
        const double distance =
            step->is_of_cells
                ? distance_to_cell(&task->structure.cells.at[choice], point)
                : length_of(minus(vector_of(place_of_choice(exercise, choice)), vector_of(point)));
        const uint32_t own_depth =
            step->is_of_cells ? task->structure.cells.at[choice].cell.depth : 0;
        if (distance < reach || (distance == reach && own_depth > depth)) {
            reach = distance;
            depth = own_depth;
            found = choice;
        }
    }
    return found;
}

void point_in_task(Context *context) {
    Exercise *exercise = context->exercise;
    const Viewport *map = &pointed_layout(context->window)->task_map;
    if (!is_open_for_moves(exercise) || map->area.w <= 0 || context->command.phase == PHASE_RELEASE)
        return;
    const aoe_point at = viewport_to_world(map, context->window->pointer.at);
    const bool has_one_piece = piece_count(exercise->task) == 1;
    const uint32_t choice =
        choice_at(exercise, at, has_one_piece ? INFINITY : PICKING_REACH / map->transform.scale);
    if (context->command.phase == PHASE_PRESS) {
        exercise->cursor = exercise->task->puzzle ? choice : NO_OPTION;
        exercise_pick(exercise, choice);
    }
    if (context->command.phase == PHASE_DRAG || has_one_piece)
        exercise_move_piece(exercise, exercise->cursor, at);
}

/* The value is an option or a piece. */
void pick_in_task(Context *context) {
    Exercise *exercise = context->exercise;
    const uint32_t choice = (uint32_t)context->value;
    if (!is_open_for_moves(exercise) || !(choices_in(exercise) & pick_of(choice)))
        return;
    if (exercise->task->puzzle)
        exercise->cursor = choice;
    exercise_pick(exercise, choice);
}

void pick_none_in_task(Context *context) {
    exercise_pick_none(context->exercise);
}

/* The nearest option that way, where one that lies straight ahead counts as nearer. */
static uint32_t choice_towards(const Exercise *exercise, Vector way) {
    const Vector from = vector_of(place_of_choice(exercise, exercise->cursor));
    uint32_t found = exercise->cursor;
    double least = INFINITY;
    for (Picks rest = choices_in(exercise); rest; rest &= rest - 1) {
        const Vector shift = minus(vector_of(place_of_choice(exercise, lowest_pick(rest))), from);
        const double cost = dot(shift, way) + 2 * fabs(dot(shift, turned(way)));
        if (dot(shift, way) > 0 && cost < least) {
            least = cost;
            found = lowest_pick(rest);
        }
    }
    return found;
}

/* The value is the key. Tab goes through all options in turn. */
void press_arrow_in_task(Context *context) {
    Exercise *exercise = context->exercise;
    const Key key = (Key)context->value;
    const Vector way = {(key == KEY_RIGHT) - (key == KEY_LEFT),
                        (key == KEY_DOWN) - (key == KEY_UP)};
    if (!is_open_for_moves(exercise) || !choices_in(exercise))
        return;
    const Picks later = exercise->cursor == NO_OPTION
                            ? 0
                            : choices_in(exercise) & ~first_picks(exercise->cursor + 1);
    if (exercise->cursor == NO_OPTION || key == KEY_TAB) {
        exercise->cursor = lowest_pick(later ? later : choices_in(exercise));
    } else if (exercise->task->puzzle) {
        const Vector shift = times(way, KEY_STEP * world_side(&exercise->task->setup.world));
        exercise_move_piece(
            exercise, exercise->cursor,
            point_of(plus(vector_of(piece_at(exercise->task, exercise->cursor)), shift)));
    } else {
        exercise->cursor = choice_towards(exercise, way);
    }
}

void answer_task(Context *context) {
    WindowState *window = context->window;
    Exercise *exercise = context->exercise;
    if (!is_open_for_moves(exercise) || (exercise->is_homework && !has_student(&window->homework)))
        return;
    if (step_on_screen(exercise)->options && !exercise->picks && !exercise->picks_none) {
        tell(context->message, may_pick_none(exercise)
                                   ? "Pick on the map first, or press \"None of them\"."
                                   : "Pick on the map first.");
        return;
    }
    if (exercise->is_homework && exercise->task->puzzle && exercise->moves.place_count == 0) {
        tell(context->message, "Drag on the map first.");
        return;
    }
    exercise_answer(exercise);
    window->base.scroll = 0;
    const uint32_t place = place_in_path(window->practice.task);
    if (is_practising(window) && !is_open_for_moves(exercise) && place < path_length())
        window->practice.done |= 1U << place;
    if (is_practising(window) && !is_open_for_moves(exercise))
        path_store(&window->practice, &context->disk->backups, context->message);
}

/* After the finished picture comes the first step again. Its button takes the place of Submit, on
 * which a double click must leave the explanation. */
void review_task(Context *context) {
    Exercise *exercise = context->exercise;
    const bool is_slip = exercise->is_just_answered && context->window->pointer.clicks > 1;
    exercise->is_just_answered = false;
    if (shows_feedback(exercise) && !is_slip)
        exercise_review(exercise, (exercise->step + 1) % (exercise->task->step_count + 1));
}
