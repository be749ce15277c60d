#include "modes/rts/town_sprites.h"

#define PLASTER 0xFFE6D9BDU
#define STONE 0xFFA9B0C2U
#define LAMPLIGHT 0xFFFFE9A8U
#define STEEL 0xFFD5DCE8U

static void draw_house(Pencil plain, Pose pose) {
    const Pencil pencil = pencil_outlined(plain, 3, INK);
    pencil_path(pencil, "M16,-38 L28,-38 L28,-14 L16,-14", STONE);
    pencil_path(pencil, "M-34,-4 L34,-4 L34,42 L-34,42", PLASTER);
    pencil_path(plain, "M-34,0 L34,0 L34,12 L-34,12", darker(PLASTER, 0.18F));
    pencil_path(pencil, "M-44,4 L-28,-30 L28,-30 L44,4", pose.colour);
    pencil_path(plain, "M-28,-30 L28,-30 L32,-21 L-32,-21", lighter(pose.colour, 0.2F));
    pencil_line(plain, (Vector){-37, -8}, (Vector){37, -8}, 2, darker(pose.colour, 0.3F));
    const Pencil fine = pencil_outlined(plain, 2, INK);
    pencil_path(fine, "M-23,42 L-23,24 Q-14,10 -5,24 L-5,42", WOOD);
    pencil_path(fine, "M8,16 L24,16 L24,31 L8,31", LAMPLIGHT);
    pencil_line(plain, (Vector){16, 16}, (Vector){16, 31}, 2, INK);
}

static void draw_nugget(Pencil pencil) {
    pencil_path(pencil, "M-10,6 L-9,-3 L-2,-9 L7,-6 L11,2 L7,8", GOLD);
    pencil_path(pencil_plain(pencil), "M-7,-2 L-2,-7 L5,-5 L-1,0", lighter(GOLD, 0.65F));
}

static void draw_mine(Pencil plain, Pose pose) {
    const Pencil pencil = pencil_outlined(plain, 3, INK);
    pencil_path(pencil, "M-44,42 L-42,2 L-28,-24 L-17,-22 L-3,-43 L16,-36 L26,-17 L38,-8 L44,42",
                pose.colour);
    pencil_path(plain, "M-3,-43 L16,-36 L26,-17 L38,-8 L44,42 L20,42 L10,-18",
                darker(pose.colour, 0.25F));
    pencil_path(plain, "M-42,2 L-28,-24 L-17,-22 L-28,-6", lighter(pose.colour, 0.22F));
    pencil_path(plain, "M-18,43 L-16,4 L16,4 L18,43", INK);
    const Pencil fine = pencil_outlined(plain, 2, INK);
    pencil_line(fine, (Vector){-19, 39}, (Vector){-17, 4}, 7, WOOD);
    pencil_line(fine, (Vector){19, 39}, (Vector){17, 4}, 7, WOOD);
    pencil_line(fine, (Vector){-22, 2}, (Vector){22, 2}, 8, lighter(WOOD, 0.18F));
    draw_nugget(pencil_moved(fine, 0, -22));
    draw_nugget(pencil_moved(fine, -32, 34));
    draw_nugget(pencil_turned(pencil_moved(fine, 32, 14), 50));
    draw_nugget(pencil_scaled(pencil_moved(fine, 1, 33), -1.1, 1.1));
}

static void draw_tower(Pencil pencil, Colour roof) {
    pencil_path(pencil, "M-9,-8 L9,-8 L9,42 L-9,42", lighter(STONE, 0.2F));
    pencil_path(pencil, "M-12,-6 L0,-34 L12,-6", roof);
    pencil_line(pencil_plain(pencil), (Vector){0, 7}, (Vector){0, 15}, 5, INK);
}

static void draw_hall(Pencil plain, Pose pose) {
    const Pencil pencil = pencil_outlined(plain, 3, INK);
    const Pencil fine = pencil_outlined(plain, 2, INK);
    pencil_line(fine, (Vector){-3, -44}, (Vector){-3, -16}, 2, BONE);
    pencil_path(fine, "M-1,-44 L20,-37 L-1,-29", lighter(pose.colour, 0.3F));
    pencil_path(pencil,
                "M-24,42 L-24,-20 L-14,-20 L-14,-12 L-6,-12 L-6,-20 L6,-20 L6,-12 L14,-12 L14,-20 "
                "L24,-20 L24,42",
                STONE);
    draw_tower(pencil_moved(pencil, -31, 0), pose.colour);
    draw_tower(pencil_moved(pencil, 31, 0), pose.colour);
    pencil_path(fine, "M-12,42 L-12,22 Q0,4 12,22 L12,42", WOOD);
    pencil_line(plain, (Vector){0, 14}, (Vector){0, 41}, 2, INK);
    pencil_disc(fine, 0, 0, 5, LAMPLIGHT);
}

Sprite building_sprite(BuildingKind kind, float radius) {
    /* None is red or yellow, which are the colours of the marks. */
    static const Sprite sprites[BUILDING_KINDS] = {
        [BUILDING_HOUSE] = {.art = draw_house, .pose.colour = 0xFF4F8F9C},
        [BUILDING_MINE] = {.art = draw_mine, .pose.colour = 0xFF868C9C},
        [BUILDING_HALL] = {.art = draw_hall, .pose.colour = 0xFF9468E0}};
    Sprite sprite = sprites[kind];
    sprite.radius = radius;
    return sprite;
}

/* Returns the pencil of the body. */
static Pencil draw_worker(Pencil plain, Pose pose) {
    const Pencil pencil = pencil_outlined(plain, 5, INK);
    const Pencil body = walking_body(pencil, pose, 50);
    draw_shadow(pencil, 50, 38);
    draw_feet(pencil, pose, 50, 15, WOOD);
    pencil_path(body, "M-27,36 Q-30,-4 0,-4 Q30,-4 27,36", pose.colour);
    pencil_line(pencil_plain(body), (Vector){-24, 26}, (Vector){24, 26}, 6, darker(WOOD, 0.3F));
    pencil_disc(body, 2, -18, 26, SKIN);
    pencil_path(body, "M-28,-26 Q-24,-54 2,-54 Q26,-54 29,-32 L38,-26", lighter(pose.colour, 0.3F));
    pencil_disc(pencil_plain(body), 0, -12, 4.5, INK);
    pencil_disc(pencil_plain(body), 17, -12, 4.5, INK);
    return body;
}

static void draw_miner(Pencil plain, Pose pose) {
    const Pencil body = draw_worker(plain, pose);
    const Pencil pick = pencil_turned(pencil_moved(body, 30, 18), 24 + 14 * swing_of(pose));
    pencil_line(pick, (Vector){0, 12}, (Vector){0, -42}, 6, WOOD);
    pencil_path(pick, "M-22,-34 Q0,-62 26,-32 Q0,-42 -22,-34", STEEL);
    pencil_disc(pick, 0, 0, 7, SKIN);
}

static void draw_carrier(Pencil plain, Pose pose) {
    const Pencil body = draw_worker(plain, pose);
    draw_nugget(pencil_outlined(pencil_scaled(pencil_moved(body, 28, 22), 2.7, 2.7), 1.8, INK));
    pencil_disc(body, 4, 30, 7, SKIN);
}

Sprite worker_sprite(bool carries_gold, uint32_t pose, float radius) {
    return (Sprite){.art = carries_gold ? draw_carrier : draw_miner,
                    .pose = {.colour = 0xFF3F86E8, .phase = (float)pose / WALK_POSES},
                    .radius = radius};
}
