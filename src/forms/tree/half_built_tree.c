/* A tree part of the way through its build, worked out from the finished one. */
#include "forms/tree/tree_form.h"

typedef struct {
    Outline *half;
    const Outline *whole;
    const Replay *replay;
    LIST(uint32_t) sources; /* for each node of `half`, its place in `whole` */
} HalfBuilder;

static bool has_played(const HalfBuilder *builder, EventKind kind, const OutlineNode *node) {
    const Replay *replay = builder->replay;
    const uint32_t number = node->cell.number;
    return number < replay->cell_events.count && replay->cell_events.at[number] & ON(kind);
}

/* A packed or keyed box is made by a step of its own, and any other node by its parent's split. */
static bool exists(const HalfBuilder *builder, const OutlineNode *node) {
    const OutlineNode *maker = node->cell.has_key ? node : &builder->whole->nodes.at[node->parent];
    return has_played(builder, EVENT_PACK, node) || has_played(builder, EVENT_SPLIT, maker);
}

static void add_node(HalfBuilder *builder, uint32_t source, uint32_t parent) {
    OutlineNode node = builder->whole->nodes.at[source];
    node.parent = parent;
    LIST_PUSH(builder->half->nodes, node);
    LIST_PUSH(builder->sources, source);
}

/* Gives the node at `at` the entities of `source`, and of all below it that do not exist yet. */
static void gather(HalfBuilder *builder, uint32_t at, const OutlineNode *source) {
    const Outline *whole = builder->whole;
    for (uint32_t i = 0; i < source->member_count; i++)
        if (builder->replay->record.marks.at[members_of(whole, source)[i]] != MARK_ABSENT)
            LIST_PUSH(builder->half->members, members_of(whole, source)[i]);
    for (uint32_t child = source->first_child; child < source->first_child + source->child_count;
         child++) {
        if (exists(builder, &whole->nodes.at[child]))
            add_node(builder, child, at);
        else
            gather(builder, at, &whole->nodes.at[child]);
    }
}

static void fill_in(HalfBuilder *builder, uint32_t at) {
    Outline *half = builder->half;
    const uint32_t first_member = half->members.count;
    const uint32_t first_child = half->nodes.count;
    gather(builder, at, &builder->whole->nodes.at[builder->sources.at[at]]);
    OutlineNode *node = &half->nodes.at[at];
    node->first_member = first_member;
    node->member_count = half->members.count - first_member;
    node->first_child = first_child;
    node->child_count = half->nodes.count - first_child;
    node->cell.own = node->member_count;
    node->cell.total = node->member_count;
    node->cell.child_count = (uint8_t)node->child_count;
    node->cell.is_leaf = node->child_count == 0;
    if (at > 0)
        node->cell.depth = (uint8_t)(half->nodes.at[node->parent].cell.depth + 1);
}

/* A keyed root that does not exist yet gives way to the first box below it that does. */
static uint32_t find_root(const HalfBuilder *builder) {
    const Outline *whole = builder->whole;
    for (uint32_t at = 0; whole->nodes.at[0].cell.has_key && at < whole->nodes.count; at++)
        if (exists(builder, &whole->nodes.at[at]))
            return at;
    return 0;
}

void outline_half_built_tree(Replay *replay, const Outline *whole) {
    Outline *half = &replay->record.outline;
    HalfBuilder builder = {half, whole, replay, {0}};
    add_node(&builder, find_root(&builder), 0);
    half->nodes.at[0].cell.depth = 0;
    for (uint32_t at = 0; at < builder.sources.count; at++)
        fill_in(&builder, at);
    for (uint32_t at = half->nodes.count; at-- > 1;)
        half->nodes.at[half->nodes.at[at].parent].cell.total += half->nodes.at[at].cell.total;
    free(builder.sources.at);
}
