#include "app/teach/growth.h"

#include <math.h>

#include "world/random.h"

#define GROWING_SECONDS 0.5
enum { MAX_FOLLOWED = 4000, MAX_YOUNG = 48 }; /* more at once are a new tree, not a split */

static int by_key(const void *a, const void *b) {
    const uint64_t first = ((const NodeGrowth *)a)->key;
    const uint64_t second = ((const NodeGrowth *)b)->key;
    return (first > second) - (first < second);
}

static const NodeGrowth *seen_before(const Growth *growth, uint64_t key) {
    if (growth->sorted.count == 0)
        return NULL;
    return bsearch(&(NodeGrowth){.key = key}, growth->sorted.at, growth->sorted.count,
                   sizeof(NodeGrowth), by_key);
}

/* A box that has a key is known by it, and any other node by the way to it from the root. */
static uint64_t key_of(const Growth *growth, const Outline *outline, uint32_t at) {
    const OutlineNode *node = &outline->nodes.at[at];
    const Cell *cell = &node->cell;
    if (cell->has_key)
        return scramble(((uint64_t)(uint32_t)cell->column << 32 | (uint32_t)cell->row) +
                        scramble(cell->level));
    if (at == 0)
        return 1;
    return scramble(growth->of.at[node->parent].key + at -
                    outline->nodes.at[node->parent].first_child);
}

static float grown_by_now(const Growth *growth, const NodeGrowth *parent, uint64_t key,
                          double seconds) {
    const NodeGrowth *before = seen_before(growth, key);
    if (before)
        return before->grown + (float)(seconds / GROWING_SECONDS);
    if (!parent)
        return 1;
    const NodeGrowth *parent_before = seen_before(growth, parent->key);
    if (!parent_before)
        return parent->grown;
    return parent_before->hides_children ? 1 : 0;
}

/* Only a node with a parent has something to grow out of. */
static bool has_one_root(const Outline *outline) {
    return outline->nodes.count < 2 || outline->nodes.at[1].cell.depth > 0;
}

void growth_update(Growth *growth, const Outline *outline, double seconds) {
    const bool is_followed =
        outline && has_one_root(outline) && outline->nodes.count <= MAX_FOLLOWED;
    growth_wait(growth);
    for (uint32_t at = 0; is_followed && at < outline->nodes.count; at++) {
        const OutlineNode *node = &outline->nodes.at[at];
        const uint64_t key = key_of(growth, outline, at);
        const float grown = fminf(
            grown_by_now(growth, at > 0 ? &growth->of.at[node->parent] : NULL, key, seconds), 1);
        LIST_PUSH(growth->of, (NodeGrowth){key, grown, node->child_count < node->cell.child_count});
        growth->young += grown < 1;
    }
    if (growth->young > MAX_YOUNG) {
        for (uint32_t at = 0; at < growth->of.count; at++)
            growth->of.at[at].grown = 1;
        growth->young = 0;
    }
    LIST_COPY(growth->sorted, growth->of);
    qsort(growth->sorted.at, growth->sorted.count, sizeof(NodeGrowth), by_key);
}

void growth_wait(Growth *growth) {
    growth->of.count = 0;
    growth->young = 0;
}

float growth_of(const Growth *growth, uint32_t node) {
    const float left = node < growth->of.count ? 1 - growth->of.at[node].grown : 0;
    return 1 - left * left;
}

void growth_free(Growth *growth) {
    free(growth->of.at);
    free(growth->sorted.at);
}
