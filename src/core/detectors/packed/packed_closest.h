/* Finding the nearest entity of some spans in floats, written once for every processor. It follows
 * packed_loops.h. */
#pragma once

/* Each lane keeps the best of the entities that pass through it. */
INLINE Closest closest_in(Columns columns, const Span *spans, uint32_t count,
                          const KernelSeek *seek, bool has_teams) {
    static const float lane_numbers[LANES] = {0, 1, 2, 3, 4, 5, 6, 7};
    const Floats none = all(INFINITY);
    Floats first = none;
    Floats second = none;
    Floats places = all(0); /* a float holds any place exactly */
    for (const Span *span = spans; span < spans + count; span++) {
        const Floats end = all((float)(int32_t)span->to);
        Floats place = all((float)(int32_t)span->from) + load(lane_numbers);
        for (size_t at = span->from; at < span->to; at += WIDTH) {
            const Floats dx = load(columns.x + at) - all(seek->x);
            const Floats dy = load(columns.y + at) - all(seek->y);
            Floats distance = choose_below(place, end, dx * dx + dy * dy, none);
            if (has_teams)
                distance = choose_in_teams(columns.teams + at, seek->teams, distance, none);
            places = choose_below(distance, first, place, places);
            second = least(second, most(first, distance));
            first = least(first, distance);
            place = place + all(WIDTH);
        }
    }
    if (!at_most(first, all(seek->limit)))
        return (Closest){NO_PLACE, false};
    const Floats far = all(least_lane(first) * (1 + 2 * FLOAT_ERROR) + FLOAT_UNDERFLOW);
    const uint32_t winners = at_most(first, far);
    float lanes[WIDTH];
    store_all(lanes, places);
    return (Closest){(uint32_t)(int32_t)lanes[aoe_set_lanes[winners] & (WIDTH - 1)],
                     ((winners & (winners - 1)) | at_most(second, far)) != 0};
}

INLINE Closest closest_of_any(const Columns *columns, const Span *spans, uint32_t count,
                              const KernelSeek *seek) {
    if (seek->teams)
        return closest_in(*columns, spans, count, seek, true);
    return closest_in(*columns, spans, count, seek, false);
}
