/* The wizard, and the heart that heals. */
#include "app/parts/map/cartoon.h"
#include "modes/horde/art/horde_art.h"

#define ROBE 0xFF2F6BFFU
#define BITE_RED 0xFFF0402FU
#define HEART_RED 0xFFFF3D6EU
#define WHITE 0xFFFFFFFFU
#define WIZARD_ENLARGEMENT 1.9
#define LEAST_WIZARD_RADIUS 14.0 /* these two on the canvas */
#define AMPLE_WIZARD_RADIUS 50.0

enum { BEAT_TICKS = 54 };

static void draw_wizard_parts(Pencil pencil, Pose pose) {
    const Pencil body = walking_body(pencil, pose, 50);
    const Pencil plain = pencil_plain(body);
    const Pencil staff = pencil_turned(pencil_moved(body, 36, 16), 6 + 8 * swing_of(pose));
    const Pencil hat = pencil_turned(pencil_moved(body, 0, -24), -7 - 5 * swing_of(pose));
    draw_feet(pencil, pose, 52, 12, darker(WOOD, 0.2F));
    pencil_line(staff, (Vector){0, 32}, (Vector){0, -42}, 5, WOOD);
    pencil_disc(staff, 0, -48, 9, 0xFF8FF0FF);
    pencil_disc(pencil_plain(staff), -2, -51, 3.5, WHITE);
    pencil_line(body, (Vector){12, 8}, (Vector){30, 16}, 13, darker(pose.colour, 0.2F));
    pencil_path(body, "M-15,-6 L15,-6 Q23,16 28,40 Q0,47 -29,40 Q-23,16 -15,-6", pose.colour);
    pencil_path(plain, "M-27,33 Q0,40 27,33 L28,40 Q0,47 -29,40", GOLD);
    pencil_disc(staff, 0, 0, 5.5, SKIN);
    pencil_disc(body, 1, -12, 19, SKIN);
    pencil_path(body, "M-18,-9 Q-8,1 4,-3 Q14,0 20,-9 Q22,14 3,29 Q-19,14 -18,-9", WHITE);
    pencil_disc(plain, 7, -5, 4.5, blended(SKIN, HEART_RED, 0.25F));
    for (int32_t x = -2; x <= 13; x += 15) {
        if (pose.variant == MOOD_KEEN)
            pencil_disc(plain, x, -12, 3, INK);
        else
            pencil_line(plain, (Vector){x - 3, -12}, (Vector){x + 3, -12}, 2.5, INK);
    }
    pencil_oval(hat, 0, -2, 33, 7, darker(pose.colour, 0.2F));
    pencil_path(
        hat, "M-19,-4 Q-12,-24 -11,-37 Q-18,-41 -28,-37 Q-14,-58 2,-47 Q12,-32 19,-4 Q0,1 -19,-4",
        pose.colour);
    pencil_path(pencil_plain(hat), "M-19,-4 L-16,-12 Q0,-8 17,-12 L19,-4 Q0,1 -19,-4", GOLD);
    pencil_path(pencil_plain(hat), "M1,-34 L3,-28 L8,-26 L3,-24 L1,-18 L-1,-24 L-6,-26 L-1,-28",
                GOLD);
}

/* A white margin parts him from the crowd. */
static void draw_wizard(Pencil pencil, Pose pose) {
    draw_wizard_parts(pencil_outlined(pencil, 6, WHITE), pose);
    draw_wizard_parts(pencil_outlined(pencil, 2.4, INK), pose);
}

static void draw_heart_shape(Pencil pencil, Pose pose) {
    const char *outline = "M0,-22 Q8,-42 26,-42 Q49,-40 49,-15 Q47,12 0,45 Q-47,12 -49,-15 "
                          "Q-49,-40 -26,-42 Q-8,-42 0,-22";
    pencil_path(pencil_outlined(pencil, 9, WHITE), outline, WHITE);
    pencil_path(pencil_outlined(pencil, 3.5, INK), outline, pose.colour);
    pencil_path(pencil, "M46,-8 Q38,16 0,43 L-12,34 Q30,14 46,-8", darker(pose.colour, 0.2F));
    pencil_line(pencil, (Vector){-36, -18}, (Vector){-26, -29}, 9, lighter(pose.colour, 0.7F));
}

