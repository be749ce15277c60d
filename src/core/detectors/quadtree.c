/* The paper's quadtree. A node keeps the first `capacity` entities that reach it, also after it
 * splits; later ones go down to the quadrant that holds their centre. A cast skips every node that
 * it does not touch, and with it all below. */
#include "core/detector.h"

static const CodeLine query_code[] = {
    {"search(node):", ON(EVENT_ENTER)},          {"  if cast misses node: return", ON(EVENT_SKIP)},
    {"  test the node's own entities", ON_TEST}, {"  search each of 4 quadrants", 0},
    {"  return all their hits", ON_RETURN},      {NULL, 0},
};

static const CodeLine build_code[] = {
    {"insert(node, entity):", 0},
    {"  if node has room: keep it", ON(EVENT_PLACE)},
    {"  else:", 0},
    {"    if node is a leaf: split it", ON(EVENT_SPLIT)},
    {"    insert(quadrant, entity)", 0},
    {NULL, 0},
};

typedef struct {
    aoe_bounds bounds;
    float max_radius;  /* here and below */
    uint32_t total;    /* entities here and below */
    uint32_t children; /* the first of four, or 0 in a leaf */
} Node;

typedef struct {
    Node *nodes;
    uint32_t node_count;
    uint32_t *starts; /* where each node's own entities begin in `items` */
    Item *items;
} Quadtree;

static Cell describe(const Node *node, uint32_t own, uint32_t depth) {
    return (Cell){.bounds = node->bounds,
                  .own = own,
                  .total = node->total,
                  .depth = (uint8_t)depth,
                  .is_leaf = node->children == 0};
}

static bool split(aoe_index *index, uint32_t parent) {
    Quadtree *tree = index->state;
    if (!RESERVE(&index->memory, tree->nodes, tree->node_count + 4) ||
        !RESERVE(&index->memory, tree->starts, tree->node_count + 5))
        return false;
    const aoe_bounds b = tree->nodes[parent].bounds;
    const float x = (b.min_x + b.max_x) / 2;
    const float y = (b.min_y + b.max_y) / 2;
    const aoe_bounds quadrants[4] = {{b.min_x, b.min_y, x, y},
                                     {x, b.min_y, b.max_x, y},
                                     {b.min_x, y, x, b.max_y},
                                     {x, y, b.max_x, b.max_y}};
    tree->nodes[parent].children = tree->node_count;
    for (uint32_t i = 0; i < 4; i++) {
        tree->starts[tree->node_count] = 0;
        tree->nodes[tree->node_count++] = (Node){.bounds = quadrants[i]};
    }
    return true;
}

static uint32_t quadrant_of(const Quadtree *tree, const Node *node, aoe_entity entity) {
    const aoe_bounds last = tree->nodes[node->children + 3].bounds;
    return node->children + (entity.x >= last.min_x) + 2U * (entity.y >= last.min_y);
}

/* Returns the node that keeps the entity, or NO_ID when memory runs out. */
static uint32_t insert(aoe_index *index, aoe_id id) {
    Quadtree *tree = index->state;
    const aoe_entity entity = index->entities[id];
    uint32_t at = 0;
    for (uint32_t depth = 0;; depth++) {
        Node *node = &tree->nodes[at];
        node->total++;
        node->max_radius = entity.radius > node->max_radius ? entity.radius : node->max_radius;
        if (node->total <= index->options.capacity || depth == index->options.depth) {
            tree->starts[at]++;
            if (index->tracer)
                trace_cell(index->tracer, EVENT_PLACE, id, describe(node, tree->starts[at], depth));
            return at;
        }
        if (node->children == 0) {
            if (!split(index, at))
                return NO_ID;
            node = &tree->nodes[at];
            if (index->tracer)
                trace_cell(index->tracer, EVENT_SPLIT, id, describe(node, tree->starts[at], depth));
        }
        at = quadrant_of(tree, node, entity);
    }
}

static bool build(aoe_index *index) {
    Quadtree *tree = index->state;
    if (!RESERVE(&index->memory, tree->nodes, 1) || !RESERVE(&index->memory, tree->starts, 2) ||
        !RESERVE(&index->memory, tree->items, index->count))
        return false;
    tree->nodes[0] = (Node){.bounds = index->options.world};
    tree->starts[0] = 0;
    tree->node_count = 1;
    uint32_t *node_of = index->hits;
    for (aoe_id id = 0; id < index->slots; id++) {
        if (!build_goes_on(index, id))
            return false;
        if (is_hole(index->entities[id]))
            continue;
        node_of[id] = insert(index, id);
        if (node_of[id] == NO_ID)
            return false;
    }
    return aoe_sort_into_bins(index, node_of, tree->starts, tree->node_count, tree->items);
}

static void visit_quadrant(const aoe_index *index, Query *query, uint32_t at, uint32_t depth) {
    const Quadtree *tree = index->state;
    const Node *node = &tree->nodes[at];
    const uint32_t own = tree->starts[at + 1] - tree->starts[at];
    const bool touched = shape_touches_box(
        &query->shape, box_with_outsiders(index, box_of(node->bounds)), node->max_radius);
    if (!query_visit(query))
        return;
    if (query->tracer)
        trace_cell(query->tracer, touched ? EVENT_ENTER : EVENT_SKIP, NO_ID,
                   describe(node, own, depth));
    if (!touched)
        return;
    aoe_test_items(query, tree->items + tree->starts[at], own);
    if (node->children == 0)
        return;
    for (uint32_t i = 0; i < 4; i++)
        visit_quadrant(index, query, node->children + i, depth + 1);
    if (query->tracer)
        trace_cell(query->tracer, EVENT_LEAVE, NO_ID, describe(node, own, depth));
}

static void query(aoe_index *index, Query *query) {
    visit_quadrant(index, query, 0, 0);
}

static void survey_node(const Quadtree *tree, const Survey *survey, uint32_t at, uint32_t depth) {
    const Node *node = &tree->nodes[at];
    if (!survey_wants(survey, box_of(node->bounds)))
        return;
    const Cell cell = describe(node, tree->starts[at + 1] - tree->starts[at], depth);
    survey->report(survey->context, &cell);
    for (uint32_t i = 0; node->children && i < 4; i++)
        survey_node(tree, survey, node->children + i, depth + 1);
}

static void survey(const aoe_index *index, const Survey *survey) {
    survey_node(index->state, survey, 0, 0);
}

const Detector aoe_quadtree_detector = {
    .info = {.name = "quadtree",
             .title = "Quadtree",
             .summary = "Skips every quadrant the cast does not touch.",
             .uses = USES_CAPACITY | USES_DEPTH,
             .cell_word = "quadrant",
             .fan_out = 4,
             .is_from_paper = true,
             .fills_inner_nodes = true,
             .query_code = query_code,
             .build_code = build_code},
    .state_size = sizeof(Quadtree),
    .build = build,
    .query = query,
    .survey = survey,
};
