#include "modes/horde/art/horde_art.h"

void draw_arena(const WorldView *view) {
    canvas_rect(view->canvas, area_of(view, view->world->bounds), 0, view->theme->world);
}

void draw_monsters(const WorldView *view) {
    canvas_crowd(view->canvas, &(Crowd){.entities = view->world->entities,
                                        .count = view->world->count,
                                        .transform = view->viewport.transform,
                                        .markers = {{1, view->theme->entity, false, false}}});
}

void draw_spells(const WorldView *view) {
    for (uint32_t i = 0; i < MAX_BLASTS; i++) {
        const Blast *blast = &game_of(view->world)->blasts[i];
        if (blast->ticks_left > 0)
            draw_halo(view, place_at(view, blast->shape.x, blast->shape.y));
    }
}

void draw_hero(const WorldView *view) {
    const Game *game = game_of(view->world);
    canvas_ring(view->canvas, place_at(view, game->hero.place.x, game->hero.place.y), 0, 12,
                view->theme->text);
    canvas_ring(view->canvas, place_at(view, game->heart.x, game->heart.y), 0, 12,
                view->theme->hit);
}
