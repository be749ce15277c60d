/* The spatial hash: a grid without edges that stores only its occupied buckets, in a table keyed
 * by column and row. An entity enters every bucket that its bounds overlap. */
#include "core/detector.h"

#include <string.h>

static const CodeLine query_code[] = {
    {"for each key under the cast:", 0},
    {"  if no bucket there: go on", ON(EVENT_SKIP)},
    {"  for each entity not yet seen:", ON(EVENT_ENTER)},
    {"    test it against the cast", ON_TEST},
    {"return the hits", ON_RETURN},
    {NULL, 0},
};

static const CodeLine build_code[] = {
    {"for each entity:", 0},
    {"  for each key under it:", 0},
    {"    find or make that bucket", 0},
    {"    add the entity to it", ON(EVENT_PLACE)},
    {NULL, 0},
};

/* An entity over more buckets than this is a giant: it is kept in a list that every cast tests.
 * With very many entities the limit falls, down to 4, to keep the entries near MAX_ENTRIES. */
enum { MAX_BUCKETS_EACH = 64, MAX_ENTRIES = 16000000 };

enum { FIRST_COLUMN = 1, FIRST_ROW = 2 };

typedef struct {
    int32_t column, row;
    uint32_t start, count; /* in `items` */
} Bucket;

typedef struct {
    int32_t left, top, right, bottom; /* all inclusive */
} Block;

typedef struct {
    double size, most_buckets;
    Bucket *buckets;
    uint32_t bucket_count;
    uint32_t *table; /* a bucket's position plus 1, or 0; linear probing */
    uint32_t mask;
    Item *items;     /* bucket by bucket in id order */
    uint8_t *firsts; /* for each item: whether this is its entity's first column, and first row */
    Item *giants;
    uint32_t giant_count;
    uint32_t *seen; /* by id: the last query that tested it */
    uint32_t stamp;
} Hash;

static int32_t key_of(const Hash *hash, double position) {
    return (int32_t)floor(clamped(position / hash->size, -2e9, 2e9));
}

static Block block_of(const Hash *hash, Box box) {
    return (Block){key_of(hash, box.min_x), key_of(hash, box.min_y), key_of(hash, box.max_x),
                   key_of(hash, box.max_y)};
}

static double buckets_in(Block block) {
    return ((double)block.right - block.left + 1) * ((double)block.bottom - block.top + 1);
}

static Box box_of_bucket(const Hash *hash, const Bucket *bucket) {
    return (Box){bucket->column * hash->size, bucket->row * hash->size,
                 (bucket->column + 1) * hash->size, (bucket->row + 1) * hash->size};
}

static Cell describe(const Hash *hash, const Bucket *bucket) {
    return (Cell){.bounds = bounds_of(box_of_bucket(hash, bucket)),
                  .own = bucket->count,
                  .total = bucket->count,
                  .column = bucket->column,
                  .row = bucket->row,
                  .is_leaf = true,
                  .has_key = true};
}

/* The slot that holds the key, or the empty one where it belongs. */
static uint32_t *slot_of(const Hash *hash, int32_t column, int32_t row) {
    const uint64_t mixed =
        ((uint32_t)column * 0x9E3779B97F4A7C15U + (uint32_t)row) * 0xC2B2AE3D27D4EB4FU;
    for (uint32_t at = (uint32_t)(mixed >> 36);; at++) {
        uint32_t *slot = &hash->table[at & hash->mask];
        if (*slot == 0 ||
            (hash->buckets[*slot - 1].column == column && hash->buckets[*slot - 1].row == row))
            return slot;
    }
}

static bool resize_table(aoe_index *index, uint32_t slots) {
    Hash *hash = index->state;
    if (!RESERVE(&index->memory, hash->table, slots) ||
        !RESERVE(&index->memory, hash->buckets, slots / 2))
        return false;
    hash->mask = slots - 1;
    memset(hash->table, 0, slots * sizeof *hash->table);
    for (uint32_t i = 0; i < hash->bucket_count; i++)
        *slot_of(hash, hash->buckets[i].column, hash->buckets[i].row) = i + 1;
    return true;
}

