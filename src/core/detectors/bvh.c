/* The bounding volume hierarchy. It divides the entities, not the space: each node's box encloses
 * its entities whole, so a giant enlarges only the boxes above it. Moves refit the boxes, and the
 * tree is rebuilt once they have grown too loose. */
#include "core/detector.h"
#include "core/extent.h"

#include <float.h>

static const CodeLine query_code[] = {
    {"search(node):", ON(EVENT_ENTER)},          {"  if cast misses box: return", ON(EVENT_SKIP)},
    {"  if a leaf: test its entities", ON_TEST}, {"  else search both children", 0},
    {"  return all their hits", ON_RETURN},      {NULL, 0},
};

static const CodeLine build_code[] = {
    {"build(entities):", 0},
    {"  if 8 or fewer: make a leaf", ON(EVENT_PLACE)},
    {"  else:", 0},
    {"    cut the longest axis in two", ON(EVENT_SPLIT)},
    {"    build each half", 0},
    {NULL, 0},
};

enum { LEAF_SIZE = 8, MAX_UNEVEN_DEPTH = 40 };

#define LOOSEST 1.3 /* the sum of all boxes' perimeters, against that of a fresh tree */

typedef struct {
    aoe_bounds bounds;
    uint32_t first, count; /* in `items` */
    uint32_t children;     /* the first of two, or 0 in a leaf; they come after their parent */
} Node;

typedef struct {
    Node *nodes;
    uint32_t node_count;
    Item *items;
    double fresh_perimeter;
} Bvh;

static Cell describe(const Node *node, uint32_t depth) {
    return (Cell){.bounds = node->bounds,
                  .own = node->children ? 0 : node->count,
                  .total = node->count,
                  .depth = (uint8_t)depth,
                  .is_leaf = node->children == 0};
}

static aoe_bounds enclose(const Item *items, uint32_t count) {
    Box box = box_around(items[0].entity.x, items[0].entity.y, 0);
    for (uint32_t i = 0; i < count; i++)
        box = box_union(box,
                        box_around(items[i].entity.x, items[i].entity.y, items[i].entity.radius));
    /* Rounding to floats must not shrink it. */
    return bounds_of(box_grown(box, FLT_EPSILON * greater(greater(-box.min_x, box.max_x),
                                                          greater(-box.min_y, box.max_y))));
}

/* Size is a third axis, so where sizes differ more than places do, giants part from dwarfs. */
static float along(aoe_entity entity, uint32_t axis) {
    return axis == 0 ? entity.x : axis == 1 ? entity.y : 2 * entity.radius;
}

/* Splits at the middle of the longest axis, and returns how many items come before the split. */
static uint32_t partition(Item *items, uint32_t count) {
    float low[3] = {FLT_MAX, FLT_MAX, FLT_MAX};
    float high[3] = {-FLT_MAX, -FLT_MAX, -FLT_MAX};
    for (uint32_t i = 0; i < count; i++) {
        for (uint32_t axis = 0; axis < 3; axis++) {
            const float value = along(items[i].entity, axis);
            low[axis] = lower(value, low[axis]);
            high[axis] = higher(value, high[axis]);
        }
    }
    uint32_t axis = high[1] - low[1] > high[0] - low[0];
    if (high[2] - low[2] > high[axis] - low[axis])
        axis = 2;
    const float middle = (low[axis] + high[axis]) / 2;
    uint32_t before = 0;
    for (uint32_t i = 0; i < count; i++) {
        const Item item = items[i];
        items[i] = items[before];
        items[before] = item;
        before += along(item.entity, axis) < middle;
    }
    return before;
}

static bool divide(aoe_index *index, uint32_t at, uint32_t depth) {
    Bvh *bvh = index->state;
    Node node = bvh->nodes[at];
    Item *items = bvh->items + node.first;
    if (index->tracer)
        node.bounds = enclose(items, node.count);
    if (node.count <= LEAF_SIZE) {
        for (uint32_t i = 0; index->tracer && i < node.count; i++)
            trace_cell(index->tracer, EVENT_PLACE, items[i].id, describe(&node, depth));
        return true;
    }
    if (!build_goes_on_with(index, node.count))
        return false;
    /* Halving ends what the middle cannot: entities on one spot, or spaced ever more closely. */
    uint32_t before = depth < MAX_UNEVEN_DEPTH ? partition(items, node.count) : 0;
    if (before == 0)
        before = node.count / 2;
    if (!RESERVE(&index->memory, bvh->nodes, bvh->node_count + 2))
        return false;
    node.children = bvh->nodes[at].children = bvh->node_count;
    bvh->nodes[bvh->node_count++] = (Node){.first = node.first, .count = before};
    bvh->nodes[bvh->node_count++] =
        (Node){.first = node.first + before, .count = node.count - before};
    if (index->tracer)
        trace_cell(index->tracer, EVENT_SPLIT, NO_ID, describe(&node, depth));
    return divide(index, node.children, depth + 1) && divide(index, node.children + 1, depth + 1);
}

