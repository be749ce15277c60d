#include "app/screens/task/task_view.h"

#include "app/parts/code_view.h"
#include "app/parts/slide_words.h"
#include "app/parts/toolbars.h"

#define PADDING 14.0F
#define LEAST_PANEL 330.0F

static float text_size(const Ui *ui) {
    if (is_small(ui))
        return TEXT_SMALL;
    return ui->clip.h > 700 ? 21 : 18;
}

static void draw_progress(const Ui *ui, const Frame *frame, Rect *area) {
    const TaskSource *source = task_state(frame->slide)->source;
    if (!source || !source->segment_count)
        return;
    const uint32_t count = source->segment_count(frame->slide);
    const Rect row = cut_top(area, 7);
    const float width = row.w / (float)count;
    for (uint32_t i = 0; i < count; i++)
        canvas_rect(ui->canvas, (Rect){row.x + width * (float)i, row.y, width * 0.86F, row.h}, 3,
                    source->segment_colour(ui->theme, frame->slide, i));
    cut_top(area, GAP);
}

/* The detector, and those of its options that the student needs. */
static Label facts_of(const Exercise *exercise, bool counts_steps) {
    const Task *task = exercise->task;
    const DetectorInfo *info = task->structure.info;
    Label facts = label("%s", info->title);
    if (info->uses & USES_CELL_SIZE)
        facts = label("%s · size %s", facts.text,
                      short_number(task->world.index_options.cell_size).text);
    if (info->pruning)
        facts = label("%s · %s", facts.text,
                      task->world.index_options.prunes ? "prunes" : "does not prune");
    if (info->uses & USES_CAPACITY)
        facts = label("%s · capacity %u", facts.text,
                      capacity_in_force(info, task->world.index_options.capacity));
    if (info->uses & USES_DEPTH && task->type->operation == OPERATION_BUILD)
        facts = label("%s · depth up to %u", facts.text, task->world.index_options.depth);
    if (counts_steps && task->step_count > 1 && step_on_screen(exercise))
        facts = label("%s · step %u of %u", facts.text, exercise->step + 1, task->step_count);
    return facts;
}

static void draw_verdict_card(const Ui *ui, Rect *area, Colour colour, const char *heading,
                              const char *sentence, const char *remark) {
    const TextStyle title = bold(text_size(ui) + 2, colour);
    const TextStyle words = plain(text_size(ui), ui->theme->text);
    const float width = area->w - 2 * PADDING;
    const float height = ui_paragraph_height(ui, width, title, heading) +
                         ui_paragraph_height(ui, width, words, sentence) +
                         ui_paragraph_height(ui, width, note_style(ui), remark);
    const Rect card = cut_top(area, height + PADDING);
    ui_card(ui, card);
    canvas_outline(ui->canvas, card, 12, 1.6F, colour);
    Rect inside = rect_inset(card, PADDING, PADDING / 2);
    ui_paragraph(ui, &inside, title, heading);
    ui_paragraph(ui, &inside, words, sentence);
    ui_paragraph(ui, &inside, note_style(ui), remark);
    cut_top(area, GAP);
}

/* Returns whether there is any. */
static bool draw_feedback(const Ui *ui, const Exercise *exercise, bool is_on_paper, Rect *area) {
    const Task *task = exercise->task;
    const Mistake *mistake = &exercise->mistake;
    if (is_on_paper ? !exercise->shows_key
                    : is_open_for_moves(exercise) && !mistake->heading.text[0])
        return false;
    const uint32_t right = (uint32_t)lround(exercise->share * task->step_count);
    const Label tally = task->step_count > 1
                            ? label("Right steps: %u of %u.", right, task->step_count)
                            : (Label){""};
    if (exercise->hides_feedback)
        draw_verdict_card(ui, area, ui->theme->text, "Submitted",
                          "Your teacher marks this task, and your latest answer counts.", "");
    else if (mistake->heading.text[0])
        draw_verdict_card(ui, area, ui->theme->hit, mistake->heading.text,
                          mistake->reason.sentence.text, mistake->others.text);
    else if (step_on_screen(exercise))
        draw_verdict_card(ui, area, ui->theme->good, "This step is right", "", tally.text);
    else if (exercise->share == 1 && !is_on_paper)
        draw_verdict_card(ui, area, ui->theme->good, "Right", task->type->key(task).text, "");
    else
        draw_verdict_card(ui, area, ui->theme->muted, "The answer", task->type->key(task).text,
                          is_on_paper ? "" : tally.text);
    return true;
}

static void draw_task_code(const Ui *ui, const Exercise *exercise, Rect *area) {
    const Pseudocode code = code_of_task(exercise->task);
    const Mistake *mistake = &exercise->mistake;
    const Rect card = cut_top(area, size_of_code(ui, &code).h * (is_small(ui) ? 1 : 1.2F));
    ui_card(ui, card);
    draw_code_lines(ui, &code,
                    mistake->heading.text[0] ? line_for_event(&code, mistake->reason.event)
                                             : MAX_CODE_LINES,
                    detector_colour(ui->theme, exercise->task->world.detector), card);
}

