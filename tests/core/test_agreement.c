/* Every registered detector gives brute force's answer, whatever is done to it. */
#include "support/indexes.h"
#include "support/random_world.h"

enum { SEEDS = 250, MOST = 700 };

typedef struct {
    uint32_t seed;
    Dice dice;
    aoe_index *indexes[LIBRARY_DETECTORS];
    aoe_entity entities[MOST];
    bool alive[MOST];
    uint32_t teams[MOST];
    uint32_t slots;
} Trial;

typedef struct {
    aoe_id ids[MOST];
    uint32_t count;
} Answer;

static bool collect(void *context, aoe_id id) {
    Answer *answer = context;
    answer->ids[answer->count++] = id;
    return true;
}

/* Into the index's buffer, the caller's, or a callback. */
static Answer answer_of(aoe_index *index, const aoe_shape *shape, const aoe_filter *filter,
                        uint32_t way) {
    Answer answer = {.count = 0};
    aoe_result result;
    assert_ok(aoe_update(index));
    if (way == 0) {
        assert_ok(aoe_query_with(index, shape, filter, &result));
        memcpy(answer.ids, result.hits, result.count * sizeof(aoe_id));
        answer.count = result.count;
    } else if (way == 1) {
        assert_ok(aoe_find(index, shape, filter, answer.ids, MOST, &result));
        answer.count = result.count;
    } else {
        assert_ok(aoe_each(index, shape, filter, collect, &answer));
    }
    if (!has_own_order(shape) && filter->order == AOE_ANY_ORDER)
        qsort(answer.ids, answer.count, sizeof(aoe_id), by_id);
    return answer;
}

static void compare_casts(Trial *trial) {
    for (uint32_t cast = 0; cast < 24; cast++) {
        const aoe_shape shape = any_shape(&trial->dice);
        aoe_filter filter = {.teams = roll(&trial->dice, 2) * roll(&trial->dice, 8)};
        filter.order = roll(&trial->dice, 3) ? AOE_ANY_ORDER : 1 + roll(&trial->dice, 2);
        const Answer want = answer_of(trial->indexes[0], &shape, &filter, 0);
        for (uint32_t i = 0; i < want.count; i++) {
            assert_true(trial->alive[want.ids[i]]);
            assert_true((!filter.teams || trial->teams[want.ids[i]] & filter.teams));
        }
        for (uint32_t d = 0; aoe_detector_name(d); d++) {
            const Answer got = answer_of(trial->indexes[d], &shape, &filter, (cast + d + 1) % 3);
            require(got.count == want.count &&
                        memcmp(got.ids, want.ids, want.count * sizeof(aoe_id)) == 0,
                    "seed %u: %s finds %u of %u with shape %d", trial->seed, aoe_detector_name(d),
                    got.count, want.count, shape.kind);
        }
    }
}

static void join_teams(Trial *trial) {
    for (aoe_id id = 0; id < trial->slots; id++)
        trial->teams[id] = roll(&trial->dice, 8);
    for (uint32_t d = 0; aoe_detector_name(d); d++) {
        aoe_index *index = trial->indexes[d];
        const uint32_t at_once = (trial->seed + d) % 3 * trial->slots / 2;
        assert_int_equal(aoe_set_all_teams(index, trial->teams, trial->slots + 1), AOE_ERROR_ID);
        assert_ok(aoe_set_all_teams(index, trial->teams, at_once));
        for (aoe_id id = at_once; id < trial->slots; id++)
            assert_int_equal(aoe_set_teams(index, id, trial->teams[id]),
                             trial->alive[id] ? AOE_OK : AOE_ERROR_ID);
    }
}

static bool digest_pair(void *print, aoe_id low, aoe_id high) {
    assert_true(low < high);
    *(uint64_t *)print += scramble((uint64_t)low << 32 | high);
    return true;
}

static void compare_pairs(Trial *trial) {
    uint64_t prints[LIBRARY_DETECTORS] = {0};
    aoe_pair_counts counts[LIBRARY_DETECTORS];
    for (uint32_t d = 0; aoe_detector_name(d); d++) {
        assert_ok(aoe_pairs(trial->indexes[d], 0, digest_pair, &prints[d], &counts[d]));
        require(prints[d] == prints[0] && counts[d].pairs == counts[0].pairs &&
                    counts[d].comparisons <= counts[0].comparisons,
                "seed %u: the pairs of %s", trial->seed, aoe_detector_name(d));
    }
}

static void edit(Trial *trial) {
    const uint32_t kind = roll(&trial->dice, 3);
    const aoe_entity entity = any_entity(&trial->dice);
    aoe_id id = roll(&trial->dice, trial->slots + 1);
    for (uint32_t d = 0; aoe_detector_name(d); d++) {
        const aoe_status expected = trial->alive[id] ? AOE_OK : AOE_ERROR_ID;
        if (kind == 0)
            assert_int_equal(aoe_move(trial->indexes[d], id, entity), expected);
        else if (kind == 1)
            assert_int_equal(aoe_remove(trial->indexes[d], id), expected);
        else
            assert_ok(aoe_insert(trial->indexes[d], entity, &id));
    }
    if (kind == 2) {
        assert_false(trial->alive[id]);
        trial->teams[id] = AOE_ALL_TEAMS;
    }
    trial->alive[id] = kind == 2 || (kind == 0 && trial->alive[id]);
    trial->entities[id] = entity;
    trial->slots += kind == 2 && id == trial->slots;
}

static void drift(Trial *trial) {
    for (aoe_id id = 0; id < trial->slots; id++)
        trial->entities[id].x = trial->entities[id].x * 0.99F + any_length(&trial->dice, 0.01);
    const uint32_t count = roll(&trial->dice, 2) ? trial->slots : trial->slots / 2;
    for (uint32_t d = 0; aoe_detector_name(d); d++)
        assert_ok(aoe_move_all(trial->indexes[d], trial->entities, count));
}

static void run_trial(uint32_t seed) {
    Trial trial = {.seed = seed, .dice = dice_for(seed)};
    trial.slots = roll(&trial.dice, seed % 5 ? 500 : 6);
    for (aoe_id id = 0; id < trial.slots; id++) {
        trial.entities[id] =
            id > 0 && roll(&trial.dice, 8) == 0 ? trial.entities[id / 2] : any_entity(&trial.dice);
        trial.alive[id] = true;
        trial.teams[id] = AOE_ALL_TEAMS;
    }
    aoe_options options = any_options(&trial.dice);
    for (uint32_t d = 0; aoe_detector_name(d); d++) {
        options.detector = aoe_detector_name(d);
        assert_ok(aoe_create(&options, &trial.indexes[d]));
        assert_ok(aoe_build(trial.indexes[d], trial.entities, trial.slots));
    }
    for (int round = 0; round < 6; round++) {
        compare_casts(&trial);
        if (round == (int)(seed % 6))
            compare_pairs(&trial);
        if (round == (int)(seed % 4))
            join_teams(&trial);
        if (round % 2 == 0)
            drift(&trial);
        for (uint32_t edits = round % 2 ? roll(&trial.dice, 60) : 0; edits > 0; edits--)
            edit(&trial);
    }
    for (uint32_t d = 0; aoe_detector_name(d); d++)
        aoe_destroy(trial.indexes[d]);
}

TEST(detectors_agree_after_any_edits) {
    const char *wanted = getenv("AOE_SEEDS");
    const uint32_t seeds = wanted ? (uint32_t)strtoul(wanted, NULL, 10) : SEEDS;
    for (uint32_t seed = 0; seed < seeds; seed++)
        run_trial(seed);
}

RUN(T(detectors_agree_after_any_edits))
