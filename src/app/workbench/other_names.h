/* What else people call the commands and settings, for "Find a command". */
#pragma once

#include <stdint.h>

typedef struct {
    const char *name;   /* exactly as a menu, a slider or the help has it */
    const char *others; /* parted by commas */
} OtherNames;

/* NULL past the last. Of two rows that have the same word, the earlier is found first. */
const OtherNames *other_names(uint32_t position);
