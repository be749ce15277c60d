/* The spatial hash: a grid without edges that stores only its occupied buckets, in a table keyed
 * by column and row. An entity enters every bucket that its bounds overlap.
 *
 *   table    |   | 0 | 2 |   |   | 1 |   |   |     The keys of buckets 0 and 2 both lead to
 *                  |   |           |               slot 1, so the later took the next free one.
 *   buckets      (4,1) (0,7)     (5,1)
 *   pool         | A B | C     | B |               B lies across two buckets.
 */
#include "core/detectors/hash_table.h"
#include "core/query/pairs.h"
#include "core/structures/lattice.h"

typedef struct {
    double size;         /* of a bucket */
    double most_buckets; /* an entity over more is a giant */
    Table table;
    Pool pool;
    Slice giants;         /* they are in no bucket, and every cast tests them */
    uint8_t *starts_here; /* by id, while pairs are sought: of FIRST_COLUMN and FIRST_ROW */
} Hash;

/* A build first counts each bucket's entities, so that the slices have no gaps. The functions that
 * take a Pass are inlined, so that the choice costs nothing. */
typedef enum { COUNTING, STORING } Pass;

static bool start_empty(aoe_index *index);
static bool make_room(aoe_index *index);
static bool is_touched(const Hash *hash, const Query *query, Block under, const Bucket *bucket);
static void test_unseen(const aoe_index *index, Query *query, Block under, const Bucket *bucket);
static bool is_giant(const Hash *hash, Block block);
static void test_giants(const aoe_index *index, Query *query);
static bool is_giant_cast(const Hash *hash, Block under);
static void search_every_bucket(const aoe_index *index, Query *query, Block under);
static void trace_bucket(const aoe_index *index, EventKind kind, aoe_id id, const Bucket *bucket);

static int32_t key_of(const Hash *hash, double position) {
    return (int32_t)floor(clamped(position / hash->size, -2e9, 2e9));
}

static Block block_of(const Hash *hash, Box box) {
    return (Block){key_of(hash, box.min_x), key_of(hash, box.min_y), key_of(hash, box.max_x),
                   key_of(hash, box.max_y)};
}

/* The hit test rounds, so a disc may touch what lies just beyond its bounds. */
static inline Block block_under(const Hash *hash, aoe_entity entity) {
    const double reach = entity.radius > 0 ? entity.radius + ROUNDING_SLACK : 0;
    return block_of(hash, box_around(entity.x, entity.y, reach));
}

/* A NULL bucket stands for the giants. False when the pool has no more room. */
static ALWAYS_INLINE bool add_to(aoe_index *index, Bucket *bucket, aoe_id id, Pass pass) {
    Hash *hash = index->state;
    Slice *slice = bucket ? &bucket->slice : &hash->giants;
    if (pass == COUNTING) {
        slice->count++;
        return true;
    }
    if (!aoe_slice_add(index, &hash->pool, slice, item_of(index, id)))
        return false;
    trace_bucket(index, EVENT_PLACE, id, bucket);
    return true;
}

static ALWAYS_INLINE bool add_entity(aoe_index *index, aoe_id id, Pass pass) {
    Hash *hash = index->state;
    const Block block = block_under(hash, index->entities[id]);
    if (is_giant(hash, block))
        return add_to(index, NULL, id, pass);
    for (int32_t row = block.top; row <= block.bottom; row++) {
        for (int32_t column = block.left; column <= block.right; column++) {
            Bucket *bucket = find_or_make(&hash->table, &index->memory, column, row);
            if (!bucket || !add_to(index, bucket, id, pass))
                return false;
        }
    }
    return true;
}

static ALWAYS_INLINE bool add_everyone(aoe_index *index, Pass pass) {
    for (aoe_id id = 0; id < index->slots; id++)
        if (!build_goes_on(index, id) ||
            (!is_hole(index->entities[id]) && !add_entity(index, id, pass)))
            return false;
    return true;
}

static bool build(aoe_index *index) {
    return start_empty(index) && add_everyone(index, COUNTING) && make_room(index) &&
           add_everyone(index, STORING);
}

static bool enters_bucket(const aoe_index *index, Query *query, const Bucket *bucket,
                          bool is_wanted) {
    if (!query_visit(query))
        return false;
    trace_bucket(index, is_wanted ? EVENT_ENTER : EVENT_SKIP, NO_ID, bucket);
    return is_wanted;
}

/* `under` is the block of buckets under the cast. */
static void search_bucket(const aoe_index *index, Query *query, Block under, const Bucket *bucket) {
    const bool is_wanted =
        bucket->slice.count > 0 && is_touched(index->state, query, under, bucket);
    if (enters_bucket(index, query, bucket, is_wanted))
        test_unseen(index, query, under, bucket);
}

