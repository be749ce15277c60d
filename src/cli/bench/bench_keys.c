/* aoe bench keys: how soon the window answers, in scenes at the documented limits and on every
 * bundled slide. */
#include "cli/bench/key_times.h"

enum { KEYS = 8, US_BETWEEN_KEYS = 140000 };

enum { TARGET_MS = 50 }; /* for a key on a bundled slide */

#define MILLIONS "\"generator\":{\"count\":5000000}"
#define GIANTS "\"generator\":{\"count\":100000,\"sizes\":\"equal\",\"radius\":"

typedef struct {
    const char *name;
    const char *fields; /* of a slide */
    bool has_star;      /* its cast is a polygon with the most corners */
} HeavyScene;

static const HeavyScene scenes[] = {
    {"polygon barrage", "\"generator\":{\"count\":20000},\"barrage\":1000", true},
    {"polygon, 5M", MILLIONS ",\"detector\":\"brute\"", true},
    {"long chain", MILLIONS ",\"detector\":\"brute\",\"casts\":[\"chain:600,400,50,2000\"]", false},
    {"wide chain", "\"generator\":{\"count\":5000},\"casts\":[\"chain:600,400,900,5000\"]", false},
    {"large boxes", GIANTS "200},\"detector\":\"bvh\"", false},
    {"giant boxes", GIANTS "1000000},\"detector\":\"bvh\"", false},
    {"pairs of giants",
     "\"generator\":{\"count\":5000,\"sizes\":\"equal\",\"radius\":900},\"mode\":\"pairs\"", false},
    {"flock, 5M", MILLIONS ",\"motion\":\"flock\",\"detector\":\"compressed\"", false},
    {"wander, 5M", MILLIONS ",\"motion\":\"wander\",\"detector\":\"packed\"", false},
    {"four panes, 5M",
     MILLIONS ",\"view\":\"compare\",\"compare\":[\"brute\",\"hash\",\"bvh\",\"packed\"]", false},
    {"zoomed clusters, 5M",
     "\"generator\":{\"count\":5000000,\"distribution\":\"ring\"},\"camera\":{\"y\":280,\"zoom\":"
     "14},\"detector\":\"brute\"",
     false},
    {"steps, 5M",
     MILLIONS ",\"view\":\"steps\",\"detector\":\"grid\",\"casts\":[\"circle:600,400,60\"]", false},
    {"charts, 5M", MILLIONS ",\"view\":\"charts\"", false},
    {"3D, 5M", MILLIONS ",\"mode\":\"3d\"", false},
    {"horde, brute, 100,000",
     "\"mode\":\"horde\",\"generator\":{\"count\":100000},\"detector\":\"brute\"", false},
    {"largest town",
     "\"mode\":\"rts\",\"rts\":{\"tiles\":256,\"workers\":2000,\"buildings\":1000},\"detector\":"
     "\"brute\"",
     false},
};

static bool make_talk(const HeavyScene *heavy, Scene *scene, Error *error) {
    const Label text =
        label("{\"format\":1,\"slides\":[{%s},{\"motion\":\"wander\"}]}", heavy->fields);
    *scene = (Scene){.setup = setup_default()};
    const bool is_read = scene_read(text.text, "", scene, &(Warnings){0}, error);
    if (!is_read || !heavy->has_star)
        return is_read;
    Cast *cast = &scene->slides.at[0].settings.cast;
    *cast = (Cast){.kind = CAST_POLYGON, .shape = aoe_polygon(NULL, AOE_MAX_CORNERS)};
    for (uint32_t i = 0; i < AOE_MAX_CORNERS; i++) {
        const Vector spoke = times(direction_of(360.0 * i / AOE_MAX_CORNERS), i % 2 ? 9000 : 300);
        cast->corners[i] = point_of(plus((Vector){600, 400}, spoke));
    }
    return true;
}

/* Returns the longest frame, which is the longest that a key can wait to be read. */
static double run_for(Offscreen *offscreen, double microseconds) {
    double longest = 0;
    for (const double end = clock_us() + microseconds; clock_us() < end;)
        longest = greater(longest, offscreen_frame(offscreen, do_nothing()));
    return longest;
}