/* Children first. Returns the sum of the half perimeters, to which a cast's cost is proportional.
 */
static double fit_boxes(Bvh *bvh) {
    double perimeter = 0;
    for (uint32_t at = bvh->node_count; at-- > 0;) {
        Node *node = &bvh->nodes[at];
        const Node *children = &bvh->nodes[node->children];
        node->bounds =
            node->children
                ? bounds_of(box_union(box_of(children[0].bounds), box_of(children[1].bounds)))
                : enclose(bvh->items + node->first, node->count);
        perimeter +=
            (node->bounds.max_x - node->bounds.min_x) + (node->bounds.max_y - node->bounds.min_y);
    }
    return perimeter;
}

static bool build(aoe_index *index) {
    Bvh *bvh = index->state;
    if (!RESERVE(&index->memory, bvh->items, index->count) ||
        !RESERVE(&index->memory, bvh->nodes, 1))
        return false;
    uint32_t count = 0;
    for (aoe_id id = 0; id < index->slots; id++)
        if (!is_hole(index->entities[id]))
            bvh->items[count++] = (Item){index->entities[id], id};
    bvh->nodes[0] = (Node){.count = count};
    bvh->node_count = count > 0;
    if (count > 0 && !divide(index, 0, 0))
        return false;
    bvh->fresh_perimeter = fit_boxes(bvh);
    return true;
}

static bool refit(aoe_index *index) {
    Bvh *bvh = index->state;
    for (uint32_t i = 0; i < index->count; i++)
        bvh->items[i].entity = index->entities[bvh->items[i].id];
    return fit_boxes(bvh) <= LOOSEST * bvh->fresh_perimeter;
}

static void visit_node(const Bvh *bvh, Query *query, uint32_t at, uint32_t depth) {
    const Node *node = &bvh->nodes[at];
    const bool touched = shape_touches_box(&query->shape, box_of(node->bounds), ROUNDING_SLACK);
    if (!query_visit(query))
        return;
    if (query->tracer)
        trace_cell(query->tracer, touched ? EVENT_ENTER : EVENT_SKIP, NO_ID, describe(node, depth));
    if (!touched)
        return;
    if (node->children == 0) {
        aoe_test_items(query, bvh->items + node->first, node->count);
        return;
    }
    visit_node(bvh, query, node->children, depth + 1);
    visit_node(bvh, query, node->children + 1, depth + 1);
    if (query->tracer)
        trace_cell(query->tracer, EVENT_LEAVE, NO_ID, describe(node, depth));
}

static void query(aoe_index *index, Query *query) {
    if (index->count > 0)
        visit_node(index->state, query, 0, 0);
}

static void survey_node(const Bvh *bvh, const Survey *survey, uint32_t at, uint32_t depth) {
    const Node *node = &bvh->nodes[at];
    if (!survey_wants(survey, box_of(node->bounds)))
        return;
    const Cell cell = describe(node, depth);
    survey->report(survey->context, &cell);
    for (uint32_t i = 0; node->children && i < 2; i++)
        survey_node(bvh, survey, node->children + i, depth + 1);
}

static void survey(const aoe_index *index, const Survey *survey) {
    if (index->count > 0)
        survey_node(index->state, survey, 0, 0);
}

const Detector aoe_bvh_detector = {
    .info = {.name = "bvh",
             .title = "BVH",
             .summary = "Nested boxes that fit the entities, not the map.",
             .has_overlaps = true,
             .cell_word = "box",
             .fan_out = 2,
             .query_code = query_code,
             .build_code = build_code},
    .state_size = sizeof(Bvh),
    .build = build,
    .query = query,
    .survey = survey,
    .refit = refit,
};
