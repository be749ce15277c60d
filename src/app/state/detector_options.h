/* The numbers that tune a detector: its cell size, its capacity and its depth limit. */
#pragma once

#include "app/ui/layout.h"
#include "scene/fields.h"
#include "scene/setup.h"

typedef struct {
    FieldId field;
    OptionUse use;
    const char *title;
    double (*in_force)(const Settings *settings); /* what the chosen detector works with */
    double (*next)(double value, bool is_larger); /* for a key */
    Range (*range)(const Setup *setup);           /* that suits the world and the chosen detector */
} OptionType;

/* NULL past the last. The first that a detector uses is its own setting. */
const OptionType *option_type(uint32_t position);

/* For a field that is one of them. */
const OptionType *option_of_field(FieldId field);

/* NULL for a detector that has none. */
const OptionType *own_option(uint32_t detector);
