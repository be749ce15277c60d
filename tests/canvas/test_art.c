/* A map's art, against what tmxrasterizer --no-smoothing (Tiled 1.8.2) made of the same map. */
#include "support/check.h"

#include "canvas/art_pixels.h"
#include "canvas/raster.h"
#include "scene/scene.h"

static Scene scene;

static const StoredImage *art_in(const char *path) {
    Error error;
    require(scene_load(path, &(ReadOptions){0}, &scene, &(Warnings){0}, &error), "%s", error.text);
    const StoredImage *image = stored_image(scene.setup.settings.backdrop);
    require(image && is_art(image), "%s has no art", path);
    scene_free(&scene);
    return image;
}

static bool are_alike(uint32_t a, uint32_t b) {
    for (uint32_t shift = 0; shift < 32; shift += 8)
        if (abs((int)(a >> shift & 0xFF) - (int)(b >> shift & 0xFF)) > 4)
            return false;
    return true;
}

TEST(every_pixel_is_as_tiled_draws_it) {
    static const char *const names[] = {"orthogonal", "isometric"};
    for (uint32_t i = 0; i < COUNT_OF(names); i++) {
        const StoredImage *art = art_in(label(TESTS_FOLDER "/canvas/art/%s.tmx", names[i]).text);
        const StoredImage *file = store_image_file(
            label(TESTS_FOLDER "/canvas/art/%s.png", names[i]).text, IMAGE_FOR_TILES, &(Error){0});
        require(file, "no picture");
        const Bitmap *wanted = bitmap_of_image(file);
        const uint32_t count = wanted->width * wanted->height;
        Bitmap got = {wanted->width, wanted->height, allocate(count, sizeof(uint32_t)), NULL};
        draw_art_into(&got, &art->art, (Vector){0, 0}, 1);
        for (uint32_t at = 0; at < count; at++)
            require(are_alike(got.pixels[at], wanted->pixels[at]), "%s at %u, %u: %08x for %08x",
                    names[i], at % got.width, at / got.width, got.pixels[at], wanted->pixels[at]);
        free(got.pixels);
    }
}

TEST(the_pages_join_without_a_seam_at_any_scale) {
    const StoredImage *art = art_in(TESTS_FOLDER "/../scenes/dungeon.tmx");
    Canvas canvas = {0};
    Image image = {0};
    for (uint32_t turn = 0; turn < 40; turn++) {
        const float scale = 0.3F * powf(1.13F, (float)turn);
        canvas_begin(&canvas, 300, 200, 1, 0xFFFF00FF);
        canvas_image(&canvas,
                     (Rect){310 - 1088 * scale, 210 - 736 * scale, 1088 * scale, 736 * scale}, art,
                     1);
        rasterise(&canvas, &image);
        for (uint32_t at = 0; at < 300 * 200; at++)
            require((image.pixels.at[at] & 0xFF00) > 0x800, "a gap at scale %g", scale);
    }
    image_free(&image);
    canvas_free(&canvas);
}

RUN(T(every_pixel_is_as_tiled_draws_it), T(the_pages_join_without_a_seam_at_any_scale))
