#include "app/screens/task/homework/marks.h"

#include <string.h>

static bool mark_attempt(const SetTask *set, const Student *student, Attempt *attempt,
                         Error *error) {
    const TaskSpec spec = spec_of_attempt(set, student, attempt);
    Task *task = task_make(&spec, error);
    if (!task)
        return FAIL_AT(error, "the task on slide %u", set->slide);
    attempt->is_draft = !is_finished(task, &attempt->moves); /* format 1 does not say */
    attempt->share = task_share(task, &attempt->moves);
    attempt->is_marked = true;
    task_free(task);
    return true;
}

/* A listed world is the same every time, so its best answer could be found by trying them all. */
static bool counts_before(const SetTask *task, const Attempt *first, const Attempt *second) {
    if (task->spec.listed && first->time != second->time)
        return first->time > second->time;
    return first->share > second->share;
}

static bool mark_task(const SetTask *task, HandIn *hand_in, TaskMark *mark, Error *error) {
    const Attempt *counting = NULL;
    for (uint32_t i = 0; i < hand_in->attempts.count; i++) {
        Attempt *attempt = &hand_in->attempts.at[i];
        if (!is_attempt_at(attempt, task) || attempt->is_draft)
            continue;
        if (!attempt->is_marked && !mark_attempt(task, &hand_in->student, attempt, error))
            return false;
        if (attempt->is_draft)
            continue;
        mark->attempts++;
        if (!counting || counts_before(task, attempt, counting))
            counting = attempt;
    }
    if (counting) {
        mark->share = counting->share;
        mark->points = points_for(mark->share, task->spec.choice.points);
        mark->has_format_1_attempt = is_of_format_1(counting);
    }
    return true;
}

static bool is_foreign(const SetTasks *tasks, const Attempt *attempt) {
    for (uint32_t i = 0; i < tasks->count; i++)
        if (is_attempt_at(attempt, &tasks->at[i]))
            return false;
    return true;
}

static uint32_t count_foreign_tasks(const SetTasks *tasks, const HandIn *hand_in) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < hand_in->attempts.count; i++) {
        if (!is_foreign(tasks, &hand_in->attempts.at[i]))
            continue;
        uint32_t first = 0;
        while (hand_in->attempts.at[first].task != hand_in->attempts.at[i].task)
            first++;
        count += first == i;
    }
    return count;
}

bool mark_hand_in(const SetTasks *tasks, HandIn *hand_in, Marks *marks, Error *error) {
    *marks = (Marks){.foreign = count_foreign_tasks(tasks, hand_in)};
    for (uint32_t i = 0; i < tasks->count; i++) {
        TaskMark *mark = &marks->of[i];
        if (!mark_task(&tasks->at[i], hand_in, mark, error))
            return false;
        marks->total += mark->points;
        marks->out_of += tasks->at[i].spec.choice.points;
        marks->submitted += mark->attempts > 0;
        marks->attempts += mark->attempts;
    }
    return true;
}

bool check_is_for_talk(const SetTasks *tasks, const HandIn *hand_in, Error *error) {
    const char *title = hand_in->talk.title.text;
    if (match_talk(tasks, hand_in) != TALK_IS_OTHER)
        return true;
    if (title[0] && strcmp(title, tasks->talk.title.text) != 0)
        return FAIL(error, "it belongs to another talk, \"%s\"", title);
    return FAIL(error, "it belongs to another talk, or this one's tasks have been changed");
}
