/* One detector on one world, under casts all over it or under a scene's whole workload. The
 * benchmarks and the charts are made of these. */
#pragma once

#include "measure/workload.h"

typedef struct {
    const TimingSpec *scene; /* whose workload it is; borrowed. If it is NULL... */
    Cast cast;               /* ...this is cast alone. The settings that are tried suit its size */
    bool aims_at_entities;   /* or else anywhere in the world */
    double moving;           /* the share of entities that move in a frame */
    uint32_t seed;
    double timeout_us; /* how long to go on taking samples */
} Load;

/* The scene's whole workload, as `aoe bench world` and the charts rank by it. Nobody moves in it
 * unless the workload has updates and the world is flat. */
Load load_of_scene(const TimingSpec *scene, double moving, uint32_t seed, double timeout_us);

static inline bool has_flock(const Load *load) {
    return load->scene && load->scene->flocks;
}

/* How many different casts the load makes; 0 if its workload has a query of another kind. */
uint32_t count_shapes(const Load *load);

/* A "cast" is one of each of the load's shapes, or else its workload's query. The "rest" is what a
 * frame does once beside that, such as a barrage. */
typedef struct {
    uint32_t detector;
    IndexOptions index_options;
    aoe_status status;
    uint32_t count;
    double hits, comparisons, visited; /* means for a cast; the same casts for every detector */
    double rest_hits, rest_comparisons;
    double cast_us, rest_us, flock_us, build_us, update_us; /* estimates from these samples: */
    Samples casts, rests, flocks, builds, updates;
    uint64_t bytes;
} Assessment;

Assessment assess(const World *world, uint32_t detector, IndexOptions index_options,
                  const Load *load);

/* Takes more samples. Where detectors take turns at this, their spreads include the machine's
 * drift. */
void assess_again(Assessment *assessment, const World *world, const Load *load);

static inline bool is_assessed(const Assessment *assessment) {
    return assessment->status == AOE_OK && assessment->casts.count > 0;
}

static inline double frame_us(const Assessment *assessment, double casts) {
    return assessment->update_us + assessment->rest_us + assessment->flock_us +
           casts * assessment->cast_us;
}

/* The exponent e for which the values grow like count^e, by least squares on their logarithms. */
double fitted_exponent(const Vector *points, uint32_t count);

/* The cheapest frame comes first. */
typedef struct {
    uint32_t casts; /* a frame */
    Assessment at[MAX_DETECTORS];
    uint32_t count;
} Ranking;

void ranking_add(Ranking *ranking, const Assessment *assessment);

/* A bit for the detector with the cheapest frame, and for each that ties with it. */
uint32_t ranking_winners(const Ranking *ranking);

enum { SWEEP_STEPS = 9 };

/* How many settings are worth trying for the detector, and each of them: cell sizes round the size
 * of the cast, or capacities in a tree that is deep enough. */
uint32_t sweep_length(uint32_t detector);
IndexOptions sweep_tuning(uint32_t detector, IndexOptions base, const Cast *cast, uint32_t step);

/* The settings that the detector reads, such as "cell 50". */
Label index_options_text(uint32_t detector, IndexOptions index_options);

/* The same crowd with another count, in a world resized to keep its density. */
Generator generator_at_count(Generator generator, uint32_t count);

/* The depth limit that keeps a quadtree's smallest nodes as large as at `from` entities. */
uint32_t depth_at_count(uint32_t depth, uint32_t from, uint32_t count);

enum { SCALING_STEPS = 9 };

/* 100, 300, 1,000 and so on up to 1,000,000. */
uint32_t scaling_count(uint32_t step);
