/* The kernel, written once for every processor. A file that includes this first defines:
 *
 *   Floats, WIDTH      so many floats side by side, with + - and *
 *   INLINE             what a function needs in order to use them
 *   all, load, least, most, root, magnitude, choose_below, at_most, store_kept
 *
 * For a circle it compares squared distances. For other shapes it finds the distance to the edge,
 * which is negative inside. */
#pragma once

INLINE Floats length_at(Floats x, Floats y) {
    return root(x * x + y * y);
}

INLINE Floats distance_to_donut(const Probe *probe, Floats dx, Floats dy) {
    const Floats distance = length_at(dx, dy);
    return most(distance - all(probe->radius), all(probe->inner) - distance);
}

/* `along` and `aside` are measured from the axis. The other side is the mirror image. */
INLINE Floats distance_to_rect(const Probe *probe, Floats along, Floats aside) {
    const Floats x = magnitude(along - all(probe->shift)) - all(probe->half_width);
    const Floats y = aside - all(probe->half_height);
    return length_at(most(x, all(0)), most(y, all(0))) + least(most(x, y), all(0)) -
           all(probe->radius);
}

INLINE Floats distance_to_cone(const Probe *probe, Floats along, Floats aside) {
    const Floats on_edge = along * all(probe->edge_x) + aside * all(probe->edge_y);
    const Floats beside_edge = aside * all(probe->edge_x) - along * all(probe->edge_y);
    const Floats to_edge =
        length_at(on_edge - least(most(on_edge, all(0)), all(probe->radius)), beside_edge);
    /* On the edge's line behind the apex, a point is outside a narrow cone and inside a wide one.
     */
    const Floats border = all(probe->edge_x < 0 ? FLOAT_UNDERFLOW : 0);
    return most(length_at(along, aside) - all(probe->radius),
                choose_below(beside_edge, border, all(0) - to_edge, to_edge));
}

INLINE Floats distance_to(const Probe *probe, aoe_shape_kind kind, Floats dx, Floats dy) {
    if (kind == AOE_DONUT)
        return distance_to_donut(probe, dx, dy);
    const Floats along = dx * all(probe->axis_x) + dy * all(probe->axis_y);
    const Floats aside = magnitude(dy * all(probe->axis_x) - dx * all(probe->axis_y));
    return kind == AOE_CONE ? distance_to_cone(probe, along, aside)
                            : distance_to_rect(probe, along, aside);
}

/* A bit for each entity from `at` on that is hit, of those that `wanted` has a bit for. `probe` is
 * a copy of `given` that can stay in registers. `kind` and `has_radii` are constants once this is
 * inlined. */
INLINE uint32_t test_lanes(Columns columns, size_t at, uint32_t wanted, const Probe *probe,
                           const Probe *given, aoe_shape_kind kind, bool has_radii) {
    const Floats dx = load(columns.x + at) - all(probe->x);
    const Floats dy = load(columns.y + at) - all(probe->y);
    const Floats radius = has_radii ? load(columns.radius + at) : all(probe->own_radius);
    const Floats reach = (radius + all(probe->radius)) * (radius + all(probe->radius));
    Floats distance = dx * dx + dy * dy;
    Floats near = reach * all(1 - FLOAT_ERROR) - all(FLOAT_UNDERFLOW);
    Floats far = reach * all(1 + FLOAT_ERROR) + all(FLOAT_UNDERFLOW);
    if (kind != AOE_CIRCLE) {
        distance = distance_to(probe, kind, dx, dy);
        near = radius - all(probe->slack);
        far = radius + all(probe->slack);
    }
    uint32_t hits = at_most(distance, near);
    const uint32_t hopes = at_most(distance, far);
    if (UNLIKELY(hopes != hits))
        hits |= aoe_packed_settle(given, columns.id + at, (hopes ^ hits) & wanted);
    return hits & wanted;
}

INLINE aoe_id *test_spans(Columns columns, const Span *spans, uint32_t count, const Probe *given,
                          aoe_id *out, aoe_shape_kind kind, bool has_radii) {
    const Probe probe = *given;
    for (const Span *span = spans; span < spans + count; span++) {
        const size_t to = span->to;
        size_t at = span->from;
        for (; at + WIDTH < to; at += WIDTH)
            out = store_kept(
                out, columns.id + at,
                test_lanes(columns, at, (1U << WIDTH) - 1, &probe, given, kind, has_radii));
        out = store_kept(
            out, columns.id + at,
            test_lanes(columns, at, (1U << (to - at)) - 1, &probe, given, kind, has_radii));
    }
    return out;
}

INLINE aoe_id *test_as(const Columns *columns, const Span *spans, uint32_t count,
                       const Probe *probe, aoe_id *out, aoe_shape_kind kind) {
    if (probe->has_radii)
        return test_spans(*columns, spans, count, probe, out, kind, true);
    return test_spans(*columns, spans, count, probe, out, kind, false);
}

INLINE aoe_id *test_any(const Columns *columns, const Span *spans, uint32_t count,
                        const Probe *probe, aoe_id *out) {
    switch (probe->kind) {
    case AOE_CIRCLE:
        return test_as(columns, spans, count, probe, out, AOE_CIRCLE);
    case AOE_DONUT:
        return test_as(columns, spans, count, probe, out, AOE_DONUT);
    case AOE_CONE:
        return test_as(columns, spans, count, probe, out, AOE_CONE);
    default:
        return test_as(columns, spans, count, probe, out, AOE_RECT);
    }
}
