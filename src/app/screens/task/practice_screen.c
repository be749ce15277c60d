/* The Practice tab: the path of bundled tasks, or any task that is chosen. */
#include "app/parts/menu_entries.h"
#include "app/screens/task/path_store.h"
#include "app/screens/task/task_keys.h"
#include "app/screens/task/task_view.h"

/* ---- Choosing a task ---- */

void open_practice(Context *context) {
    WindowState *window = context->window;
    if (watched_slide(homework_of(context->slide), context->editor) > 0) {
        context->next = do_action(ACTION_BACK_TO_TALK, 0);
        return;
    }
    if (!is_practising(context->slide))
        window->open.count = 0;
    modal_open(&window->open, MODAL_SCREEN, SCREEN_PRACTICE);
    window->base.scroll = 0;
    window->shows_hint = false;
    path_load(practice_of(context->slide), &context->disk->backups);
}

static void choose(Context *context, PathTask task) {
    practice_of(context->slide)->task = task;
    context->next = do_action(ACTION_PRACTISE, 0);
}

void choose_path_task(Context *context) {
    choose(context, path_task((uint32_t)clamped(context->value, 0, path_length() - 1)));
}

void choose_task_kind(Context *context) {
    PathTask task = {{.kind = (TaskKind)context->value},
                     practice_of(context->slide)->task.detector};
    if (!task_suits(task.choice.kind, task.detector))
        task.detector = settings_default().detector;
    choose(context, task);
}

void choose_task_detector(Context *context) {
    PathTask task = {{.kind = practice_of(context->slide)->task.choice.kind},
                     (uint32_t)context->value};
    if (puzzle_of(task.choice, task.detector) || !task_suits(task.choice.kind, task.detector))
        task.choice.kind = task_suits(TASK_COMPARED, task.detector) ? TASK_COMPARED : TASK_HIT;
    choose(context, task);
}

static void fill_tasks(Menu *menu, const Frame *frame) {
    const Practice *practice = practice_of(frame->slide);
    add_heading(menu, "The path", ACTION_NONE);
    for (uint32_t place = 0; place < path_length(); place++) {
        const Label title = label("%s%s", path_title(path_task(place)).text,
                                  practice->done >> place & 1 ? " ✓" : "");
        menu->is_column_full = place == path_length() / 2 + 1;
        add_choice(menu, title.text, do_action(ACTION_PATH_TASK, place),
                   place == place_in_path(practice->task));
    }
    menu->is_column_full = true;
    add_heading(menu, "Any kind", ACTION_NONE);
    for (TaskKind kind = 0; kind < TASK_KINDS; kind++)
        if (task_type(kind))
            add_choice(menu, task_type(kind)->title, do_action(ACTION_TASK_KIND, kind),
                       kind == practice->task.choice.kind);
    menu->is_column_full = true;
    add_heading(menu, "Any detector", ACTION_NONE);
    for (uint32_t detector = 0; detector < detector_count_2d(); detector++)
        if (task_suits(TASK_HIT, detector))
            add_choice(menu, detector_title(detector), do_action(ACTION_TASK_DETECTOR, detector),
                       detector == practice->task.detector);
}

const MenuType practice_menu = {"Tasks", fill_tasks, NULL, false};

/* ---- Its tasks ---- */

static void take_up(LiveSlide *slide, const Document *document) {
    (void)document;
    const Practice *practice = practice_of(slide);
    const TaskSpec spec =
        task_spec_for(practice->task.choice, practice->task.detector, practice->seed);
    exercise_follow(exercise_of(slide), &spec);
}

static void take_next_seed(Context *context) {
    practice_of(context->slide)->seed++;
}

/* A task that is not on the path is followed by another world. */
static void go_along_path(Context *context) {
    const uint32_t place = place_in_path(practice_of(context->slide)->task);
    if (place == path_length())
        context->next = do_action(ACTION_OTHER_WORLD, 0);
    else
        context->next = do_action(ACTION_PATH_TASK,
                                  fmod(place + path_length() + context->value, path_length()));
}

static void note_finished(Context *context) {
    Practice *practice = practice_of(context->slide);
    const uint32_t place = place_in_path(practice->task);
    if (place < path_length())
        practice->done |= 1U << place;
    path_store(practice, &context->disk->backups, context->message);
}

static uint32_t segment_count(const LiveSlide *slide) {
    (void)slide;
    return path_length();
}

static Colour segment_colour(const Theme *theme, const LiveSlide *slide, uint32_t position) {
    const Practice *practice = practice_of(slide);
    if (position == place_in_path(practice->task))
        return theme->text;
    return practice->done >> position & 1 ? theme->good : theme->button;
}

const TaskSource practice_tasks = {
    .take_up = take_up,
    .take_other_world = take_next_seed,
    .go_on = go_along_path,
    .note_finished = note_finished,
    .watched_caption = "This is the world of your task. The Practice tab leads back to it.",
    .segment_count = segment_count,
    .segment_colour = segment_colour,
};

/* ---- The screen ---- */

static void begin(LiveSlide *slide) {
    practice_of(slide)->seed = 1;
}

/* A key of the sandbox would act on what is out of sight, so it does nothing. */
static bool press_key(const LiveSlide *slide, Key key, Modifiers modifiers, bool is_repeat,
                      Command *command) {
    const bool is_for_window = modifiers & WITH_CTRL || key == KEY_ESCAPE || key == KEY_F1 ||
                               key == KEY_F2 || key == KEY_F11;
    return task_press_key(slide, key, modifiers, is_repeat, command) || !is_for_window;
}

static void add_buttons(Bar *bar, const Frame *frame) {
    add_menu_button(bar, frame, MENU_TASKS);
}

static Label window_title(const LiveSlide *slide) {
    return label("Practice - %s%s", path_title(practice_of(slide)->task).text,
                 is_open_for_moves(exercise_of(slide)) ? "" : " - done");
}

const ScreenType practice_screen = {
    .tab = "Practice",
    .opener = {.action = ACTION_PRACTISE},
    .covers_page = is_practising,
    .state_size = sizeof(Practice),
    .begin = begin,
    .press_key = press_key,
    .draw = draw_task,
    .add_buttons = add_buttons,
    .window_title = window_title,
    .speak = speak_task,
};
