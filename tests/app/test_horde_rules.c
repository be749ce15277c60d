/* The horde's rules, without a window. */
#include "support/apps.h"

#include "modes/horde/game.h"
#include "modes/horde/neighbours.h"
#include "modes/horde/spells.h"

typedef struct {
    Setup setup;
    Tracker tracker;
} Play;

static Play *begin_play(uint32_t count, uint32_t seed, uint32_t detector) {
    Play *play = allocate(1, sizeof *play);
    Settings *settings = &play->setup.settings;
    play->setup = setup_default();
    settings->mode = MODE_HORDE;
    settings->generator.count = count;
    settings->generator.seed = seed;
    settings->index_options.prunes = seed % 2;
    settings_suit_mode(settings);
    setup_generate(&play->setup);
    assert_int_equal(setup_track(&play->setup, detector, &play->tracker), AOE_OK);
    return play;
}

static void end_play(Play *play) {
    tracker_close(&play->tracker);
    setup_free(&play->setup);
    free(play);
}

static const Game *step(Play *play, uint32_t ticks) {
    for (uint32_t i = 0; i < ticks; i++)
        assert_int_equal(setup_step(&play->setup, &play->tracker), AOE_OK);
    return game_of(&play->setup.world);
}

static void click_with(Play *play, Spell spell, aoe_point at) {
    const Cast cast = {.kind = spell_cast(spell), .shape = {.x = at.x, .y = at.y}};
    assert_int_equal(mode_type(MODE_HORDE)->strike(&play->setup.world, play->tracker.index, &cast),
                     AOE_OK);
}

static Play *play_at_random(uint32_t seed, uint32_t detector) {
    Random random = random_stream(seed, FOR_TIMING, 0);
    Play *play = begin_play(150 + random_below(&random, 350), seed, detector);
    const aoe_bounds arena = play->setup.world.bounds;
    for (uint32_t turn = 0; turn < 6; turn++) {
        step(play, 1 + random_below(&random, 40));
        play->setup.settings.target.x = (float)random_between(&random, -50, arena.max_x + 50);
        play->setup.settings.target.y = (float)random_between(&random, -50, arena.max_y + 50);
        click_with(play, (Spell)random_below(&random, SPELLS), play->setup.settings.target);
    }
    return play;
}

TEST(all_twelve_detectors_play_the_same_game) {
    assert_int_equal(detector_count_2d(), 12);
    uint64_t last_digest = 0;
    for (uint32_t seed = 1; seed <= seed_count(3); seed++) {
        Play *reference = play_at_random(seed, reference_detector());
        assert_true(game_of(&reference->setup.world)->round.score > 50);
        assert_int_not_equal(game_digest(&reference->setup.world), last_digest);
        last_digest = game_digest(&reference->setup.world);
        for (uint32_t detector = 0; detector < detector_count_2d(); detector++) {
            Play *play = play_at_random(seed, detector);
            require(worlds_equal(&play->setup.world, &reference->setup.world),
                    "seed %u: %s plays another game", seed, detector_name(detector));
            end_play(play);
        }
        end_play(reference);
    }
}

TEST(brute_force_compares_everyone_with_everyone_in_every_frame) {
    Play *play = begin_play(300, 1, reference_detector());
    step(play, 40);
    assert_int_equal(play->tracker.cost.comparisons, 40 * 300 * 300);
    end_play(play);
}

static double mean_neighbours(Play *play) {
    const Counts counts = count_query(&play->tracker, &play->setup.world,
                                      &(QuerySpec){.workload = &neighbour_workload});
    return (double)counts.hits / play->setup.world.count;
}

/* The cards are measured on a crowd's first frames, so those must be as hard as later ones. */
TEST(the_crowd_keeps_its_count_and_its_density) {
    static const uint32_t counts[] = {2000, 12000};
    for (uint32_t i = 0; i < COUNT_OF(counts); i++) {
        Play *play = begin_play(counts[i], 1, detector_named("packed"));
        step(play, 2);
        const double at_first = mean_neighbours(play);
        step(play, 240);
        const double later = mean_neighbours(play);
        require(fabs(at_first - 3) < 0.3 && fabs(later - 3) < 0.75,
                "%u monsters have %g neighbours, then %g", counts[i], at_first, later);
        const World *world = &play->setup.world;
        assert_int_equal(world->count, counts[i]);
        for (aoe_id id = 0; id < world->count; id++)
            assert_true(box_holds(box_of(world->bounds), centre_of(world->entities[id])));
        end_play(play);
    }
}

TEST(any_count_can_be_played) {
    static const uint32_t counts[] = {0, 1, 2, 449, 450, 451, 1250};
    for (uint32_t i = 0; i < COUNT_OF(counts); i++) {
        Play *play = begin_play(counts[i], i, detector_named("grid"));
        assert_int_equal(step(play, 30)->round.ticks, 30);
        assert_int_equal(play->setup.world.count, counts[i]);
        end_play(play);
    }
}

