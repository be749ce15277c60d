/* A task, as text for a screen reader. */
#include "app/screens/task/task_view.h"

static void speak_exercise(const Exercise *exercise, SpokenText *spoken) {
    const Task *task = exercise->task;
    const TaskStep *step = step_on_screen(exercise);
    const Prompt prompt = task->type->prompt(task, step ? step : task->steps);
    const Label picked = step && !step->is_of_cells && !task->puzzle
                             ? names_of(task, exercise->picks)
                             : grouped(count_picks(exercise->picks));
    (void)snprintf(spoken->body, sizeof spoken->body, "%s%s %s", prompt.heading.text,
                   strchr(prompt.heading.text, '?') ? "" : ".", prompt.request.text);
    (void)snprintf(spoken->figures, sizeof spoken->figures, "%s",
                   task->puzzle ? puzzle_figures(task).text
                                : label("Picked: %s.", picked.text).text);
    if (exercise->mistake.heading.text[0])
        error_set(&spoken->narration, "%s. %s", exercise->mistake.heading.text,
                  exercise->mistake.reason.sentence.text);
    else if (shows_feedback(exercise) && !step)
        error_set(&spoken->narration, "The task is finished. %s", task->type->key(task).text);
    else
        error_set(&spoken->narration, "%s",
                  is_open_for_moves(exercise) ? "" : "The task is finished.");
}

void speak_task(const LiveSlide *slide, SpokenText *spoken) {
    const Exercise *exercise = exercise_of(slide);
    const Homework *homework = homework_of(slide);
    if (exercise->task)
        speak_exercise(exercise, spoken);
    if (exercise->is_homework && has_student(homework))
        (void)snprintf(spoken->caption, sizeof spoken->caption, "%s: %s %s",
                       homework->hand_in.student.text, homework_tally(homework).text,
                       hand_in_status(homework));
}
