/* Actions in a task. */
#include "app/screens/task/task_state.h"
#include "app/state/viewport.h"
#include "app/ui/keys.h"

#define PICKING_REACH 30.0 /* canvas units */
#define KEY_STEP 0.0125    /* of the world's side, by which an arrow moves a piece */

bool when_task(const ActionScope *scope) {
    const LiveSlide *slide = scope->slide;
    return is_practising(slide) ||
           (task_state(slide)->source && !live_is_slide_in_edit(slide->scene));
}

/* ---- Going on ---- */

/* The value is 1 or -1. */
void go_to_next_task(Context *context) {
    task_state(context->slide)->source->go_on(context);
}

void take_other_world(Context *context) {
    task_state(context->slide)->source->take_other_world(context);
}

/* It opens the task's world as a scene, whose steps can be played. */
void watch_task(Context *context) {
    const Exercise *exercise = exercise_of(context->slide);
    if (!exercise->task || (exercise->is_homework && !shows_feedback(exercise)))
        return;
    Scene scene = {.setup = exercise->task->setup};
    scene.setup.settings.speaks_of = 0; /* its caption only leads back */
    scene.setup.settings.view = VIEW_STEPS;
    scene.setup.settings.steps_of = exercise->task->type->operation;
    const TaskSource *source = task_state(context->slide)->source;
    if (source->watched_caption)
        (void)snprintf(scene.setup.settings.words.caption,
                       sizeof scene.setup.settings.words.caption, "%s", source->watched_caption);
    editor_open(context->editor, &scene, &(SceneFile){.bundled_name = "task"});
    if (source->note_watched)
        source->note_watched(context);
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
    Exercise *exercise = exercise_of(context->slide);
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
    Exercise *exercise = exercise_of(context->slide);
    const uint32_t choice = (uint32_t)context->value;
    if (!is_open_for_moves(exercise) || !(choices_in(exercise) & pick_of(choice)))
        return;
    if (exercise->task->puzzle)
        exercise->cursor = choice;
    exercise_pick(exercise, choice);
}

void pick_none_in_task(Context *context) {
    exercise_pick_none(exercise_of(context->slide));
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
    Exercise *exercise = exercise_of(context->slide);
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
    Exercise *exercise = exercise_of(context->slide);
    if (!is_open_for_moves(exercise) ||
        (exercise->is_homework && !has_student(homework_of(context->slide))))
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
    const TaskSource *source = task_state(context->slide)->source;
    if (!is_open_for_moves(exercise) && source->note_finished)
        source->note_finished(context);
}

/* After the finished picture comes the first step again. Its button takes the place of Submit, on
 * which a double click must leave the explanation. */
void review_task(Context *context) {
    Exercise *exercise = exercise_of(context->slide);
    const bool is_slip = exercise->is_just_answered && context->window->pointer.clicks > 1;
    exercise->is_just_answered = false;
    if (shows_feedback(exercise) && !is_slip)
        exercise_review(exercise, (exercise->step + 1) % (exercise->task->step_count + 1));
}
