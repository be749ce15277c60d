/* Task: a slide whose picture is a question to answer by picking on a small map. */
#include "app/parts/slide_choices.h"
#include "app/screens/task/task_keys.h"
#include "app/screens/task/task_view.h"

/* The task has a world of its own, which is not timed. */
static ScreenPlan plan(const Settings *settings) {
    ScreenPlan plan = usual_plan(settings);
    plan.times_casts = false;
    return plan;
}

/* ---- A slide's task, outside homework ---- */

static void take_up(LiveSlide *slide, const Document *document) {
    TaskState *state = task_state(slide);
    TaskSpec spec = task_on_paper(document, slide->scene->slide, &state->sheet_owner);
    spec.seed += state->other_worlds;
    exercise_follow(&state->exercise, &spec);
}

static void count_other_world(Context *context) {
    task_state(context->slide)->other_worlds++;
}

static const TaskSource slide_tasks = {
    .take_up = take_up,
    .take_other_world = count_other_world,
    .go_on = turn_to_next_slide,
};

/* ---- The screen ---- */

static void begin(LiveSlide *slide) {
    TaskState *state = task_state(slide);
    state->result.timing = &slide->live_timing;
    state->result.is_untimed = true;
    state->question.is_question = true;
}

static void enter_page(LiveSlide *slide) {
    task_state(slide)->other_worlds = 0;
}

/* NULL if no task is on screen. */
static const TaskSource *source_for(const LiveSlide *slide, const Document *document) {
    const uint32_t number = slide->scene->slide;
    if (is_practising(slide))
        return &practice_tasks;
    if (homework_state(slide)->is_on_screen && task_on_slide(&homework_of(slide)->tasks, number))
        return &homework_tasks;
    const bool is_set = has_task(&document_page(document, number)->settings);
    return is_set ? &slide_tasks : NULL;
}

/* NULL unless the slide's picture is a task. */
static const Task *task_of_slide(const LiveSlide *slide) {
    return task_state(slide)->source && !is_practising(slide) ? exercise_of(slide)->task : NULL;
}

static void follow(LiveSlide *slide, const Document *document) {
    TaskState *state = task_state(slide);
    state->source = source_for(slide, document);
    if (state->source)
        state->source->take_up(slide, document);
    const Task *task = task_of_slide(slide);
    state->result.setup = task ? &task->setup : &slide->scene->setup;
    state->question.setup = state->result.setup;
    if (task && task->type->operation == OPERATION_QUERY &&
        state->result.query.edition != task->setup.world.edition)
        result_find_at_once(&state->result);
}

static void free_state(LiveSlide *slide) {
    exercise_free(exercise_of(slide));
    result_free(&task_state(slide)->result);
}

static const QueryResult *answers(const LiveSlide *slide) {
    return task_of_slide(slide) ? &task_state(slide)->result : &slide->simulation.result;
}

/* The counts are held back until the task is done. */
static const QueryResult *quoted(const LiveSlide *slide) {
    const TaskState *state = task_state(slide);
    const bool is_done =
        task_of_slide(slide) && (state->exercise.shows_key || shows_feedback(&state->exercise));
    return is_done ? &state->result : &state->question;
}

/* It would give the answers of homework away. */
static bool allows_what_if(const LiveSlide *slide) {
    return task_state(slide)->source == &slide_tasks && task_of_slide(slide) &&
           slide->scene->slide > 0;
}

/* The task's own world takes its place. Until the task is done, that is shown as a question. */
static void begin_what_if(Context *context) {
    const Setup *task = &exercise_of(context->slide)->task->setup;
    const bool is_done = !quoted(context->slide)->is_question;
    Setup *setup = edit_world(context);
    const Words words = setup->settings.words;
    setup->settings = task->settings;
    setup->settings.words = words;
    setup->settings.asks = !is_done;
    setup->settings.shows_table = false;
    setup->settings.big_figure = BIG_COMPARISONS;
    world_share(&setup->world, &task->world);
    world_edited(&setup->world); /* to jobs it is a new world */
    context->live->is_revealed = false;
}

static void add_slide_choices(Menu *menu, const Frame *frame) {
    const Settings *settings = frame->settings;
    const TaskChoice task = settings->task;
    if (settings->layout == LAYOUT_TITLE)
        add_title_switch(menu, frame);
    add_heading(menu, "Kind", ACTION_NONE);
    for (TaskKind kind = 0; kind < TASK_KINDS; kind++)
        if (task_suits(kind, settings->detector))
            add_choice(menu, task_type(kind)->title, do_set(FIELD_TASK, kind), kind == task.kind);
    menu_add_slider(menu, slider_of("Points", grouped(task.points).text, task.points,
                                    (Range){0, 10, false, true}, do_set(FIELD_POINTS, 0)));
    const Puzzle *puzzle = puzzle_of(task, settings->detector);
    if (!puzzle)
        return;
    add_heading(menu, "Goal", ACTION_NONE);
    for (uint32_t goal = 1; goal_name(goal); goal++)
        add_choice(menu, goal_name(goal), do_set(FIELD_GOAL, goal), puzzle_for(goal, 0) == puzzle);
}

const ScreenType task_screen = {
    .plan = plan,
    .state_size = sizeof(TaskState),
    .begin = begin,
    .enter_page = enter_page,
    .follow = follow,
    .free = free_state,
    .quoted = quoted,
    .answers = answers,
    .press_key = task_press_key,
    .allows_what_if = allows_what_if,
    .begin_what_if = begin_what_if,
    .draw = draw_task,
    .add_slide_choices = add_slide_choices,
    .speak = speak_task,
};
