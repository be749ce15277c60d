/* Lines of sight, decided exactly.
 *
 * A line that touches no edge lies wholly inside a solid or wholly outside it. So one question is
 * whether it touches an edge, and the other whether its very beginning is inside a solid. */
#pragma once

#include "core/walls/wall_tree.h"

/* Whether a point lies in a solid, or on an edge. */
typedef struct {
    uint32_t solid; /* that it is inside, or NO_WALL. On an edge, that depends on where it looks */
    bool is_on_edge;
} Containment;

Containment aoe_containment(const aoe_walls *walls, Vector point);

/* A point from which many lines are tested. */
typedef struct {
    const aoe_walls *walls;
    Vector at;
    Containment containment;
    uint64_t work; /* nodes looked at so far */
} Eye;

/* Among thin walls alone, where the eye stands changes nothing. */
static inline Eye eye_at(const aoe_walls *walls, Vector at) {
    Eye eye = {walls, at, {NO_WALL, false}, 0};
    if (walls->has_solids)
        eye.containment = aoe_containment(walls, at);
    return eye;
}

static inline bool is_walled_in(const Eye *eye) {
    return eye->containment.solid != NO_WALL && !eye->containment.is_on_edge;
}

bool aoe_sees(Eye *eye, Vector target);

/* Where a line first meets a wall. */
typedef struct {
    double share; /* of the way; it is rounded */
    Edge edge; /* its wall is NO_WALL if the line is clear. From inside a solid it has no length */
} Contact;

Contact aoe_first_contact(const Eye *eye, Vector target);
