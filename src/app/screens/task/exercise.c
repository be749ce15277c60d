#include "app/screens/task/exercise.h"

#include <string.h>

Pseudocode code_of_task(const Task *task) {
    const DetectorInfo *info = task->structure.info;
    return is_sought(&task->world.cast) ? seek_pseudocode_of(info)
                                        : pseudocode_of(info, task->type->operation, false);
}

/* A detector spares entities by testing cells, by never coming to them, or by ending a scan. Where
 * it lacks one of these, the next stands in. */
uint32_t line_for_event(const Pseudocode *code, EventKind event) {
    const EventKind wanted[] = {event, EVENT_SKIP, EVENT_OMIT, EVENT_SCAN};
    for (uint32_t i = 0; i < COUNT_OF(wanted); i++)
        if (line_causing(code, wanted[i]) < code->count)
            return line_causing(code, wanted[i]);
    return MAX_CODE_LINES;
}

Label puzzle_figures(const Task *task) {
    const Goal *goal = &task->puzzle->goal;
    const Search *search = &task->search;
    const Label work = goal->least_visits > 0
                           ? counted(search->visited, "node visited", "nodes visited")
                           : counted(search->comparisons, "comparison", "comparisons");
    const Label hits = counted(count_picks(search->hits), "hit", "hits");
    if (!goal->rival)
        return label("%s and %s.", hits.text, work.text);
    return label("%s and %s, against %s in the other detector.", hits.text, work.text,
                 grouped(task->rival_search.comparisons).text);
}

static Label others_of(Picks extra, Picks missing) {
    const Label too_many = count_picks(extra) == 1
                               ? label("One other should not be picked.")
                               : label("%u others should not be picked.", count_picks(extra));
    const Label too_few = count_picks(missing) == 1
                              ? label("One other is missing.")
                              : label("%u others are missing.", count_picks(missing));
    return label("%s%s%s", extra ? too_many.text : "", extra && missing ? " " : "",
                 missing ? too_few.text : "");
}

static Mistake mistake_in(const Task *task, const TaskStep *step, Picks picks) {
    if (is_right(task, step, picks))
        return (Mistake){.option = NO_OPTION};
    if (task->puzzle)
        return (Mistake){.heading = {"The goal does not hold"},
                         .reason = {.sentence = label("%s", unmet_part(task).sentence),
                                    .event = unmet_part(task).event},
                         .option = NO_OPTION};
    const Picks rest = step->options & ~step->answer;
    const bool means_rest =
        step->accepts_rest && count_picks(picks ^ rest) < count_picks(picks ^ step->answer);
    const Picks answer = means_rest ? rest : step->answer;
    const Picks extra = picks & ~answer;
    const Picks missing = answer & ~picks;
    const uint32_t option = lowest_pick(extra ? extra : missing);
    const Label heading =
        step->is_of_cells
            ? label(extra ? "Not this %s" : "You left out this %s", cell_word_of(&task->structure))
            : label(extra ? "Not %s" : "You left out %s", name_in(task, option).text);
    return (Mistake){
        .heading = heading,
        .others = step->is_single ? (Label){""}
                                  : others_of(extra & ~pick_of(option), missing & ~pick_of(option)),
        .reason = task->type->reason(task, step, option),
        .option = option};
}

void exercise_review(Exercise *exercise, uint32_t step) {
    exercise->step = step;
    const TaskStep *shown = step_on_screen(exercise);
    exercise->picks = shown ? exercise->moves.answers[step] & shown->options : 0;
    exercise->mistake = shown && !exercise->hides_feedback
                            ? mistake_in(exercise->task, shown, exercise->picks)
                            : (Mistake){.option = NO_OPTION};
    exercise->cursor = NO_OPTION;
}

/* Goes on to the next step, or after the last to the first that was wrong. Without feedback the
 * last stays on screen. */
static void go_on(Exercise *exercise) {
    Task *task = exercise->task;
    exercise->share = task_share(task, &exercise->moves);
    exercise->picks_none = false;
    if (is_finished(task, &exercise->moves)) {
        uint32_t step = 0;
        while (step < task->step_count &&
               is_right(task, &task->steps[step], exercise->moves.answers[step]))
            step++;
        exercise_review(exercise, exercise->hides_feedback ? task->step_count - 1 : step);
        return;
    }
    exercise->step = exercise->moves.answered;
    exercise->picks = 0;
    exercise->cursor = NO_OPTION;
    exercise->mistake = (Mistake){.option = NO_OPTION};
}