TEST(five_spells_fire_by_themselves) {
    Play *play = begin_play(600, 1, detector_named("grid"));
    const Game *game = step(play, 26);
    uint32_t kinds = 0;
    for (uint32_t i = 0; i < MAX_BLASTS; i++)
        kinds |= game->blasts[i].ticks_left > 0 ? BIT(game->blasts[i].shape.kind) : 0;
    assert_int_equal(kinds, BIT(AOE_CIRCLE) | BIT(AOE_DONUT) | BIT(AOE_CONE) | BIT(AOE_LINE) |
                                BIT(AOE_CHAIN));
    end_play(play);
}

TEST(a_click_hurts_exactly_those_in_its_shape_and_the_dead_return_at_the_edge) {
    Play *play = begin_play(2000, 1, detector_named("bvh"));
    const World *world = &play->setup.world;
    click_with(play, SPELL_CIRCLE, (aoe_point){400, 300});
    const aoe_shape circle = game_of(world)->blasts[0].shape;
    assert_true(circle.x == 400 && circle.y == 300);
    aoe_id fallen = NO_ID;
    for (aoe_id id = 0; id < world->count; id++) {
        assert_int_equal(world->vitals[id].wounds > 0,
                         clearance(&circle, world->entities[id]) <= 0);
        fallen = is_dead(world->vitals[id]) ? id : fallen;
    }
    const uint64_t score = game_of(world)->round.score;
    assert_true(score > 30);
    click_with(play, SPELL_CIRCLE, (aoe_point){900, 600});
    assert_int_equal(game_of(world)->round.score, score); /* it came too soon */
    step(play, FALL_TICKS);
    const aoe_entity back = world->entities[fallen];
    assert_int_equal(world->vitals[fallen].wounds, 0);
    assert_true(back.x == 0 || back.y == 0 || back.x == world->bounds.max_x ||
                back.y == world->bounds.max_y);
    end_play(play);
}

static double distance_to(const Game *game, aoe_point place) {
    return length_of(minus(vector_of(game->hero.place), vector_of(place)));
}

TEST(the_hero_follows_the_target_and_plays_by_itself_when_left_alone) {
    Play *play = begin_play(0, 1, detector_named("grid"));
    assert_true(step(play, 200)->round.score > 0); /* only hearts can give that */
    const aoe_point corner = {30, 30};
    play->setup.settings.target = corner;
    assert_true(distance_to(step(play, 400), corner) < 1);
    assert_true(distance_to(step(play, 120), corner) > 20);
    play->setup.settings.plays_itself = true;
    play->setup.settings.target.x++;
    assert_int_equal(step(play, 1)->steered_ticks, 0);
    end_play(play);
}

static const Game *stand_until_lost(Play *play) {
    const Game *game = game_of(&play->setup.world);
    for (uint32_t tick = 0; tick < 120 * 60 && !is_lost(game); tick++) {
        play->setup.settings.target = (aoe_point){300 + (float)(tick % 2), 200};
        game = step(play, 1);
    }
    assert_true(is_lost(game));
    return game;
}

TEST(a_game_is_lost_and_the_next_begins_by_a_click_or_in_time) {
    Play *play = begin_play(450, 1, detector_named("packed"));
    const uint64_t score = stand_until_lost(play)->round.score;
    click_with(play, SPELL_CIRCLE, (aoe_point){0, 0});
    assert_true(is_lost(step(play, 60)));
    click_with(play, SPELL_CIRCLE, (aoe_point){0, 0});
    const Game *game = game_of(&play->setup.world);
    assert_int_equal(game->hero.health, HERO_HEALTH);
    assert_int_equal(game->round.score, 0);
    assert_int_equal(game->round.best_score, score);
    stand_until_lost(play);
    assert_true(is_lost(step(play, RESTART_TICKS)));
    assert_false(is_lost(step(play, RESTART_TICKS)));
    end_play(play);
}

TEST(the_depth_limit_grows_with_the_arena) {
    Play *play = begin_play(10, 1, reference_detector());
    const IndexOptions *options = &play->setup.settings.index_options;
    assert_int_equal(depth_for(options, arena_bounds(100)), 5);
    assert_int_equal(depth_for(options, arena_bounds(5000)), 5);
    assert_int_equal(depth_for(options, arena_bounds(100000)), 7);
    end_play(play);
}

TEST(walls_that_are_not_drawn_block_no_spell) {
    Play *open = begin_play(500, 1, detector_named("grid"));
    Play *walled = begin_play(500, 1, detector_named("grid"));
    App *dungeon = app_for("dungeon");
    walls_share(&walled->setup.world.walls, world_of(dungeon)->walls);
    step(open, 60);
    step(walled, 60);
    assert_int_equal(game_digest(&walled->setup.world), game_digest(&open->setup.world));
    app_destroy(dungeon);
    end_play(open);
    end_play(walled);
}

RUN(T(all_twelve_detectors_play_the_same_game),
    T(brute_force_compares_everyone_with_everyone_in_every_frame),
    T(the_crowd_keeps_its_count_and_its_density), T(any_count_can_be_played),
    T(five_spells_fire_by_themselves),
    T(a_click_hurts_exactly_those_in_its_shape_and_the_dead_return_at_the_edge),
    T(the_hero_follows_the_target_and_plays_by_itself_when_left_alone),
    T(a_game_is_lost_and_the_next_begins_by_a_click_or_in_time),
    T(the_depth_limit_grows_with_the_arena), T(walls_that_are_not_drawn_block_no_spell))
