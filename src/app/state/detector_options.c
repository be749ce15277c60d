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

static const OptionType options[] = {{FIELD_CELL, USES_CELL_SIZE, "Cell size", cell_range},
                                     {FIELD_CAPACITY, USES_CAPACITY, "Capacity", capacity_range},
                                     {FIELD_DEPTH, USES_DEPTH, "Depth limit", depth_range}};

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

double option_in_force(const OptionType *option, const Settings *settings) {
    const double value = field_get(settings, option->field);
    if (option->field != FIELD_CAPACITY)
        return value;
    return capacity_in_force(detector_info(settings->detector), (uint32_t)value);
}
