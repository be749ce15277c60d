/* A sprite shows what its shapes would, wherever it lies, and its stamps take bounded memory. */
#include "support/check.h"

#include "canvas/raster.h"

#define GROUND 0xFF204060U
#define RED 0xFFFF0000U

enum { SIDE = 400 };

static uint32_t times_drawn;

/* A square of the sprite's radius, to the right of its origin, over a translucent disc. */
static void draw_flag(Pencil pencil, Pose pose) {
    times_drawn++;
    pencil_disc(pencil, 0, 0, 30, 0x8000FF00);
    pencil_path(pencil, "M0,0 L50,0 L50,50 L0,50", pose.colour);
}

static Sprite flag(float radius) {
    return (Sprite){draw_flag, {.colour = RED}, .radius = radius};
}

static Canvas canvas;
static Image image;

static void begin(void) {
    canvas_begin(&canvas, SIDE, SIDE, 1, GROUND);
}

static void end(void) {
    canvas_free(&canvas);
    image_free(&image);
}

static Colour pixel_at(uint32_t x, uint32_t y) {
    rasterise(&canvas, &image);
    return image.pixels.at[y * SIDE + x];
}

static int32_t difference(Colour a, Colour b) {
    int32_t most = 0;
    for (uint32_t shift = 0; shift < 32; shift += 8) {
        const int32_t step = abs((int32_t)(a >> shift & 0xFF) - (int32_t)(b >> shift & 0xFF));
        most = step > most ? step : most;
    }
    return most;
}

TEST(a_sprite_matches_its_shapes_in_any_clip) {
    const Rect clips[] = {{0, 0, SIDE, SIDE}, {103, 95, 11, 23},   {0, 0, 110, SIDE},
                          {0, 0, SIDE, 110},  {110, 0, 290, SIDE}, {0, 110, SIDE, 290},
                          {0, 0, 90, 90},     {50, 50, 0, 0}};
    const aoe_point places[] = {{100, 100}, {-5, -5}, {SIDE - 3, SIDE - 3}, {1e9F, -1e9F}};
    const float radii[] = {32, 64, 2 * MAX_STAMP_RADIUS};
    Image expected = {0};
    for (uint32_t i = 0; i < COUNT_OF(clips) * COUNT_OF(places) * COUNT_OF(radii); i++) {
        const Rect clip = clips[i % COUNT_OF(clips)];
        const aoe_point at = places[i / COUNT_OF(clips) % COUNT_OF(places)];
        const Sprite sprite = flag(radii[i / COUNT_OF(clips) / COUNT_OF(places)]);
        begin();
        canvas_clip(&canvas, clip);
        draw_flag(pencil_at(&canvas, at, sprite.radius / SPRITE_RADIUS), sprite.pose);
        rasterise(&canvas, &expected);
        begin();
        canvas_clip(&canvas, clip);
        canvas_sprite(&canvas, sprite, at);
        rasterise(&canvas, &image);
        for (uint32_t pixel = 0; pixel < SIDE * SIDE; pixel++)
            require(difference(image.pixels.at[pixel], expected.pixels.at[pixel]) <= 3,
                    "case %u differs at pixel %u", i, pixel);
    }
    image_free(&expected);
    end();
}

TEST(later_sprites_lie_on_top) {
    Sprite sheet[] = {flag(32), flag(32)};
    sheet[1].pose.colour = 0xFF0000FF;
    const Placement placements[] = {{{100, 100}, 1}, {{110, 100}, 0}, {{120, 100}, 1}};
    begin();
    canvas_sprites(&canvas,
                   (SpriteBatch){sheet, COUNT_OF(sheet), placements, COUNT_OF(placements)});
    assert_int_equal(pixel_at(115, 128), RED);
    assert_int_equal(pixel_at(125, 128), 0xFF0000FF);
    end();
}

