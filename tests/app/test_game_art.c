/* The pictures of the horde and the RTS follow the world's tick, and are calm on request. */
#include "support/apps.h"

#include "canvas/raster.h"
#include "modes/horde/art/horde_art.h"

enum { WIDTH = 600, HEIGHT = 400, MONSTERS = 12 };

/* A view of a world that a test changes by hand. */
static struct {
    World world;
    Canvas canvas;
    Image image;
    Appearance appearance;
} stage;

static Game *begin_horde(bool reduces_motion) {
    World *world = &stage.world;
    world->bounds = (aoe_bounds){0, 0, WIDTH, HEIGHT};
    for (aoe_id id = 0; id < MONSTERS; id++)
        assert_true(world_add(world, (aoe_entity){40 + 45 * (float)id, 60, 10}));
    stage.appearance = (Appearance){.reduces_motion = reduces_motion};
    Game *game = game_to_change(world);
    game->hero = (Hero){{300, 200}, {3, 0}, HERO_HEALTH, 5};
    game->heart = (aoe_point){100, 300};
    return game;
}

static void end(void) {
    world_free(&stage.world);
    canvas_free(&stage.canvas);
    image_free(&stage.image);
    memset(&stage, 0, sizeof stage);
}

static void paint(void (*draw)(const WorldView *view), double scale) {
    canvas_begin(&stage.canvas, WIDTH, HEIGHT, 1, 0xFF000000);
    const Rect area = canvas_area(&stage.canvas);
    const Theme *theme = theme_of(&stage.appearance);
    Ui ui = {.canvas = &stage.canvas, .theme = theme, .clip = area};
    const Frame frame = {.appearance = &stage.appearance};
    draw(&(WorldView){&ui, &stage.canvas, theme, &frame, .world = &stage.world,
                      .viewport = {area, {scale, 0, 0}}});
    rasterise(&stage.canvas, &stage.image);
}

static uint64_t picture_digest(void (*draw)(const WorldView *view)) {
    paint(draw, 1);
    uint64_t digest = 0;
    for (uint32_t i = 0; i < WIDTH * HEIGHT; i++)
        digest = digest * 1099511628211U + stage.image.pixels.at[i];
    return digest;
}

static uint32_t red_pixels(double scale) {
    paint(draw_monsters, scale);
    uint32_t count = 0;
    for (uint32_t i = 0; i < WIDTH * HEIGHT; i++)
        count += (stage.image.pixels.at[i] >> 16 & 0xFF) > 0xE0 &&
                 (stage.image.pixels.at[i] >> 8 & 0xFF) < 0x70;
    return count;
}

TEST(creatures_move_with_the_tick_unless_motion_is_reduced) {
    void (*const parts[])(const WorldView *view) = {draw_monsters, draw_hero};
    for (uint32_t i = 0; i < 2 * COUNT_OF(parts); i++) {
        const bool reduces_motion = i % 2;
        (void)begin_horde(reduces_motion);
        const uint64_t first = picture_digest(parts[i / 2]);
        assert_int_equal(picture_digest(parts[i / 2]), first);
        stage.world.tick += 5;
        assert_int_equal(picture_digest(parts[i / 2]) == first, reduces_motion);
        end();
    }
}

TEST(only_those_hit_are_red_as_sprites_and_as_dots) {
    const double scales[] = {1, 0.1};
    for (uint32_t i = 0; i < 2 * COUNT_OF(scales); i++) {
        (void)begin_horde(i % 2);
        assert_int_equal(red_pixels(scales[i / 2]), 0);
        stage.world.vitals[2] = (Vitals){.wounds = 50, .timer = FLASH_TICKS};
        assert_true(red_pixels(scales[i / 2]) > 0);
        stage.world.vitals[2] = (Vitals){.wounds = FULL_HEALTH, .timer = FALL_TICKS};
        assert_true(red_pixels(scales[i / 2]) > 0);
        end();
    }
}

