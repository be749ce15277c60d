/* Anti-aliased shapes cover their true area. */
#include "support/check.h"

#include "canvas/raster.h"
#include "core/box.h"

#define WHITE 0xFFFFFFFF

static Canvas canvas;

static void assert_area(double expected) {
    Image image = {0};
    rasterise(&canvas, &image);
    double area = 0;
    for (uint32_t i = 0; i < image.width * image.height; i++)
        area += (image.pixels.at[i] & 0xFF) / 255.0;
    image_free(&image);
    require(fabs(area - expected) <= expected * 0.006, "area %g, not %g", area, expected);
    canvas_begin(&canvas, 200, 200, 1, 0xFF000000);
}

TEST(shapes_cover_their_area) {
    canvas_begin(&canvas, 200, 200, 1, 0xFF000000);
    canvas_ring(&canvas, (aoe_point){100.3F, 99.6F}, 0, 40, WHITE);
    assert_area(PI * 1600);
    canvas_ring(&canvas, (aoe_point){100.3F, 99.6F}, 38, 40, WHITE);
    assert_area(PI * (1600 - 1444));
    canvas_rect(&canvas, (Rect){10.25F, 10.5F, 100, 50}, 10, WHITE);
    assert_area(5000 - 400 + PI * 100);
    canvas_outline(&canvas, (Rect){10, 10, 100, 50}, 0, 2, WHITE);
    assert_area(5000 - 96 * 46);
    canvas_line(&canvas, (aoe_point){20, 20}, (aoe_point){140, 180}, 4, WHITE);
    assert_area(800 + PI * 4);
    canvas_polygon(&canvas, (aoe_point[]){{10, 10}, {110, 110}, {110, 10}, {10, 110}}, 4, WHITE);
    assert_area(5000);
    canvas_clip(&canvas, (Rect){50, 50, 20, 30});
    canvas_ring(&canvas, (aoe_point){0, 0}, 0, 1e9F, WHITE);
    assert_area(600);
    assert_true(text_width(canvas.fonts, FACE_BOLD, 20, "111") ==
                text_width(canvas.fonts, FACE_BOLD, 20, "808"));
    canvas_free(&canvas);
}

/* A window of a few pixels leaves a thumbnail less than no room. */
TEST(a_bitmap_without_room_covers_nothing) {
    uint32_t pixel = WHITE;
    const Bitmap bitmap = {1, 1, &pixel, NULL};
    canvas = (Canvas){0};
    canvas_begin(&canvas, 200, 200, 1, 0xFF000000);
    canvas_bitmap(&canvas, (Rect){100, 100, -40, 30}, &bitmap);
    assert_area(0);
    canvas_free(&canvas);
}

RUN(T(shapes_cover_their_area), T(a_bitmap_without_room_covers_nothing))
