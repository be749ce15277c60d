#include "app/shell/spoken.h"

#include "app/parts/live_markup.h"
#include "app/state/question.h"
#include "app/teach/narration.h"

/* A time is left out until it has settled, so that it is read out once. */
static Label figures_of(const QueryResult *result, uint32_t detector) {
    const ModeWords *words = &mode_of(&result->setup->settings)->words;
    const Label compared = figure_text(result, detector, FIGURE_COMPARISONS);
    const Label hits = figure_text(result, detector, FIGURE_HITS);
    const FigureValue time = figure_value(result, detector, FIGURE_CAST_US);
    const Label counts = label("%s: %s %s, %s %s", detector_title(detector), compared.text,
                               noun_for(compared.text, words->comparisons), hits.text,
                               noun_for(hits.text, words->hits));
    if (!time.is_final || time.estimate.value < 0)
        return label("%s. ", counts.text);
    return label("%s, %s %s. ", counts.text, figure_text(result, detector, FIGURE_CAST_US).text,
                 words->time);
}

static void speak_figures(const App *app, const QueryResult *result, SpokenText *spoken) {
    const Settings *settings = &result->setup->settings;
    const bool are_hidden =
        result->is_question || (app->editor.live.is_presenting && !settings->shows_work);
    const bool has_table = settings->view == VIEW_SANDBOX && settings->shows_table;
    const uint32_t listed =
        has_table ? listed_detectors(settings, &app->window.look) : shown_detectors(settings);
    size_t used = 0;
    spoken->figures[0] = '\0';
    for (uint32_t detector = 0; !are_hidden && detector < aoe_total_detectors(); detector++)
        if (listed >> detector & 1)
            used += (size_t)snprintf(spoken->figures + used, sizeof(Label), "%s",
                                     figures_of(result, detector).text);
}

static void speak_narration(const App *app, const QueryResult *result, Error *narration) {
    const Setup *setup = result->setup;
    const Replay *replay = replay_of(&app->slide.playback, setup->settings.detector);
    const QueryRecord *record = found_by(result, setup->settings.detector);
    narration->text[0] = '\0';
    if (!record)
        return;
    if (replay && setup->settings.view == VIEW_STEPS) {
        error_set(narration, "%s", narrate_step(replay, &setup->world).text);
    } else if (!replay && shows_cast(&setup->settings) &&
               record->pointed.entity < setup->world.count) {
        const Explanation why = explain(record, setup, true);
        error_set(narration, "%s. %s", why.heading.text, why.sentence.text);
    }
}

/* The words that were drawn inside the control, after the last surface that covers it. */
static Label words_in(const Canvas *canvas, Rect area) {
    Label words = {""};
    for (const Draw *draw = canvas->draws.at; draw < canvas->draws.at + canvas->draws.count;
         draw++) {
        if (draw->kind == DRAW_RECT && draw->rect.stroke == 0 && draw->rect.area.h >= area.h &&
            rect_contains(draw->rect.area, rect_centre(area)))
            words = (Label){""};
        if (draw->kind == DRAW_TEXT && rect_contains(area, (aoe_point){draw->text.x, draw->text.y}))
            words = label("%s%s ", words.text, canvas->letters.at + draw->text.first);
    }
    return words;
}

/* It frees the markup. */
static void speak_markup(Markup markup, uint32_t steps, char *text, size_t room) {
    TextBuffer words = {0};
    markup_to_plain(&markup, steps, &words);
    (void)snprintf(text, room, "%s", text_of(&words));
    free(words.at);
    markup_free(&markup);
}

/* It takes the place of the scene's text and figures. */
static void speak_task(const Exercise *exercise, SpokenText *spoken) {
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

void speak_screen(const App *app, const Canvas *canvas, SpokenText *spoken) {
    const QueryResult *result = slide_result(&app->slide);
    const QueryResult *quoted = quoted_result(&app->slide);
    const Words *words = &result->setup->settings.words;
    const Stop focus = focused_stop(&app->window, &app->window.layout);
    spoken->title = words->title[0] ? plain_title(words->title) : app_title(app);
    speak_markup(markup_of_lines(words->caption, figures_from(quoted)), UINT32_MAX, spoken->caption,
                 sizeof spoken->caption);
    speak_markup(markup_of_blocks(words->body, figures_from(quoted)), shown_body_steps(&app->slide),
                 spoken->body, sizeof spoken->body);
    speak_figures(app, result, spoken);
    speak_narration(app, result, &spoken->narration);
    const Exercise *exercise = &app->slide.exercise;
    if (shows_name_form(&app->window))
        (void)snprintf(spoken->body, sizeof spoken->body,
                       "Who are you? Type your name, and then press Enter.");
    else if (exercise->is_on_screen && exercise->task)
        speak_task(exercise, spoken);
    const Homework *homework = &app->window.homework;
    if (exercise->is_on_screen && exercise->is_homework && has_student(homework))
        (void)snprintf(spoken->caption, sizeof spoken->caption, "%s: %s %s",
                       homework->hand_in.student.text, homework_tally(homework).text,
                       hand_in_status(homework));
    const Question question = question_of(&app->disk, &app->editor);
    spoken->question.text[0] = '\0';
    if (question.kind != QUESTION_NONE)
        error_set(&spoken->question, "%.900s Control+Enter answers “%s”, and F2 reaches “%s”.",
                  question.words.text, question.yes, question.no);
    spoken->focus = focus.is_map ? label("The map. The arrows aim, and Enter casts.")
                                 : words_in(canvas, focus.area);
}
