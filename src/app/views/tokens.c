#include "app/views/tokens.h"

Colour colour_of_mark(const Theme *theme, Mark mark) {
    if (mark == MARK_HIT)
        return theme->hit;
    if (mark == MARK_FLASHING)
        return theme->text;
    return mark == MARK_TESTED ? theme->tested : theme->entity;
}

bool draw_token(const Ui *ui, aoe_point centre, float radius, Mark mark, const char *name) {
    const Theme *theme = ui->theme;
    const bool is_solid = mark == MARK_HIT || mark == MARK_FLASHING;
    Colour ink = is_solid ? theme->world : theme->text;
    if (is_solid) {
        canvas_ring(ui->canvas, centre, 0, radius, colour_of_mark(theme, mark));
    } else if (mark == MARK_UNSEEN) {
        canvas_ring(ui->canvas, centre, 0, radius - 1, blended(theme->world, theme->entity, 0.36F));
    } else {
        ink = mark == MARK_TESTED ? theme->tested : theme->muted;
        canvas_ring(ui->canvas, centre, 0, radius - 1, theme->world);
        canvas_ring(ui->canvas, centre, radius - (mark == MARK_TESTED ? 2.5F : 1), radius,
                    mark == MARK_TESTED ? theme->tested : theme->line);
    }
    const TextStyle style = aligned(bold(fmaxf(TEXT_SMALL, radius * 1.1F), ink), ALIGN_CENTRE);
    const bool fits = ui_width(ui, style, name) < 1.6F * radius;
    const char *rest = name;
    if (*rest)
        (void)next_character(&rest);
    canvas_text(ui->canvas, centre.x, centre.y, style,
                fits ? name : label("%.*s", (int)(rest - name), name).text);
    return fits || !*rest;
}

void draw_dot(const Ui *ui, aoe_point centre, float radius, Mark mark) {
    const Colour colour = colour_of_mark(ui->theme, mark);
    if (mark == MARK_TESTED)
        canvas_ring(ui->canvas, centre, radius * (float)HOLLOW_SHARE, radius, colour);
    else
        canvas_ring(ui->canvas, centre, 0,
                    mark == MARK_HIT || mark == MARK_FLASHING ? radius : radius * 0.6F, colour);
}

float draw_legend(const Ui *ui, Mode mode, Rect area) {
    static const Mark marks[] = {MARK_HIT, MARK_TESTED, MARK_UNSEEN};
    static const char *const texts[MODES][COUNT_OF(marks)] = {
        {"hit", "compared, missed", "never looked at"},
        {"touches another", NULL, "touches none"},
        {"candidate", "compared", "never looked at"}};
    const TextStyle style = plain(TEXT_SMALL, ui->theme->muted);
    float x = 0;
    for (uint32_t i = 0; i < COUNT_OF(marks); i++) {
        if (!texts[mode][i])
            continue;
        if (area.h > 0) {
            draw_dot(ui, (aoe_point){area.x + x + 6, area.y + area.h / 2}, 5.5F, marks[i]);
            canvas_text(ui->canvas, area.x + x + 18, area.y + area.h / 2, style, texts[mode][i]);
        }
        x += 18 + ui_width(ui, style, texts[mode][i]) + 16;
    }
    return x;
}
