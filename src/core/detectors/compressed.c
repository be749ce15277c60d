/* The compressed quadtree. Positions become 32-bit integers, and a box of level L is named by their
 * top L bits. A box exists only where two or more of its quadrants are in use, so there are fewer
 * boxes than entities, and the tree's form depends only on where they are. That lets it follow
 * inserts, moves and removals with a few changed links.
 *
 *   +-------+-------+
 *   | A     |       |          box, level 0        | A | . | . | box |
 *   +-------+---+-+-+                                            |       Level 1 would have one
 *   |       |   |B|C|          box, level 2        | B | C | . | . |     occupant, so there is
 *   +-------+---+-+-+                                                    no box for it.
 */
#include "core/detectors/compressed_nodes.h"
#include "core/query/seek.h"

static void test_members(const aoe_index *index, Query *query, const Node *box);

/* All that a box answers for. */
static inline Box reach_of(const aoe_index *index, const Node *box) {
    return box_with_outsiders(index, box_grown(area_of(index->state, box), ROUNDING_SLACK));
}

static void search(const aoe_index *index, Query *query, uint32_t at) {
    const Tree *tree = index->state;
    const Node *box = &tree->boxes[at];
    const Box area = reach_of(index, box);
    if (!enters(index, query, at, shape_touches_box(&query->shape, area, index->extent.max_radius)))
        return;
    test_members(index, query, box);
    bool has_boxes = false;
    for (uint32_t i = 0; i < 4; i++) {
        if (is_box(box->quadrants[i]))
            search(index, query, box_in(box->quadrants[i]));
        has_boxes |= is_box(box->quadrants[i]);
    }
    if (has_boxes)
        trace(index, EVENT_LEAVE, NO_ID, at);
}

static uint32_t root(const aoe_index *index) {
    const Tree *tree = index->state;
    const Link link = tree->boxes[TOP].quadrants[0];
    return is_box(link) ? box_in(link) : TOP;
}

static void query(const aoe_index *index, Query *query) {
    const Tree *tree = index->state;
    if (root(index) != TOP) {
        search(index, query, root(index));
        return;
    }
    trace(index, EVENT_SCAN, NO_ID, TOP);
    test_members(index, query, &tree->boxes[TOP]);
}

/* Makes the box in which two keys first fall into different quadrants. */
static uint32_t make_box(Tree *tree, Key a, Key b) {
    uint32_t level = 0;
    while (top_bits(differing_bits(a, b), level + 1) == 0)
        level++;
    const uint32_t at = tree->first_free != TOP ? tree->first_free : tree->boxes_used++;
    if (at == tree->first_free)
        tree->first_free = tree->boxes[at].parent;
    const uint32_t mask = ~(UINT32_MAX >> level);
    tree->boxes[at] = (Node){.corner = {a.x & mask, a.y & mask}, .level = level};
    return at;
}

/* Climbs from a box to the nearest that holds the entity, and descends from there. Returns how it
 * was placed: EVENT_SPLIT in a new box, or else EVENT_RELINK. */
static EventKind attach(aoe_index *index, aoe_id id, uint32_t at) {
    Tree *tree = index->state;
    const Key key = key_of(index, id);
    while (!holds(&tree->boxes[at], key))
        at = tree->boxes[at].parent;
    Link *quadrant = quadrant_of(tree, at, key);
    while (is_box(*quadrant) && holds(&tree->boxes[box_in(*quadrant)], key)) {
        at = box_in(*quadrant);
        trace(index, EVENT_DESCEND, id, at);
        quadrant = quadrant_of(tree, at, key);
    }
    const Link occupant = *quadrant;
    const Key other = occupant == EMPTY  ? key
                      : is_box(occupant) ? tree->boxes[box_in(occupant)].corner
                                         : key_of(index, entity_in(occupant));
    tree->members[id] = (Member){at, NO_ID, NO_ID};
    if (differing_bits(key, other) == 0) {
        if (occupant != EMPTY) {
            tree->members[id].next = entity_in(occupant);
            tree->members[entity_in(occupant)].previous = id;
        }
        *quadrant = link_to_entity(id);
        return EVENT_RELINK;
    }
    const uint32_t box = make_box(tree, key, other);
    put(tree, at, quadrant, link_to_box(box));
    put(tree, box, quadrant_of(tree, box, other), occupant);
    put(tree, box, quadrant_of(tree, box, key), link_to_entity(id));
    return EVENT_SPLIT;
}

