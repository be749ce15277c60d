#include "app/screens/task/homework/homework_view.h"

#include "app/parts/menu_entries.h"
#include "app/parts/slide_words.h"

#define TASK_WIDTH 88.0F
#define CONTROLS_WIDTH 360.0F
#define LEAST_CONTROLS_WIDTH 210.0F
#define SUMMARY_WIDTH 500.0F
#define SUMMARY_HEIGHT 40.0F

Colour colour_of_points(const Theme *theme, const Homework *homework, uint32_t position) {
    const double share = homework->marks.of[position].share;
    if (hides_feedback(homework, &homework->tasks.at[position]))
        return theme->text;
    if (share == 0)
        return theme->hit;
    return share < 1 ? theme->tested : theme->good;
}

/* "3: 1.5/2" for a task that is done. */
static Label text_of_task(const Homework *homework, uint32_t position) {
    const SetTask *task = &homework->tasks.at[position];
    const TaskMark *mark = &homework->marks.of[position];
    if (mark->attempts == 0)
        return label("%u", position + 1);
    if (hides_feedback(homework, task))
        return label("%u: ✓", position + 1);
    return label("%u: %g/%u", position + 1, mark->points, task->spec.choice.points);
}

/* The buttons share the row equally, so none moves when a mark comes. */
static void draw_task_buttons(const Ui *ui, const Frame *frame, Rect row) {
    const Homework *homework = homework_of(frame->slide);
    Bar bar = {0};
    for (uint32_t i = 0; i < homework->tasks.count; i++) {
        const SetTask *task = &homework->tasks.at[i];
        const bool is_on_screen = task_state(frame->slide)->source &&
                                  is_attempt_at(&exercise_of(frame->slide)->attempt, task);
        Button *button = bar_add(&bar, text_of_task(homework, i).text,
                                 do_action(ACTION_SLIDE, task->slide), is_on_screen);
        if (homework->marks.of[i].attempts > 0)
            button->colour = colour_of_points(ui->theme, homework, i);
    }
    bar_fill(ui, &bar, row);
}

/* Those that have no room are in the menu. */
static void add_controls(Bar *bar, const Homework *homework) {
    const bool is_due = homework->marks.submitted == homework->tasks.count &&
                        !homework->is_handed_in && !homework->is_review;
    bar->right_from = bar->count;
    bar_add(bar, "Hand in", do_action(ACTION_HAND_IN, 0), is_due);
    bar_add(bar, "Open a hand-in", do_action(ACTION_OPEN, 0), false)->spare = 1;
    bar_add(bar, "Change student", do_action(ACTION_ASK_NAME, 0), false)->spare = 2;
}

/* The second line keeps its room while it is empty, so that the picture stays put. */
static void draw_summary(const Ui *ui, const Homework *homework, Rect area) {
    const Colour colour = homework->is_handed_in ? ui->theme->good : ui->theme->tested;
    const TextStyle style = bold(TEXT_SMALL, ui->theme->text);
    const Label tally = label(": %s", homework_tally(homework).text);
    const Label name =
        fitted(ui, style, homework->hand_in.student.text, area.w - ui_width(ui, style, tally.text));
    ui_text_within(ui, cut_top(&area, area.h / 2), style,
                   label("%s%s", name.text, tally.text).text);
    ui_text_within(ui, area, plain(TEXT_SMALL, colour), hand_in_status(homework));
}

