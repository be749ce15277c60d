/* The ground: a meadow with patches, grass and stones. */
#include "app/parts/map/cartoon.h"
#include "modes/horde/art/horde_art.h"
#include "world/random.h"

#define MEADOW 0xFF6DB048U
#define DETAIL_SPACING 105.0 /* units, at the scale 1 */

enum { PATCH_COLUMNS = 4, PATCH_ROWS = 2 };

static void draw_grass(Pencil pencil, Pose pose) {
    pencil_path(pencil,
                "M-22,30 Q-26,4 -46,-12 Q-18,-6 -9,14 Q-10,-18 4,-42 Q12,-14 10,14 Q22,-8 46,-16 "
                "Q26,6 24,30",
                pose.colour);
}

static void draw_stones(Pencil pencil, Pose pose) {
    pencil_path(pencil, "M-44,24 Q-42,-16 -10,-16 Q20,-14 22,24", pose.colour);
    pencil_path(pencil, "M28,32 Q30,12 42,12 Q54,14 54,32", pose.colour);
}

static void draw_flower(Pencil pencil, Pose pose) {
    for (uint32_t i = 0; i < 5; i++)
        pencil_disc(pencil_turned(pencil, i * 72.0), 0, -20, 11, pose.colour);
}

/* A random place in one cell of a lattice over the area. */
static aoe_point place_in_cell(Rect area, uint32_t cell, uint32_t columns, uint32_t rows,
                               Random *random) {
    const uint32_t row = cell / columns;
    const double x = (cell % columns + random_between(random, 0.1, 0.9)) / columns;
    const double y = (row + random_between(random, 0.1, 0.9)) / rows;
    return (aoe_point){area.x + (float)x * area.w, area.y + (float)y * area.h};
}

static void draw_patches(const WorldView *view, Rect arena, Colour colour) {
    Random random = random_stream(1, FOR_PLACES, 0);
    for (uint32_t i = 0; i < PATCH_COLUMNS * PATCH_ROWS; i++) {
        const aoe_point at = place_in_cell(arena, i, PATCH_COLUMNS, PATCH_ROWS, &random);
        const double size = arena.w * random_between(&random, 0.0006, 0.0012);
        pencil_path(
            pencil_scaled(pencil_at(view->canvas, at, size), i % 2 ? 1 : -1, i % 3 ? 1 : -1),
            "M-60,4 Q-62,-22 -30,-22 Q-14,-22 -4,-29 Q14,-40 34,-26 Q42,-20 52,-16 Q72,-4 56,12 "
            "Q46,21 26,20 Q12,20 2,26 Q-20,38 -42,26 Q-59,17 -60,4",
            colour);
    }
}

static void draw_details(const WorldView *view, Rect arena, Colour ground) {
    const double scale = canvas_scale(view);
    const float radius = (float)(12 * scale);
    const Colour green = blended(ground, MEADOW, 0.24F);
    const Colour grey = blended(ground, view->theme->entity, 0.22F);
    const Sprite kinds[] = {
        {draw_grass, {.colour = green}, .radius = radius},
        {draw_grass, {.colour = green}, .radius = radius * 0.7F, .is_mirrored = true},
        {draw_grass, {.colour = green}, .radius = radius * 0.85F},
        {draw_stones, {.colour = grey}, .radius = radius},
        {draw_flower, {.colour = blended(ground, GOLD, 0.25F)}, .radius = radius * 0.8F}};
    Sprite *sheet = canvas_allocate(view->canvas, COUNT_OF(kinds), sizeof *sheet);
    copy_array(sheet, kinds, COUNT_OF(kinds), sizeof *sheet);
    const uint32_t columns = (uint32_t)clamped(arena.w / (DETAIL_SPACING * scale), 1, 30);
    const uint32_t rows = (uint32_t)clamped(arena.h / (DETAIL_SPACING * scale), 1, 30);
    Placement *placements =
        canvas_allocate(view->canvas, (size_t)columns * rows, sizeof *placements);
    Random random = random_stream(2, FOR_PLACES, 0);
    for (uint32_t i = 0; i < columns * rows; i++) {
        placements[i].at = place_in_cell(arena, i, columns, rows, &random);
        placements[i].sprite = random_below(&random, COUNT_OF(kinds));
    }
    canvas_sprites(view->canvas, (SpriteBatch){sheet, COUNT_OF(kinds), placements, columns * rows});
}

void draw_arena(const WorldView *view) {
    const Rect arena = area_of(view, view->world->bounds);
    const Colour ground =
        blended(view->theme->world, MEADOW, view->frame->appearance->is_light ? 0.22F : 0.11F);
    canvas_rect(view->canvas, arena, 0, ground);
    const Rect outer = ui_clip_further(view->ui, arena);
    draw_patches(view, arena, blended(ground, MEADOW, 0.06F));
    draw_details(view, arena, ground);
    ui_clip(view->ui, outer);
    canvas_outline(view->canvas, arena, 0, 1.5F, blended(ground, MEADOW, 0.35F));
}
