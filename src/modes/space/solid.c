/* The boxes that the cast enters, as one solid. Only its outside is drawn, since the lines of
 * hundreds of boxes behind each other cannot be told apart. */
#include "modes/space/space_view.h"

enum { AXES = 3, MAX_BOXES = 400 };

typedef struct {
    double low[AXES], high[AXES];
} Cuboid;

typedef struct {
    Cuboid at[MAX_BOXES];
    uint32_t count;
    double cube_side; /* 0 unless the one box stands for many cubes */
} Boxes;

static Cuboid cuboid_of(const Cell *cell) {
    return (Cuboid){{cell->bounds.min_x, cell->bounds.min_y, cell->low},
                    {cell->bounds.max_x, cell->bounds.max_y, cell->high}};
}

/* ---- Which boxes ---- */

static void take_as_block(Boxes *boxes, Cells cubes) {
    Cuboid block = cuboid_of(&cubes.at[0]);
    boxes->cube_side = block.high[2] - block.low[2];
    for (uint32_t i = 0; i < cubes.count; i++) {
        const Cuboid cube = cuboid_of(&cubes.at[i]);
        boxes->cube_side = greater(boxes->cube_side, cube.high[2] - cube.low[2]);
        for (uint32_t axis = 0; axis < AXES; axis++) {
            block.low[axis] = lesser(block.low[axis], cube.low[axis]);
            block.high[axis] = greater(block.high[axis], cube.high[axis]);
        }
    }
    boxes->at[boxes->count++] = block;
}

/* The leaves, down to the deepest level that has few enough. There a node stands for all in it. */
static void take_entered(Boxes *boxes, Cells entered) {
    uint32_t counts[AOE_MAX_DEPTH + 2] = {0};
    for (uint32_t i = 0; i < entered.count; i++)
        counts[entered.at[i].depth]++;
    if (counts[0] > MAX_BOXES) {
        take_as_block(boxes, entered);
        return;
    }
    uint32_t deepest = 0;
    uint32_t total = counts[0];
    while (counts[deepest + 1] > 0 && total + counts[deepest + 1] <= MAX_BOXES)
        total += counts[++deepest];
    const bool is_cut = counts[deepest + 1] > 0;
    for (uint32_t i = 0; i < entered.count; i++) {
        const Cell *cell = &entered.at[i];
        const bool is_taken =
            cell->is_leaf ? cell->depth <= deepest : is_cut && cell->depth == deepest;
        if (is_taken && has_place(cell))
            boxes->at[boxes->count++] = cuboid_of(cell);
    }
}

/* ---- Which faces ---- */

/* The share of a box's face that other boxes lie against. */
static double covered_share(const Boxes *boxes, const Cuboid *box, uint32_t axis, bool is_high) {
    const double plane = is_high ? box->high[axis] : box->low[axis];
    const double slack = (box->high[axis] - box->low[axis]) / 1000;
    double covered = 0;
    for (const Cuboid *other = boxes->at; other < boxes->at + boxes->count; other++) {
        if (fabs((is_high ? other->low[axis] : other->high[axis]) - plane) >= slack)
            continue;
        double share = 1;
        for (uint32_t turn = 1; turn < AXES; turn++) {
            const uint32_t along = (axis + turn) % AXES;
            const double shared = lesser(box->high[along], other->high[along]) -
                                  greater(box->low[along], other->low[along]);
            share *= greater(shared, 0) / greater(box->high[along] - box->low[along], 1e-30);
        }
        covered += share;
    }
    return covered;
}

/* The shares say how far along the face's two sides the point lies. */
static Spot spot_on_face(const Cuboid *box, uint32_t axis, bool is_high, Vector shares) {
    const uint32_t first = (axis + 1) % AXES;
    const uint32_t second = (axis + 2) % AXES;
    double at[AXES];
    at[axis] = is_high ? box->high[axis] : box->low[axis];
    at[first] = box->low[first] + shares.x * (box->high[first] - box->low[first]);
    at[second] = box->low[second] + shares.y * (box->high[second] - box->low[second]);
    return (Spot){at[0], at[1], at[2]};
}

static void add_face(const WorldView *view, Solid *solid, const Boxes *boxes, const Cuboid *box,
                     uint32_t axis, bool is_high) {
    static const Vector corners[] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    SolidFace face = {.axis = axis, .is_high = is_high};
    for (uint32_t i = 0; i < COUNT_OF(corners); i++) {
        face.corners[i] = spot_on_face(box, axis, is_high, corners[i]);
        face.places[i] = viewport_place(&view->viewport, face.corners[i]);
        const Box place = box_around(face.places[i].x, face.places[i].y, 0);
        face.around = i == 0 ? place : box_union(face.around, place);
    }
    const Vector first = minus(vector_of(face.places[1]), vector_of(face.places[0]));
    const Vector second = minus(vector_of(face.places[3]), vector_of(face.places[0]));
    const bool faces_camera = (dot(turned(first), second) > 0) == is_high;
    if (!faces_camera || covered_share(boxes, box, axis, is_high) > 0.999)
        return;
    face.nearness =
        project(&view->viewport.projection, spot_on_face(box, axis, is_high, (Vector){0.5, 0.5}))
            .nearness;
    solid->faces[solid->count++] = face;
}

static int far_first(const void *a, const void *b) {
    const double first = ((const SolidFace *)a)->nearness;
    const double second = ((const SolidFace *)b)->nearness;
    return (first > second) - (first < second);
}

Solid solid_of_entered(const WorldView *view) {
    if (!view->record || !view->settings->shows_structure)
        return (Solid){0};
    Boxes *boxes = allocate(1, sizeof *boxes);
    take_entered(boxes, view->record->entered);
    Solid solid = {.faces = canvas_allocate(view->canvas, (size_t)2 * AXES * boxes->count + 1,
                                            sizeof(SolidFace)),
                   .cube_side = boxes->cube_side};
    for (uint32_t i = 0; i < boxes->count; i++) {
        for (uint32_t axis = 0; axis < AXES; axis++) {
            add_face(view, &solid, boxes, &boxes->at[i], axis, false);
            add_face(view, &solid, boxes, &boxes->at[i], axis, true);
        }
    }
    free(boxes);
    qsort(solid.faces, solid.count, sizeof *solid.faces, far_first);
    return solid;
}
