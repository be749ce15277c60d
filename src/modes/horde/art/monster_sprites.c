#include "modes/horde/art/monster_sprites.h"

#define RAGS 0xFF5A5A4CU
#define TINY_PIXEL 18.0 /* its width in the pencil's units, where a monster is under 6 pixels */

/* An outline of a whole pixel parts a monster from its neighbours, until it would hide the colour.
 */
static Pencil outlined(Pencil pencil, Pose pose, double width) {
    const double pixel = pencil_pixel(pencil);
    return pencil_outlined(pencil, clamped(pixel, width, 8),
                           pixel < TINY_PIXEL ? pose.ink : blended(pose.ink, pose.colour, 0.5F));
}

/* On a small face the eyes are enlarged, and on a tiny one they are left out. */
static void draw_eyes(Pencil face, Pose pose, Vector middle, double left_radius,
                      double right_radius) {
    if (pencil_pixel(face) >= TINY_PIXEL)
        return;
    const double size = shows_details(face) ? 1 : 1.2;
    draw_eye(face, middle.x - (left_radius + 1.5) * size, middle.y, left_radius * size,
             pose.variant);
    draw_eye(face, middle.x + (right_radius + 1.5) * size, middle.y, right_radius * size,
             pose.variant);
}

static void draw_shadow_if_alive(Pencil pencil, Pose pose, double ground, double half_width) {
    if (pose.variant != MOOD_DEAD)
        draw_shadow(pencil, ground, half_width);
}

static void draw_imp(Pencil plain, Pose pose) {
    const Pencil pencil = outlined(plain, pose, 4.5);
    const Pencil body = walking_body(pencil, pose, 50);
    const Pencil face = pencil_plain(body);
    const Colour shade = darker(pose.colour, 0.25F);
    draw_shadow_if_alive(pencil, pose, 50, 38);
    draw_feet(pencil, pose, 50, 17, shade);
    pencil_path(pencil_turned(pencil_moved(body, -28, 24), -18 * swing_of(pose)),
                "M0,6 Q-30,8 -28,-18 L-36,-18 L-25,-38 L-13,-19 L-21,-19 Q-21,-2 0,-5", shade);
    for (int32_t side = -1; side <= 1; side += 2)
        pencil_path(pencil_scaled(body, side, 1), "M30,-14 Q50,-34 33,-62 Q30,-38 10,-32",
                    lighter(pose.colour, 0.3F));
    pencil_oval(body, 0, 3, 38, 37, shade);
    pencil_oval(face, 2, -2, 35, 32, pose.colour);
    draw_eyes(face, pose, (Vector){5, -5}, 12, 12);
    if (!shows_details(face))
        return;
    if (pose.variant == MOOD_KEEN)
        pencil_path(face, "M-23,-20 L33,-20 L31,-17 L5,-9 L-21,-17", pose.colour);
    pencil_path(face, "M-12,14 Q6,19 24,13 Q20,30 6,30 Q-8,30 -12,14", INK);
    pencil_path(face, "M-6,16 L-2,24 L2,17 L10,17 L14,24 L18,15 L6,17", BONE);
}

static void draw_bat(Pencil plain, Pose pose) {
    const double flap = sin(4 * PI * pose.phase);
    const Pencil body = pencil_moved(outlined(plain, pose, 4.5), 0, -8 + 8 * flap);
    const Pencil face = pencil_plain(body);
    draw_shadow_if_alive(plain, pose, 50, 26);
    for (int32_t side = -1; side <= 1; side += 2) {
        const Pencil half = pencil_scaled(body, side, 1);
        pencil_path(pencil_turned(pencil_moved(half, 13, 2), -36 * flap),
                    "M0,-8 Q14,-32 32,-29 Q54,-18 56,12 Q44,0 36,17 Q26,4 16,20 Q10,11 0,14",
                    darker(pose.colour, 0.3F));
        pencil_path(half, "M24,-10 Q30,-30 22,-45 Q10,-36 5,-23", pose.colour);
    }
    pencil_disc(body, 0, 0, 30, pose.colour);
    draw_eyes(face, pose, (Vector){2, -3}, 10, 10);
    if (!shows_details(face))
        return;
    pencil_path(face, "M-6,12 L-3,22 L1,13 L6,13 L10,22 L13,12", BONE);
    pencil_line(face, (Vector){-7, 12}, (Vector){14, 12}, 2.5, body.ink);
}

