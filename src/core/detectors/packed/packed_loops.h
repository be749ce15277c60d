/* The kernel, written once for every processor. A file that includes this first defines:
 *
 *   Floats, WIDTH      so many floats side by side, with + - and *
 *   INLINE             what a function needs in order to use them
 *   least, most, least_lane, root, magnitude, choose_below, choose_in_teams, at_most, store_kept
 *   xor_signs, and_signs   bit by bit; in plain C, only for the sign bit
 *
 * For a circle it compares squared distances. For other shapes it finds the distance to the edge,
 * which is negative inside. */
#pragma once

/* In arithmetic with a vector, a single float stands for every lane. */
INLINE Floats all(float value) {
    return value - (Floats){0};
}

INLINE Floats load(const float *values) {
    Floats loaded;
    memcpy(&loaded, values, sizeof loaded);
    return loaded;
}

INLINE void store_all(float *values, Floats stored) {
    memcpy(values, &stored, sizeof stored);
}

INLINE Floats length_at(Floats x, Floats y) {
    return root(x * x + y * y);
}

INLINE Floats distance_to_donut(const KernelCast *cast, Floats dx, Floats dy) {
    const Floats distance = length_at(dx, dy);
    return most(distance - all(cast->radius), all(cast->inner) - distance);
}

/* `along` and `aside` are measured from the axis. The other side is the mirror image. */
INLINE Floats distance_to_rect(const KernelCast *cast, Floats along, Floats aside) {
    const Floats x = magnitude(along - all(cast->shift)) - all(cast->half_width);
    const Floats y = aside - all(cast->half_height);
    return length_at(most(x, all(0)), most(y, all(0))) + least(most(x, y), all(0)) -
           all(cast->radius);
}

INLINE Floats distance_to_cone(const KernelCast *cast, Floats along, Floats aside) {
    const Floats on_edge = along * all(cast->edge_x) + aside * all(cast->edge_y);
    const Floats beside_edge = aside * all(cast->edge_x) - along * all(cast->edge_y);
    const Floats to_edge =
        length_at(on_edge - least(most(on_edge, all(0)), all(cast->radius)), beside_edge);
    /* On the edge's line behind the apex, a point is outside a narrow cone and inside a wide one.
     */
    const Floats border = all(cast->edge_x < 0 ? FLOAT_UNDERFLOW : 0);
    return most(length_at(along, aside) - all(cast->radius),
                choose_below(beside_edge, border, all(0) - to_edge, to_edge));
}

/* A point is inside if a ray from it towards +x crosses an odd number of edges. */
INLINE Floats distance_to_polygon(const KernelCast *cast, Floats dx, Floats dy) {
    Floats squared = all(FAR_AWAY);
    Floats is_inside = all(0); /* in its sign bit, as for is_beside */
    for (uint32_t i = 0; i < cast->edge_count; i++) {
        const KernelEdge *edge = cast->edges[i];
        const Floats x = dx - all(edge->x);
        const Floats y = dy - all(edge->top);
        const Floats share =
            least(most(x * all(edge->per_x) + y * all(edge->per_y), all(0)), all(1));
        const Floats gap_x = x - share * all(edge->way_x);
        const Floats gap_y = y - share * all(edge->way_y);
        squared = least(squared, gap_x * gap_x + gap_y * gap_y);
        const Floats is_beside = xor_signs(y, dy - all(edge->bottom));
        is_inside = xor_signs(is_inside, and_signs(is_beside, x - y * all(edge->slope)));
    }
    /* With only its sign bit left, the second changes nothing else in the first. */
    return xor_signs(root(squared), and_signs(all(-0.0F), is_inside));
}

INLINE Floats distance_to(const KernelCast *cast, KernelKind kind, Floats dx, Floats dy) {
    if (kind == KERNEL_DONUT)
        return distance_to_donut(cast, dx, dy);
    if (kind == KERNEL_POLYGON)
        return distance_to_polygon(cast, dx, dy);
    const Floats along = dx * all(cast->axis_x) + dy * all(cast->axis_y);
    const Floats aside = magnitude(dy * all(cast->axis_x) - dx * all(cast->axis_y));
    return kind == KERNEL_CONE ? distance_to_cone(cast, along, aside)
                               : distance_to_rect(cast, along, aside);
}

/* These are constants once the loop is inlined, so each variant has a loop of its own. */
typedef struct {
    KernelKind kind;
    bool has_radii, has_teams;
} Variant;

