#include "modes/horde/art/spell_effects.h"

#include "app/parts/map/cartoon.h"
#include "world/random.h"

#define FIRE_RED 0xFFE8401CU
#define FIRE_ORANGE 0xFFFF9424U
#define FIRE_YELLOW 0xFFFFE566U
#define DEEP_YELLOW 0xFF7A4A00U
#define ICE 0xFF9FE8FFU
#define DEEP_ICE 0xFF2C8FD6U
#define BEAM_PINK 0xFFF25CF0U
#define WHITE 0xFFFFFFFFU

static Random stream_of(const Effect *effect, uint32_t position) {
    return random_stream(effect->seed, FOR_PLACES, position);
}

/* From 0 to 1, quickly at first. */
static double eased(double share) {
    const double left = 1 - clamped(share, 0, 1);
    return 1 - left * left * left;
}

/* From 0 to 1 and back. */
static double swelling(double share) {
    return sin(PI * clamped(share, 0, 1));
}

static Pencil sized(Pencil pencil, double size) {
    return pencil_scaled(pencil, size / 100, size / 100);
}

/* Its tip points along +x. */
static void draw_flame(Pencil pencil, double length, Random *random) {
    const char *tongue = "M-30,0 Q-30,-27 -2,-27 Q18,-27 38,-19 Q26,-14 26,-10 Q48,-10 72,6 Q44,6 "
                         "32,18 Q18,28 -2,27 Q-30,27 -30,0";
    const Pencil flame = pencil_scaled(sized(pencil, length), 1, random_below(random, 2) ? 1 : -1);
    if (length <= 0)
        return;
    pencil_path(pencil_outlined(flame, 5, FIRE_RED), tongue, FIRE_ORANGE);
    pencil_path(flame, "M-20,0 Q-20,-15 -3,-15 Q14,-13 36,1 Q14,16 -3,15 Q-20,15 -20,0",
                FIRE_YELLOW);
}

static void draw_spark(Pencil pencil, double radius, Colour colour) {
    if (radius > 0)
        pencil_path(sized(pencil, radius),
                    "M0,-100 L22,-22 L100,0 L22,22 L0,100 L-22,22 L-100,0 L-22,-22", colour);
}

/* A star of uneven points. */
static void draw_burst(const Effect *effect, double radius, Colour colour, uint32_t layer) {
    enum { CORNERS = 26 };
    Random random = stream_of(effect, layer);
    aoe_point corners[CORNERS];
    for (uint32_t i = 0; i < CORNERS; i++) {
        const double reach = radius * (i % 2 ? 0.62 : random_between(&random, 0.8, 1.1));
        const Pencil ray = pencil_turned(effect->pencil, 360.0 * i / CORNERS + 11 * layer);
        corners[i] = point_of(pencil_moved(ray, reach, 0).origin);
    }
    if (radius > 0)
        canvas_polygon(effect->pencil.canvas, corners, CORNERS, colour);
}

void draw_fireball(const Effect *effect) {
    enum { FLAMES = 16 };
    if (effect->is_still)
        return;
    const double radius = effect->blast->shape.radius;
    const double age = effect->age;
    Random random = stream_of(effect, 0);
    for (uint32_t i = 0; i < FLAMES; i++) {
        const Pencil ray =
            pencil_turned(effect->pencil, 360.0 * (i + random_between(&random, 0, 0.6)) / FLAMES);
        const double distance = radius * (i % 2 ? 0.8 : 0.62) * eased(0.1 + age * 1.2);
        draw_flame(pencil_moved(ray, distance, 0), radius * 0.3 * swelling(0.2 + 0.8 * age),
                   &random);
        pencil_disc(pencil_turned(ray, 11),
                    radius * eased(age) * random_between(&random, 0.7, 1.25), 0,
                    radius * 0.03 * (1 - age), FIRE_YELLOW);
    }
    const double core = radius * 0.6 * swelling(0.22 + 1.15 * age);
    draw_burst(effect, core, FIRE_RED, 1);
    draw_burst(effect, core * 0.82, FIRE_ORANGE, 2);
    draw_burst(effect, core * 0.58, FIRE_YELLOW, 3);
    pencil_disc(effect->pencil, 0, 0, core * 0.24, WHITE);
}

static void draw_snowflake(Pencil pencil, double radius, double width, Colour colour) {
    for (uint32_t i = 0; i < 3; i++)
        pencil_line(pencil_turned(pencil, 60.0 * i), (Vector){-radius, 0}, (Vector){radius, 0},
                    radius * width, colour);
}

void draw_frost(const Effect *effect) {
    enum { SHARDS = 24, FLAKES = 9 };
    if (effect->is_still)
        return;
    const aoe_shape *shape = &effect->blast->shape;
    const double band = shape->radius - shape->inner;
    const double front = shape->inner + band * eased(0.1 + effect->age * 2);
    const double growth = eased(0.1 + effect->age * 3) * effect->opacity;
    for (uint32_t i = 0; i < SHARDS; i++) {
        const Pencil ray = pencil_turned(effect->pencil, 360.0 * i / SHARDS);
        const Pencil shard =
            sized(pencil_moved(ray, front, 0), band * growth * (i % 2 ? 0.26 : 0.42));
        pencil_path(pencil_outlined(shard, 5, DEEP_ICE), "M0,0 L-68,17 L-100,0 L-68,-17", ICE);
        pencil_path(shard, "M0,0 L-100,0 L-68,-17", WHITE);
    }
    for (uint32_t i = 0; i < FLAKES; i++) {
        const Pencil ray = pencil_turned(effect->pencil, 360.0 * i / FLAKES + 50 * effect->age);
        const Pencil flake = pencil_moved(ray, shape->inner + (front - shape->inner) * 0.42, 0);
        draw_snowflake(flake, band * 0.075 * growth, 0.55, DEEP_ICE);
        draw_snowflake(flake, band * 0.075 * growth, 0.28, WHITE);
    }
}

