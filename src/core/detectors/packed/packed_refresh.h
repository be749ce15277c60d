/* Copying the entities' new positions into their old places in the columns, written once for every
 * processor. It follows packed_loops.h, and also needs:
 *
 *   gather   the x, y and radius of WIDTH entities, wherever they lie */
#pragma once

/* Lists the entities that `jumped` has a bit for, and leaves gaps in their places. */
INLINE void take_out(Columns columns, size_t at, uint32_t jumped, Refresh *refresh) {
    for (; jumped; jumped >>= 1, at++) {
        if (!(jumped & 1))
            continue;
        refresh->jumpers[refresh->jumper_count++] = columns.id[at];
        make_gap(columns, (uint32_t)at);
    }
}

INLINE void refresh_span(Columns columns, Span span, Refresh *refresh, bool has_radii) {
    const aoe_entity *entities = refresh->entities;
    const Floats limit = all(refresh->step_limit);
    const Floats min_radius = all(refresh->min_radius);
    const Floats max_radius = all(refresh->max_radius);
    const Floats far_away = all(FAR_AWAY);
    Floats longest = all(refresh->longest_step);
    for (size_t at = span.from; at < span.to; at += WIDTH) {
        Floats x;
        Floats y;
        Floats radius;
        gather(entities, columns.id + at, &x, &y, &radius);
        const Floats old_x = load(columns.x + at);
        Floats step = most(magnitude(x - old_x), magnitude(y - load(columns.y + at)));
        /* One whose radius no longer fits the grid has jumped too, and a gap has not moved. */
        const Floats misfit = most(min_radius - radius, radius - max_radius);
        step = choose_below(all(0), misfit, far_away, step);
        step = choose_below(old_x, far_away, step, all(0));
        store_all(columns.x + at, choose_below(old_x, far_away, x, far_away));
        store_all(columns.y + at, y);
        if (has_radii)
            store_all(columns.radius + at, radius);
        const uint32_t jumped = at_most(step, limit) ^ ((1U << WIDTH) - 1);
        if (UNLIKELY(jumped)) {
            take_out(columns, at, jumped, refresh);
            step = choose_below(limit, step, all(0), step);
        }
        longest = most(longest, step);
    }
    refresh->longest_step = -least_lane(all(0) - longest);
}

INLINE void refresh_any(const Columns *columns, Span span, Refresh *refresh) {
    if (refresh->min_radius != refresh->max_radius)
        refresh_span(*columns, span, refresh, true);
    else
        refresh_span(*columns, span, refresh, false);
}
