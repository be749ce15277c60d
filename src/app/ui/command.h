/* What a key, button or slider asks for. The widgets carry it, and do not know what it means. */
#pragma once

#include <stdint.h>

typedef struct {
    uint32_t action; /* 0 for nothing */
    double value;
    uint32_t field;
} Command;