static void make_task(Exercise *exercise, const TaskSpec *spec) {
    exercise->id = spec->id;
    exercise->seed = spec->seed;
    exercise->task = task_make(spec, &exercise->error);
    if (exercise->task)
        go_on(exercise);
}

void exercise_begin(Exercise *exercise, const TaskSpec *spec) {
    exercise_free(exercise);
    *exercise = (Exercise){0};
    make_task(exercise, spec);
}

void exercise_take_up(Exercise *exercise, const Homework *homework, const SetTask *task,
                      const Attempt *attempt) {
    const TaskSpec spec = spec_of_attempt(task, &homework->hand_in.student, attempt);
    exercise_free(exercise);
    *exercise = (Exercise){.is_homework = true,
                           .hides_feedback = hides_feedback(homework, task),
                           .attempt = *attempt,
                           .moves = attempt->moves};
    make_task(exercise, &spec);
    if (is_open_for_moves(exercise))
        exercise->picks = attempt->picks & step_on_screen(exercise)->options;
}

void exercise_note_attempt(Exercise *exercise, Homework *homework) {
    Attempt *attempt = &exercise->attempt;
    const TaskMoves *moves = &exercise->moves;
    if (!exercise->is_homework || !exercise->task || !attempt->is_draft)
        return;
    const bool is_unchanged =
        moves->answered == attempt->moves.answered && exercise->picks == attempt->picks &&
        memcmp(moves->places, attempt->moves.places, moves->place_count * sizeof(aoe_point)) == 0;
    if (is_unchanged)
        return;
    attempt->moves = *moves;
    attempt->is_draft = is_open_for_moves(exercise);
    attempt->picks = attempt->is_draft ? exercise->picks : 0;
    attempt->time = time_after(&homework->hand_in);
    attempt->is_marked = false;
    homework_add(homework, attempt);
}

void exercise_free(Exercise *exercise) {
    task_free(exercise->task);
    exercise->task = NULL;
}

bool may_pick_none(const Exercise *exercise) {
    return is_open_for_moves(exercise) && step_on_screen(exercise)->options &&
           !step_on_screen(exercise)->is_single;
}

void exercise_pick_none(Exercise *exercise) {
    if (!may_pick_none(exercise))
        return;
    exercise->picks_none = !exercise->picks_none;
    exercise->picks = 0;
}

void exercise_pick(Exercise *exercise, uint32_t option) {
    if (!is_open_for_moves(exercise) || !(step_on_screen(exercise)->options & pick_of(option)))
        return;
    exercise->picks_none = false;
    exercise->picks =
        step_on_screen(exercise)->is_single ? pick_of(option) : exercise->picks ^ pick_of(option);
    if (step_on_screen(exercise)->is_single || option == exercise->mistake.option)
        exercise->mistake = (Mistake){.option = NO_OPTION};
}

void exercise_move_piece(Exercise *exercise, uint32_t piece, aoe_point place) {
    TaskMoves *moves = &exercise->moves;
    if (!is_open_for_moves(exercise) || piece >= piece_count(exercise->task))
        return;
    moves->place_count = piece_count(exercise->task);
    for (uint32_t i = 0; i < moves->place_count; i++)
        moves->places[i] = i == piece ? place : piece_at(exercise->task, i);
    task_move_pieces(exercise->task, moves->places);
    exercise->mistake = (Mistake){.option = NO_OPTION};
}

void exercise_answer(Exercise *exercise) {
    if (!is_open_for_moves(exercise))
        return;
    const TaskStep *step = step_on_screen(exercise);
    if (!exercise->is_homework && !is_right(exercise->task, step, exercise->picks)) {
        exercise->mistake = mistake_in(exercise->task, step, exercise->picks);
        return;
    }
    exercise->moves.answers[exercise->moves.answered++] = exercise->picks;
    exercise->is_just_answered = true;
    go_on(exercise);
}

void exercise_show_key(Exercise *exercise) {
    Task *task = exercise->task;
    if (!task)
        return;
    if (task->has_solution)
        task_move_pieces(task, task->solution);
    exercise->shows_key = true;
    exercise_review(exercise, task->step_count);
}