/* ---- Building and changing ---- */

/* Room for as many boxes as there can ever be, so that a move cannot fail. */
static bool reserve(aoe_index *index) {
    Tree *tree = index->state;
    return RESERVE(&index->memory, tree->boxes, index->slots + 2) &&
           RESERVE(&index->memory, tree->members, index->slots);
}

static void place(aoe_index *index, aoe_id id) {
    const Tree *tree = index->state;
    if (attach(index, id, TOP) == EVENT_SPLIT)
        trace(index, EVENT_SPLIT, id, tree->members[id].box);
    trace(index, EVENT_PLACE, id, tree->members[id].box);
}

static bool insert(aoe_index *index, aoe_id id) {
    if (!reserve(index))
        return false;
    place(index, id);
    return true;
}

static bool build(aoe_index *index) {
    if (!reserve(index))
        return false;
    Tree *tree = index->state;
    const Box world = box_of(index->options.world);
    tree->left = world.min_x;
    tree->top = world.min_y;
    tree->side = greater(box_longer_side(world), ROUNDING_SLACK);
    tree->scale = 0x1p32 / tree->side;
    tree->boxes[TOP] = (Node){0};
    tree->boxes_used = 1;
    tree->first_free = TOP;
    for (aoe_id id = 0; id < index->slots; id++) {
        if (!build_goes_on(index, id))
            return false;
        if (!is_hole(index->entities[id]))
            place(index, id);
    }
    return true;
}

/* Takes the entity out of its quadrant, and returns the box that may now need to collapse. */
static uint32_t detach(Tree *tree, aoe_id id) {
    const Member member = tree->members[id];
    if (member.next != NO_ID)
        tree->members[member.next].previous = member.previous;
    if (member.previous != NO_ID) {
        tree->members[member.previous].next = member.next;
        return TOP;
    }
    Link *quadrant = tree->boxes[member.box].quadrants;
    while (*quadrant != link_to_entity(id))
        quadrant++;
    put(tree, member.box, quadrant, member.next == NO_ID ? EMPTY : link_to_entity(member.next));
    return member.box;
}

/* A box with a single occupant is replaced by it. */
static void collapse(aoe_index *index, aoe_id id, uint32_t at) {
    Tree *tree = index->state;
    Node *box = &tree->boxes[at];
    uint32_t used = 0;
    Link occupant = EMPTY;
    for (uint32_t i = 0; i < 4; i++) {
        used += box->quadrants[i] != EMPTY;
        occupant |= box->quadrants[i];
    }
    if (at == TOP || used > 1)
        return;
    trace(index, EVENT_COLLAPSE, id, at);
    put(tree, box->parent, quadrant_of(tree, box->parent, box->corner), occupant);
    box->parent = tree->first_free;
    tree->first_free = at;
}

static bool remove_entity(aoe_index *index, aoe_id id) {
    const uint32_t from = detach(index->state, id);
    trace(index, EVENT_UNLINK, id, from);
    collapse(index, id, from);
    return true;
}

static bool stays(const aoe_index *index, aoe_id id, Key key) {
    const Tree *tree = index->state;
    const Member member = tree->members[id];
    const aoe_id neighbour = member.previous != NO_ID ? member.previous : member.next;
    if (neighbour != NO_ID)
        return differing_bits(key, key_of(index, neighbour)) == 0;
    return holds(&tree->boxes[member.box], key) &&
           *quadrant_of(tree, member.box, key) == link_to_entity(id);
}

static bool move(aoe_index *index, aoe_id id, aoe_entity before) {
    (void)before;
    Tree *tree = index->state;
    const Key key = key_of(index, id);
    if (stays(index, id, key)) {
        trace(index, EVENT_STAY, id,
              tree->members[id].previous == NO_ID ? tree->members[id].box : TOP);
        return true;
    }
    const uint32_t from = detach(tree, id);
    if (!holds(&tree->boxes[from], key))
        trace(index, EVENT_CLIMB, id, from);
    const EventKind outcome = attach(index, id, from);
    trace(index, outcome, id, tree->members[id].box);
    collapse(index, id, from);
    return true;
}

/* ---- Testing a box's entities, and seeking the nearest ---- */

