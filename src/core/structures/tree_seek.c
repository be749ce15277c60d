/* The nearest, and a ray, in any tree: depth first, into the most promising child first. */
#include "core/query/seek.h"
#include "core/structures/tree.h"

/* What lies wholly inside the bounds of a node. */
typedef enum { ENCLOSES_CENTRES, ENCLOSES_ENTITIES } Enclosure;

static Candidate candidate_of(const aoe_index *index, const Seek *seek, Enclosure enclosure,
                              uint32_t at) {
    const Tree *tree = index->state;
    const Node *node = &tree->nodes[at];
    if (enclosure == ENCLOSES_ENTITIES)
        return (Candidate){seek_bound(seek, box_of(node->bounds), 0), at};
    return (Candidate){
        seek_bound(seek, box_with_outsiders(index, box_of(node->bounds)), node->max_radius), at};
}

static void seek_in(const aoe_index *index, Query *query, Enclosure enclosure,
                    Candidate candidate) {
    const Tree *tree = index->state;
    const Node *node = &tree->nodes[candidate.node];
    if (!enters(index, query, candidate.node, seek_wants(query->seek, candidate.bound)))
        return;
    aoe_test_items(query, items_in(&tree->pool, node->own), node->own.count);
    Candidate children[MAX_CHILDREN];
    const uint32_t count = node->child_count;
    for (uint32_t i = 0; i < count; i++)
        add_candidate(children, i, candidate_of(index, query->seek, enclosure, node->children + i));
    for (uint32_t i = 0; i < count; i++)
        seek_in(index, query, enclosure, children[i]);
}

void aoe_region_tree_seek(const aoe_index *index, Query *query) {
    seek_in(index, query, ENCLOSES_CENTRES,
            candidate_of(index, query->seek, ENCLOSES_CENTRES, ROOT));
}

void aoe_box_tree_seek(const aoe_index *index, Query *query) {
    seek_in(index, query, ENCLOSES_ENTITIES,
            candidate_of(index, query->seek, ENCLOSES_ENTITIES, ROOT));
}
