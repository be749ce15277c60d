/* A structure part of the way through its build, worked out from the finished one. */
#pragma once

#include "app/jobs/query_record.h"

/* Leaves out the entities that are marked absent, and the nodes that no split has made yet. An
 * entity whose node is among those waits in the nearest above it. `is_split` goes by the cells'
 * numbers, and `whole` must list every entity. */
void outline_half_built(Outline *half, const Outline *whole, const uint8_t *marks,
                        const uint8_t *is_split, uint32_t split_count);
