/* aoe bench editing: a frame of the editor in which a letter is typed, in a short and a long talk.
 */
#include "app/shell/dispatch.h"
#include "base/image_writing.h"
#include "cli/bench/bench.h"

enum { PHOTOS = 20, PHOTO_WIDTH = 1600, PHOTO_HEIGHT = 1200 };

/* Each number gives another pattern. */
static const StoredImage *make_photo(uint32_t number, Error *error) {
    uint32_t *pixels = allocate(PHOTO_WIDTH * PHOTO_HEIGHT, sizeof *pixels);
    for (uint32_t y = 0; y < PHOTO_HEIGHT; y++)
        for (uint32_t x = 0; x < PHOTO_WIDTH; x++)
            pixels[y * PHOTO_WIDTH + x] = 0xFF000000 | x / 8 << 16 | y / 8 << 8 | number;
    const Bytes png = png_of_bitmap(&(Bitmap){PHOTO_WIDTH, PHOTO_HEIGHT, pixels, NULL});
    free(pixels);
    return store_image(png, IMAGE_FOR_SLIDE, error);
}

/* The photos are spread evenly, and the slide that is edited has one. NULL after an error. */
static App *open_editor(const Setup *setup, uint32_t slides, uint32_t photos, Error *error) {
    Scene scene = {.setup = setup_stored(setup), .edited_slide = slides / 2};
    for (uint32_t i = 0; i < slides; i++)
        LIST_PUSH(scene.slides, setup_stored(setup));
    for (uint32_t i = 1; i <= photos; i++) {
        const StoredImage *photo = make_photo(i, error);
        if (!photo) {
            scene_free(&scene);
            return NULL;
        }
        (void)snprintf(scene.slides.at[i * slides / photos - 1].settings.words.body, TEXT_ROOM,
                       "![](%s)", photo->address);
    }
    App *app = app_create(&scene, &(SceneFile){0}, JOBS_ON_THREADS);
    scene_free(&scene);
    app->window.is_live = true;
    run_command(app, do_action(ACTION_EDIT_TEXT, TYPING_TITLE));
    return app;
}

static json_t *time_typing(App *app, uint32_t photos) {
    Offscreen offscreen = {.app = app};
    Samples frames = {0};
    for (uint32_t frame = 0; frame < 2 * SAMPLE_COUNT; frame++) {
        const double start = clock_us();
        run_command(app, do_with_text(ACTION_TYPE, frame % 6 ? "i" : " "));
        app_tick(app, TICK_SECONDS);
        offscreen_draw(&offscreen);
        samples_add(&frames, (clock_us() - start) / 1000);
    }
    offscreen_free(&offscreen);
    return json_pack("{sI sI sf sf}", "slides", (json_int_t)app->editor.document.slide_count,
                     "photos", (json_int_t)photos, "frame_ms", samples_median(&frames),
                     "longest_frame_ms", samples_quantile(&frames, 1));
}

bool bench_editing(Bench *bench, Error *error) {
    static const struct {
        uint32_t slides, photos;
    } talks[] = {{5, 0}, {MAX_SLIDES, 0}, {MAX_SLIDES, PHOTOS}};
    for (uint32_t i = 0; i < COUNT_OF(talks); i++) {
        App *app = open_editor(&bench->setup, talks[i].slides, talks[i].photos, error);
        if (!app)
            return false;
        report_add(&bench->report, time_typing(app, talks[i].photos));
        app_destroy(app);
    }
    return true;
}
