/* Orders, buffers, callbacks and threads. */
#include "support/indexes.h"
#include "world/random.h"

#include <pthread.h>

enum { COUNT = 5000, THREADS = 4 };

static aoe_entity entities[COUNT];

/* On whole numbers, so that many distances tie. */
static aoe_index *crowd(const char *detector) {
    Random random = random_stream(1, FOR_PLACES, 0);
    for (uint32_t i = 0; i < COUNT; i++) {
        entities[i].x = (float)random_below(&random, 120) * 10;
        entities[i].y = (float)random_below(&random, 80) * 10;
        entities[i].radius = 6;
    }
    return index_of(detector, entities, COUNT);
}

typedef struct {
    aoe_id last;
    uint32_t count, most;
} Walk;

static float squared(aoe_id id) {
    return entities[id].x * entities[id].x + entities[id].y * entities[id].y;
}

static bool comes_further(void *context, aoe_id id) {
    Walk *walk = context;
    if (walk->count > 0)
        assert_true(squared(id) > squared(walk->last) ||
                    (squared(id) == squared(walk->last) && id > walk->last));
    walk->last = id;
    return ++walk->count < walk->most;
}

TEST(orders_hold_over_any_number_of_hits) {
    const aoe_shape all = aoe_circle(0, 0, 2000);
    const aoe_shape nearest = aoe_nearest(0, 0, 3000);
    for (uint32_t d = 0; aoe_detector_name(d); d++) {
        aoe_index *index = crowd(aoe_detector_name(d));
        Walk walks[] = {{.most = COUNT + 1}, {.most = COUNT}, {.most = 1500}};
        assert_ok(aoe_each(index, &all, &(aoe_filter){.order = AOE_BY_DISTANCE}, comes_further,
                           &walks[0]));
        assert_ok(aoe_each(index, &nearest, NULL, comes_further, &walks[1]));
        assert_ok(aoe_each(index, &nearest, NULL, comes_further, &walks[2]));
        assert_true(walks[0].count == COUNT);
        assert_true(walks[1].count == 3000);
        assert_true(walks[2].count == 1500);

        aoe_id first[3];
        aoe_result result;
        assert_ok(aoe_find(index, &all, &(aoe_filter){.order = AOE_BY_ID}, first, 3, &result));
        assert_true(result.count == 3);
        assert_true(first[0] == 0);
        assert_true(first[1] == 1);
        assert_true(first[2] == 2);
        assert_ok(aoe_find(index, &all, NULL, first, 3, &result));
        assert_int_equal(result.count, 3);
        aoe_destroy(index);
    }
}

TEST(the_nearest_within_a_range_go_by_their_centres) {
    const aoe_entity few[] = {{0, 6, 4}, {3, 4, 0}, {0, 0, 0}, {-5, 0, 0}, {1, 0, 0}};
    for (uint32_t d = 0; aoe_detector_name(d); d++) {
        aoe_index *index = index_of(aoe_detector_name(d), few, 5);
        aoe_result result = ask(index, aoe_nearest_within(0, 0, 5, 9));
        assert_int_equal(result.count, 4);
        assert_memory_equal(result.hits, ((aoe_id[]){2, 4, 1, 3}), 4 * sizeof(aoe_id));
        assert_int_equal(ask(index, aoe_nearest_within(0, 0, 5, 3)).hits[2], 1);
        assert_int_equal(ask(index, aoe_nearest_within(0, 0, 0, 9)).count, 1);
        assert_int_equal(ask(index, aoe_nearest_within(0, 9, 2, 1)).count, 0);
        const aoe_shape negative = aoe_nearest_within(0, 0, -1, 1);
        const aoe_shape endless = aoe_nearest_within(0, 0, INFINITY, 1);
        assert_int_equal(aoe_query(index, &negative, &result), AOE_ERROR_SIZE);
        assert_int_equal(aoe_query(index, &endless, &result), AOE_ERROR_NUMBER);
        aoe_destroy(index);
    }
}

