/* The octree: the PR quadtree with one more axis. A box with more than `capacity` balls is halved
 * along x, y and z into eight, and hands all of them down. Octants 0 to 3 are the quadrants of the
 * lower layer, and 4 to 7 those of the upper. A ball outside the world is kept by the nearest box.
 */
#include "core/space/balls.h"
#include "core/structures/tree.h"

enum { QUADRANTS = 4, OCTANTS = 8 };

typedef struct {
    Node node; /* its slice is of the balls */
    Layer layer;
} Octant;

typedef struct {
    Space space;
    Octant *octants;
    uint32_t count;
    Layer centres; /* it spans the world and every ball's centre */
} Octree;

static bool sphere_touches(const aoe_index *index, const Query *query, const Octant *octant) {
    const Octree *tree = index->state;
    /* A box on the world's edge answers for all that lies beyond. */
    const Box area = box_with_outsiders(index, box_of(octant->node.bounds));
    const Layer layer = octant->layer;
    const double low = layer.low == tree->space.world.low ? tree->centres.low : layer.low;
    const double high = layer.high == tree->space.world.high ? tree->centres.high : layer.high;
    const double rise = clamped(query->z, low, high) - query->z;
    const double reach = query->shape.radius + octant->node.max_radius;
    return box_distance_squared(area, query->shape.x, query->shape.y) + rise * rise <=
           reach * reach;
}

static void search(const aoe_index *index, Query *query, uint32_t at) {
    const Octree *tree = index->state;
    const Node *node = &tree->octants[at].node;
    if (!enters(index, query, at, sphere_touches(index, query, &tree->octants[at])))
        return;
    if (is_leaf(node)) {
        aoe_test_balls(query, tree->space.balls + node->own.start, node->own.count);
        return;
    }
    for (uint32_t octant = 0; octant < OCTANTS; octant++)
        search(index, query, node->children + octant);
    trace(index, EVENT_LEAVE, NO_ID, at);
}

static void query(const aoe_index *index, Query *query) {
    search(index, query, ROOT);
}

static float middle_height(Layer layer) {
    return (layer.low + layer.high) / 2;
}

/* Moves the balls that lie below the middle to the front of the slice, and returns how many. */
static uint32_t partition(Ball *balls, Slice slice, uint32_t axis, float middle) {
    uint32_t end = slice.start;
    for (uint32_t i = slice.start; i < slice.start + slice.count; i++) {
        const Ball ball = balls[i];
        balls[i] = balls[end];
        balls[end] = ball;
        end += ball.at[axis] < middle;
    }
    return end - slice.start;
}

static void hand_all_down(Octree *tree, uint32_t at) {
    Node *node = &tree->octants[at].node;
    const Layer layer = tree->octants[at].layer;
    const float middle[AXES] = {middle_of(node->bounds).x, middle_of(node->bounds).y,
                                middle_height(layer)};
    Slice shares[OCTANTS] = {node->own};
    for (uint32_t axis = 0; axis < AXES; axis++)
        for (uint32_t i = 0; i < 1U << axis; i++)
            slice_divide(shares[i], partition(tree->space.balls, shares[i], axis, middle[axis]),
                         &shares[i], &shares[i + (1U << axis)]);
    node->own = (Slice){0};
    node->children = tree->count;
    node->child_count = OCTANTS;
    for (uint32_t i = 0; i < OCTANTS; i++)
        tree->octants[tree->count++] = (Octant){
            {.bounds = bounds_of_quadrant(node->bounds, i % QUADRANTS),
             .own = shares[i],
             .total = shares[i].count,
             .parent = at,
             .depth = (uint8_t)(node->depth + 1)},
            i < QUADRANTS ? (Layer){layer.low, middle[2]} : (Layer){middle[2], layer.high}};
}

/* Balls on one spot would split a box in vain, so the nodes are also limited by the count. */
static bool stays_a_leaf(const aoe_index *index, const Node *node) {
    enum { NODES_A_BALL = 6, FREE_NODES = 4096 };
    const Octree *tree = index->state;
    return node->total <= index->options.capacity || node->depth == index->options.depth ||
           tree->count > NODES_A_BALL * index->count + FREE_NODES;
}

static bool divide(aoe_index *index, uint32_t at) {
    Octree *tree = index->state;
    Node *node = &tree->octants[at].node;
    if (stays_a_leaf(index, node)) {
        for (uint32_t i = node->own.start; i < node->own.start + node->own.count; i++)
            node->max_radius = higher(node->max_radius, tree->space.balls[i].radius);
        return true;
    }
    if (!build_goes_on_with(index, node->total) ||
        !RESERVE(&index->memory, tree->octants, tree->count + OCTANTS))
        return false;
    const uint32_t first = tree->count;
    hand_all_down(tree, at);
    for (uint32_t child = first; child < first + OCTANTS; child++) {
        if (!divide(index, child))
            return false;
        node = &tree->octants[at].node; /* the array may have moved */
        node->max_radius = higher(node->max_radius, tree->octants[child].node.max_radius);
    }
    return true;
}

static bool build(aoe_index *index) {
    Octree *tree = index->state;
    if (!aoe_list_balls(index) || !RESERVE(&index->memory, tree->octants, 1))
        return false;
    tree->centres = tree->space.world;
    for (aoe_id id = 0; id < index->count; id++) {
        tree->centres.low = lower(tree->centres.low, tree->space.heights[id]);
        tree->centres.high = higher(tree->centres.high, tree->space.heights[id]);
    }
    const Node root = {.bounds = index->options.world,
                       .own = {0, index->count, index->count},
                       .total = index->count};
    tree->octants[ROOT] = (Octant){root, tree->space.world};
    tree->count = 1;
    return divide(index, ROOT);
}

/* ---- For pictures ---- */

static uint32_t node_count(const aoe_index *index) {
    const Octree *tree = index->state;
    return tree->count;
}

static Cell describe(const aoe_index *index, uint32_t at) {
    const Octree *tree = index->state;
    Cell cell = cell_of_node(&tree->octants[at].node);
    cell.low = tree->octants[at].layer.low;
    cell.high = tree->octants[at].layer.high;
    return cell;
}

static uint32_t child(const aoe_index *index, uint32_t at, uint32_t position) {
    const Octree *tree = index->state;
    return tree->octants[at].node.children + position;
}

static aoe_id member(const aoe_index *index, uint32_t at, uint32_t position) {
    const Octree *tree = index->state;
    return tree->space.balls[tree->octants[at].node.own.start + position].id;
}

static uint32_t locate(const aoe_index *index, aoe_id id, aoe_point point) {
    const Octree *tree = index->state;
    (void)point;
    if (id == NO_ID)
        return NO_CELL;
    uint32_t at = ROOT;
    while (!is_leaf(&tree->octants[at].node)) {
        const Octant *octant = &tree->octants[at];
        const bool is_upper = tree->space.heights[id] >= middle_height(octant->layer);
        at = octant->node.children + quadrant_of(&octant->node, index->entities[id]) +
             (is_upper ? QUADRANTS : 0);
    }
    return at;
}

const Detector aoe_octree_detector = {
    .name = "octree",
    .state_size = sizeof(Octree),
    .build = build,
    .query = query,
    .cell_count = node_count,
    .describe = describe,
    .member = member,
    .child = child,
    .locate = locate,
};
