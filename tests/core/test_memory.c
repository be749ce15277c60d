/* The library under an allocator that counts, and that fails each allocation in turn. */
#include "support/indexes.h"

enum { COUNT = 900 };

typedef struct {
    uint32_t calls, failing;
    size_t bytes;
} Heap;

static void *resize(void *context, void *block, size_t old_size, size_t new_size) {
    Heap *heap = context;
    if (new_size > 0 && ++heap->calls == heap->failing)
        return NULL;
    heap->bytes += new_size - old_size;
    if (new_size > 0)
        return realloc(block, new_size);
    free(block);
    return NULL;
}

static aoe_entity entities[COUNT];

static aoe_options options_for(const char *detector, Heap *heap) {
    for (uint32_t i = 0; i < COUNT; i++)
        entities[i] = (aoe_entity){(float)(i * 37 % 101) / (i % 3 ? 100 : 0.1F),
                                   (float)(i * 11 % 79) / 10, i == 5 ? 900 : (float)(i % 2)};
    aoe_options options = aoe_options_default();
    options.detector = detector;
    options.allocator = (aoe_allocator){resize, heap};
    return options;
}

/* Only one allocation fails, so a call that reports it must work when it is repeated. */
#define RETRY(call)                                                                                \
    do {                                                                                           \
        const aoe_status first = (call);                                                           \
        refusals += first != AOE_OK;                                                               \
        assert_true(first == AOE_OK || first == AOE_ERROR_MEMORY);                                 \
        if (first != AOE_OK)                                                                       \
            assert_ok(call);                                                                       \
    } while (0)

static uint64_t exercise(const char *detector, Heap *heap) {
    const aoe_options options = options_for(detector, heap);
    const aoe_shape shapes[] = {aoe_circle(100, 5, 150), aoe_chain(0, 0, 30, 20),
                                aoe_nearest(9, 9, 100), aoe_ray(-950, 0, 50, 5),
                                aoe_cone(0, 0, 90, 5, 20)};
    aoe_index *index;
    aoe_result result;
    aoe_pair_counts counts;
    uint32_t refusals = 0;
    uint64_t print = 0;
    RETRY(aoe_create(&options, &index));
    RETRY(aoe_build(index, entities, COUNT / 3));
    for (uint32_t i = COUNT / 3; i < COUNT; i++)
        RETRY(aoe_insert(index, entities[i], NULL));
    RETRY(aoe_update(index));
    RETRY(aoe_set_teams(index, 9, 2));
    RETRY(aoe_insert(index, entities[0], NULL));
    assert_ok(aoe_remove(index, 7));
    assert_ok(aoe_move(index, 8, (aoe_entity){5000, 5000, 400}));
    for (uint32_t i = 0; i < sizeof shapes / sizeof *shapes; i++) {
        RETRY(aoe_query_with(index, &shapes[i], &(aoe_filter){.teams = 1, .order = AOE_BY_ID},
                             &result));
        assert_ok(aoe_move(index, 10 + i, entities[i]));
        RETRY(aoe_query(index, &shapes[i], &result));
        for (uint32_t hit = 0; hit < result.count; hit++)
            print += (uint64_t)result.hits[hit] * result.hits[hit] + 1;
    }
    RETRY(aoe_pairs(index, 0, NULL, NULL, &counts));
    assert_int_equal(aoe_memory_used(index), heap->bytes);
    aoe_destroy(index);
    assert_int_equal(heap->bytes, 0);
    /* A structure that fails to follow a change is rebuilt later, so nobody needs to hear. */
    assert_in_range(refusals, 0, heap->failing > 0);
    return print + counts.pairs;
}

TEST(each_allocation_may_fail) {
    const uint64_t want = exercise("brute", &(Heap){0});
    for (uint32_t d = 0; aoe_detector_name(d); d++) {
        Heap sound = {0};
        assert_int_equal(exercise(aoe_detector_name(d), &sound), want);
        for (uint32_t failing = 1; failing <= sound.calls; failing++)
            assert_int_equal(exercise(aoe_detector_name(d), &(Heap){.failing = failing}), want);
    }
}

TEST(an_index_can_be_destroyed_right_after_a_failure) {
    for (uint32_t d = 0; aoe_detector_name(d); d++) {
        aoe_status status = AOE_ERROR_MEMORY;
        for (uint32_t failing = 1; status != AOE_OK; failing++) {
            Heap heap = {.failing = failing};
            const aoe_options options = options_for(aoe_detector_name(d), &heap);
            aoe_index *index;
            status = aoe_create(&options, &index);
            if (status == AOE_OK)
                status = aoe_build(index, entities, COUNT);
            aoe_destroy(index);
            assert_int_equal(heap.bytes, 0);
        }
    }
}

TEST(a_query_allocates_nothing) {
    for (uint32_t d = 0; aoe_detector_name(d); d++) {
        Heap heap = {0};
        const aoe_options options = options_for(aoe_detector_name(d), &heap);
        aoe_index *index = index_with(options, options.detector, entities, COUNT);
        const uint32_t calls = heap.calls;
        assert_int_equal(ask(index, aoe_circle(0, 0, 5000)).count, COUNT);
        assert_int_equal(ask(index, aoe_rect(0, 0, 9000, 9000, 10)).count, COUNT);
        assert_int_equal(heap.calls, calls);
        aoe_destroy(index);
    }
}

RUN(T(each_allocation_may_fail), T(an_index_can_be_destroyed_right_after_a_failure),
    T(a_query_allocates_nothing))