/* The entities are scattered in memory, and are gathered to be tested like any detector's. */
static void test_members(const aoe_index *index, Query *query, const Node *box) {
    enum { BATCH = 16 };
    const Tree *tree = index->state;
    Item items[BATCH];
    uint32_t count = 0;
    for (const Link *link = box->quadrants; link < box->quadrants + 4; link++) {
        for (aoe_id id = entity_in(*link); id != NO_ID; id = tree->members[id].next) {
            items[count++] = (Item){index->entities[id], id};
            if (count < BATCH)
                continue;
            aoe_test_items(query, items, count);
            count = 0;
        }
    }
    if (count > 0)
        aoe_test_items(query, items, count);
}

static Candidate candidate_of(const aoe_index *index, const Query *query, uint32_t at) {
    const Tree *tree = index->state;
    const Box area = reach_of(index, &tree->boxes[at]);
    return (Candidate){seek_bound(query->seek, area, index->extent.max_radius), at};
}

static void seek_in(const aoe_index *index, Query *query, Candidate candidate) {
    const Tree *tree = index->state;
    const Node *box = &tree->boxes[candidate.node];
    if (!enters(index, query, candidate.node, seek_wants(query->seek, candidate.bound)))
        return;
    test_members(index, query, box);
    Candidate inner[4];
    uint32_t count = 0;
    for (uint32_t i = 0; i < 4; i++)
        if (is_box(box->quadrants[i]))
            add_candidate(inner, count++, candidate_of(index, query, box_in(box->quadrants[i])));
    for (uint32_t i = 0; i < count; i++)
        seek_in(index, query, inner[i]);
}

static void seek(const aoe_index *index, Query *seeking) {
    if (root(index) != TOP)
        seek_in(index, seeking, candidate_of(index, seeking, root(index)));
    else
        query(index, seeking);
}

/* ---- For pictures ---- */

static uint32_t cell_count(const aoe_index *index) {
    const Tree *tree = index->state;
    return tree->boxes_used;
}

/* The tree stores no totals, which would make every move climb to the root. */
static Cell describe(const aoe_index *index, uint32_t at) {
    const Tree *tree = index->state;
    const Node *box = &tree->boxes[at];
    Cell cell = {.bounds = bounds_of(area_of(tree, box)),
                 .column = (int32_t)top_bits(box->corner.x, box->level),
                 .row = (int32_t)top_bits(box->corner.y, box->level),
                 .parent = box->parent,
                 .level = (uint8_t)box->level,
                 .has_key = true};
    for (uint32_t above = box->parent; above != TOP; above = tree->boxes[above].parent)
        cell.depth++;
    for (uint32_t i = 0; i < 4; i++) {
        cell.child_count = (uint8_t)(cell.child_count + is_box(box->quadrants[i]));
        for (aoe_id id = entity_in(box->quadrants[i]); id != NO_ID; id = tree->members[id].next)
            cell.own++;
    }
    return cell;
}

static uint32_t child(const aoe_index *index, uint32_t at, uint32_t position) {
    const Tree *tree = index->state;
    uint32_t quadrant = 0;
    for (uint32_t seen = 0; seen <= position; quadrant++)
        seen += is_box(tree->boxes[at].quadrants[quadrant]);
    return box_in(tree->boxes[at].quadrants[quadrant - 1]);
}

static aoe_id member(const aoe_index *index, uint32_t at, uint32_t position) {
    const Tree *tree = index->state;
    for (uint32_t i = 0; i < 4; i++)
        for (aoe_id id = entity_in(tree->boxes[at].quadrants[i]); id != NO_ID;
             id = tree->members[id].next)
            if (position-- == 0)
                return id;
    return NO_ID;
}

static uint32_t locate(const aoe_index *index, aoe_id id, aoe_point point) {
    const Tree *tree = index->state;
    const Key key = key_at(tree, point);
    (void)id;
    uint32_t at = root(index);
    if (!holds(&tree->boxes[at], key))
        return NO_CELL;
    for (;;) {
        const Link link = *quadrant_of(tree, at, key);
        if (!is_box(link) || !holds(&tree->boxes[box_in(link)], key))
            return at;
        at = box_in(link);
    }
}

const Detector aoe_compressed_detector = {
    .name = "compressed",
    .state_size = sizeof(Tree),
    .build = build,
    .query = query,
    .seek = seek,
    .insert = insert,
    .move = move,
    .remove = remove_entity,
    .moves_cheaply = true,
    .root = root,
    .cell_count = cell_count,
    .describe = describe,
    .member = member,
    .child = child,
    .locate = locate,
};
