#include "world/distribution.h"

#include "core/vector.h"

enum { CLUSTERS = 5, LATTICE_MARGIN = 10 };

const char *sizes_name(uint32_t sizes) {
    static const char *const names[SIZE_KINDS] = {"points", "equal", "mixed"};
    return sizes < SIZE_KINDS ? names[sizes] : NULL;
}

aoe_bounds generator_bounds(const Generator *generator) {
    Box box = box_of(generator->bounds);
    if (generator->distribution == DISTRIBUTION_SPARSE) {
        box.max_x = lesser(2 * box.max_x - box.min_x, AOE_MAX_COORDINATE);
        box.max_y = lesser(2 * box.max_y - box.min_y, AOE_MAX_COORDINATE);
    }
    return bounds_of(box);
}

float generator_height(const Generator *generator) {
    const Box floor = box_of(generator_bounds(generator));
    return (float)lesser(lesser(floor.max_x - floor.min_x, floor.max_y - floor.min_y),
                         AOE_MAX_COORDINATE);
}

/* One entity that is being placed, in 2D or in 3D. */
typedef struct {
    const Generator *generator;
    aoe_id id;
    Random *random;
    uint32_t axes;
    double size[3]; /* of the world. In 2D too, the third is the shorter of the other two */
    double at[3];   /* measured from the world's top left corner */
} Placing;

static void anywhere(Placing *placing) {
    for (uint32_t axis = 0; axis < placing->axes; axis++)
        placing->at[axis] = random_between(placing->random, 0, placing->size[axis]);
}

static Vector at_random_angle(double distance, Random *random) {
    const double angle = random_between(random, 0, 2 * PI);
    return (Vector){distance * cos(angle), distance * sin(angle)};
}

/* Two normal deviates, by Box and Muller's method. */
static Vector normal_deviates(double sigma, Random *random) {
    return at_random_angle(sigma * sqrt(-2 * log(1 - random_between(random, 0, 1))), random);
}

static void in_cluster(Placing *placing) {
    const double sigma = placing->size[2] / 20;
    Random cluster = random_stream(placing->generator->seed, FOR_CLUSTERS, placing->id % CLUSTERS);
    for (uint32_t axis = 0; axis < placing->axes; axis++)
        placing->at[axis] = random_between(&cluster, 3 * sigma, placing->size[axis] - 3 * sigma);
    if (placing->generator->is_3d) {
        for (uint32_t axis = 0; axis < 3; axis++)
            placing->at[axis] += sigma * normal_deviates(1, placing->random).x;
        return;
    }
    const Vector offset = normal_deviates(sigma, placing->random);
    placing->at[0] += offset.x;
    placing->at[1] += offset.y;
}

static void on_ring(Placing *placing) {
    const double distance = placing->size[2] * random_between(placing->random, 0.3, 0.4);
    /* On a sphere every height is as likely as any other. */
    const double rise = placing->generator->is_3d ? random_between(placing->random, -1, 1) : 0;
    const Vector level = at_random_angle(distance * sqrt(1 - rise * rise), placing->random);
    placing->at[0] = placing->size[0] / 2 + level.x;
    placing->at[1] = placing->size[1] / 2 + level.y;
    placing->at[2] = placing->size[2] / 2 + distance * rise;
}

static void on_lattice(Placing *placing) {
    const double *size = placing->size;
    const double total = greater(placing->generator->count, 1);
    double across[3]; /* points along each axis */
    double margin = 0;
    double rest = placing->id;
    const uint32_t axes = placing->generator->is_3d ? 3 : 2;
    if (axes == 3) {
        const double pitch = cbrt(size[0] * size[1] * size[2] / total);
        across[0] = clamped(round(size[0] / pitch), 1, total);
        across[1] = clamped(round(size[1] / pitch), 1, total);
        across[2] = ceil(total / (across[0] * across[1]));
    } else {
        across[0] = clamped(round(sqrt(total * size[0] / size[1])), 1, total);
        across[1] = ceil(total / across[0]);
        margin = lesser(LATTICE_MARGIN, size[2] / 4);
        rest = fmod(rest, total);
    }
    for (uint32_t axis = 0; axis < axes; axis++) {
        const double step =
            fmod(rest, across[axis]) + 0.5 + random_between(placing->random, -0.3, 0.3);
        placing->at[axis] = margin + step * (size[axis] - 2 * margin) / across[axis];
        rest = floor(rest / across[axis]);
    }
}

static const struct {
    const char *name, *title, *summary;
    void (*place)(Placing *placing);
    double range; /* as a share of the world's shorter side */
} distributions[DISTRIBUTIONS] = {
    {"uniform", "Uniform", "Anywhere in the world, with equal chance.", anywhere, INFINITY},
    {"clustered", "Clustered", "Five Gaussian blobs.", in_cluster, 1.0 / 25},
    {"sparse", "Sparse", "Uniform, in a world twice as wide and high.", anywhere, INFINITY},
    {"ring", "Ring", "A band round the centre.", on_ring, 1.0 / 30},
    {"lattice", "Lattice", "Rows and columns, each point jittered.", on_lattice, 1.0 / 70},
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

double generator_range(const Generator *generator) {
    return distributions[generator->distribution].range * generator_height(generator);
}

Place generator_place(const Generator *generator, aoe_id id, Random *random) {
    const Box world = box_of(generator_bounds(generator));
    const Vector size = {world.max_x - world.min_x, world.max_y - world.min_y};
    const double height = generator->is_3d ? generator_height(generator) : lesser(size.x, size.y);
    Placing placing = {generator, id, random, generator->is_3d ? 3 : 2, {size.x, size.y, height},
                       {0}};
    distributions[generator->distribution].place(&placing);
    return (Place){(float)(world.min_x + clamped(placing.at[0], 0, size.x)),
                   (float)(world.min_y + clamped(placing.at[1], 0, size.y)),
                   (float)clamped(placing.at[2], 0, height)};
}

float generator_radius(const Generator *generator, aoe_id id) {
    if (generator->sizes != SIZES_MIXED)
        return generator->sizes == SIZES_EQUAL ? generator->radius : 0;
    /* A power law: most are small, and one in a thousand is a giant. */
    Random random = random_stream(generator->seed, FOR_SIZES, id);
    const double factor = 0.5 / sqrt(random_between(&random, 1.0 / 1024, 1));
    return (float)lesser(generator->radius * factor, AOE_MAX_COORDINATE);
}
