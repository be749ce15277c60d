#include "app/views/steps.h"

#include "app/teach/narration.h"

#define LEAST_LINE 20.0F

static Pseudocode code_of(const Map *map) {
    if (shows_cast(map->settings) && !cast_has_size(&map->settings->cast))
        return seek_pseudocode_of(aoe_detector_info(map->settings->detector));
    const Replay *replay = replay_of(map->playback, map->settings->detector);
    return pseudocode_of(aoe_detector_info(map->settings->detector), operation_of(map->settings),
                         replay && replay->record.is_by_insertion);
}

Rect code_size(const Ui *ui, const Map *map) {
    const Pseudocode code = code_of(map);
    float width = 0;
    for (uint32_t i = 0; i < code.count; i++)
        width = fmaxf(width, ui_width(ui, mono(TEXT_SMALL, 0), code.lines[i].text));
    return (Rect){0, 0, width + 2 * MARGIN, LEAST_LINE * (float)code.count + MARGIN};
}

void draw_code(const Ui *ui, const Map *map, Rect area) {
    const Replay *replay = replay_of(map->playback, map->settings->detector);
    const Pseudocode code = code_of(map);
    const uint32_t lit = replay ? line_of_step(&code, replay) : MAX_CODE_LINES;
    const Rect least = code_size(ui, map);
    const float scale = (float)clamped(fminf(area.w / least.w, area.h / least.h), 1, 1.3);
    const float line_height = fminf((area.h - MARGIN) / (float)code.count, 26 * scale);
    area = rect_inset(area, MARGIN, (area.h - line_height * (float)code.count) / 2);
    for (uint32_t i = 0; i < code.count; i++) {
        const Rect line = cut_top(&area, line_height);
        if (i == lit)
            canvas_rect(ui->canvas, rect_inset(line, -7, 0), 6,
                        blended(ui->theme->panel, series_colour(ui->theme, map->settings->detector),
                                0.27F));
        ui_text(ui, line, mono(TEXT_SMALL * scale, i == lit ? ui->theme->text : ui->theme->muted),
                code.lines[i].text);
    }
}

/* The paper's three words, with the one that the step belongs to lit. */
static void draw_phases(const Ui *ui, const Map *map, const Replay *replay, Rect *strip) {
    static const char *const names[] = {"Divide", "Conquer", "Combine"};
    const EventKind kind = replay->current.kind;
    const uint32_t phase = kind == EVENT_ENTER || kind == EVENT_SKIP ? 0 : is_test(kind) ? 1 : 2;
    Rect row = rect_inset(cut_right(strip, 270), 0, strip->h / 2 - 13);
    cut_right(strip, GAP);
    for (uint32_t i = 0; i < COUNT_OF(names); i++) {
        const Rect chip = rect_inset(cut_left(&row, 90), 2, 0);
        const bool is_lit = replay->done > 0 && i == phase;
        canvas_rect(ui->canvas, chip, 13,
                    is_lit ? series_colour(ui->theme, map->settings->detector) : ui->theme->button);
        ui_text(
            ui, chip,
            aligned(bold(TEXT_SMALL, is_lit ? ui->theme->panel : ui->theme->muted), ALIGN_CENTRE),
            names[i]);
    }
}

void draw_narration(const Ui *ui, const Map *map, Rect *area) {
    const Replay *replay = replay_of(map->playback, map->settings->detector);
    const TextStyle style =
        plain(ui->is_presenting || area->w < 1000 ? TEXT_BODY : 20, ui->theme->text);
    const float line = style.size * LINE_SPACING;
    Rect strip = cut_bottom(area, line * (area->w < 60 * style.size ? 2.0F : 1.0F) + 12);
    if (!replay || !found_by(&map->findings, map->settings->detector))
        return;
    cut_top(&strip, 6);
    const Label sentence = narrate_step(replay, map->world);
    const bool has_phases =
        replay->record.info->fills_inner_nodes && replay->record.operation == OPERATION_QUERY;
    if (has_phases && ui_paragraph_height(ui, strip.w - 280, style, sentence.text) <= strip.h)
        draw_phases(ui, map, replay, &strip);
    cut_top(&strip, fmaxf(strip.h - ui_paragraph_height(ui, strip.w, style, sentence.text), 0) / 2);
    ui_paragraph_within(ui, &strip, style, sentence.text, strip.h);
}
