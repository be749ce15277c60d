#include "app/state/detector_options.h"

static Range cell_range(const Setup *setup) {
    const double side = world_side(&setup->world);
    return (Range){lesser(side / 600, 10), lesser(side / 2, AOE_MAX_COORDINATE), true, false};
}

static Range capacity_range(const Setup *setup) {
    return (Range){capacity_in_force(detector_info(setup->settings.detector), 1), 500, true, true};
}

static Range depth_range(const Setup *setup) {
    (void)setup;
    return (Range){0, 14, false, true};
}

static double next_cell(double size, bool is_larger) {
    return is_larger ? size * 2 : size / 2;
}

/* The capacities that the bundled slides have are among them, so that one key undoes the other. */
static double next_capacity(double capacity, bool is_larger) {
    static const double steps[] = {1, 2, 3, 4, 6, 10, 16, 25, 50, 100, 250, 500};
    double below = 0;
    for (uint32_t i = 0; i < COUNT_OF(steps); i++) {
        if (is_larger && steps[i] > capacity)
            return steps[i];
        below = steps[i] < capacity ? steps[i] : below;
    }
    return is_larger ? INFINITY : below;
}

static double next_depth(double depth, bool is_larger) {
    return is_larger ? depth + 1 : depth - 1;
}

static double cell_in_force(const Settings *settings) {
    return settings->index_options.cell_size;
}

static double capacity_of_chosen(const Settings *settings) {
    return capacity_in_force(detector_info(settings->detector), settings->index_options.capacity);
}

static double depth_in_force(const Settings *settings) {
    return field_get(settings, FIELD_DEPTH);
}

static const OptionType options[] = {
    {FIELD_CELL, USES_CELL_SIZE, "Cell size", cell_in_force, next_cell, cell_range},
    {FIELD_CAPACITY, USES_CAPACITY, "Capacity", capacity_of_chosen, next_capacity, capacity_range},
    {FIELD_DEPTH, USES_DEPTH, "Depth limit", depth_in_force, next_depth, depth_range}};

const OptionType *option_type(uint32_t position) {
    return position < COUNT_OF(options) ? &options[position] : NULL;
}

const OptionType *option_of_field(FieldId field) {
    uint32_t position = 0;
    while (position + 1 < COUNT_OF(options) && options[position].field != field)
        position++;
    assert(options[position].field == field);
    return &options[position];
}

const OptionType *own_option(uint32_t detector) {
    for (uint32_t i = 0; i < COUNT_OF(options); i++)
        if (detector_info(detector)->uses & options[i].use)
            return &options[i];
    return NULL;
}
