#include "forms/common/list_diagram.h"

#include "app/parts/map/tokens.h"

#define LEAST_PITCH 6.5F

static bool is_read(const Diagram *diagram, const OutlineNode *node, uint32_t position) {
    const Tallies *tallies = &diagram->record->tallies;
    for (const Stretch *stretch = tallies->stretches.at;
         stretch < tallies->stretches.at + tallies->stretches.count; stretch++)
        if (stretch->cell == node->cell.number && stretch->tally.visit == CELL_ENTERED &&
            node->cell.first + position - stretch->first < stretch->count)
            return true;
    return false;
}

float pitch_for(uint32_t count, Rect area, float most) {
    float pitch = most;
    while (pitch >= LEAST_PITCH && floorf(area.w / pitch) * floorf(area.h / pitch) < (float)count)
        pitch -= 0.5F;
    return pitch >= LEAST_PITCH ? pitch : 0;
}

void draw_slots(const Diagram *diagram, Rect area, const OutlineNode *node, float pitch) {
    const Ui *ui = diagram->ui;
    const int abreast = (int)(area.w / pitch);
    for (uint32_t i = 0; i < node->member_count; i++) {
        const div_t place = div((int)i, abreast);
        const Rect slot = {area.x + pitch * (float)place.rem, area.y + pitch * (float)place.quot,
                           pitch, pitch};
        if (is_read(diagram, node, i))
            canvas_rect(ui->canvas, rect_inset(slot, -0.3F, -0.3F), 0,
                        blended(ui->theme->panel, diagram->colour, 0.25F));
        if (pitch > 20)
            canvas_frame(ui->canvas, slot, 1, ui->theme->line);
        if (was_probed(&diagram->record->tallies, i))
            canvas_outline(ui->canvas, slot, 2, pitch > 24 ? 3 : 2, diagram->colour);
        draw_member(diagram, rect_centre(slot), fminf(pitch * 0.4F, diagram->has_names ? 22 : 10),
                    members_of(&diagram->record->outline, node)[i]);
    }
}

void draw_to_scale(const Diagram *diagram, Rect bar, const OutlineNode *node) {
    const Ui *ui = diagram->ui;
    const Tallies *tallies = &diagram->record->tallies;
    const float each = bar.w / (float)greater(node->cell.own, 1);
    canvas_rect(ui->canvas, bar, 2, blended(ui->theme->panel, ui->theme->line, 0.6F));
    for (const Stretch *stretch = tallies->stretches.at;
         stretch < tallies->stretches.at + tallies->stretches.count; stretch++) {
        if (stretch->cell != node->cell.number || stretch->tally.visit != CELL_ENTERED ||
            stretch->count == 0)
            continue;
        const float width = fmaxf((float)stretch->count * each, 3);
        const float left = fminf((float)(stretch->first - node->cell.first) * each, bar.w - width);
        const Rect whole = {bar.x + left, bar.y, width, bar.h};
        const double done =
            clamped(greater(stretch->tally.compared, stretch->tally.hits), 0, stretch->count);
        if (done < stretch->count)
            canvas_rect(ui->canvas, whole, 0, blended(ui->theme->panel, diagram->colour, 0.45F));
        if (done == 0)
            continue;
        /* The hits lie anywhere along what is read so far, so their share is a height. */
        const Rect read = {whole.x, bar.y, fmaxf((float)done * each, 3), bar.h};
        const float hit = bar.h * (float)lesser(stretch->tally.hits / done, 1);
        canvas_rect(ui->canvas, read, 0, ui->theme->tested);
        canvas_rect(ui->canvas, (Rect){read.x, read.y + read.h - hit, read.w, hit}, 0,
                    ui->theme->hit);
    }
    for (uint32_t i = 0; i < tallies->probes.count; i++)
        canvas_rect(ui->canvas,
                    (Rect){bar.x + (float)tallies->probes.at[i] * each - 1, bar.y - 10, 2, 8}, 0,
                    diagram->colour);
    const Pointed *pointed = &diagram->record->pointed;
    if (pointed->entity != NO_ID && pointed->cell.number == node->cell.number)
        canvas_rect(ui->canvas,
                    (Rect){bar.x + (float)pointed->position * each - 1.5F, bar.y - 3, 3, bar.h + 6},
                    0, ui->theme->text);
}

static void draw_tally_line(const Ui *ui, Rect *area, Mark mark, uint64_t count,
                            const char *words) {
    Rect line = cut_top(area, 34);
    draw_dot(ui, rect_centre(cut_left(&line, 20)), 7, mark);
    ui_text(ui, cut_left(&line, 116), aligned(bold(20, ui->theme->text), ALIGN_RIGHT),
            grouped(count).text);
    ui_text(ui, rect_inset(line, 10, 0), plain(TEXT_BODY, ui->theme->muted), words);
}

void draw_list_diagram(const Diagram *diagram, Rect area) {
    const Ui *ui = diagram->ui;
    const OutlineNode *list = diagram->record->outline.nodes.at;
    const uint32_t looks = diagram->record->tallies.probes.count;
    if (looks > 0 && area.h > 120) {
        Rect key = cut_bottom(&area, 26);
        canvas_outline(ui->canvas, rect_around(rect_centre(cut_left(&key, 16)), 7), 2, 2,
                       diagram->colour);
        ui_text(ui, rect_inset(key, GAP, 0), note_style(ui),
                label(looks == 1 ? "binary search: %s look" : "binary search: %s looks",
                      grouped(looks).text)
                    .text);
    }
    const float pitch = list->member_count == list->cell.own
                            ? pitch_for(list->member_count, area, diagram->has_names ? 60 : 38)
                            : 0;
    if (pitch > 0) {
        draw_slots(diagram, area, list, pitch);
        return;
    }
    const Tally tally = tally_of(&diagram->record->tallies, 0);
    cut_top(&area, 16);
    draw_to_scale(diagram, cut_top(&area, fminf(area.h / 3, 200)), list);
    const Rect ends = cut_top(&area, 26);
    ui_text(ui, ends, note_style(ui), "0");
    ui_text(ui, ends, aligned(note_style(ui), ALIGN_RIGHT), grouped(list->cell.own).text);
    if (area.h < 102 || tally.compared == 0 || tally.compared > list->cell.own)
        return;
    draw_tally_line(ui, &area, MARK_HIT, tally.hits, "hit");
    draw_tally_line(ui, &area, MARK_TESTED, tally.compared - tally.hits, "compared, missed");
    draw_tally_line(ui, &area, MARK_UNSEEN, list->cell.own - tally.compared, "never looked at");
}