TEST(the_hero_shows_bites_and_defeat) {
    Hero *hero = &begin_horde(true)->hero;
    const uint64_t bitten = picture_digest(draw_hero);
    hero->hurt_ticks = 0;
    const uint64_t well = picture_digest(draw_hero);
    hero->health = 0;
    assert_int_not_equal(bitten, well);
    assert_int_not_equal(picture_digest(draw_hero), well);
    end();
}

static Blast blast_of(Spell spell) {
    const aoe_shape shapes[SPELLS] = {[SPELL_CIRCLE] = aoe_circle(300, 200, 100),
                                      [SPELL_RING] = aoe_donut(300, 200, 30, 100),
                                      [SPELL_CONE] = aoe_cone(300, 200, 100, 0, 50),
                                      [SPELL_LINE] = aoe_line(200, 200, 385, 200, 30),
                                      [SPELL_CHAIN] = aoe_chain(300, 200, 100, 2)};
    return (Blast){BLAST_TICKS, spell, shapes[spell], 2, {{350, 230}, {400, 200}}};
}

/* Each of those shapes ends at (400, 200). */
TEST(a_spell_shows_where_it_ends) {
    for (Spell spell = 0; spell < SPELLS; spell++) {
        begin_horde(true)->blasts[0] = blast_of(spell);
        paint(draw_spells, 1);
        assert_true((stage.image.pixels.at[200 * WIDTH + 400] >> 8 & 0xFF) > 0x60);
        assert_int_equal(stage.image.pixels.at[200 * WIDTH + 412], 0xFF000000);
        end();
    }
}

TEST(with_reduced_motion_a_spell_only_fades) {
    for (Spell spell = 0; spell < SPELLS; spell++) {
        Blast *blast = begin_horde(true)->blasts;
        *blast = blast_of(spell);
        paint(draw_spells, 1);
        Image first = stage.image;
        stage.image = (Image){0};
        for (; blast->ticks_left > 0; blast->ticks_left--, stage.world.tick++) {
            paint(draw_spells, 1);
            for (uint32_t i = 0; i < WIDTH * HEIGHT; i++)
                require((stage.image.pixels.at[i] >> 8 & 0xFF) <=
                            (first.pixels.at[i] >> 8 & 0xFF) + 16,
                        "spell %u brightens pixel %u", spell, i);
        }
        image_free(&first);
        end();
    }
}

/* How many poses of their walk the workers are in. They are the map's last sprites. */
static uint32_t worker_poses(App *app) {
    Canvas canvas = {0};
    app_draw(app, &canvas, 1280, 720);
    const Draw *draw = canvas.draws.at + canvas.draws.count - 1;
    while (draw->kind != DRAW_SPRITES)
        draw--;
    const SpriteBatch *batch = draw->sprites.batch;
    assert_int_equal(batch->count, world_of(app)->count);
    uint32_t poses = 0;
    for (uint32_t i = 0; i < batch->count; i++)
        poses |= 1U << (uint32_t)(batch->sheet[batch->placements[i].sprite].pose.phase * 16);
    canvas_free(&canvas);
    return count_bits(poses);
}

TEST(workers_walk_unless_motion_is_reduced) {
    App *app = app_for("rts-mid");
    for (uint32_t i = 0; i < 5; i++)
        pass(app, TICK_SECONDS);
    assert_true(worker_poses(app) > 3);
    app->window.appearance.reduces_motion = true;
    assert_int_equal(worker_poses(app), 1);
    app_destroy(app);
}

RUN(T(the_hero_shows_bites_and_defeat), T(creatures_move_with_the_tick_unless_motion_is_reduced),
    T(only_those_hit_are_red_as_sprites_and_as_dots), T(a_spell_shows_where_it_ends),
    T(with_reduced_motion_a_spell_only_fades), T(workers_walk_unless_motion_is_reduced))
