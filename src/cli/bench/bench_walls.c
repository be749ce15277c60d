/* aoe bench walls: what walls add to a cast. */
#include "cli/bench/bench.h"

enum { ENTITIES = 100000, SEGMENTS = 10000, ROUNDS = 5 };

/* Thin walls at any angle, from a quarter to a half of the cast's radius long. */
static void scatter_walls(World *world, double radius, uint32_t seed) {
    Random random = random_stream(seed, FOR_BRUSH, 0);
    WallDraft draft = {0};
    for (uint32_t i = 0; i < SEGMENTS; i++) {
        const double x = random_between(&random, world->bounds.min_x, world->bounds.max_x);
        const double y = random_between(&random, world->bounds.min_y, world->bounds.max_y);
        const Vector way = direction_of(random_between(&random, 0, 360));
        const Vector end =
            plus((Vector){x, y}, times(way, random_between(&random, radius / 4, radius / 2)));
        draft_wall(&draft, (aoe_wall){(aoe_point[]){point_of((Vector){x, y}), point_of(end)}, 2});
    }
    world_set_walls(world, &draft);
}

/* The two worlds take turns, so that drift in the machine's speed affects both alike. */
static bool compare(Bench *bench, const World *walled, uint32_t detector,
                    IndexOptions index_options, Error *error) {
    const Settings *settings = &bench->setup.settings;
    const Load load = {
        .cast = settings->cast, .seed = settings->generator.seed, .timeout_us = 20000};
    Assessment open = {0};
    Assessment blocked = {0};
    Samples open_us = {0};
    Samples blocked_us = {0};
    for (uint32_t round = 0; round < ROUNDS; round++) {
        if (!bench_assess(&bench->setup.world, detector, index_options, &load, &open, error) ||
            !bench_assess(walled, detector, index_options, &load, &blocked, error))
            return false;
        samples_add(&open_us, open.cast_us);
        samples_add(&blocked_us, blocked.cast_us);
    }
    report_add(&bench->report,
               json_pack("{ss sf sf sf sf sf}", "detector", detector_name_2d(detector), "in_range",
                         open.hits, "in_sight", blocked.hits, "open_us", samples_median(&open_us),
                         "walled_us", samples_median(&blocked_us), "ratio",
                         samples_median(&blocked_us) / samples_median(&open_us)));
    return true;
}

bool bench_walls(Bench *bench, Error *error) {
    const Settings *settings = &bench->setup.settings;
    const uint32_t count =
        bench->arguments->given_by[FIELD_COUNT] ? settings->generator.count : ENTITIES;
    Generator base = settings->generator;
    base.count = settings_default().generator.count;
    const Generator generator = generator_at_count(base, count);
    IndexOptions index_options = settings->index_options;
    index_options.depth = depth_at_count(index_options.depth, base.count, count);

    World walled = {0};
    world_generate(&bench->setup.world, &generator);
    world_share(&walled, &bench->setup.world);
    scatter_walls(&walled, cast_radius(&settings->cast, 0), generator.seed);
    bool is_measured = true;
    for (uint32_t detector = 0; is_measured && detector < detector_count_2d(); detector++)
        if (bench->detectors >> detector & 1)
            is_measured = compare(bench, &walled, detector, index_options, error);
    world_free(&walled);
    bench_remark(bench, label("%s at the paper's density, among %s thin walls.",
                              counted(count, "entity", "entities").text, grouped(SEGMENTS).text)
                            .text);
    return is_measured;
}
