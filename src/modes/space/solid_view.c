/* The faces of the solid, and those of its edges that no face hides. */
#include "modes/space/space_view.h"

enum { MOST_RULES = 24, MOST_PIECES = 12 };

/* The top has most colour, as if lit from above. */
void draw_solid_faces(const WorldView *view, const Solid *solid) {
    static const float shades[] = {0.12F, 0.22F, 0.36F};
    for (uint32_t i = 0; i < solid->count; i++) {
        const SolidFace *face = &solid->faces[i];
        canvas_polygon(view->canvas, face->places, 4,
                       faded(blended(view->theme->world, view->colour, shades[face->axis]), 0.85F));
    }
}

static Spot spot_between(Spot from, Spot to, double share) {
    return (Spot){from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share,
                  from.z + (to.z - from.z) * share};
}

static double along(Spot spot, uint32_t axis) {
    const double coordinates[] = {spot.x, spot.y, spot.z};
    return coordinates[axis];
}

/* Whether the spot, which is drawn at `place`, lies behind the face. */
static bool hides(const SolidFace *face, Spot spot, Vector place) {
    const double outward = face->is_high ? 1 : -1;
    if (!box_holds(face->around, place) ||
        (along(spot, face->axis) - along(face->corners[0], face->axis)) * outward >= 0)
        return false;
    for (uint32_t i = 0; i < 4; i++) {
        const Vector from = vector_of(face->places[i]);
        const Vector side = minus(vector_of(face->places[(i + 1) % 4]), from);
        if (dot(turned(side), minus(place, from)) * outward < 0)
            return false;
    }
    return true;
}

/* The spot is taken a little way into its face, since an edge also belongs to the next one. */
static bool is_in_sight(const WorldView *view, const Solid *solid, const SolidFace *own,
                        Spot on_edge) {
    const Spot spot =
        spot_between(on_edge, spot_between(own->corners[0], own->corners[2], 0.5), 0.02);
    const Vector place = vector_of(viewport_place(&view->viewport, spot));
    for (uint32_t i = 0; i < solid->count; i++)
        if (hides(&solid->faces[i], spot, place))
            return false;
    return true;
}

/* It is tested piece by piece, and each run of pieces in sight is one line. */
static void draw_edge(const WorldView *view, const Solid *solid, const SolidFace *face,
                      uint32_t corner, float width) {
    const uint32_t next = (corner + 1) % 4;
    const Spot from = face->corners[corner];
    const Spot to = face->corners[next];
    const double length =
        length_of(minus(vector_of(face->places[next]), vector_of(face->places[corner])));
    const uint32_t pieces = (uint32_t)clamped(length / 6, 1, MOST_PIECES);
    for (uint32_t first = 0, end = 0; first < pieces; first = end + 1) {
        end = first;
        while (end < pieces &&
               is_in_sight(view, solid, face, spot_between(from, to, (end + 0.5) / pieces)))
            end++;
        if (end > first)
            draw_segment(view, spot_between(from, to, (double)first / pieces),
                         spot_between(from, to, (double)end / pieces), width, view->colour);
    }
}

/* Where the cubes of a block meet, along the side from the first corner to this one. */
static void draw_rules(const WorldView *view, const SolidFace *face, uint32_t corner, double side) {
    const Spot from = face->corners[0];
    const Spot to = face->corners[corner];
    const double cubes = (to.x - from.x + to.y - from.y + to.z - from.z) / side;
    for (uint32_t i = 1; cubes < MOST_RULES && i < cubes; i++)
        draw_segment(view, spot_between(from, to, i / cubes),
                     spot_between(face->corners[4 - corner], face->corners[2], i / cubes), 1,
                     faded(view->colour, 0.6F));
}

void draw_solid_edges(const WorldView *view, const Solid *solid) {
    const float width = solid->count > 60 ? 1.4F : 2;
    for (uint32_t i = 0; i < solid->count; i++) {
        const SolidFace *face = &solid->faces[i];
        for (uint32_t corner = 0; corner < 4; corner++)
            draw_edge(view, solid, face, corner, width);
        if (solid->cube_side > 0) {
            draw_rules(view, face, 1, solid->cube_side);
            draw_rules(view, face, 3, solid->cube_side);
        }
    }
}