void draw_flames(const Effect *effect) {
    enum { FLAMES = 30 };
    if (effect->is_still)
        return;
    const aoe_shape *shape = &effect->blast->shape;
    Random random = stream_of(effect, 0);
    for (uint32_t i = 0; i < FLAMES; i++) {
        /* The golden ratio spreads them evenly from side to side. */
        const double side = fmod(i * 0.618, 1) - 0.5;
        const double way = 0.6 + 1.5 * effect->age - 1.25 * i / FLAMES;
        const double size = way > 0.05 ? (0.05 + 0.16 * way) * clamped((1 - way) * 7, 0, 1) : 0;
        const Pencil ray = pencil_turned(effect->pencil, shape->angle + side * shape->spread * 0.8);
        draw_flame(pencil_moved(ray, shape->radius * way * 0.94, 0),
                   shape->radius * size * effect->opacity, &random);
    }
}

/* A band along +x with a pointed end. A polygon is painted far quicker than a wide line. */
static void draw_band(Pencil pencil, double length, double width, Colour colour) {
    pencil_path(pencil_scaled(pencil, length / 100, width / 2),
                "M0,0 L3,-1 L98,-1 L100,0 L98,1 L3,1", colour);
}

void draw_beam(const Effect *effect) {
    enum { SPARKS = 12 };
    const aoe_shape *shape = &effect->blast->shape;
    const Vector way = {shape->end_x - shape->x, shape->end_y - shape->y};
    const double length = length_of(way);
    const Pencil pencil = pencil_turned(effect->pencil, atan2(way.y, way.x) * 180 / PI);
    if (effect->is_still) {
        draw_band(pencil, length, shape->width * 0.2, faded(BEAM_PINK, effect->opacity));
        return;
    }
    const double width = shape->width * 0.8 * (1 - eased(effect->age * 0.6)) * effect->opacity;
    draw_band(pencil, length, width, faded(BEAM_PINK, 0.85F));
    draw_band(pencil, length, width * 0.5, WHITE);
    const Pencil sparks = pencil_outlined(pencil, 12, BEAM_PINK);
    Random random = stream_of(effect, 0);
    for (uint32_t i = 0; i < SPARKS; i++) {
        const double along = (i + 3.0 * effect->age) / (SPARKS + 2);
        const double side = (i % 2 ? 1 : -1) * random_between(&random, 0.3, 1) * eased(effect->age);
        draw_spark(pencil_moved(sparks, length * along, shape->width * side),
                   shape->width * 0.36 * swelling(effect->age), WHITE);
    }
    draw_spark(pencil_turned(pencil_moved(sparks, length, 0), 90 * effect->age),
               shape->width * (1 - effect->age), WHITE);
}

enum { KINKS = 3, MAX_BOLT_POINTS = MAX_JUMPS * KINKS + 1 };

/* Every KINKS-th point is a monster that was struck. Returns how many points there are. */
static uint32_t trace_bolt(const Effect *effect, Vector points[MAX_BOLT_POINTS]) {
    enum { SHAPES_A_BOLT = 6 };
    const Blast *blast = effect->blast;
    Random random =
        stream_of(effect, effect->is_still ? 0 : (uint32_t)(effect->age * (float)SHAPES_A_BOLT));
    uint32_t count = 1;
    points[0] = (Vector){0, 0};
    for (uint32_t jump = 0; jump < blast->jump_count && jump < MAX_JUMPS; jump++) {
        const Vector from = points[count - 1];
        const Vector to =
            minus(vector_of(blast->jumps[jump]), (Vector){blast->shape.x, blast->shape.y});
        const Vector way = minus(to, from);
        for (uint32_t kink = 1; kink < KINKS; kink++) {
            const double side = random_between(&random, 0.08, 0.28) * (kink % 2 ? 1 : -1);
            points[count++] =
                plus(plus(from, times(way, (double)kink / KINKS)), times(turned(way), side));
        }
        points[count++] = to;
    }
    return count;
}

void draw_lightning(const Effect *effect) {
    Vector points[MAX_BOLT_POINTS];
    const uint32_t count = trace_bolt(effect, points);
    const double width = 5.5 * pow(effect->scale, 0.8) * effect->opacity;
    const struct {
        double width;
        Colour colour;
    } layers[] = {{1.7, DEEP_YELLOW}, {1, FIRE_YELLOW}, {effect->is_still ? 0 : 0.4, WHITE}};
    for (uint32_t i = KINKS; i < count; i += KINKS)
        pencil_disc(effect->pencil, points[i].x, points[i].y, 3.2 * width,
                    faded(FIRE_YELLOW, 0.22F));
    for (uint32_t layer = 0; layer < COUNT_OF(layers); layer++)
        for (uint32_t i = 1; i < count && layers[layer].width > 0; i++)
            pencil_line(effect->pencil, points[i - 1], points[i], width * layers[layer].width,
                        layers[layer].colour);
    const Pencil end = pencil_moved(effect->pencil, points[count - 1].x, points[count - 1].y);
    if (!effect->is_still)
        draw_spark(pencil_turned(pencil_outlined(end, 10, DEEP_YELLOW), 120 * effect->age),
                   5 * width * swelling(0.3 + effect->age), FIRE_YELLOW);
}
