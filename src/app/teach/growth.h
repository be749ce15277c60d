/* Which nodes of a tree have just been made, so that a split can be shown as it happens. */
#pragma once

#include "app/jobs/outline.h"

typedef struct {
    uint64_t key; /* the same for a node from one build to the next */
    float grown;  /* from 0, just made, to 1 */
    bool hides_children;
} NodeGrowth;

typedef LIST(NodeGrowth) NodeGrowths;

/* A zeroed Growth has seen nothing. */
typedef struct {
    NodeGrowths of;     /* for each node of the last outline */
    NodeGrowths sorted; /* the same by key */
    uint32_t young;     /* how many are still growing */
} Growth;

/* A NULL outline forgets the last. */
void growth_update(Growth *growth, const Outline *outline, double seconds);
/* While there is no outline yet: nothing grows, and the last is remembered. */
void growth_wait(Growth *growth);
/* How far a node of the last outline has grown, eased, from 0 to 1. */
float growth_of(const Growth *growth, uint32_t node);
void growth_free(Growth *growth);