static bool shows_marks(const App *app) {
    const QueryResult *result = slide_result(&app->slide);
    return found_by(result, result->setup->settings.detector) != NULL;
}

static KeyTimes time_heavy_keys(const Scene *scene, JobMode mode) {
    const SceneFile no_file = {0};
    Offscreen offscreen = {.app = app_create(scene, &no_file, mode)};
    offscreen.app->window.is_live = true;
    (void)offscreen_frame(&offscreen, do_nothing()); /* the first also fills the cache of glyphs */
    double frame_us = 0;
    while (setup_lacks_entities(app_setup(offscreen.app))) /* the keys are to meet the heavy work */
        frame_us = greater(frame_us, offscreen_frame(&offscreen, do_nothing()));
    double key_us = 0;
    for (uint32_t i = 0; i < KEYS; i++) {
        frame_us = greater(frame_us, run_for(&offscreen, US_BETWEEN_KEYS));
        const double waited_us = offscreen.last_frame_us;
        key_us =
            greater(key_us, waited_us + offscreen_frame(&offscreen, do_action(ACTION_THEME, 0)));
    }
    double page_us = offscreen.last_frame_us;
    page_us += offscreen_frame(&offscreen, do_action(ACTION_SLIDE, 2));
    while (!shows_marks(offscreen.app))
        page_us += offscreen_frame(&offscreen, do_nothing());
    (void)offscreen_frame(&offscreen, do_action(ACTION_SLIDE, 1));
    (void)run_for(&offscreen, 3 * US_BETWEEN_KEYS);
    return (KeyTimes){frame_us, key_us, page_us, time_quitting(&offscreen), 1, "T"};
}

static json_t *row_of(const char *scene, KeyTimes times) {
    return json_pack("{ss sf sf sf sf sI ss}", "scene", scene, "longest_frame_ms",
                     times.frame_us / 1000, "key_ms", times.key_us / 1000, "next_slide_ms",
                     times.next_slide_us / 1000, "quit_ms", times.quit_us / 1000, "slide",
                     (json_int_t)times.slide, "key", times.key);
}

static bool bench_heavy_scenes(Bench *bench, JobMode mode, Error *error) {
    for (const HeavyScene *heavy = scenes; heavy < scenes + COUNT_OF(scenes); heavy++) {
        Scene scene;
        report_progress(label("%s...", heavy->name).text);
        if (!make_talk(heavy, &scene, error))
            return false;
        report_add(&bench->report, row_of(heavy->name, time_heavy_keys(&scene, mode)));
        scene_free(&scene);
    }
    return true;
}

static bool bench_bundled_talks(Bench *bench, JobMode mode, Error *error) {
    KeyTimes slowest = {0};
    const char *slowest_talk = "";
    for (uint32_t position = 0; bundled_name(position); position++) {
        Scene scene;
        if (!scene_load_bundled(position, &scene, &(Warnings){0}, error))
            return false;
        if (scene.slides.count > 0) {
            report_progress(label("%s...", bundled_name(position)).text);
            const KeyTimes times = time_talk_keys(&scene, mode);
            report_add(&bench->report, row_of(bundled_name(position), times));
            if (times.key_us > slowest.key_us) {
                slowest = times;
                slowest_talk = bundled_name(position);
            }
        }
        scene_free(&scene);
    }
    bench_remark(bench, label("The slowest key of a bundled talk is %s on slide %u of %s, with %s "
                              "ms. The target is %d ms.",
                              slowest.key, slowest.slide, slowest_talk,
                              three_digits(slowest.key_us / 1000).text, TARGET_MS)
                            .text);
    return true;
}

bool bench_keys(Bench *bench, Error *error) {
    const JobMode mode = bench->arguments->has_no_threads ? JOBS_IN_SLICES : JOBS_ON_THREADS;
    return bench_heavy_scenes(bench, mode, error) && bench_bundled_talks(bench, mode, error);
}