static void query(const aoe_index *index, Query *query) {
    const Hash *hash = index->state;
    test_giants(index, query);
    const Block block = block_of(hash, query->shape.bounds);
    if (is_giant_cast(hash, block)) {
        search_every_bucket(index, query, block);
        return;
    }
    for (int32_t row = block.top; row <= block.bottom && !query->is_stopped; row++) {
        for (int32_t column = block.left; column <= block.right; column++) {
            const Bucket bucket = bucket_at(&hash->table, column, row);
            search_bucket(index, query, block, &bucket);
        }
    }
}

/* ---- Testing an entity once, though it is in several buckets ---- */

static Box box_of_bucket(const Hash *hash, const Bucket *bucket) {
    return (Box){bucket->column * hash->size, bucket->row * hash->size,
                 (bucket->column + 1) * hash->size, (bucket->row + 1) * hash->size};
}

static bool is_touched(const Hash *hash, const Query *query, Block under, const Bucket *bucket) {
    return block_has(under, bucket->column, bucket->row) &&
           shape_touches_box(&query->shape, box_of_bucket(hash, bucket), ROUNDING_SLACK);
}

/* An entity is tested in the first of its buckets that the cast touches, row by row. */
static bool was_seen(const Hash *hash, const Query *query, Block under, const Bucket *bucket,
                     aoe_entity entity) {
    const Box box = box_of_bucket(hash, bucket);
    const double reach = entity.radius + 2 * ROUNDING_SLACK;
    if (entity.x - reach > box.min_x && entity.y - reach > box.min_y)
        return false;
    const Block own = block_under(hash, entity);
    for (int32_t row = own.top; row <= bucket->row; row++)
        for (int32_t column = own.left;
             column <= (row < bucket->row ? own.right : bucket->column - 1); column++)
            if (is_touched(hash, query, under, &(Bucket){.column = column, .row = row}))
                return true;
    return false;
}

/* Tests the runs of entities between those that were seen. */
static inline void test_unseen(const aoe_index *index, Query *query, Block under,
                               const Bucket *bucket) {
    const Hash *hash = index->state;
    const Item *run = items_in(&hash->pool, bucket->slice);
    const Item *end = run + bucket->slice.count;
    for (const Item *item = run; index->extent.max_radius > 0 && item < end; item++) {
        if (!was_seen(hash, query, under, bucket, item->entity))
            continue;
        aoe_test_items(query, run, (uint32_t)(item - run));
        run = item + 1;
    }
    aoe_test_items(query, run, (uint32_t)(end - run));
}

/* ---- Giant entities and giant casts ---- */

/* An entity over more buckets than this is a giant: it is kept in a list that every cast tests.
 * With very many entities the limit falls, down to 4, to keep the entries near MAX_ENTRIES. */
enum { MAX_BUCKETS_EACH = 64, MAX_ENTRIES = 16000000 };

static double buckets_in(Block block) {
    return ((double)block.right - block.left + 1) * ((double)block.bottom - block.top + 1);
}

static ALWAYS_INLINE bool is_giant(const Hash *hash, Block block) {
    return buckets_in(block) > hash->most_buckets;
}

static void test_giants(const aoe_index *index, Query *query) {
    const Hash *hash = index->state;
    if (hash->giants.count == 0)
        return;
    trace_bucket(index, EVENT_SCAN, NO_ID, NULL);
    aoe_test_items(query, items_in(&hash->pool, hash->giants), hash->giants.count);
}

/* Such a cast has more keys under it than there are buckets. */
static bool is_giant_cast(const Hash *hash, Block under) {
    return buckets_in(under) > greater(hash->table.count, MAX_BUCKETS_EACH);
}

static void search_every_bucket(const aoe_index *index, Query *query, Block under) {
    const Hash *hash = index->state;
    for (uint32_t i = 0; i < hash->table.count && !query->is_stopped; i++)
        search_bucket(index, query, under, &hash->table.buckets[i]);
}

/* ---- Sizing the buckets, the table and the pool ---- */

/* The least size of a bucket that lets every key fit 32 bits. */
static double least_size(const aoe_index *index) {
    const double farthest = sqrt(box_farthest_squared(box_of(index->extent.centres), 0, 0)) +
                            index->extent.max_radius + ROUNDING_SLACK;
    return farthest / 1e9;
}

static ALWAYS_INLINE bool start_empty(aoe_index *index) {
    enum { LEAST_SLOTS = 16 };
    Hash *hash = index->state;
    Table *table = &hash->table;
    hash->size = greater(index->options.cell_size, least_size(index));
    hash->most_buckets = clamped((double)MAX_ENTRIES / (index->count + 1), 4, MAX_BUCKETS_EACH);
    hash->giants = (Slice){0};
    table->count = 0;

    /* The last build's table is likely to fit again, unless the crowd has shrunk. */
    const bool keeps_size = table->slot_count > 0 && table->slot_count <= 4 * index->count;
    return table_resize(table, &index->memory, keeps_size ? table->slot_count : LEAST_SLOTS) &&
           RESERVE(&index->memory, hash->starts_here, index->slots);
}

