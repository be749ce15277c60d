#include "app/screens/task/homework/homework.h"

#include "base/platform.h"

/* A task that cannot be made says so on its slide, and has no attempts. */
static void update_marks(Homework *homework) {
    (void)mark_hand_in(&homework->tasks, &homework->hand_in, &homework->marks, &(Error){0});
}

static void take_talk(Homework *homework, const Document *document) {
    document_free(&homework->talk);
    homework->talk = document_copy(document);
    list_tasks(&homework->talk, &homework->tasks);
    homework->hand_in.talk = homework->tasks.talk;
    update_marks(homework);
}

void homework_begin(Homework *homework, const Document *document, const Student *student) {
    const Homework fresh = {.is_on = true,
                            .file = document->file,
                            .hand_in.student = *student,
                            .random = unpredictable_number(),
                            .edition = homework->edition + 1,
                            .has_news = true};
    homework_free(homework);
    *homework = fresh;
    take_talk(homework, document);
}

void homework_free(Homework *homework) {
    hand_in_free(&homework->hand_in);
    document_free(&homework->talk);
    free(homework->unstored.at);
}

void homework_follow(Homework *homework, const Document *document) {
    if (is_homework_of(homework, document) && homework->talk.version != document->version)
        take_talk(homework, document);
}

/* Only marking shows which attempts of format 1 are drafts. */
void homework_merge(Homework *homework, HandIn *stored) {
    if (stored->talk.count == 0)
        (void)mark_hand_in(&homework->tasks, stored, &(Marks){0}, &(Error){0});
    if (hand_in_merge(&homework->hand_in, stored))
        update_marks(homework);
}

static void add_unstored(Homework *homework, const Attempt *attempt) {
    (void)hand_in_add(&homework->hand_in, attempt);
    LIST_PUSH(homework->unstored, *attempt);
    homework->random = scramble(homework->random + 1);
    homework->has_news = true;
}

void homework_add(Homework *homework, const Attempt *attempt) {
    add_unstored(homework, attempt);
    update_marks(homework);
}

void homework_add_file(Homework *homework, const HandIn *file) {
    for (uint32_t i = 0; i < file->attempts.count; i++)
        add_unstored(homework, &file->attempts.at[i]);
    update_marks(homework);
    homework_note_file(homework, file);
    homework->edition++;
}

void homework_note_file(Homework *homework, const HandIn *file) {
    homework->last_file = digest_of_submitted(file);
    homework->has_news = true;
}

Attempt new_attempt(const Homework *homework, const SetTask *task) {
    return (Attempt){.task = task->spec.id,
                     .number = scramble(homework->random + task->spec.id),
                     .is_draft = true};
}

static bool is_shown_before(const Homework *homework, const SetTask *task, const Attempt *first,
                            const Attempt *second) {
    if (homework->is_review && !task->spec.listed && first->share != second->share)
        return first->share > second->share;
    return first->time > second->time;
}

const Attempt *attempt_to_show(const Homework *homework, const SetTask *task) {
    const Attempt *shown = NULL;
    for (uint32_t i = 0; i < homework->hand_in.attempts.count; i++) {
        const Attempt *attempt = &homework->hand_in.attempts.at[i];
        if (is_attempt_at(attempt, task) &&
            (!shown || is_shown_before(homework, task, attempt, shown)))
            shown = attempt;
    }
    return shown;
}

const Attempt *state_of_attempt(const Homework *homework, const Attempt *attempt) {
    for (uint32_t i = homework->hand_in.attempts.count; i-- > 0;)
        if (has_same_world(&homework->hand_in.attempts.at[i], attempt))
            return &homework->hand_in.attempts.at[i];
    return NULL;
}

Label homework_tally(const Homework *homework) {
    const SetTasks *tasks = &homework->tasks;
    double points = 0;
    double out_of = 0;
    for (uint32_t i = 0; i < tasks->count; i++) {
        if (hides_feedback(homework, &tasks->at[i]))
            continue;
        points += homework->marks.of[i].points;
        out_of += tasks->at[i].spec.choice.points;
    }
    const uint32_t submitted = homework->marks.submitted;
    const double hidden = homework->marks.out_of - out_of;
    if (hidden > 0)
        return label("%u of %u submitted, %g of %g points, %g hidden.", submitted, tasks->count,
                     points, out_of, hidden);
    return label("%u of %u submitted, %g of %g points.", submitted, tasks->count, points, out_of);
}

const char *hand_in_status(const Homework *homework) {
    if (homework->marks.attempts == 0 || homework->is_review)
        return "";
    return homework->is_handed_in ? "Your last hand-in holds all of your work."
                                  : "Some of your work is not handed in yet.";
}
