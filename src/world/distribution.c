#include "world/distribution.h"

#include "core/box.h"

#include <math.h>

enum { CLUSTERS = 5, LATTICE_MARGIN = 10 };

static const struct {
    const char *name, *title, *summary;
} distributions[DISTRIBUTIONS] = {
    {"uniform", "Uniform", "Anywhere in the world, with equal chance."},
    {"clustered", "Clustered", "Five Gaussian blobs."},
    {"sparse", "Sparse", "Uniform, in a world twice as wide and high."},
    {"ring", "Ring", "A band round the centre."},
    {"lattice", "Lattice", "Rows and columns, each point jittered."},
};

const char *distribution_name(uint32_t distribution) {
    return distribution < DISTRIBUTIONS ? distributions[distribution].name : NULL;
}

const char *distribution_title(uint32_t distribution) {
    return distributions[distribution].title;
}

const char *distribution_summary(uint32_t distribution) {
    return distributions[distribution].summary;
}

const char *sizes_name(uint32_t sizes) {
    static const char *const names[SIZE_KINDS] = {"points", "equal", "mixed"};
    return sizes < SIZE_KINDS ? names[sizes] : NULL;
}

aoe_bounds recipe_bounds(const Recipe *recipe) {
    Box box = box_of(recipe->bounds);
    if (recipe->distribution == DISTRIBUTION_SPARSE) {
        box.max_x = lesser(2 * box.max_x - box.min_x, AOE_MAX_COORDINATE);
        box.max_y = lesser(2 * box.max_y - box.min_y, AOE_MAX_COORDINATE);
    }
    return bounds_of(box);
}

/* Measured from the world's top left corner. */
typedef struct {
    double x, y;
} Offset;

static Offset at_random_angle(Offset centre, double distance, Random *random) {
    const double angle = random_between(random, 0, 2 * PI);
    return (Offset){centre.x + distance * cos(angle), centre.y + distance * sin(angle)};
}

/* From the middle of a normal distribution in the plane, by Box and Muller's method. */
static double normal_distance(Random *random) {
    return sqrt(-2 * log(1 - random_between(random, 0, 1)));
}

static Offset in_cluster(const Recipe *recipe, Offset size, aoe_id id, Random *random) {
    const double sigma = lesser(size.x, size.y) / 20;
    Random cluster = random_stream(recipe->seed, FOR_CLUSTERS, id % CLUSTERS);
    Offset centre;
    centre.x = random_between(&cluster, 3 * sigma, size.x - 3 * sigma);
    centre.y = random_between(&cluster, 3 * sigma, size.y - 3 * sigma);
    const double distance = sigma * normal_distance(random);
    return at_random_angle(centre, distance, random);
}

static Offset on_ring(Offset size, Random *random) {
    const double distance = lesser(size.x, size.y) * random_between(random, 0.3, 0.4);
    return at_random_angle((Offset){size.x / 2, size.y / 2}, distance, random);
}

static Offset on_lattice(uint32_t count, Offset size, aoe_id id, Random *random) {
    const double margin = lesser(LATTICE_MARGIN, lesser(size.x, size.y) / 4);
    const double total = greater(count, 1);
    const double columns = clamped(round(sqrt(total * size.x / size.y)), 1, total);
    const double rows = ceil(total / columns);
    const double place = fmod(id, total);
    const double column = fmod(place, columns) + 0.5 + random_between(random, -0.3, 0.3);
    const double row = floor(place / columns) + 0.5 + random_between(random, -0.3, 0.3);
    return (Offset){margin + column * (size.x - 2 * margin) / columns,
                    margin + row * (size.y - 2 * margin) / rows};
}

aoe_point recipe_place(const Recipe *recipe, aoe_id id, Random *random) {
    const Box world = box_of(recipe_bounds(recipe));
    const Offset size = {world.max_x - world.min_x, world.max_y - world.min_y};
    Offset at;
    switch (recipe->distribution) {
    case DISTRIBUTION_CLUSTERED:
        at = in_cluster(recipe, size, id, random);
        break;
    case DISTRIBUTION_RING:
        at = on_ring(size, random);
        break;
    case DISTRIBUTION_LATTICE:
        at = on_lattice(recipe->count, size, id, random);
        break;
    default:
        at.x = random_between(random, 0, size.x);
        at.y = random_between(random, 0, size.y);
    }
    return (aoe_point){(float)(world.min_x + clamped(at.x, 0, size.x)),
                       (float)(world.min_y + clamped(at.y, 0, size.y))};
}