/* Where the panel is short the whole pseudocode is out of sight, so a mistake's line stands alone.
 */
static void draw_lit_line(const Ui *ui, const Exercise *exercise, Rect *area) {
    const Pseudocode code = code_of_task(exercise->task);
    const uint32_t lit = line_for_event(&code, exercise->mistake.reason.event);
    if (!exercise->mistake.heading.text[0] || lit >= code.count)
        return;
    const char *text = code.lines[lit].text;
    const Rect row = cut_top(area, TEXT_SMALL * LINE_SPACING + 2);
    const Colour colour = detector_colour(ui->theme, exercise->task->world.detector);
    canvas_rect(ui->canvas, row, 6, blended(ui->theme->panel, colour, 0.27F));
    ui_text(ui, rect_inset(row, GAP, 0), mono(TEXT_SMALL, ui->theme->text),
            text + strspn(text, " "));
    cut_top(area, 4);
}

static const char *keys_hint(const Exercise *exercise) {
    if (!is_open_for_moves(exercise))
        return "By keys: Enter goes on, and R tries again.";
    if (exercise->task->puzzle)
        return "By keys: Tab takes a piece, the arrows move it, and Enter answers.";
    const bool is_of_cells = step_on_screen(exercise)->is_of_cells;
    if (may_pick_none(exercise))
        return is_of_cells
                   ? "By keys: the arrows choose, Space picks, 0 is none, and Enter answers."
                   : "By keys: type the letters, or 0 for none, and then Enter.";
    return is_of_cells ? "By keys: the arrows choose, Space picks, and Enter answers."
                       : "By keys: type the letter, and then Enter.";
}

/* What the attempt on screen has earned, and what counts. */
static Label result_of_attempt(const Frame *frame) {
    const Homework *homework = homework_of(frame->slide);
    const Exercise *exercise = exercise_of(frame->slide);
    uint32_t position = 0;
    while (position + 1 < homework->tasks.count &&
           !is_attempt_at(&exercise->attempt, &homework->tasks.at[position]))
        position++;
    const TaskMark *mark = &homework->marks.of[position];
    const uint32_t most = homework->tasks.at[position].spec.choice.points;
    if (is_open_for_moves(exercise) && mark->attempts == 0)
        return label("Attempt 1. Your best attempt counts.");
    if (is_open_for_moves(exercise))
        return label("Attempt %u. Your best is %g of %u.", mark->attempts + 1, mark->points, most);
    return label("This earns %g of %u. Your best is %g.", points_for(exercise->share, most), most,
                 mark->points);
}

static void draw_attempt(const Ui *ui, const Frame *frame, Rect *area) {
    const Exercise *exercise = exercise_of(frame->slide);
    if (exercise->is_homework && !exercise->hides_feedback)
        ui_paragraph(ui, area, bold(TEXT_SMALL, ui->theme->text), result_of_attempt(frame).text);
    else if (exercise->is_homework && is_open_for_moves(exercise))
        ui_paragraph(ui, area, bold(TEXT_SMALL, ui->theme->text),
                     "This task gives no feedback. Your latest answer counts.");
    else if (task_state(frame->slide)->sheet_owner.text[0])
        ui_paragraph(ui, area, bold(TEXT_SMALL, ui->theme->text),
                     task_state(frame->slide)->sheet_owner.text);
}

static void draw_request(const Ui *ui, const Exercise *exercise, const Prompt *prompt,
                         bool is_on_paper, Rect *area) {
    if (is_on_paper || step_on_screen(exercise))
        ui_paragraph(ui, area, plain(text_size(ui), ui->theme->text), prompt->request.text);
    if (exercise->task->puzzle && !is_on_paper)
        ui_paragraph(ui, area, bold(text_size(ui), ui->theme->tested),
                     puzzle_figures(exercise->task).text);
}

/* A phone and a homework have room for little, so there the feedback comes first. On a phone what
 * is asked comes next. */