/* Gives each slice as much of the pool as it has counted. */
static ALWAYS_INLINE bool make_room(aoe_index *index) {
    Hash *hash = index->state;
    hash->pool.used = 0;
    slice_make_room(&hash->pool, &hash->giants);
    for (uint32_t i = 0; i < hash->table.count; i++)
        slice_make_room(&hash->pool, &hash->table.buckets[i].slice);
    return RESERVE(&index->memory, hash->pool.items, hash->pool.used);
}

/* ---- Changing ---- */

static bool insert(aoe_index *index, aoe_id id) {
    Hash *hash = index->state;
    if (hash->size < least_size(index))
        return false; /* the entity's keys would overflow, and a rebuild makes the buckets larger */
    return RESERVE(&index->memory, hash->starts_here, index->slots) &&
           add_entity(index, id, STORING);
}

static bool remove_entity(aoe_index *index, aoe_id id) {
    Hash *hash = index->state;
    const Block block = block_under(hash, index->entities[id]);
    if (is_giant(hash, block)) {
        aoe_slice_remove(index, &hash->pool, &hash->giants, id);
        trace_bucket(index, EVENT_UNLINK, id, NULL);
        return true;
    }
    for (int32_t row = block.top; row <= block.bottom; row++) {
        for (int32_t column = block.left; column <= block.right; column++) {
            const uint32_t slot = slot_of(&hash->table, column, row);
            Bucket *bucket = bucket_in(&hash->table, slot);
            aoe_slice_remove(index, &hash->pool, &bucket->slice, id);
            trace_bucket(index, EVENT_UNLINK, id, bucket);
            if (bucket->slice.count == 0)
                table_drop(&hash->table, slot);
        }
    }
    return true;
}

/* ---- The nearest, and a ray ---- */

/* For the nearest, an entity counts in the bucket of its centre. A ray may meet it in several. */
static void seek_at_key(const aoe_index *index, Query *query, int32_t column, int32_t row,
                        bool is_wanted) {
    const Hash *hash = index->state;
    const Bucket bucket = bucket_at(&hash->table, column, row);
    if (!enters_bucket(index, query, &bucket, bucket.slice.count > 0 && is_wanted))
        return;
    const Item *items = items_in(&hash->pool, bucket.slice);
    for (const Item *item = items; item < items + bucket.slice.count; item++)
        if (query->seek->is_ray ||
            (key_of(hash, item->entity.x) == column && key_of(hash, item->entity.y) == row))
            aoe_test_items(query, item, 1);
}

/* Where most keys are empty, the search goes on through the buckets that exist. */
static void seek(const aoe_index *index, Query *query) {
    const Hash *hash = index->state;
    test_giants(index, query);
    const Box all =
        box_grown(box_of(index->extent.centres), index->extent.max_radius + ROUNDING_SLACK);
    const Lattice lattice = {.index = index,
                             .size = hash->size,
                             .cells = block_of(hash, all),
                             .max_visits = hash->table.count + MAX_BUCKETS_EACH,
                             .visit = seek_at_key};
    Block done;
    if (aoe_lattice_seek(&lattice, query, &done))
        return;
    for (uint32_t i = 0; i < hash->table.count && !query->is_stopped; i++) {
        const Bucket *bucket = &hash->table.buckets[i];
        const double bound = seek_bound(query->seek, box_of_bucket(hash, bucket), 0);
        if (!block_has(done, bucket->column, bucket->row))
            seek_at_key(index, query, bucket->column, bucket->row, seek_wants(query->seek, bound));
    }
}

/* ---- Pairs ---- */

enum { FIRST_COLUMN = 1, FIRST_ROW = 2 };

/* Two entities may share several buckets. They are tested in the top left one, which is where one
 * of them starts in column, and one of them in row. */
