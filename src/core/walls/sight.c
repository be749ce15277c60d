#include "core/walls/sight.h"

#include "core/walls/orientation.h"

static bool is_same_point(Vector a, Vector b) {
    return a.x == b.x && a.y == b.y;
}

/* Whether the edge, with its ends, shares a point with the line, without its ends. */
static bool touches(const Edge *edge, Vector from, Vector to) {
    const int32_t first_side = orientation(from, to, edge->from);
    const int32_t second_side = orientation(from, to, edge->to);
    if (first_side != second_side)
        return orientation(edge->from, edge->to, from) * orientation(edge->from, edge->to, to) < 0;
    if (first_side != 0)
        return false;
    const Box wall = box_between(edge->from, edge->to); /* all four lie on one line */
    const Box line = box_between(from, to);
    if (from.x != to.x)
        return wall.max_x > line.min_x && wall.min_x < line.max_x;
    return wall.max_y > line.min_y && wall.min_y < line.max_y;
}

/* The next three are about the point that lies the least bit from `from` towards `to`. */

static bool is_below(aoe_point corner, Vector from, Vector to) {
    return corner.y > from.y || (corner.y == from.y && to.y < from.y);
}

/* Whether a ray from that point towards +x crosses an odd number of the leaf's edges. */
static bool crosses_leaf(const aoe_walls *walls, const WallNode *leaf, Vector from, Vector to,
                         Containment *containment) {
    bool is_odd = false;
    for (const aoe_point *ends = walls->corners + leaf->first; ends < walls->corners + leaf->end;
         ends++) {
        const Vector a = vector_of(ends[0]);
        const Vector b = vector_of(ends[1]);
        int32_t side = orientation(a, b, from);
        if (side == 0) {
            containment->is_on_edge |= box_holds(box_between(a, b), from);
            side = orientation(a, b, to);
        }
        if (is_below(ends[0], from, to) != is_below(ends[1], from, to))
            is_odd ^= (side > 0) == (b.y > a.y);
    }
    return is_odd;
}

static bool is_inside(const aoe_walls *walls, uint32_t root, Vector from, Vector to,
                      Containment *containment) {
    bool is_odd = false;
    for (uint32_t at = root; at < walls->nodes[root].after;) {
        const WallNode *node = &walls->nodes[at];
        const bool is_near = box_holds(box_of(node->box), from);
        /* Edges in a row that lie wholly to the right are crossed as one edge would be. */
        if (!is_near && node->box.min_x > from.x)
            is_odd ^= is_below(walls->corners[node->first], from, to) !=
                      is_below(walls->corners[node->end], from, to);
        if (is_near && node->after == at + 1)
            is_odd ^= crosses_leaf(walls, node, from, to, containment);
        at = is_near ? at + 1 : node->after;
    }
    return is_odd && is_solid(walls, walls->nodes[root].wall);
}

static Containment containment_towards(const aoe_walls *walls, Vector from, Vector to) {
    Containment containment = {NO_WALL, false};
    for (uint32_t at = 0; at < walls->node_count;) {
        const WallNode *node = &walls->nodes[at];
        const bool is_near = box_holds(box_of(node->box), from);
        if (is_near && node->wall < containment.solid) {
            Containment own = {node->wall, false};
            const bool is_within = is_inside(walls, at, from, to, &own);
            if (is_within && !own.is_on_edge)
                return own;
            containment.is_on_edge |= own.is_on_edge;
            containment.solid = is_within ? node->wall : containment.solid;
        }
        at = is_near && node->wall == NO_WALL ? at + 1 : node->after;
    }
    return containment;
}

Containment aoe_containment(const aoe_walls *walls, Vector point) {
    return containment_towards(walls, point, point);
}

static uint32_t solid_ahead(const Eye *eye, Vector target) {
    return eye->containment.is_on_edge ? containment_towards(eye->walls, eye->at, target).solid
                                       : eye->containment.solid;
}

static EdgeWalk walk_along(const Eye *eye, Vector target) {
    return (EdgeWalk){.walls = eye->walls,
                      .box = box_between(eye->at, target),
                      .through = eye->at,
                      .normal = turned(minus(target, eye->at))};
}

bool aoe_sees(Eye *eye, Vector target) {
    if (is_same_point(eye->at, target))
        return !is_walled_in(eye);
    EdgeWalk walk = walk_along(eye, target);
    bool is_clear = solid_ahead(eye, target) == NO_WALL;
    for (Edge edge; is_clear && next_edge(&walk, &edge);)
        is_clear = !touches(&edge, eye->at, target);
    eye->work += walk.work;
    return is_clear;
}

static double share_before(const Edge *edge, Vector from, Vector way) {
    const Vector along = minus(edge->to, edge->from);
    const Vector offset = minus(edge->from, from);
    const double first = dot(offset, way) / dot(way, way);
    const double second = dot(minus(edge->to, from), way) / dot(way, way);
    const double slant = cross(way, along);
    const double share = slant != 0 ? cross(offset, along) / slant : lesser(first, second);
    return clamped(clamped(share, lesser(first, second), greater(first, second)), 0, 1);
}

Contact aoe_first_contact(const Eye *eye, Vector target) {
    Contact first = {1, {eye->at, eye->at, NO_WALL}};
    if (is_same_point(eye->at, target) && !is_walled_in(eye))
        return first;
    first.edge.wall = solid_ahead(eye, target);
    if (first.edge.wall != NO_WALL)
        return (Contact){0, first.edge};

    const Vector way = minus(target, eye->at);
    EdgeWalk walk = walk_along(eye, target);
    for (Edge edge; next_edge(&walk, &edge);) {
        if (!touches(&edge, eye->at, target))
            continue;
        const double share = share_before(&edge, eye->at, way);
        if (share > first.share || (share == first.share && edge.wall > first.edge.wall))
            continue;
        first = (Contact){share, edge};
        walk.box = box_grown(box_between(eye->at, plus(eye->at, times(way, share))), 1e-6);
    }
    return first;
}

bool aoe_can_see(const aoe_walls *walls, aoe_point from, aoe_point to, uint32_t *wall) {
    Eye eye = eye_at(walls, vector_of(from));
    if (aoe_sees(&eye, vector_of(to)))
        return true;
    if (wall)
        *wall = aoe_first_contact(&eye, vector_of(to)).edge.wall;
    return false;
}
