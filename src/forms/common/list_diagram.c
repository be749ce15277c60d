/* Structures that are runs of memory: brute force's list, the sweep's, and packed's rows. */
#include "app/parts/diagrams/diagram_parts.h"

#include "app/parts/map/tokens.h"
#include "app/teach/narration.h"

#define LEAST_PITCH 6.5F
#define LANES_HEIGHT 124.0F

static bool is_read(const Diagram *diagram, const OutlineNode *node, uint32_t position) {
    const Tallies *tallies = &diagram->record->tallies;
    for (const Stretch *stretch = tallies->stretches.at;
         stretch < tallies->stretches.at + tallies->stretches.count; stretch++)
        if (stretch->cell == node->cell.number && stretch->tally.visit == CELL_ENTERED &&
            node->cell.first + position - stretch->first < stretch->count)
            return true;
    return false;
}

/* The largest slots, up to `most`, in which `count` fit the area; 0 if they would be too small. */
static float pitch_for(uint32_t count, Rect area, float most) {
    float pitch = most;
    while (pitch >= LEAST_PITCH && floorf(area.w / pitch) * floorf(area.h / pitch) < (float)count)
        pitch -= 0.5F;
    return pitch >= LEAST_PITCH ? pitch : 0;
}

/* Every entity in its slot, line by line. */
static void draw_slots(const Diagram *diagram, Rect area, const OutlineNode *node, float pitch) {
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

/* The whole run to scale, with the stretches that are read. */
static void draw_to_scale(const Diagram *diagram, Rect bar, const OutlineNode *node) {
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
        /* The hits lie anywhere along it, so their share is a height. */
        const Rect read = {bar.x + left, bar.y, width, bar.h};
        const float hit = bar.h * (float)lesser((double)stretch->tally.hits / stretch->count, 1);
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
    if (diagram->record->tallies.probes.count > 0 && area.h > 120) {
        Rect key = cut_bottom(&area, 26);
        canvas_outline(ui->canvas, rect_around(rect_centre(cut_left(&key, 16)), 7), 2, 2,
                       diagram->colour);
        ui_text(ui, rect_inset(key, GAP, 0), note_style(ui),
                label("binary search: %s",
                      counted(diagram->record->tallies.probes.count, "look", "looks").text)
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

/* ---- Rows ---- */

static void draw_row(const Diagram *diagram, const DiagramMark *mark, Rect line) {
    const Ui *ui = diagram->ui;
    const OutlineNode *node = mark->node;
    const bool is_entered = mark->tally.visit == CELL_ENTERED;
    const TextStyle style = plain(TEXT_SMALL, is_entered ? ui->theme->text : ui->theme->muted);
    Label name = label("%s %u", node->cell.is_aside ? "new in" : "row",
                       node->cell.is_aside ? (uint32_t)node->cell.row : node->cell.number);
    if (mark->is_fold)
        name = label(mark->cells == 1 ? "%s row" : "%s rows", brief_count(mark->cells).text);
    if (!mark->is_scattered)
        add_landmark(diagram, line, mark->is_fold ? POINTS_AT_RUN : POINTS_AT_CELL,
                     node->cell.number, mark->cells);
    ui_text(ui, cut_left(&line, 74), style, name.text);
    ui_text(ui, cut_right(&line, 44), aligned(style, ALIGN_RIGHT), brief_count(mark->total).text);
    const Rect bar = rect_inset(line, 0, fminf(5, line.h / 8));
    const bool are_listed = !mark->is_fold && node->member_count == node->cell.own;
    const float pitch =
        are_listed ? pitch_for(node->member_count, bar, diagram->has_names ? 44 : 28) : 0;
    if (pitch > 0) {
        const float height = ceilf((float)node->member_count / floorf(bar.w / pitch)) * pitch;
        draw_slots(diagram, rect_inset(bar, 0, (bar.h - height) / 2), node, pitch);
    } else if (mark->is_fold) {
        draw_shares(diagram, rect_inset(bar, 0, bar.h / 2 - 2), mark->total, mark->tally);
    } else {
        draw_to_scale(diagram, rect_inset(bar, 0, fmaxf(0, bar.h / 2 - 14)), node);
    }
    if (!mark->is_fold && node->cell.number == diagram->lit)
        canvas_outline(ui->canvas, rect_inset(bar, -3, -2), 4, 2, ui->theme->text);
}

/* One vector instruction tests these eight at once. */
static void draw_lanes(const Diagram *diagram, Rect area, const Lanes *lanes) {
    const Ui *ui = diagram->ui;
    ui_text(ui, cut_top(&area, 30), bold(TEXT_SMALL, ui->theme->text),
            diagram->has_lanes ? "One test: eight lanes" : "This shape is tested one by one");
    Rect names = cut_left(&area, 20);
    ui_text(ui, cut_top(&names, 26), note_style(ui), "x");
    ui_text(ui, cut_top(&names, 26), note_style(ui), "y");
    const float width = fminf(area.w / LANE_COUNT, 90);
    for (uint32_t i = 0; i < LANE_COUNT; i++) {
        Rect lane = cut_left(&area, width);
        const bool is_used = i < lanes->count;
        canvas_rect(ui->canvas, rect_inset(lane, 2, 0), 5,
                    blended(ui->theme->panel, diagram->colour, is_used ? 0.14F : 0.04F));
        if (!is_used)
            continue;
        const bool has_places = diagram->record->marks.count == diagram->world->count;
        const aoe_entity entity =
            has_places ? diagram->world->entities[lanes->ids[i]] : (aoe_entity){0};
        const float values[] = {entity.x, entity.y};
        for (uint32_t axis = 0; axis < 2; axis++) {
            const TextStyle style = aligned(plain(TEXT_SMALL, ui->theme->text), ALIGN_CENTRE);
            const Label value = label("%.0f", values[axis]);
            ui_text(ui, cut_top(&lane, 26), style,
                    has_places && ui_width(ui, style, value.text) < width - 4 ? value.text : "·");
        }
        draw_member(diagram, rect_centre(lane), diagram->has_names ? TOKEN_RADIUS : 7,
                    lanes->ids[i]);
    }
}

void draw_rows_diagram(const Diagram *diagram, Rect area) {
    const Tallies *tallies = &diagram->record->tallies;
    if (area.h > LANES_HEIGHT + 60 && is_search(diagram->record->operation) &&
        (tallies->touched.count > 0 || diagram->is_in_step))
        draw_lanes(diagram, cut_bottom(&area, LANES_HEIGHT),
                   diagram->is_in_step ? &tallies->lanes : &tallies->best_lanes);
    const Folding folding = fold_array(
        diagram->record, (FoldLimits){.columns = (uint32_t)(area.h / 22), .focus = diagram->focus});
    const float height = fminf(area.h / (float)greater(folding.marks.count, 1), 200);
    for (uint32_t at = 0; at < folding.marks.count; at++)
        draw_row(diagram, &folding.marks.at[at], cut_top(&area, fmaxf(height, 18)));
    free(folding.marks.at);
}