/* Counts the entity into its buckets, and makes those that are missing. */
static bool enrol(aoe_index *index, aoe_id id, Block block) {
    Hash *hash = index->state;
    for (int32_t row = block.top; row <= block.bottom; row++) {
        for (int32_t column = block.left; column <= block.right; column++) {
            if (hash->bucket_count > hash->mask / 2 && !resize_table(index, 2 * (hash->mask + 1)))
                return false;
            uint32_t *slot = slot_of(hash, column, row);
            if (*slot == 0) {
                hash->buckets[hash->bucket_count] = (Bucket){column, row, 0, 0};
                *slot = ++hash->bucket_count;
            }
            hash->buckets[*slot - 1].count++;
            if (index->tracer)
                trace_cell(index->tracer, EVENT_PLACE, id,
                           describe(hash, &hash->buckets[*slot - 1]));
        }
    }
    return true;
}

static void store(Hash *hash, Item item, Block block) {
    for (int32_t row = block.top; row <= block.bottom; row++) {
        for (int32_t column = block.left; column <= block.right; column++) {
            const uint32_t at = --hash->buckets[*slot_of(hash, column, row) - 1].start;
            hash->items[at] = item;
            hash->firsts[at] = (uint8_t)((column == block.left ? FIRST_COLUMN : 0) |
                                         (row == block.top ? FIRST_ROW : 0));
        }
    }
}

/* The hit test rounds, so a disc may touch what lies a hair beyond its bounds. */
static Block block_under(const Hash *hash, aoe_entity entity) {
    return block_of(hash, box_around(entity.x, entity.y,
                                     entity.radius > 0 ? entity.radius + ROUNDING_SLACK : 0));
}

static bool build(aoe_index *index) {
    Hash *hash = index->state;
    /* Buckets are made no smaller than lets every key fit 32 bits. */
    const double farthest = sqrt(box_farthest_squared(box_of(index->extent.centres), 0, 0)) +
                            index->extent.max_radius + ROUNDING_SLACK;
    hash->size = greater(index->options.cell_size, farthest / 1e9);
    hash->most_buckets = clamped((double)MAX_ENTRIES / (index->count + 1), 4, MAX_BUCKETS_EACH);
    hash->bucket_count = hash->giant_count = hash->stamp = 0;
    if (!resize_table(index, hash->mask ? hash->mask + 1 : 16))
        return false;
    for (aoe_id id = 0; id < index->slots; id++) {
        if (!build_goes_on(index, id))
            return false;
        if (is_hole(index->entities[id]))
            continue;
        const Block block = block_under(hash, index->entities[id]);
        if (buckets_in(block) <= hash->most_buckets) {
            if (!enrol(index, id, block))
                return false;
        } else {
            if (!RESERVE(&index->memory, hash->giants, hash->giant_count + 1))
                return false;
            hash->giants[hash->giant_count++] = (Item){index->entities[id], id};
            const Box bounds = box_around(index->entities[id].x, index->entities[id].y,
                                          index->entities[id].radius);
            if (index->tracer)
                trace_cell(index->tracer, EVENT_PLACE, id,
                           (Cell){.bounds = bounds_of(bounds), .is_leaf = true});
        }
    }

    uint32_t entries = 0;
    for (uint32_t i = 0; i < hash->bucket_count; i++)
        hash->buckets[i].start = entries += hash->buckets[i].count;
    if (!RESERVE(&index->memory, hash->items, entries) ||
        !RESERVE(&index->memory, hash->firsts, entries) ||
        !RESERVE(&index->memory, hash->seen, index->slots))
        return false;
    memset(hash->seen, 0, index->slots * sizeof *hash->seen);
    for (aoe_id id = index->slots; id-- > 0;) {
        if (!build_goes_on(index, id))
            return false;
        if (is_hole(index->entities[id]))
            continue;
        const Block block = block_under(hash, index->entities[id]);
        if (buckets_in(block) <= hash->most_buckets)
            store(hash, (Item){index->entities[id], id}, block);
    }
    return true;
}