float recipe_height(const Recipe *recipe) {
    const Box floor = box_of(recipe_bounds(recipe));
    return (float)lesser(lesser(floor.max_x - floor.min_x, floor.max_y - floor.min_y),
                         AOE_MAX_COORDINATE);
}

static double normal_deviate(Random *random) {
    return at_random_angle((Offset){0, 0}, normal_distance(random), random).x;
}

static void in_ball_cluster(const Recipe *recipe, const double size[3], aoe_id id, Random *random,
                            double at[3]) {
    const double sigma = size[2] / 20;
    Random cluster = random_stream(recipe->seed, FOR_CLUSTERS, id % CLUSTERS);
    for (uint32_t axis = 0; axis < 3; axis++)
        at[axis] = random_between(&cluster, 3 * sigma, size[axis] - 3 * sigma) +
                   sigma * normal_deviate(random);
}

/* On a sphere every height is as likely as any other. */
static void on_shell(const double size[3], Random *random, double at[3]) {
    const double distance = size[2] * random_between(random, 0.3, 0.4);
    const double rise = random_between(random, -1, 1);
    const Offset level = at_random_angle((Offset){size[0] / 2, size[1] / 2},
                                         distance * sqrt(1 - rise * rise), random);
    at[0] = level.x;
    at[1] = level.y;
    at[2] = size[2] / 2 + distance * rise;
}

static void on_cubic_lattice(uint32_t count, const double size[3], aoe_id id, Random *random,
                             double at[3]) {
    const double total = greater(count, 1);
    const double pitch = cbrt(size[0] * size[1] * size[2] / total);
    double across[3] = {clamped(round(size[0] / pitch), 1, total),
                        clamped(round(size[1] / pitch), 1, total)};
    across[2] = ceil(total / (across[0] * across[1]));
    double rest = id;
    for (uint32_t axis = 0; axis < 3; axis++) {
        at[axis] = (fmod(rest, across[axis]) + 0.5 + random_between(random, -0.3, 0.3)) *
                   size[axis] / across[axis];
        rest = floor(rest / across[axis]);
    }
}

Place recipe_place_in_space(const Recipe *recipe, aoe_id id) {
    const Box world = box_of(recipe_bounds(recipe));
    const double size[3] = {world.max_x - world.min_x, world.max_y - world.min_y,
                            recipe_height(recipe)};
    Random random = random_stream(recipe->seed, FOR_PLACES, id);
    double at[3];
    if (recipe->distribution == DISTRIBUTION_CLUSTERED)
        in_ball_cluster(recipe, size, id, &random, at);
    else if (recipe->distribution == DISTRIBUTION_RING)
        on_shell(size, &random, at);
    else if (recipe->distribution == DISTRIBUTION_LATTICE)
        on_cubic_lattice(recipe->count, size, id, &random, at);
    else
        for (uint32_t axis = 0; axis < 3; axis++)
            at[axis] = random_between(&random, 0, size[axis]);
    return (Place){(float)(world.min_x + clamped(at[0], 0, size[0])),
                   (float)(world.min_y + clamped(at[1], 0, size[1])),
                   (float)clamped(at[2], 0, size[2])};
}

float recipe_radius(const Recipe *recipe, aoe_id id) {
    if (recipe->sizes != SIZES_MIXED)
        return recipe->sizes == SIZES_EQUAL ? recipe->radius : 0;
    /* A power law: most are small, and one in a thousand is a giant. */
    Random random = random_stream(recipe->seed, FOR_SIZES, id);
    const double factor = 0.5 / sqrt(random_between(&random, 1.0 / 1024, 1));
    return (float)lesser(recipe->radius * factor, AOE_MAX_COORDINATE);
}