/* A bit for each entity from `at` on that is hit, of those that `wanted` has a bit for. `cast` is
 * a copy of `given` that can stay in registers. */
INLINE uint32_t test_lanes(Columns columns, size_t at, uint32_t wanted, const KernelCast *cast,
                           const KernelCast *given, Variant variant) {
    const Floats dx = load(columns.x + at) - all(cast->x);
    const Floats dy = load(columns.y + at) - all(cast->y);
    const Floats radius = variant.has_radii ? load(columns.radius + at) : all(cast->own_radius);
    const Floats reach = (radius + all(cast->radius)) * (radius + all(cast->radius));
    Floats distance = dx * dx + dy * dy;
    Floats near = reach * all(1 - FLOAT_ERROR) - all(FLOAT_UNDERFLOW);
    Floats far = reach * all(1 + FLOAT_ERROR) + all(FLOAT_UNDERFLOW);
    if (variant.kind != KERNEL_CIRCLE) {
        distance = distance_to(cast, variant.kind, dx, dy);
        near = radius - all(cast->slack);
        far = radius + all(cast->slack);
    }
    if (variant.has_teams)
        distance = choose_in_teams(columns.teams + at, cast->teams, distance, all(INFINITY));
    uint32_t hits = at_most(distance, near);
    const uint32_t possible = at_most(distance, far);
    if (UNLIKELY(possible != hits))
        hits |= aoe_packed_test_exactly(given, columns.id + at, (possible ^ hits) & wanted);
    return hits & wanted;
}

INLINE aoe_id *test_spans(Columns columns, const Span *spans, uint32_t count,
                          const KernelCast *given, aoe_id *out, Variant variant) {
    const KernelCast cast = *given;
    for (const Span *span = spans; span < spans + count; span++) {
        const size_t to = span->to;
        size_t at = span->from;
        for (; at + WIDTH < to; at += WIDTH)
            out = store_kept(out, columns.id + at,
                             test_lanes(columns, at, (1U << WIDTH) - 1, &cast, given, variant));
        out = store_kept(out, columns.id + at,
                         test_lanes(columns, at, (1U << (to - at)) - 1, &cast, given, variant));
    }
    return out;
}

INLINE aoe_id *test_as(const Columns *columns, const Span *spans, uint32_t count,
                       const KernelCast *cast, aoe_id *out, KernelKind kind) {
    if (cast->has_radii && cast->teams)
        return test_spans(*columns, spans, count, cast, out, (Variant){kind, true, true});
    if (cast->has_radii)
        return test_spans(*columns, spans, count, cast, out, (Variant){kind, true, false});
    if (cast->teams)
        return test_spans(*columns, spans, count, cast, out, (Variant){kind, false, true});
    return test_spans(*columns, spans, count, cast, out, (Variant){kind, false, false});
}

INLINE aoe_id *test_any(const Columns *columns, const Span *spans, uint32_t count,
                        const KernelCast *cast, aoe_id *out) {
    switch (cast->kind) {
    case KERNEL_CIRCLE:
        return test_as(columns, spans, count, cast, out, KERNEL_CIRCLE);
    case KERNEL_DONUT:
        return test_as(columns, spans, count, cast, out, KERNEL_DONUT);
    case KERNEL_CONE:
        return test_as(columns, spans, count, cast, out, KERNEL_CONE);
    case KERNEL_ROUNDED_RECT:
        return test_as(columns, spans, count, cast, out, KERNEL_ROUNDED_RECT);
    case KERNEL_POLYGON:
        return test_as(columns, spans, count, cast, out, KERNEL_POLYGON);
    case KERNEL_NONE: /* the search gives such a shape the exact test, and lists no spans */
        break;
    }
    return out;
}

INLINE aoe_id *accept_any(const Columns *columns, Span span, uint32_t teams, aoe_id *out) {
    const Columns from = *columns;
    for (size_t at = span.from; at < span.to; at += WIDTH) {
        Floats x = load(from.x + at);
        if (teams)
            x = choose_in_teams(from.teams + at, teams, x, all(FAR_AWAY));
        const size_t left = span.to - at < WIDTH ? span.to - at : WIDTH;
        out =
            store_kept(out, from.id + at, at_most(x, all(AOE_MAX_COORDINATE)) & ((1U << left) - 1));
    }
    return out;
}
