#include "canvas/sprite.h"

void canvas_sprites(Canvas *canvas, SpriteBatch batch) {
    SpriteBatch *kept = canvas_allocate(canvas, 1, sizeof *kept);
    *kept = batch;
    LIST_PUSH(canvas->draws, (Draw){DRAW_SPRITES, .sprites = {kept, {1, 0, 0}}});
}

void canvas_sprite(Canvas *canvas, Sprite sprite, aoe_point at) {
    Sprite *sheet = canvas_allocate(canvas, 1, sizeof *sheet);
    Placement *placement = canvas_allocate(canvas, 1, sizeof *placement);
    *sheet = sprite;
    *placement = (Placement){at, 0};
    canvas_sprites(canvas, (SpriteBatch){sheet, 1, placement, 1});
}

Canvas shapes_of_sprite(const Sprite *sprite, double scale, float pixels_a_unit) {
    Canvas shapes = {.scale = pixels_a_unit};
    const Pencil pencil =
        pencil_at(&shapes, (aoe_point){0, 0}, sprite->radius * scale / SPRITE_RADIUS);
    sprite->art(pencil_turned(pencil_scaled(pencil, sprite->is_mirrored ? -1 : 1, 1), sprite->turn),
                sprite->pose);
    return shapes;
}