TEST(the_nearest_and_a_ray_look_at_few) {
    for (uint32_t d = 0; aoe_detector_name(d); d++) {
        aoe_index *index = crowd(aoe_detector_name(d));
        const uint64_t most = is_brute_force(d) ? COUNT : COUNT / 15;
        assert_in_range(ask(index, aoe_nearest(603, 404, 10)).comparisons, 10, most);
        assert_in_range(ask(index, aoe_ray(303, 404, 1200, 800)).comparisons, 1, most);
        aoe_destroy(index);
    }
}

TEST(entities_can_be_read_back_and_a_stale_index_says_so) {
    aoe_index *index = crowd("packed");
    aoe_entity entity;
    uint32_t teams = 0;
    assert_ok(aoe_set_teams(index, 7, 4));
    assert_ok(aoe_remove(index, 8));
    assert_ok(aoe_get(index, 7, &entity, &teams));
    assert_true(entity.x == entities[7].x);
    assert_true(teams == 4);
    assert_true(aoe_count(index) == COUNT - 1);
    assert_int_equal(aoe_get(index, 8, &entity, NULL), AOE_ERROR_ID);

    const aoe_shape circle = aoe_circle(0, 0, 50);
    aoe_result result;
    assert_int_equal(aoe_query_with(index, &circle, &(aoe_filter){.order = 3}, &result),
                     AOE_ERROR_FILTER);
    assert_ok(aoe_move_all(index, entities, COUNT));
    assert_int_equal(aoe_find(index, &circle, NULL, &teams, 1, &result), AOE_ERROR_STALE);
    aoe_destroy(index);
}

typedef struct {
    const aoe_index *index;
    uint64_t sum;
} Asker;

/* Each hit starts queries of its own. */
static bool spread(void *context, aoe_id id) {
    Asker *asker = context;
    const aoe_entity at = entities[id];
    const aoe_shape shapes[] = {aoe_nearest(at.x, at.y, 5), aoe_chain(at.x, at.y, 20, 4),
                                aoe_ray(at.x + 7, at.y, 0, 0), aoe_cone(at.x, at.y, 30, 0, 90)};
    for (uint32_t i = 0; i < 4; i++) {
        aoe_id hits[64];
        aoe_result result;
        if (aoe_find(asker->index, &shapes[i], NULL, hits, 64, &result) != AOE_OK)
            return false;
        for (uint32_t hit = 0; hit < result.count; hit++)
            asker->sum += scramble(hits[hit]);
    }
    return true;
}

static void *ask_on_a_thread(void *context) {
    const Asker *asker = context;
    const aoe_shape blast = aoe_circle(600, 400, 60);
    return aoe_each(asker->index, &blast, NULL, spread, context) == AOE_OK ? context : NULL;
}

TEST(many_threads_ask_at_once) {
    uint64_t want = 0;
    for (uint32_t d = 0; aoe_detector_name(d); d++) {
        aoe_index *index = crowd(aoe_detector_name(d));
        pthread_t threads[THREADS];
        Asker askers[THREADS];
        for (uint32_t i = 0; i < THREADS; i++) {
            askers[i] = (Asker){index, 0};
            assert_int_equal(pthread_create(&threads[i], NULL, ask_on_a_thread, &askers[i]), 0);
        }
        for (uint32_t i = 0; i < THREADS; i++) {
            void *outcome = NULL;
            assert_int_equal(pthread_join(threads[i], &outcome), 0);
            want = want ? want : askers[i].sum;
            assert_true(outcome);
            assert_true(want != 0);
            assert_true(askers[i].sum == want);
        }
        aoe_destroy(index);
    }
}

RUN(T(the_nearest_within_a_range_go_by_their_centres), T(orders_hold_over_any_number_of_hits),
    T(the_nearest_and_a_ray_look_at_few), T(entities_can_be_read_back_and_a_stale_index_says_so),
    T(many_threads_ask_at_once))