void draw_homework_bar(const Ui *ui, const Frame *frame, Rect *area) {
    const Homework *homework = homework_of(frame->slide);
    if (!homework_state(frame->slide)->is_on_screen || !has_student(homework) ||
        shows_name_form(frame->slide))
        return;
    const float for_tasks = TASK_WIDTH * (float)homework->tasks.count;
    const bool lists_tasks =
        !is_small(ui) && for_tasks <= area->w && homework->tasks.count <= MAX_BUTTONS;
    Bar bar = {0};
    if (!lists_tasks)
        add_menu_button(&bar, frame, MENU_HOMEWORK);
    add_controls(&bar, homework);
    Rect row = cut_top(area, fmaxf(ui->control_height, SUMMARY_HEIGHT));
    cut_top(area, 5);
    const float width =
        lists_tasks ? CONTROLS_WIDTH : fmaxf(row.w - SUMMARY_WIDTH, LEAST_CONTROLS_WIDTH);
    Rect controls = ui->is_upright ? row : cut_right(&row, width);
    bar_shorten(ui, &bar, controls.w);
    bar_draw(ui, &bar, &controls);
    draw_summary(ui, homework, ui->is_upright ? cut_top(area, SUMMARY_HEIGHT) : row);
    if (lists_tasks) {
        Rect tasks = cut_top(area, ui->control_height);
        draw_task_buttons(ui, frame, cut_left(&tasks, for_tasks));
        cut_top(area, 4);
    }
}

static void draw_name_field(const Ui *ui, const WindowState *window, Rect row) {
    if (typed_subject(window) != TYPING_FORM) {
        ui_plain_button(ui, row, "Type your name", do_action(ACTION_ASK_NAME, 0), true);
        return;
    }
    ui_plain_button(ui, cut_right(&row, 80), "Start", do_action(ACTION_GIVE_NAME, 0), true);
    (void)draw_editable(ui, window, TYPING_FORM, rect_inset(row, 12, row.h / 2 - 13),
                        plain(18, ui->theme->text), NULL);
}

void draw_name_form(Ui *ui, const Frame *frame, Rect area) {
    area = rect_inset(area, fmaxf(area.w / 2 - 280, GAP), GAP);
    Rect rest = ui_scroll_begin(ui, area, 0);
    ui_paragraph(ui, &rest, bold(is_small(ui) ? 19 : 28, ui->theme->text), "Who are you?");
    cut_top(&rest, GAP);
    draw_name_field(ui, frame->window, cut_top(&rest, ui->control_height));
    cut_top(&rest, MARGIN);
    const TextStyle words = plain(is_small(ui) ? TEXT_SMALL : 18, ui->theme->muted);
    ui_paragraph(ui, &rest, words,
                 "Type your name as your teacher knows it. This browser keeps your work under that "
                 "name. You may try each task again. At the end, \"Hand in\" saves a file for your "
                 "teacher.");
    cut_top(&rest, MARGIN);
    ui_paragraph(ui, &rest, words, "If you began on another computer, open your hand-in.");
    cut_top(&rest, GAP);
    Bar bar = {0};
    bar_add(&bar, "Open a hand-in", do_action(ACTION_OPEN, 0), false);
    if (has_student(homework_of(frame->slide)))
        bar_add(&bar, "Cancel", do_action(ACTION_CLOSE, 0), false);
    bar_draw(ui, &bar, &rest);
    ui_scroll_end(ui, area, rest);
}

static Label title_with_mark(const Homework *homework, uint32_t position) {
    const SetTask *task = &homework->tasks.at[position];
    const TaskMark *mark = &homework->marks.of[position];
    if (mark->attempts == 0)
        return label("Task %u: not done", position + 1);
    if (hides_feedback(homework, task))
        return label("Task %u: submitted", position + 1);
    return label("Task %u: %g of %u", position + 1, mark->points, task->spec.choice.points);
}

static void fill_homework(Menu *menu, const Frame *frame) {
    const Homework *homework = homework_of(frame->slide);
    add_action(menu, "Hand in", ACTION_HAND_IN, 0);
    add_action(menu, "Open a hand-in", ACTION_OPEN, 0);
    add_action(menu, "Change student", ACTION_ASK_NAME, 0);
    add_heading(menu, "Your marks", ACTION_NONE);
    for (uint32_t i = 0; i < homework->tasks.count; i++) {
        const SetTask *task = &homework->tasks.at[i];
        const Label title = title_with_mark(homework, i);
        MenuEntry *entry = add_choice(menu, title.text, do_action(ACTION_SLIDE, task->slide),
                                      is_attempt_at(&exercise_of(frame->slide)->attempt, task));
        entry->keys[0] = '\0';
        entry->stays_open = false;
    }
}

const MenuType homework_menu = {"My work", fill_homework, NULL, false};
