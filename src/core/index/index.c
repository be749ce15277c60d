/* The life of an index: making it, keeping it up to date, freeing it. */
#include "core/index/detector.h"

#include <string.h>

aoe_options aoe_options_default(void) {
    return (aoe_options){.detector = "packed",
                         .world = {0, 0, 1200, 800},
                         .cell_size = 50,
                         .capacity = 10,
                         .depth = 5};
}

static bool options_are_valid(const aoe_options *options) {
    const aoe_bounds world = options->world;
    for (size_t i = 0; i < sizeof options->reserved / sizeof *options->reserved; i++)
        if (options->reserved[i])
            return false;
    return aoe_check_entity((aoe_entity){world.min_x, world.min_y, 0}) == AOE_OK &&
           aoe_check_entity((aoe_entity){world.max_x, world.max_y, options->cell_size}) == AOE_OK &&
           world.min_x <= world.max_x && world.min_y <= world.max_y && options->cell_size > 0 &&
           options->capacity > 0 && options->depth <= AOE_MAX_DEPTH;
}

aoe_status aoe_create_with(const Detector *detector, const aoe_options *options,
                           aoe_index **index) {
    *index = NULL;
    if (!detector)
        return AOE_ERROR_DETECTOR;
    if (!options_are_valid(options))
        return AOE_ERROR_OPTIONS;

    Memory memory = aoe_memory_open(options->allocator);
    aoe_index *made = NULL;
    uint8_t *state = NULL;
    aoe_id *hits = NULL;
    if (!RESERVE(&memory, made, 1) || !RESERVE(&memory, state, detector->state_size) ||
        !RESERVE(&memory, hits, SPARE_HITS)) {
        aoe_memory_close(memory);
        return AOE_ERROR_MEMORY;
    }
    memset(state, 0, detector->state_size);
    *made = (aoe_index){.detector = detector,
                        .state = state,
                        .options = *options,
                        .memory = memory,
                        .lag = LAG_REBUILD,
                        .first_hole = NO_ID,
                        .hits = hits,
                        .hit_storage = hits};
    made->options.detector = detector->name;
    *index = made;
    return AOE_OK;
}

void aoe_destroy(aoe_index *index) {
    if (index)
        aoe_memory_close(index->memory);
}

size_t aoe_memory_used(const aoe_index *index) {
    return index->memory.bytes;
}

void aoe_set_walls(aoe_index *index, const aoe_walls *walls) {
    index->walls = walls;
}
