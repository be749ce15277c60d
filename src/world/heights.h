/* The z of a 3D world's entities. Balls never move, so worlds share it. */
#pragma once

#include "base/array.h"

#include <stdbool.h>

/* NULL stands for a flat world. */
typedef struct {
    _Atomic uint32_t holders;
    float low, high; /* of the world's box */
    LIST(float) of;  /* by id */
} Heights;

/* Replaces `*heights` with an empty list. */
void heights_begin(Heights **heights);

/* Lets go of `*to`, and makes it one more holder of `from`. */
void heights_share(Heights **to, Heights *from);

bool heights_equal(const Heights *a, const Heights *b);
