/* The loops here have fixed lengths or no branches, so that compilers can vectorise them. */
#include "core/detectors/packed/packed_nearest.h"

/* With room for a last group of LANES that is only partly used. */
typedef struct {
    double keys[MOST_IN_BLOCK + LANES];
    aoe_id ids[MOST_IN_BLOCK + LANES];
    uint32_t count;
} Candidates;

static ALWAYS_INLINE void gather(const Columns *columns, Span span, Vector from,
                                 Candidates *restrict all) {
    double *keys = all->keys + all->count;
    aoe_id *ids = all->ids + all->count;
    const float *x = columns->x + span.from;
    const float *y = columns->y + span.from;
    const size_t count = span.to - span.from;
    for (size_t first = 0; first < count; first += LANES) {
#pragma GCC unroll 1
        for (size_t i = 0; i < LANES; i++)
            keys[first + i] = distance_squared((aoe_entity){x[first + i], y[first + i], 0}, from);
        memcpy(ids + first, columns->id + span.from + first, LANES * sizeof *ids);
    }
    all->count += (uint32_t)count;
}

static ALWAYS_INLINE void keep_up_to(const Candidates *all, double limit,
                                     Candidates *restrict kept) {
    size_t count = 0;
    for (size_t i = 0; i < all->count; i++) {
        kept->keys[count] = all->keys[i];
        kept->ids[count] = all->ids[i];
        count += all->keys[i] <= limit;
    }
    kept->count = (uint32_t)count;
}

/* Sorts by counting, for each candidate, those that are better. It fails if two keys are equal. */
static ALWAYS_INLINE bool sort_by_counting(Candidates *kept, Candidates *restrict sorted) {
    const size_t count = kept->count;
    for (size_t i = 0; i < LANES; i++)
        kept->keys[count + i] = INFINITY;
    int64_t places[MOST_IN_BLOCK + LANES];
    for (size_t first = 0; first < count; first += LANES) {
        int64_t better[LANES] = {0};
        for (size_t other = 0; other < count; other++)
#pragma GCC unroll 1
            for (size_t i = 0; i < LANES; i++)
                better[i] += kept->keys[other] < kept->keys[first + i];
        memcpy(places + first, better, sizeof better);
    }
    size_t sum = 0;
    for (size_t i = 0; i < count; i++) {
        sorted->keys[places[i]] = kept->keys[i];
        sorted->ids[places[i]] = kept->ids[i];
        sum += (size_t)places[i];
    }
    return sum == count * (count - 1) / 2;
}

static inline void offer(Seek *seek, Rank rank) {
    /* NOLINTNEXTLINE(clang-analyzer-core.UndefinedBinaryOperatorResult): callers set the rank */
    if (rank.id != NO_ID && is_better(rank, seek->best.ceiling) &&
        is_in_teams(seek->filter, rank.id))
        (void)shortlist_add(&seek->best, rank);
}

static inline Rank rank_at(const Columns *columns, uint32_t at, Vector from) {
    const aoe_entity entity = {columns->x[at], columns->y[at], 0};
    return (Rank){distance_squared(entity, from), columns->id[at]};
}

/* Those under the ceiling are first listed without a branch, a piece at a time. */
static void offer_each(const Columns *columns, Span span, Seek *seek) {
    enum { PIECE = 16 };
    for (uint32_t first = span.from; first < span.to; first += PIECE) {
        const uint32_t end = span.to - first < PIECE ? span.to : first + PIECE;
        Rank candidates[PIECE];
        uint32_t count = 0;
        for (uint32_t at = first; at < end; at++) {
            const Rank rank = rank_at(columns, at, seek->from);
            candidates[count] = rank;
            count += rank.key <= seek->best.ceiling.key;
        }
        for (uint32_t i = 0; i < count; i++)
            offer(seek, candidates[i]);
    }
}

/* False, having done nothing, if the kernel cannot settle it. */
static ALWAYS_INLINE bool offer_closest(const Columns *columns, const Span *spans, uint32_t count,
                                        Seek *seek) {
    const HitFilter *filter = seek->filter;
    if (seek->best.room > 1 || filter->teams != filter->query->teams)
        return false;
    const Packed *packed = filter->index->state;
    const double limit = lesser(seek->best.ceiling.key, FAR_AWAY) * (1 + 2 * FLOAT_ERROR);
    const KernelSeek wanted = {(float)seek->from.x, (float)seek->from.y,
                               (float)limit + FLOAT_UNDERFLOW, filter->teams};
    const Closest closest = packed->kernels->closest(columns, spans, count, &wanted);
    if (closest.is_close)
        return false;
    if (closest.at == NO_PLACE)
        return true;
    const Rank rank = rank_at(columns, closest.at, seek->from);
    if (is_better(rank, seek->best.ceiling))
        (void)shortlist_add(&seek->best, rank);
    return true;
}

void aoe_packed_offer(const Columns *columns, Span span, Seek *seek) {
    if (!offer_closest(columns, &span, 1, seek))
        offer_each(columns, span, seek);
}

static ALWAYS_INLINE void keep_in_teams(const HitFilter *filter, Candidates *kept) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < kept->count; i++) {
        /* NOLINTNEXTLINE(clang-analyzer-core.uninitialized.Assign): `kept->count` are set */
        kept->keys[count] = kept->keys[i];
        kept->ids[count] = kept->ids[i];
        count += is_in_teams(filter, kept->ids[i]);
    }
    kept->count = count;
}

WIDE static void take_nearest(const Columns *columns, const Block *block, Seek *seek) {
    Shortlist *best = &seek->best;
    Candidates all;
    all.count = 0;
    for (uint32_t row = 0; row < block->rows; row++)
        gather(columns, block->spans[row], best->origin, &all);
    Candidates kept;
    Candidates sorted;
    keep_up_to(&all, block->sure_key, &kept);
    if (seek->filter->teams)
        keep_in_teams(seek->filter, &kept);
    if (kept.count >= best->room && sort_by_counting(&kept, &sorted)) {
        for (uint32_t i = 0; i < best->room; i++) {
            best->keys[i] = sorted.keys[i];
            best->ids[i] = sorted.ids[i];
        }
        best->count = best->room;
        best->ceiling = (Rank){sorted.keys[best->room - 1], sorted.ids[best->room - 1]};
        return;
    }
    const Candidates *rest = kept.count >= best->room ? &kept : &all;
    for (uint32_t i = 0; i < rest->count; i++)
        offer(seek, (Rank){rest->keys[i], rest->ids[i]});
}

void aoe_packed_offer_block(const Columns *columns, const Block *block, Seek *seek) {
    if (seek->best.room > 1 && is_short(&seek->best))
        take_nearest(columns, block, seek);
    else if (!offer_closest(columns, block->spans, block->rows, seek))
        for (uint32_t row = 0; row < block->rows; row++)
            offer_each(columns, block->spans[row], seek);
}
