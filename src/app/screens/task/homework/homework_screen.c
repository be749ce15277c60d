/* Homework lies over a presented talk: a bar with the marks, and a form for the name in place of a
 * slide that needs one. */
#include "app/actions/context.h"
#include "app/parts/spoken_text.h"
#include "app/screens/task/homework/homework_store.h"
#include "app/screens/task/homework/homework_view.h"

#define SYNC_SECONDS 0.25

/* ---- Its tasks ---- */

/* The attempt on screen stays there, but follows the steps that another tab has answered. */
static void follow_attempt(LiveSlide *slide, const Document *document) {
    (void)document;
    HomeworkState *state = homework_state(slide);
    const Homework *homework = &state->homework;
    const SetTask *task = task_on_slide(&homework->tasks, slide->scene->slide);
    Exercise *exercise = exercise_of(slide);
    const bool stays = exercise->is_homework && is_attempt_at(&exercise->attempt, task) &&
                       homework->edition == state->edition_taken_up;
    const Attempt *known =
        stays ? state_of_attempt(homework, &exercise->attempt) : attempt_to_show(homework, task);
    if (stays && (!known || known->moves.answered <= exercise->moves.answered))
        return;
    const Attempt attempt = known ? *known : new_attempt(homework, task);
    state->edition_taken_up = homework->edition;
    exercise_take_up(exercise, homework, task, &attempt);
}

/* An attempt that has been begun has to be submitted first. */
static void try_again(Context *context) {
    Homework *homework = homework_of(context->slide);
    const SetTask *task = task_on_slide(&homework->tasks, context->live->slide);
    if (!task || is_open_for_moves(exercise_of(context->slide)))
        return;
    if (homework->hand_in.attempts.count >= MAX_ATTEMPTS) {
        tell(context->message, "A homework holds at most 1,000 attempts.");
        return;
    }
    Attempt attempt = new_attempt(homework, task);
    attempt.time = time_after(&homework->hand_in);
    homework_add(homework, &attempt);
    exercise_take_up(exercise_of(context->slide), homework, task, &attempt);
    context->window->base.scroll = 0;
}

static void note_watched(Context *context) {
    homework_of(context->slide)->watched_file = context->editor->document.file;
}

static uint32_t segment_count(const LiveSlide *slide) {
    return homework_of(slide)->tasks.count;
}

static Colour segment_colour(const Theme *theme, const LiveSlide *slide, uint32_t position) {
    const Homework *homework = homework_of(slide);
    return homework->marks.of[position].attempts > 0 ? colour_of_points(theme, homework, position)
                                                     : theme->button;
}

const TaskSource homework_tasks = {
    .take_up = follow_attempt,
    .take_other_world = try_again,
    .go_on = turn_to_next_slide,
    .note_watched = note_watched,
    .segment_count = segment_count,
    .segment_colour = segment_colour,
};

/* ---- The screen ---- */

/* A lecture that has a few tasks asks for the name only when one of them comes. */
static void follow(LiveSlide *slide, const Document *document) {
    enum { MOST_SLIDES_FOR_A_TASK = 4 };
    HomeworkState *state = homework_state(slide);
    Homework *homework = &state->homework;
    homework_follow(homework, document);
    const bool is_mostly_tasks =
        MOST_SLIDES_FOR_A_TASK * homework->tasks.count >= greater(document->slide_count, 1);
    state->is_on_screen = is_homework_of(homework, document) && homework->tasks.count > 0 &&
                          slide->scene->is_presenting;
    state->needs_name = state->is_on_screen && !has_student(homework) &&
                        (is_mostly_tasks || task_on_slide(&homework->tasks, slide->scene->slide));
}

static void free_state(LiveSlide *slide) {
    homework_free(homework_of(slide));
    document_free(&homework_state(slide)->before_action);
}

static void follow_other_tabs(Context *context, double seconds) {
    HomeworkState *state = homework_state(context->slide);
    state->seconds_to_sync -= seconds;
    if (seconds == 0 || state->seconds_to_sync > 0)
        return;
    state->seconds_to_sync = SYNC_SECONDS;
    if (homework_sync(&state->homework, &context->disk->backups, context->message) &&
        !context->message->words.text[0])
        tell(context->message, "This tab now has your work from another tab.");
}

static void tick(Context *context, double seconds) {
    HomeworkState *state = homework_state(context->slide);
    const Document *document = &context->editor->document;
    const WindowState *window = context->window;
    follow_other_tabs(context, seconds);
    const bool are_keys_taken =
        typed_subject(window) || has_top_layer(window) || modal_of(&window->open, MODAL_FOCUS);
    if (state->needs_name && !are_keys_taken)
        ask_for_name(context);
    state->last_version = latest_version();
    if (state->before_action.version != document->version) {
        document_free(&state->before_action);
        state->before_action = document_copy(document);
    }
}

/* A piece that is being dragged is noted when it is let go. */
static void after_action(Context *context) {
    HomeworkState *state = homework_state(context->slide);
    Homework *homework = &state->homework;
    separate_new_twins(context->editor, &state->before_action, state->last_version);
    if (has_student(homework) && context->window->pointer.drag == DRAG_NONE)
        exercise_note_attempt(exercise_of(context->slide), homework);
    if (homework->has_news)
        (void)homework_sync(homework, &context->disk->backups, context->message);
}

static void speak(const LiveSlide *slide, SpokenText *spoken) {
    (void)slide;
    (void)snprintf(spoken->body, sizeof spoken->body,
                   "Who are you? Type your name, and then press Enter.");
}

const ScreenType homework_screen = {
    .covers_page = shows_name_form,
    .state_size = sizeof(HomeworkState),
    .follow = follow,
    .free = free_state,
    .tick = tick,
    .after_action = after_action,
    .draw = draw_name_form,
    .draw_banner = draw_homework_bar,
    .speak = speak,
};
