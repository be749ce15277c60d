/* Choosing a task: to practise, to do as homework, and to set on a slide. */
#include "app/parts/menu_entries.h"

void fill_tasks(Menu *menu, const Frame *frame) {
    const Practice *practice = &frame->window->practice;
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
    for (uint32_t detector = 0; detector < aoe_detector_count(); detector++)
        if (task_suits(TASK_HIT, detector))
            add_choice(menu, detector_title(detector), do_action(ACTION_TASK_DETECTOR, detector),
                       detector == practice->task.detector);
}

static Label title_with_mark(const Homework *homework, uint32_t position) {
    const SetTask *task = &homework->tasks.at[position];
    const TaskMark *mark = &homework->marks.of[position];
    if (mark->attempts == 0)
        return label("Task %u: not done", position + 1);
    if (hides_feedback(homework, task))
        return label("Task %u: submitted", position + 1);
    return label("Task %u: %g of %u", position + 1, mark->points, task->order.choice.points);
}

void fill_homework(Menu *menu, const Frame *frame) {
    const Homework *homework = &frame->window->homework;
    add_action(menu, "Hand in", ACTION_HAND_IN, 0);
    add_action(menu, "Open a hand-in", ACTION_OPEN, 0);
    add_action(menu, "Change student", ACTION_ASK_NAME, 0);
    add_heading(menu, "Your marks", ACTION_NONE);
    for (uint32_t i = 0; i < homework->tasks.count; i++) {
        const SetTask *task = &homework->tasks.at[i];
        const Label title = title_with_mark(homework, i);
        MenuEntry *entry = add_choice(menu, title.text, do_action(ACTION_SLIDE, task->slide),
                                      is_attempt_at(&frame->exercise->attempt, task));
        entry->keys[0] = '\0';
        entry->stays_open = false;
    }
}

void add_task_choices(Menu *menu, const Frame *frame) {
    const Settings *settings = frame->settings;
    const TaskChoice task = settings->task;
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