TEST(a_sprite_is_mirrored_turned_and_faded) {
    Sprite sprites[] = {flag(32), flag(32), flag(32)};
    sprites[0].is_mirrored = true;
    sprites[1].turn = -90;
    sprites[2].fade = 0.5F;
    begin();
    for (uint32_t i = 0; i < COUNT_OF(sprites); i++)
        canvas_sprite(&canvas, sprites[i], (aoe_point){100 + 100 * (float)i, 100});
    assert_int_equal(pixel_at(75, 125), RED);
    assert_int_equal(pixel_at(225, 75), RED);
    assert_in_range(difference(pixel_at(325, 125), blended(GROUND, RED, 0.5F)), 0, 2);
    end();
}

TEST(a_transform_moves_and_scales_sprites) {
    begin();
    canvas_sprite(&canvas, flag(16), (aoe_point){10, 10});
    canvas_transform(&canvas, 0, (Transform){4, 100, 0});
    assert_int_equal(pixel_at(203, 103), RED);
    assert_int_equal(pixel_at(204, 104), GROUND);
    end();
}

TEST(a_sprite_is_drawn_once_for_all_frames) {
    times_drawn = 0;
    for (uint32_t frame = 0; frame < 5; frame++) {
        begin();
        canvas_sprite(&canvas, flag(20), (aoe_point){50.3F * (float)frame, 100});
        rasterise(&canvas, &image);
    }
    assert_int_equal(times_drawn, 1);
    end();
}

TEST(the_cache_stays_bounded_while_sprites_change) {
    enum { LARGEST_STAMP = 16 * MAX_STAMP_RADIUS * MAX_STAMP_RADIUS * sizeof(Colour) };
    size_t most = 0;
    for (uint32_t frame = 0; frame < 400; frame++) {
        Sprite sprite = flag(MAX_STAMP_RADIUS - (float)(frame % 20));
        sprite.pose.variant = frame;
        begin();
        canvas_sprite(&canvas, sprite, (aoe_point){100, 100});
        rasterise(&canvas, &image);
        most = image.stamps.bytes > most ? image.stamps.bytes : most;
    }
    assert_in_range(most, MAX_STAMP_BYTES, MAX_STAMP_BYTES + LARGEST_STAMP);
    end();
}

TEST(an_outline_lies_outside_its_shape_whichever_way_that_winds) {
    for (int32_t side = -1; side <= 1; side += 2) {
        begin();
        const Pencil pencil = pencil_scaled(pencil_at(&canvas, (aoe_point){100, 100}, 2), side, 1);
        pencil_path(pencil_outlined(pencil, 2, RED), "M-10,-10 L10,-10 L10,10 L-10,10 L-10,-10",
                    0xFFFFFFFF);
        assert_int_equal(pixel_at(119, 100), 0xFFFFFFFF);
        assert_int_equal(pixel_at(123, 100), RED);
        assert_int_equal(pixel_at(124, 100), GROUND);
    }
    end();
}

TEST(dots_are_whole_squares_inside_the_clip) {
    const aoe_entity entities[] = {{20.5F, 20.5F, 0}, {31, 31, 0}, {49.5F, 20, 0}, {-9, 1e9F, 0}};
    const uint8_t marks[] = {0, 1, 0, 0};
    begin();
    canvas_clip(&canvas, (Rect){10, 10, 40, 40});
    canvas_crowd(&canvas, &(Crowd){entities,
                                   marks,
                                   COUNT_OF(entities),
                                   {1, 0, 0},
                                   {{.radius = 1.5F, .colour = RED}, {.radius = 1, .colour = RED}},
                                   .is_dotted = true});
    rasterise(&canvas, &image);
    uint32_t painted = 0;
    for (uint32_t pixel = 0; pixel < SIDE * SIDE; pixel++)
        painted += image.pixels.at[pixel] == RED;
    assert_int_equal(painted, 9 + 4);
    assert_int_equal(pixel_at(19, 19), RED);
    assert_int_equal(pixel_at(31, 31), RED);
    end();
}

RUN(T(dots_are_whole_squares_inside_the_clip), T(a_sprite_matches_its_shapes_in_any_clip),
    T(later_sprites_lie_on_top), T(a_sprite_is_mirrored_turned_and_faded),
    T(a_transform_moves_and_scales_sprites), T(a_sprite_is_drawn_once_for_all_frames),
    T(the_cache_stays_bounded_while_sprites_change),
    T(an_outline_lies_outside_its_shape_whichever_way_that_winds))
