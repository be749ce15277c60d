/* The spells that have just been cast: each one's exact shape, and its effect. */
#include "modes/horde/art/horde_art.h"
#include "modes/horde/art/spell_effects.h"

#define EDGE_STROKE 3.0F

static const struct {
    CastKind cast;
    void (*draw_effect)(const Effect *effect);
    Colour tint; /* of its area; 0 if it has none */
} looks[SPELLS] = {[SPELL_CIRCLE] = {CAST_CIRCLE, draw_fireball, 0x3CFF6A3C},
                   [SPELL_RING] = {CAST_DONUT, draw_frost, 0x4860D0FF},
                   [SPELL_CONE] = {CAST_CONE, draw_flames, 0x50FFA030},
                   [SPELL_LINE] = {CAST_LINE, draw_beam, 0x3CF25CF0},
                   [SPELL_CHAIN] = {CAST_CHAIN, draw_lightning, 0}};

static Colour spell_colour(const Theme *theme, Spell spell) {
    enum { ORANGE = 5, MAGENTA = 10, CYAN = 11 };
    const Colour colours[SPELLS] = {[SPELL_CIRCLE] = theme->hit,
                                    [SPELL_RING] = series_colour(theme, CYAN),
                                    [SPELL_CONE] = series_colour(theme, ORANGE),
                                    [SPELL_LINE] = series_colour(theme, MAGENTA),
                                    [SPELL_CHAIN] = theme->tested};
    return colours[spell];
}

/* A stroke of 0 fills. */
static void draw_rings(const WorldView *view, const aoe_shape *shape, float stroke, Colour colour) {
    const aoe_point centre = place_at(view, shape->x, shape->y);
    const float outer = (float)(shape->radius * view->viewport.transform.scale);
    const float inner = (float)(shape->inner * view->viewport.transform.scale);
    if (stroke == 0) {
        canvas_ring(view->canvas, centre, inner, outer, colour);
        return;
    }
    canvas_ring(view->canvas, centre, outer - stroke / 2, outer + stroke / 2, colour);
    if (inner > 0)
        canvas_ring(view->canvas, centre, inner - stroke / 2, inner + stroke / 2, colour);
}

static void draw_area(const WorldView *view, const Blast *blast, float stroke, Colour colour) {
    const CastType *type = cast_type(looks[blast->spell].cast);
    if (!type->trace) {
        draw_rings(view, &blast->shape, stroke, colour);
        return;
    }
    Contour contour = {.scale = view->viewport.transform.scale};
    type->trace(&contour, &blast->shape);
    aoe_point points[AOE_MAX_CORNERS];
    for (uint32_t i = 0; i < contour.count; i++)
        points[i] = place_at(view, contour.points[i].x, contour.points[i].y);
    if (stroke == 0)
        canvas_polygon(view->canvas, points, contour.count, colour);
    for (uint32_t i = 0; stroke > 0 && i < contour.count; i++)
        canvas_line(view->canvas, points[i], points[(i + 1) % contour.count], stroke, colour);
}

static void draw_blast(const WorldView *view, const Blast *blast) {
    const float age = 1 - fminf((float)blast->ticks_left / BLAST_TICKS, 1);
    const bool is_still = view->frame->appearance->reduces_motion;
    const Effect effect = {.pencil = pencil_at(view->canvas,
                                               place_at(view, blast->shape.x, blast->shape.y),
                                               view->viewport.transform.scale),
                           .blast = blast,
                           .scale = arena_scale(view->world),
                           .age = age,
                           .opacity = fminf((1 - age) * (is_still ? 1.2F : 3), 1),
                           .is_still = is_still,
                           .seed = view->world->tick + blast->ticks_left};
    const Colour colour = faded(spell_colour(view->theme, blast->spell), effect.opacity);
    const Colour tint = looks[blast->spell].tint;
    if (tint) {
        draw_area(view, blast, 0, faded(tint, effect.opacity));
        draw_area(view, blast, EDGE_STROKE + 2.5F,
                  faded(view->theme->world, effect.opacity * 0.8F));
        draw_area(view, blast, EDGE_STROKE, colour);
    }
    looks[blast->spell].draw_effect(&effect);
}

void draw_spells(const WorldView *view) {
    const Game *game = game_of(view->world);
    const Rect outer = ui_clip_further(view->ui, area_of(view, view->world->bounds));
    for (uint32_t i = 0; i < MAX_BLASTS; i++)
        if (game->blasts[i].ticks_left > 0)
            draw_blast(view, &game->blasts[i]);
    ui_clip(view->ui, outer);
}
