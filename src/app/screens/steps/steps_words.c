#include "app/screens/steps/steps_words.h"

#include "app/parts/code_view.h"
#include "app/teach/narration.h"

static Pseudocode code_of(const Frame *frame) {
    const Settings *settings = frame->settings;
    const DetectorInfo *info = tuned_info(settings->detector, &settings->index_options);
    const Replay *replay = chosen_replay(frame);
    Pseudocode code =
        shows_cast(settings) && !cast_has_size(&settings->cast)
            ? seek_pseudocode_of(info)
            : pseudocode_of(info, operation_of(settings), replay && replay->record.is_by_insertion);
    if (tests_sight(frame->result->setup))
        add_sight_code(&code);
    return code;
}

Rect code_size(const Ui *ui, const Frame *frame) {
    const Pseudocode code = code_of(frame);
    return size_of_code(ui, &code);
}

void draw_code(const Ui *ui, const Frame *frame, Rect area) {
    const Replay *replay = chosen_replay(frame);
    const Pseudocode code = code_of(frame);
    draw_code_lines(ui, &code, replay ? line_of_step(&code, replay) : MAX_CODE_LINES,
                    chosen_colour(ui, frame), area);
}

enum { PHASES = 3 };

/* The lesson's names, or among walls a game's. NULL if the replay has no phases. */
static const char *const *phases_of(const Frame *frame, const Replay *replay) {
    static const char *const among_walls[PHASES] = {"Broad", "Narrow", "Sight"};
    if (replay->record.operation != OPERATION_QUERY)
        return NULL;
    return tests_sight(frame->result->setup) ? among_walls
                                             : sentences_of(replay->record.info)->phases;
}

/* The one that the step belongs to is lit. */
static void draw_phases(const Ui *ui, const Frame *frame, const Replay *replay, Rect *strip) {
    const bool has_sight = tests_sight(frame->result->setup);
    const char *const *names = phases_of(frame, replay);
    const EventKind kind = replay->current.kind;
    const bool is_last = has_sight ? is_sight_test(kind) || kind == EVENT_DONE
                                   : kind != EVENT_ENTER && kind != EVENT_SKIP;
    const uint32_t phase = is_test(kind) ? 1 : is_last ? 2 : 0;
    Rect row = rect_inset(cut_right(strip, 270), 0, strip->h / 2 - 13);
    cut_right(strip, GAP);
    for (uint32_t i = 0; i < PHASES; i++) {
        const Rect chip = rect_inset(cut_left(&row, 90), 2, 0);
        const bool is_lit = replay->done > 0 && i == phase;
        canvas_rect(ui->canvas, chip, 13, is_lit ? chosen_colour(ui, frame) : ui->theme->button);
        ui_text(
            ui, chip,
            aligned(bold(TEXT_SMALL, is_lit ? ui->theme->panel : ui->theme->muted), ALIGN_CENTRE),
            names[i]);
    }
}

void draw_narration(const Ui *ui, const Frame *frame, Rect *area) {
    const Replay *replay = chosen_replay(frame);
    const TextStyle style =
        plain(ui->is_for_room || area->w < 1000 ? TEXT_BODY : 20, ui->theme->text);
    const float lines = ceilf(fminf(60 * style.size / area->w, 3));
    const float line = style.size * LINE_SPACING;
    Rect strip = cut_bottom(area, line * lines + 12);
    if (!replay || !found_by(frame->result, frame->settings->detector))
        return;
    cut_top(&strip, 6);
    const Label sentence = narrate_step(replay, frame->world);
    if (phases_of(frame, replay) &&
        ui_paragraph_height(ui, strip.w - 280, style, sentence.text) <= strip.h)
        draw_phases(ui, frame, replay, &strip);
    cut_top(&strip, fmaxf(strip.h - ui_paragraph_height(ui, strip.w, style, sentence.text), 0) / 2);
    ui_paragraph_within(ui, &strip, style, sentence.text, strip.h);
}
