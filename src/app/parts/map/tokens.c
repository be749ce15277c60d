#include "app/parts/map/tokens.h"

Colour colour_of_mark(const Theme *theme, Mark mark) {
    if (mark == MARK_HIT)
        return theme->hit;
    if (mark == MARK_FLASHING)
        return theme->text;
    if (mark == MARK_ALLY)
        return theme->good;
    if (mark == MARK_BLOCKED)
        return theme->shaded;
    return mark == MARK_TESTED ? theme->tested : theme->entity;
}

bool draw_token(const Ui *ui, aoe_point centre, float radius, Mark mark, const char *name) {
    const Theme *theme = ui->theme;
    const bool is_solid = mark == MARK_HIT || mark == MARK_FLASHING;
    Colour ink = is_solid ? theme->world : theme->text;
    if (mark == MARK_ALLY) {
        ink = theme->world;
        canvas_rect(ui->canvas, rect_around(centre, radius * 0.88F), 3, theme->good);
    } else if (mark == MARK_BLOCKED) {
        ink = theme->shaded;
        canvas_rect(ui->canvas, rect_around(centre, radius * 0.88F), 3, theme->world);
        canvas_outline(ui->canvas, rect_around(centre, radius * 0.88F), 3, 2.5F, ink);
    } else if (is_solid) {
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
    if (mark == MARK_ALLY)
        canvas_rect(ui->canvas, rect_around(centre, radius * 0.8F), 0, colour);
    else if (mark == MARK_BLOCKED)
        canvas_outline(ui->canvas, rect_around(centre, radius * 0.9F), 0, radius * 0.35F, colour);
    else if (mark == MARK_TESTED)
        canvas_ring(ui->canvas, centre, radius * (float)HOLLOW_SHARE, radius, colour);
    else
        canvas_ring(ui->canvas, centre, 0,
                    mark == MARK_HIT || mark == MARK_FLASHING ? radius : radius * 0.6F, colour);
}

float draw_legend(const Ui *ui, const Setup *setup, Rect area) {
    const ModeWords *words = &mode_of(&setup->settings)->words;
    const bool has_allies = mode_has(setup->settings.mode, FEATURE_AIMING) &&
                            setup->settings.index_options.teams.names[0];
    const struct {
        Mark mark;
        const char *text;
    } entries[] = {{MARK_HIT, words->hit},
                   {MARK_TESTED, words->missed},
                   {MARK_UNSEEN, words->unseen},
                   {MARK_BLOCKED, tests_sight(setup) ? "behind a wall" : NULL},
                   {MARK_ALLY, has_allies ? "ally" : NULL}};
    const TextStyle style = note_style(ui);
    float whole_width = 0;
    for (uint32_t i = 0; i < COUNT_OF(entries); i++)
        whole_width += entries[i].text ? 18 + ui_width(ui, style, entries[i].text) + 16 : 0;
    const bool is_cramped = whole_width > area.w + 16;
    float x = 0;
    for (uint32_t i = 0; i < COUNT_OF(entries); i++) {
        if (!entries[i].text || (is_cramped && entries[i].mark == MARK_UNSEEN))
            continue;
        if (x + 18 + ui_width(ui, style, entries[i].text) > area.w)
            break;
        draw_dot(ui, (aoe_point){area.x + x + 6, area.y + area.h / 2}, 5.5F, entries[i].mark);
        canvas_text(ui->canvas, area.x + x + 18, area.y + area.h / 2, style, entries[i].text);
        x += 18 + ui_width(ui, style, entries[i].text) + 16;
    }
    const float for_health = 18 + ui_width(ui, style, "health");
    if (setup->world.hurt == 0 || setup->world.hurt > MAX_HEALTH_BARS || x + for_health > area.w)
        return x;
    canvas_rect(ui->canvas, (Rect){area.x + x, area.y + area.h / 2 - 1.5F, 12, 3}, 0,
                ui->theme->good);
    canvas_text(ui->canvas, area.x + x + 18, area.y + area.h / 2, style, "health");
    return x + for_health + 16;
}