static void draw_words(const Ui *ui, const Frame *frame, bool is_on_paper, Rect *area) {
    const Exercise *exercise = exercise_of(frame->slide);
    const Task *task = exercise->task;
    const TaskStep *step = step_on_screen(exercise);
    const Prompt prompt = task->type->prompt(task, is_on_paper ? NULL : step ? step : task->steps);
    const bool is_feedback_first = is_small(ui) || (exercise->is_homework && !is_on_paper);
    if (is_feedback_first) {
        draw_lit_line(ui, exercise, area);
        (void)draw_feedback(ui, exercise, is_on_paper, area);
    }
    const TextStyle facts = bold(TEXT_SMALL, detector_colour(ui->theme, task->world.detector));
    if (is_small(ui) && !is_on_paper) {
        draw_request(ui, exercise, &prompt, false, area);
        ui_paragraph(ui, area, facts, facts_of(exercise, true).text);
        draw_attempt(ui, frame, area);
        draw_progress(ui, frame, area);
    } else {
        draw_progress(ui, frame, area);
        draw_attempt(ui, frame, area);
        ui_paragraph(ui, area, facts, facts_of(exercise, !is_on_paper).text);
        ui_paragraph(ui, area,
                     bold(1.25F * text_size(ui) + (is_small(ui) ? 0.0F : 6.0F), ui->theme->text),
                     prompt.heading.text);
        draw_request(ui, exercise, &prompt, is_on_paper, area);
    }
    cut_top(area, GAP);
    if (!is_practising(frame->slide) && frame->settings->words.body[0])
        draw_body(ui, frame, cut_top(area, body_height(ui, frame, area->w, text_size(ui)) + GAP),
                  plain(text_size(ui), ui->theme->text));
    const bool has_feedback = !is_feedback_first && draw_feedback(ui, exercise, is_on_paper, area);
    if (!(has_feedback && is_on_paper))
        draw_task_code(ui, exercise, area);
    if (!is_on_paper && !ui->is_touch && !has_feedback &&
        (is_open_for_moves(exercise) || exercise->is_homework))
        ui_paragraph(ui, area, note_style(ui), keys_hint(exercise));
}

static const char *answer_title(const Exercise *exercise) {
    if (!exercise->is_homework)
        return "Check";
    return exercise->step + 1 < exercise->task->step_count ? "Next step" : "Submit";
}

/* Where Submit was, a second tap finds nothing that leaves the attempt. */
static void add_buttons_after_attempt(Bar *bar, const Frame *frame) {
    const Exercise *exercise = exercise_of(frame->slide);
    if (shows_feedback(exercise)) {
        bar_add(bar, "Replay", do_action(ACTION_TASK_REVIEW, 0), false);
        bar_add(bar, "Watch", do_action(ACTION_TASK_WATCH, 0), false);
    }
    bar_add(bar, shows_feedback(exercise) ? "Try again" : "Answer again",
            do_action(ACTION_OTHER_WORLD, 0), false);
    if (frame->has_slides)
        bar_add(bar, "Next", do_action(ACTION_TASK_NEXT, 1), true);
}

static void draw_buttons_of_task(const Ui *ui, const Frame *frame, Rect *area) {
    const Exercise *exercise = exercise_of(frame->slide);
    Bar bar = {0};
    if (is_open_for_moves(exercise))
        bar_add(&bar, answer_title(exercise), do_action(ACTION_TASK_ANSWER, 0), true);
    else if (exercise->is_homework)
        add_buttons_after_attempt(&bar, frame);
    else if (is_practising(frame->slide) || (frame->has_slides && !frame->appearance->is_embedded))
        bar_add(&bar, "Next", do_action(ACTION_TASK_NEXT, 1), true);
    if (may_pick_none(exercise))
        bar_add(&bar, "None of them", do_action(ACTION_TASK_NONE, 0), exercise->picks_none)
            ->colour = ui->theme->tested;
    if (!exercise->is_homework && !frame->appearance->is_embedded)
        bar_add(&bar, is_small(ui) ? "Watch" : "Watch the real one",
                do_action(ACTION_TASK_WATCH, 0), false);
    if (!exercise->is_homework)
        bar_add(&bar, "Another world", do_action(ACTION_OTHER_WORLD, 0), false);
    draw_bar_at_bottom(ui, &bar, area);
}

void draw_task(Ui *ui, const Frame *frame, Rect area) {
    const Exercise *exercise = exercise_of(frame->slide);
    const bool is_on_paper =
        !frame->window->is_live || (frame->is_editable && !is_practising(frame->slide));
    if (!exercise->task) {
        Error words;
        error_set(&words, "This task cannot be set: %.900s.", exercise->error.text);
        ui_problem(ui, words.text);
        ui_paragraph(ui, &area, plain(18, ui->theme->hit), words.text);
        return;
    }
    const Rect world = ui->is_upright ? cut_top(&area, fminf(area.w, area.h * 0.58F))
                                      : cut_left(&area, fminf(area.h, area.w - LEAST_PANEL));
    draw_task_map(ui, exercise, world, is_on_paper);
    if (ui->is_upright)
        cut_top(&area, GAP);
    else
        cut_left(&area, is_small(ui) ? MARGIN : 26);
    if (!is_on_paper)
        draw_buttons_of_task(ui, frame, &area);
    Rect rest = ui_scroll_begin(ui, area, 0);
    draw_words(ui, frame, is_on_paper, &rest);
    ui_scroll_end(ui, area, rest);
    if (is_on_paper && rest.h < -0.1F)
        ui_problem(ui, "The words of the task do not fit the slide, and are cut.");
}
