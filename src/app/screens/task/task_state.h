/* The state of the three screens that show tasks: a slide's task, the Practice tab and homework. */
#pragma once

#include "app/actions/context.h"
#include "app/screens/task/exercise.h"
#include "app/screens/task/practice.h"
#include "app/ui/theme.h"

/* Where the task on screen comes from, and what follows it. */
typedef struct {
    /* Makes the task that is due, if it is not there already. */
    void (*take_up)(LiveSlide *slide, const Document *document);
    void (*take_other_world)(Context *context);
    void (*go_on)(Context *context); /* the command's value is 1 or -1 */

    /* The rest may be NULL. */
    void (*note_finished)(Context *context);
    void (*note_watched)(Context *context); /* its world has been opened as a scene */
    const char *watched_caption;            /* of that scene */
    /* A bar shows the progress, with a segment for each task. */
    uint32_t (*segment_count)(const LiveSlide *slide);
    Colour (*segment_colour)(const Theme *theme, const LiveSlide *slide, uint32_t position);
} TaskSource;

extern const TaskSource practice_tasks, homework_tasks;

/* As `go_on`, for the tasks of a talk. */
static inline void turn_to_next_slide(Context *context) {
    context->next = do_action(ACTION_PAGE, context->value);
}

typedef struct {
    const TaskSource *source; /* NULL while no task is on screen */
    Exercise exercise;
    QueryResult result, question; /* of a slide's task: with its counts, and without */
    Student sheet_owner;          /* whose worlds a printed task has; may be empty */
    uint32_t other_worlds;        /* that have been asked for, of the task on this slide */
} TaskState;

typedef struct {
    Homework homework;
    bool is_on_screen; /* the page belongs to a talk whose tasks are being done as homework */
    bool needs_name;   /* that page cannot be shown without one */
    uint32_t edition_taken_up; /* of the homework, from which the exercise has its moves */
    double seconds_to_sync;    /* until the work of other tabs is looked for again */
    Document before_action;    /* to tell which tasks an action has made... */
    uint32_t last_version;     /* ...and what latest_version gave then */
} HomeworkState;

static inline TaskState *task_state(const LiveSlide *slide) {
    return slide->screen_states[SCREEN_TASK];
}

static inline Exercise *exercise_of(const LiveSlide *slide) {
    return &task_state(slide)->exercise;
}

static inline Practice *practice_of(const LiveSlide *slide) {
    return slide->screen_states[SCREEN_PRACTICE];
}

static inline HomeworkState *homework_state(const LiveSlide *slide) {
    return slide->screen_states[SCREEN_HOMEWORK];
}

static inline Homework *homework_of(const LiveSlide *slide) {
    return &homework_state(slide)->homework;
}

static inline bool is_practising(const LiveSlide *slide) {
    return modal_of(&slide->window->open, MODAL_SCREEN) == SCREEN_PRACTICE;
}

static inline bool shows_name_form(const LiveSlide *slide) {
    const WindowState *window = slide->window;
    const bool is_typed =
        typed_subject(window) == TYPING_FORM && window->typing.on_enter.action == ACTION_GIVE_NAME;
    return homework_state(slide)->needs_name || is_typed;
}