static void visit_bucket(const aoe_index *index, Query *query, const Bucket *bucket) {
    Hash *hash = index->state;
    const bool touched =
        bucket->count > 0 &&
        shape_touches_box(&query->shape, box_of_bucket(hash, bucket), ROUNDING_SLACK);
    if (!query_visit(query))
        return;
    if (query->tracer)
        trace_cell(query->tracer, touched ? EVENT_ENTER : EVENT_SKIP, NO_ID,
                   describe(hash, bucket));
    if (!touched)
        return;
    /* An entity met in an earlier bucket is passed over; the runs between are tested. */
    const Item *run = hash->items + bucket->start;
    const Item *end = run + bucket->count;
    for (const Item *item = run; index->extent.max_radius > 0 && item < end; item++) {
        if (hash->seen[item->id] == hash->stamp) {
            aoe_test_items(query, run, (uint32_t)(item - run));
            run = item + 1;
        }
        hash->seen[item->id] = hash->stamp;
    }
    aoe_test_items(query, run, (uint32_t)(end - run));
}

static void query(aoe_index *index, Query *query) {
    Hash *hash = index->state;
    if (++hash->stamp == 0) {
        memset(hash->seen, 0, index->slots * sizeof *hash->seen);
        hash->stamp = 1;
    }
    aoe_test_items(query, hash->giants, hash->giant_count);
    const Block block = block_of(hash, query->shape.bounds);
    /* A giant cast goes through the buckets that exist, not through all the keys under it. */
    if (buckets_in(block) > greater(hash->bucket_count, MAX_BUCKETS_EACH)) {
        for (uint32_t i = 0; i < hash->bucket_count && !query->is_stopped; i++)
            visit_bucket(index, query, &hash->buckets[i]);
        return;
    }
    for (int32_t row = block.top; row <= block.bottom && !query->is_stopped; row++) {
        for (int32_t column = block.left; column <= block.right; column++) {
            const uint32_t found = *slot_of(hash, column, row);
            visit_bucket(index, query,
                         found ? &hash->buckets[found - 1] : &(Bucket){column, row, 0, 0});
        }
    }
}

/* Two entities may share several buckets. They are tested in the top left one, which is where one
 * of them starts in column, and one of them in row. */
static bool pair_up_bucket(const Hash *hash, const Bucket *bucket, PairSearch *search) {
    const uint32_t end = bucket->start + bucket->count;
    search->query.visited++;
    for (uint32_t i = bucket->start; i < end; i++) {
        pairs_begin_entity(search, hash->items[i].entity, hash->items[i].id);
        for (uint32_t j = i + 1; j < end; j++)
            if ((hash->firsts[i] | hash->firsts[j]) == (FIRST_COLUMN | FIRST_ROW))
                aoe_test_items(&search->query, &hash->items[j], 1);
        if (!aoe_pairs_end_entity(search))
            return false;
    }
    return true;
}

static void pairs(aoe_index *index, PairSearch *search) {
    const Hash *hash = index->state;
    for (uint32_t i = 0; i < hash->bucket_count; i++)
        if (!pair_up_bucket(hash, &hash->buckets[i], search))
            return;
    uint32_t giant = 0;
    for (aoe_id id = 0; giant < hash->giant_count; id++) {
        if (is_hole(index->entities[id]))
            continue;
        pairs_begin_entity(search, index->entities[id], id);
        if (hash->giants[giant].id == id) {
            aoe_test_entities(&search->query, index->entities, index->slots);
            giant++;
        } else {
            aoe_test_items(&search->query, hash->giants + giant, hash->giant_count - giant);
        }
        if (!aoe_pairs_end_entity(search))
            return;
    }
}

static void survey(const aoe_index *index, const Survey *survey) {
    const Hash *hash = index->state;
    for (uint32_t i = 0; hash->size >= survey->min_size && i < hash->bucket_count; i++) {
        const Cell cell = describe(hash, &hash->buckets[i]);
        if (survey_wants(survey, box_of(cell.bounds)))
            survey->report(survey->context, &cell);
    }
}

const Detector aoe_hash_detector = {
    .info = {.name = "hash",
             .title = "Spatial hash",
             .summary = "Keeps only the buckets that hold someone.",
             .uses = USES_CELL_SIZE,
             .cell_word = "bucket",
             .query_code = query_code,
             .build_code = build_code},
    .state_size = sizeof(Hash),
    .build = build,
    .query = query,
    .survey = survey,
    .pairs = pairs,
};
