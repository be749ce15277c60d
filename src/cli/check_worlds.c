#include "cli/check_command.h"

#define SIDE 800.0

/* What is special about a world. */
typedef struct {
    const char *words;
    bool has_only_points, has_only_discs, is_on_lines, is_on_one_spot, has_giant, has_outsiders,
        is_scaled;
    double origin;
} WorldKind;

/* In the order in which they are tried. */
static const WorldKind world_kinds[] = {
    {"plain points", .has_only_points = true},
    {"entities with a radius", .has_only_discs = true},
    {"entities on cell edges and middle lines", .is_on_lines = true},
    {"entities on one spot", .is_on_one_spot = true},
    {"a giant among small entities", .has_giant = true},
    {"negative coordinates", .origin = -SIDE / 2},
    {"entities outside the world", .has_outsiders = true},
    {"a very large or very small world", .is_scaled = true},
};

typedef struct {
    Random random;
    WorldKind kind;
    double scale;
} Maker;

static uint32_t roll(Maker *maker, uint32_t sides) {
    return random_below(&maker->random, sides);
}

/* Whole numbers, so that a failing world can be worked out by hand. */
static float any_length(Maker *maker, uint32_t most) {
    const uint32_t step = maker->kind.is_on_lines ? 50 : 1;
    return (float)(maker->scale * step * roll(maker, most / step + 1));
}

static float any_place(Maker *maker) {
    if (maker->kind.has_outsiders)
        return any_length(maker, 1600) - 400;
    return (float)(maker->kind.origin + any_length(maker, (uint32_t)SIDE));
}

static aoe_point any_point(Maker *maker) {
    const float x = any_place(maker);
    return (aoe_point){x, any_place(maker)};
}

static void add_entities(Maker *maker, World *world, uint32_t count) {
    const bool has_radii =
        !maker->kind.has_only_points && (maker->kind.has_only_discs || roll(maker, 2));
    aoe_point at = {0, 0};
    float z = 0;
    for (aoe_id id = 0; id < count; id++) {
        if (id == 0 || !maker->kind.is_on_one_spot || roll(maker, 16) == 0) {
            at = any_point(maker);
            z = any_place(maker);
        }
        float radius = has_radii ? any_length(maker, 50) : 0;
        if (maker->kind.has_giant && id == count / 2)
            radius = any_length(maker, 600);
        (void)world_add_at_height(world, (aoe_entity){at.x, at.y, radius}, z);
    }
}

/* Of the kinds that are in the set, the first is round. */
static Cast any_cast(Maker *maker, uint32_t kinds, bool is_round) {
    /* Every mode makes the same rolls, and so has the same places. */
    const uint32_t place = is_round ? 0 : roll(maker, count_bits(flat_casts()));
    const CastKind kind = nth_bit(kinds, place < count_bits(kinds) ? place : 0);
    const aoe_point caster = any_point(maker);
    const aoe_point target = any_point(maker);
    Cast cast = cast_make(kind, any_length(maker, roll(maker, 8) ? 300 : 1200), caster, target);
    if (cast_type(kind)->is_3d)
        cast.z = any_place(maker);
    return cast;
}

static const char *make_work_world(Setup *setup, uint32_t number, const CheckPlan *plan) {
    enum { SMALL_RADIUS = 50 };
    *setup = (Setup){.settings = settings_default()};
    Settings *settings = &setup->settings;
    settings->mode = plan->mode;
    settings_suit_mode(settings);
    settings->detector = plan->detector;
    settings->generator.count = WORK_ENTITIES;
    settings->generator.seed = plan->seed;
    setup_generate(setup);
    Random random = random_stream(plan->seed, FOR_PLACES, number);
    const aoe_bounds world = setup->world.bounds;
    aoe_point at = {(float)random_below(&random, (uint32_t)world.max_x), 0};
    at.y = (float)random_below(&random, (uint32_t)world.max_y);
    Cast cast = cast_make(settings->cast.kind, SMALL_RADIUS, at, at);
    cast.z = settings->cast.z;
    settings_set_cast(settings, &cast);
    return "many entities";
}

static const char *make_small_world(Setup *setup, uint32_t number, const CheckPlan *plan) {
    static const double scales[] = {0.001, 0.37, 11, 5000};
    static const float cells[] = {100, 200, 50, 130, 1000};
    const uint32_t each = CHECK_WORLDS / COUNT_OF(world_kinds);
    const uint32_t turn = number % each;

    Maker maker = {random_stream(plan->seed, FOR_PLACES, number), world_kinds[number / each], 1};
    maker.scale = maker.kind.is_scaled ? scales[roll(&maker, COUNT_OF(scales))] : 1;

    *setup = (Setup){.settings = settings_default()};
    Settings *settings = &setup->settings;
    const float low = (float)maker.kind.origin;
    const float high = (float)(maker.kind.origin + SIDE * maker.scale);
    settings->generator.bounds = (aoe_bounds){low, low, high, high};
    settings->mode = plan->mode;
    settings_suit_mode(settings);
    settings->index_options.cell_size = cells[roll(&maker, COUNT_OF(cells))] * (float)maker.scale;
    settings->index_options.capacity = 1 + roll(&maker, 4);
    settings->index_options.depth = 2 + roll(&maker, 7);
    settings->detector = plan->detector;
    const bool knows_only_circles = detector_info(plan->detector)->is_separate;
    const Cast cast = any_cast(&maker, mode_choices(plan->mode, FEATURE_CAST),
                               knows_only_circles || turn < each / 2);
    settings_set_cast(settings, &cast);

    setup->world.bounds = settings->generator.bounds;
    setup_begin_list(setup);
    add_entities(&maker, &setup->world, turn == each - 1 ? 0 : 1 + turn % (each / 2));
    world_edited(&setup->world);
    setup_end_list(setup);
    return maker.kind.words;
}

const char *make_check_world(Setup *setup, uint32_t number, const CheckPlan *plan) {
    return number < CHECK_WORLDS ? make_small_world(setup, number, plan)
                                 : make_work_world(setup, number, plan);
}
