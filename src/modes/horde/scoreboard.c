/* The score, the hero's health and the end of a game, over the map. */
#include "modes/horde/horde_view.h"

#include "modes/horde/art/horde_art.h"

#include <string.h>

#define PADDING 12.0F

static void draw_plate(const WorldView *view, Rect area) {
    canvas_rect(view->canvas, area, 10, faded(view->theme->panel, 0.94F));
}

static void draw_health_bar(const WorldView *view, const Hero *hero) {
    const aoe_point centre = place_at(view, hero->place.x, hero->place.y);
    const float radius = wizard_radius(view);
    const Rect bar = rect_kept_in(
        (Rect){centre.x - 1.2F * radius, centre.y + 1.6F * radius + 4, 2.4F * radius, 7},
        view->viewport.area);
    const double share = (double)hero->health / HERO_HEALTH;
    canvas_rect(view->canvas, rect_inset(bar, -2, -2), 5, view->theme->background);
    ui_meter(view->ui, bar, share, share > 0.3 ? view->theme->good : view->theme->hit);
}

static const char *control_note(const WorldView *view, const Game *game) {
    if (game->steered_ticks > 0 || view->settings->is_paused || !view->ui->is_live)
        return "";
    return view->settings->plays_itself
               ? "It plays by itself."
               : by_device(view->ui, "Point here to take over.", "Touch to take over.");
}

/* Its width follows the number of digits, and not the digits themselves. */
static void draw_score(const WorldView *view, const Game *game, Rect map) {
    const Ui *ui = view->ui;
    const TextStyle large = bold(is_small(ui) ? 18 : 24, view->theme->text);
    const Label score = label("Score: %s", grouped(game->round.score).text);
    const char *note = control_note(view, game);
    const float score_width = ui_width(ui, large, "Score: ") +
                              0.66F * large.size * (float)strlen(grouped(game->round.score).text);
    const float wanted_width = ui_width(ui, note_style(ui), note) + PADDING;
    const bool has_note = note[0] && score_width + wanted_width + 3 * PADDING < map.w;
    const float note_width = has_note ? wanted_width : 0;
    Rect plate = {map.x + GAP, map.y + GAP, score_width + note_width + 2 * PADDING,
                  large.size + 14};
    draw_plate(view, plate);
    plate = rect_inset(plate, PADDING, 0);
    ui_text(ui, plate, large, score.text);
    if (note_width > 0)
        ui_text(ui, plate, aligned(note_style(ui), ALIGN_RIGHT), note);
}

static void draw_loss(const WorldView *view, const Round *round, Rect map) {
    const Ui *ui = view->ui;
    const TextStyle heading =
        aligned(bold(is_small(ui) ? 20 : 32, view->theme->text), ALIGN_CENTRE);
    const TextStyle body =
        aligned(plain(is_small(ui) ? TEXT_SMALL : 19, view->theme->text), ALIGN_CENTRE);
    const Label words =
        label(by_device(ui, "You scored %s, and the best is %s. Click, or press R, to play again.",
                        "You scored %s, and the best is %s. Tap to play again."),
              grouped(round->score).text, grouped(round->best_score).text);
    const float width = fminf(map.w - 2 * GAP, 420) - 2 * PADDING;
    const float height =
        heading.size * LINE_SPACING + ui_paragraph_height(ui, width, body, words.text);
    Rect area = rect_inset(map, (map.w - width) / 2, (map.h - height) / 2);
    const aoe_point hero = game_of(view->world)->hero.place;
    const bool is_hero_high = place_at(view, hero.x, hero.y).y < rect_centre(map).y;
    area.y += (is_hero_high ? 1.0F : -1.0F) * map.h / 4; /* so that he can be seen lying there */
    area = rect_kept_in(area, rect_inset(map, PADDING, PADDING));
    draw_plate(view, rect_inset(area, -PADDING, -PADDING));
    ui_text(ui, cut_top(&area, heading.size * LINE_SPACING), heading, "The horde has won.");
    ui_paragraph(ui, &area, body, words.text);
}

void draw_scoreboard(const WorldView *view) {
    const Game *game = game_of(view->world);
    const Rect map = rect_overlap(view->viewport.area, area_of(view, view->world->bounds));
    if (map.w < 200 || map.h < 130)
        return;
    draw_score(view, game, map);
    if (!is_lost(game))
        draw_health_bar(view, &game->hero);
    else if (!view->settings->is_paused)
        draw_loss(view, &game->round, map);
}
