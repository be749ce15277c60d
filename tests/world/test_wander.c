/* A wandering crowd keeps its form, and really moves. */
#include "support/check.h"

#include "scene/scene.h"

enum { SECOND = 60, MINUTE = 60 * SECOND, COLUMNS = 15, ROWS = 10, CELLS = COLUMNS * ROWS };

static void wander_for(Setup *setup, uint32_t ticks) {
    setup->settings.motion = MOTION_WANDER;
    for (uint32_t i = 0; i < ticks; i++)
        assert_ok(setup_step(setup, &(Tracker){0}));
}

static uint32_t cell_of(const World *world, aoe_id id) {
    const Box box = box_of(world->bounds);
    const double x = (world->entities[id].x - box.min_x) / (box.max_x - box.min_x);
    const double y = (world->entities[id].y - box.min_y) / (box.max_y - box.min_y);
    return (uint32_t)clamped(y * ROWS, 0, ROWS - 1) * COLUMNS +
           (uint32_t)clamped(x * COLUMNS, 0, COLUMNS - 1);
}

typedef struct {
    double occupied;   /* the share of the cells */
    double dispersion; /* of their counts: 1 by chance, less in a lattice, and more in clusters */
} Occupancy;

static Occupancy occupancy_of(const World *world) {
    double counts[CELLS] = {0};
    for (aoe_id id = 0; id < world->count; id++)
        counts[cell_of(world, id)]++;
    const double mean = (double)world->count / CELLS;
    Occupancy found = {0};
    for (uint32_t cell = 0; cell < CELLS; cell++) {
        found.occupied += counts[cell] > 0 ? 1.0 / CELLS : 0;
        found.dispersion += (counts[cell] - mean) * (counts[cell] - mean) / mean / CELLS;
    }
    return found;
}

static double share_that_crosses_cells(Setup *setup) {
    World before = {0};
    world_copy(&before, &setup->world);
    wander_for(setup, SECOND);
    uint32_t crossed = 0;
    for (aoe_id id = 0; id < before.count; id++)
        crossed += cell_of(&before, id) != cell_of(&setup->world, id);
    world_free(&before);
    return (double)crossed / setup->world.count;
}

static void check_form(Setup *setup, const char *name) {
    const Occupancy first = occupancy_of(&setup->world);
    for (uint32_t minutes = 1; minutes <= 10; minutes += 9) {
        wander_for(setup, minutes * MINUTE - setup->world.tick);
        const Occupancy now = occupancy_of(&setup->world);
        const double crossing = share_that_crosses_cells(setup);
        require(fabs(now.occupied - first.occupied) < 0.08, "%s: %g of the cells, from %g", name,
                now.occupied, first.occupied);
        require(fabs(now.dispersion - first.dispersion) < 0.25 * greater(first.dispersion, 1),
                "%s: a dispersion of %g, from %g", name, now.dispersion, first.dispersion);
        require(crossing > 0.05, "%s: only %g cross a cell's edge in a second", name, crossing);
    }
    setup_free(setup);
}

static Setup generated(Distribution distribution) {
    Setup setup = setup_default();
    setup.settings.generator.distribution = distribution;
    setup.settings.generator.count = 700;
    setup_realise(&setup);
    return setup;
}

TEST(each_distribution_keeps_its_form) {
    for (Distribution distribution = 0; distribution < DISTRIBUTIONS; distribution++) {
        Setup setup = generated(distribution);
        check_form(&setup, distribution_name(distribution));
    }
}

TEST(a_listed_world_keeps_its_form) {
    Setup setup = generated(DISTRIBUTION_CLUSTERED);
    setup.settings.generator.distribution = DISTRIBUTION_UNIFORM;
    setup.world.is_custom = true;
    check_form(&setup, "listed");
}

TEST(monsters_stay_in_their_rooms) {
    Scene scene;
    assert_true(scene_load("dungeon", &(ReadOptions){0}, &scene, &(Warnings){0}, &(Error){0}));
    World before = {0};
    world_copy(&before, &scene.setup.world);
    wander_for(&scene.setup, MINUTE);
    uint32_t strays = 0;
    for (aoe_id id = 0; id < before.count; id++) {
        const Vector way =
            minus(centre_of(scene.setup.world.entities[id]), centre_of(before.entities[id]));
        strays += length_of(way) > 96; /* three tiles */
    }
    require(strays < before.count / 10, "%u of %u have strayed", strays, before.count);
    world_free(&before);
    scene_free(&scene);
}

RUN(T(each_distribution_keeps_its_form), T(a_listed_world_keeps_its_form),
    T(monsters_stay_in_their_rooms))