static void draw_ghoul(Pencil plain, Pose pose) {
    const Pencil pencil = outlined(plain, pose, 4.5);
    const Pencil body = pencil_turned(walking_body(pencil, pose, 50), 5);
    const Pencil face = pencil_plain(body);
    const Colour shade = darker(pose.colour, 0.25F);
    const double reach = 11 * swing_of(pose);
    draw_shadow_if_alive(pencil, pose, 50, 34);
    draw_feet(pencil, pose, 50, 12, shade);
    pencil_line(body, (Vector){14, 9}, (Vector){49, 3 - reach}, 12, shade);
    pencil_path(body, "M-22,-2 L20,-2 L25,38 L14,31 L5,40 L-6,31 L-16,40 L-28,34",
                blended(pose.colour, RAGS, 0.55F));
    pencil_path(body, "M-30,-26 Q-32,-60 0,-60 Q32,-60 31,-26 Q30,8 2,8 Q-28,8 -30,-26",
                pose.colour);
    pencil_line(body, (Vector){-6, 20}, (Vector){34, 22 + reach}, 12, pose.colour);
    draw_eyes(face, pose, (Vector){7, -29}, 13, 8.5);
    if (!shows_details(face))
        return;
    pencil_path(face, "M-7,-2 Q-6,-13 7,-12 Q19,-12 19,-3", INK);
    pencil_path(face, "M2,-12 L9,-12 L9,-6 L2,-6", BONE);
    pencil_line(face, (Vector){2, -52}, (Vector){18, -46}, 2.5, shade);
    pencil_line(face, (Vector){11, -54}, (Vector){8, -44}, 2.5, shade);
}

static void draw_ogre(Pencil plain, Pose pose) {
    const Pencil pencil = outlined(plain, pose, 3.2);
    const Pencil body = walking_body(pencil, pose, 50);
    const Pencil face = pencil_plain(body);
    const Colour shade = darker(pose.colour, 0.22F);
    const Pencil club = pencil_turned(pencil_moved(body, 46, 12), 12 + 20 * swing_of(pose));
    draw_shadow_if_alive(pencil, pose, 50, 46);
    draw_feet(pencil, pose, 50, 18, shade);
    pencil_line(body, (Vector){-32, -8}, (Vector){-46, 18}, 18, shade);
    pencil_path(club, "M-4,12 L-11,-42 Q-11,-56 0,-56 Q12,-56 11,-42 L4,12", darker(WOOD, 0.15F));
    pencil_line(body, (Vector){30, -6}, (Vector){46, 12}, 17, shade);
    pencil_oval(body, 0, 5, 38, 35, pose.colour);
    pencil_oval(face, 4, 15, 24, 18, lighter(pose.colour, 0.22F));
    pencil_path(body, "M-33,23 Q0,35 33,23 L26,40 L14,37 L4,45 L-8,38 L-24,41",
                darker(WOOD, 0.35F));
    pencil_path(body, "M-3,-50 Q0,-62 9,-68 Q12,-58 11,-49", BONE);
    pencil_path(body, "M-25,-16 Q-24,-53 4,-53 Q30,-53 32,-16 Q32,1 4,1 Q-25,1 -25,-16",
                pose.colour);
    draw_eye(face, 6, -31, 12, pose.variant);
    pencil_line(face, (Vector){-7, -44}, (Vector){19, -41}, 5, pencil.ink);
    pencil_line(face, (Vector){-12, -9}, (Vector){22, -9}, 4, pencil.ink);
    pencil_path(face, "M-15,-8 L-13,-22 L-6,-8", BONE);
    pencil_path(face, "M16,-8 L23,-22 L25,-8", BONE);
}

/* None is red, which is the colour of a hit. */
const MonsterLook *monster_look(MonsterKind kind) {
    static const MonsterLook looks[MONSTER_KINDS] = {[MONSTER_IMP] = {draw_imp, 0xFF9A6FE0},
                                                     [MONSTER_BAT] = {draw_bat, 0xFF52A0E0},
                                                     [MONSTER_GHOUL] = {draw_ghoul, 0xFF6DB862},
                                                     [MONSTER_OGRE] = {draw_ogre, 0xFFCFA968}};
    return &looks[kind];
}