/* A clearing in the crowd, with a ring round it. */
static void draw_spotlight(const WorldView *view, aoe_point at, float radius, Colour colour) {
    canvas_ring(view->canvas, at, 0, radius,
                faded(blended(view->theme->world, colour, 0.3F), 0.6F));
    const float stroke = fminf(radius * 0.08F, 5);
    canvas_ring(view->canvas, at, radius - 1.4F * stroke, radius + 0.4F * stroke,
                darker(colour, 0.6F));
    canvas_ring(view->canvas, at, radius - stroke, radius, colour);
}

/* One that is out of view shows half at the edge, to tell the way. */
static void draw_heart(const WorldView *view, const Game *game) {
    const float radius =
        (float)greater(HEART_RADIUS * canvas_scale(view), LEAST_WIZARD_RADIUS * 0.7);
    const Rect place = rect_around(place_at(view, game->heart.x, game->heart.y), 0);
    const aoe_point at = rect_centre(rect_kept_in(place, view->viewport.area));
    draw_spotlight(view, at, radius * 1.7F, HEART_RED);
    float swelling = 0;
    if (!view->frame->appearance->reduces_motion) {
        const float beat = (float)(view->world->tick % BEAT_TICKS) / BEAT_TICKS;
        const float wave = radius * (1.7F + 1.5F * beat);
        canvas_ring(view->canvas, at, wave - radius * 0.16F, wave, faded(HEART_RED, 1 - beat));
        swelling = 0.22F * sinf((float)PI * fminf(beat * 2.5F, 1));
    }
    canvas_sprite(
        view->canvas,
        (Sprite){draw_heart_shape, {.colour = HEART_RED}, .radius = radius * (1 + swelling)}, at);
}

float wizard_radius(const WorldView *view) {
    const double true_radius = HERO_RADIUS * canvas_scale(view);
    const double enlarged =
        clamped(WIZARD_ENLARGEMENT * true_radius, LEAST_WIZARD_RADIUS, AMPLE_WIZARD_RADIUS);
    return (float)greater(enlarged, 1.2 * true_radius);
}

static Sprite wizard_sprite(const WorldView *view, const Hero *hero, float radius) {
    Sprite sprite = {draw_wizard,
                     {.colour = ROBE, .variant = MOOD_KEEN},
                     radius,
                     .is_mirrored = hero->velocity.x < -0.1F};
    if (hero->health == 0) {
        sprite.pose =
            (Pose){.colour = blended(ROBE, view->theme->entity, 0.6F), .variant = MOOD_DEAD};
        sprite.turn = -90;
        return sprite;
    }
    if (hero->hurt_ticks > 0)
        sprite.pose.variant = MOOD_HURT;
    const bool walks = length_of(vector_of(hero->velocity)) > 0.3 * arena_scale(view->world);
    if (walks && !view->frame->appearance->reduces_motion)
        sprite.pose.phase = (float)walk_pose(view->world->tick, 0) / WALK_POSES;
    return sprite;
}

/* Teeth that point at the hero from all round. */
static void draw_bites(const WorldView *view, aoe_point at, float radius) {
    enum { TEETH = 12 };
    const Pencil pencil = pencil_outlined(pencil_at(view->canvas, at, radius / 100), 3, WHITE);
    const double turn = view->frame->appearance->reduces_motion ? 0 : view->world->tick % 360 * 2.0;
    for (uint32_t i = 0; i < TEETH; i++)
        pencil_path(pencil_turned(pencil, turn + 360.0 * i / TEETH), "M108,-14 L76,0 L108,14",
                    BITE_RED);
}

void draw_hero(const WorldView *view) {
    const Game *game = game_of(view->world);
    const Hero *hero = &game->hero;
    const aoe_point at = place_at(view, hero->place.x, hero->place.y);
    const float radius = wizard_radius(view);
    const bool is_bitten = hero->hurt_ticks > 0 && hero->health > 0;
    draw_heart(view, game);
    draw_spotlight(view, at, radius * 1.6F, is_bitten ? BITE_RED : GOLD);
    if (is_bitten)
        draw_bites(view, at, radius * 1.6F);
    canvas_sprite(view->canvas, wizard_sprite(view, hero, radius),
                  (aoe_point){at.x, at.y + radius * 0.15F});
}