static bool pair_up_bucket(const aoe_index *index, const Bucket *bucket, PairSearch *search) {
    const Hash *hash = index->state;
    const Item *items = items_in(&hash->pool, bucket->slice);
    search->query.visited++;
    trace_bucket(index, EVENT_ENTER, NO_ID, bucket);
    for (uint32_t i = 0; i < bucket->slice.count; i++) {
        const Block block = block_under(hash, items[i].entity);
        hash->starts_here[items[i].id] =
            (uint8_t)((block.left == bucket->column ? FIRST_COLUMN : 0) |
                      (block.top == bucket->row ? FIRST_ROW : 0));
    }
    for (uint32_t i = 0; i + 1 < bucket->slice.count; i++) {
        pairs_begin_entity(search, items[i].entity, items[i].id);
        trace_bucket(index, EVENT_SCAN, NO_ID, bucket);
        for (uint32_t j = i + 1; j < bucket->slice.count && query_goes_on(&search->query); j++)
            if ((hash->starts_here[items[i].id] | hash->starts_here[items[j].id]) ==
                (FIRST_COLUMN | FIRST_ROW))
                aoe_test_pair(&search->query, items[i], items[j]);
        if (!aoe_pairs_end_entity(search))
            return false;
    }
    return query_goes_on(&search->query);
}

static void pairs(aoe_index *index, PairSearch *search) {
    const Hash *hash = index->state;
    for (uint32_t i = 0; i < hash->table.count; i++)
        if (!pair_up_bucket(index, &hash->table.buckets[i], search))
            return;
    /* A giant is tested against everyone, except the giants that have had their turn. */
    for (uint32_t i = 0; i < hash->giants.count; i++) {
        const Item giant = items_in(&hash->pool, hash->giants)[i];
        pairs_begin_entity(search, giant.entity, giant.id);
        for (aoe_id id = 0; id < index->slots && query_goes_on(&search->query); id++) {
            const aoe_entity other = index->entities[id];
            if (!is_hole(other) && (id > giant.id || !is_giant(hash, block_under(hash, other))))
                aoe_test_pair(&search->query, giant, item_of(index, id));
        }
        if (!aoe_pairs_end_entity(search))
            return;
    }
}

/* ---- For pictures: the cells are the table's slots, and then the list of giants ---- */

static uint32_t cell_count(const aoe_index *index) {
    const Hash *hash = index->state;
    return hash->table.slot_count + (hash->giants.count > 0);
}

/* A NULL bucket stands for the giants. */
static Cell describe_bucket(const Hash *hash, const Bucket *bucket) {
    if (!bucket)
        return (Cell){.number = hash->table.slot_count,
                      .first = hash->table.slot_count,
                      .own = hash->giants.count,
                      .total = hash->giants.count,
                      .is_leaf = true,
                      .is_aside = true};
    return (Cell){.bounds = bounds_of(box_of_bucket(hash, bucket)),
                  .number = slot_of(&hash->table, bucket->column, bucket->row),
                  .own = bucket->slice.count,
                  .total = bucket->slice.count,
                  .first = own_slot(&hash->table, bucket->column, bucket->row),
                  .column = bucket->column,
                  .row = bucket->row,
                  .is_leaf = true,
                  .has_key = true};
}

static inline void trace_bucket(const aoe_index *index, EventKind kind, aoe_id id,
                                const Bucket *bucket) {
    if (index->tracer)
        trace_cell(index->tracer, kind, id, describe_bucket(index->state, bucket));
}

static Cell describe(const aoe_index *index, uint32_t slot) {
    const Hash *hash = index->state;
    if (slot == hash->table.slot_count)
        return describe_bucket(hash, NULL);
    const Bucket *bucket = bucket_in(&hash->table, slot);
    return bucket ? describe_bucket(hash, bucket) : (Cell){.first = slot};
}

static aoe_id member(const aoe_index *index, uint32_t slot, uint32_t position) {
    const Hash *hash = index->state;
    const Slice slice =
        slot == hash->table.slot_count ? hash->giants : bucket_in(&hash->table, slot)->slice;
    return items_in(&hash->pool, slice)[position].id;
}

static uint32_t locate(const aoe_index *index, aoe_id id, aoe_point point) {
    const Hash *hash = index->state;
    if (id != NO_ID && is_giant(hash, block_under(hash, index->entities[id])))
        return hash->table.slot_count;
    const uint32_t slot = slot_of(&hash->table, key_of(hash, point.x), key_of(hash, point.y));
    return bucket_in(&hash->table, slot) ? slot : NO_CELL;
}

static void survey(const aoe_index *index, const Survey *survey) {
    const Hash *hash = index->state;
    for (uint32_t i = 0; hash->size >= survey->min_size && i < hash->table.count; i++) {
        if (!survey_wants(survey, box_of_bucket(hash, &hash->table.buckets[i])))
            continue;
        const Cell cell = describe_bucket(hash, &hash->table.buckets[i]);
        survey->report(survey->context, &cell);
    }
}

const Detector aoe_hash_detector = {
    .name = "hash",
    .state_size = sizeof(Hash),
    .build = build,
    .query = query,
    .seek = seek,
    .pairs = pairs,
    .insert = insert,
    .remove = remove_entity,
    .cell_count = cell_count,
    .describe = describe,
    .member = member,
    .locate = locate,
    .survey = survey,
};
