#include "app/parts/diagrams/diagram_parts.h"

#include "app/parts/map/tokens.h"

#define DOT_PITCH 9.0F
enum { DOTS_A_ROW = 4, MAX_DOTS = 24 };

Label brief_count(uint64_t count) {
    if (count < 1000)
        return label("%u", (uint32_t)count);
    if (count < 999500)
        return label(count < 9950 ? "%.1fk" : "%.0fk", (double)count / 1e3);
    return label(count < 9950000 ? "%.1fM" : "%.0fM", (double)count / 1e6);
}

Colour colour_of_visit(const Diagram *diagram, Visit visit) {
    return visit == CELL_ENTERED ? diagram->colour : diagram->ui->theme->entity;
}

void add_hover_target(const Diagram *diagram, Rect area, PointingKind kind, uint32_t number,
                      uint32_t span) {
    LIST_PUSH(diagram->ui->layout->hover_targets, (HoverTarget){area, kind, number, span});
}

void draw_member(const Diagram *diagram, aoe_point centre, float radius, aoe_id id) {
    const Ui *ui = diagram->ui;
    const Mark stored =
        id < diagram->record->marks.count ? diagram->record->marks.at[id] : MARK_UNSEEN;
    const Mark mark = stored == MARK_ABSENT ? MARK_UNSEEN : stored;
    if (diagram->has_names && radius >= TOKEN_RADIUS - 2)
        draw_token(ui, centre, radius, mark, entity_name(diagram->world, id).text);
    else
        draw_dot(ui, centre, radius, mark);
    if (id == diagram->lit_entities[0] || id == diagram->lit_entities[1])
        canvas_ring(ui->canvas, centre, radius + 1, radius + 3.5F, ui->theme->text);
    add_hover_target(diagram, rect_around(centre, radius + 1), POINTS_AT_ENTITY, id, 1);
}

void draw_shares(const Diagram *diagram, Rect bar, uint32_t total, Tally tally) {
    const Theme *theme = diagram->ui->theme;
    Canvas *canvas = diagram->ui->canvas;
    const float each = bar.w / (float)greater(total, 1);
    const float hit = fminf((float)tally.hits * each, bar.w);
    const float looked_at = fminf(fmaxf((float)tally.compared * each, hit), bar.w);
    canvas_rect(canvas, bar, 1, theme->line);
    canvas_rect(canvas, (Rect){bar.x, bar.y, looked_at, bar.h}, 1, theme->tested);
    canvas_rect(canvas, (Rect){bar.x, bar.y, hit, bar.h}, 1, theme->hit);
}

void draw_count(const Diagram *diagram, Rect area, uint32_t total, Tally tally) {
    const Ui *ui = diagram->ui;
    const Colour ink = tally.visit == CELL_ENTERED ? ui->theme->text : ui->theme->muted;
    ui_text(ui, cut_top(&area, 19), aligned(plain(TEXT_SMALL, ink), ALIGN_CENTRE),
            brief_count(total).text);
    if (tally.visit == CELL_ENTERED && total > 0 && is_search(diagram->record->operation))
        draw_shares(diagram, (Rect){area.x + area.w / 2 - 15, area.y + 1, 30, 5}, total, tally);
}

void draw_members(const Diagram *diagram, Rect area, const OutlineNode *node, Tally tally) {
    const uint32_t count = node->cell.own;
    const aoe_id *ids = members_of(&diagram->record->outline, node);
    const bool are_listed = node->member_count == count;
    const float middle = area.x + area.w / 2;
    const uint32_t abreast =
        (float)count * TOKEN_PITCH <= area.h ? 1 : (uint32_t)greater(area.w / TOKEN_PITCH, 1);
    const bool has_tokens =
        diagram->has_names && ceilf((float)count / (float)abreast) * TOKEN_PITCH <= area.h;
    const uint32_t columns =
        has_tokens ? abreast : (uint32_t)clamped(area.w / DOT_PITCH, 1, DOTS_A_ROW);
    const float pitch = has_tokens ? TOKEN_PITCH : DOT_PITCH;
    if (!are_listed ||
        (!has_tokens &&
         (count > MAX_DOTS || ceilf((float)count / (float)columns) * DOT_PITCH > area.h))) {
        draw_count(diagram, area, count, tally);
        return;
    }
    for (uint32_t i = 0; i < count; i++) {
        const div_t place = div((int)i, (int)columns);
        const float x =
            middle + pitch * ((float)place.rem - ((float)lesser(columns, count) - 1) / 2);
        draw_member(diagram, (aoe_point){x, area.y + pitch * ((float)place.quot + 0.5F)},
                    has_tokens ? TOKEN_RADIUS : 3.8F, ids[i]);
    }
}
