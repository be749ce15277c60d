/* aoe bench keys: how soon the window answers, in scenes at the documented limits. */
#include "cli/bench/bench.h"

#include "app/shell/dispatch.h"

enum { KEYS = 8, US_BETWEEN_KEYS = 400000 };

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

/* Returns how long the frame took. */
static double frame(Offscreen *offscreen, Command command) {
    const double start = clock_us();
    run_command(offscreen->app, command);
    app_tick(offscreen->app, greater(offscreen->last_frame_us / 1e6, TICK_SECONDS));
    offscreen_draw(offscreen);
    offscreen->last_frame_us = clock_us() - start;
    return offscreen->last_frame_us;
}

/* Returns the longest frame, which is the longest that a key can wait to be read. */
static double run_for(Offscreen *offscreen, double microseconds) {
    double longest = 0;
    for (const double end = clock_us() + microseconds; clock_us() < end;)
        longest = greater(longest, frame(offscreen, do_nothing()));
    return longest;
}

static bool shows_marks(const App *app) {
    const QueryResult *result = slide_result(&app->slide);
    return found_by(result, result->setup->settings.detector) != NULL;
}

static json_t *measure(const char *name, const Scene *scene, JobMode mode) {
    const SceneFile no_file = {0};
    Offscreen offscreen = {.app = app_create(scene, &no_file, mode)};
    offscreen.app->window.is_live = true;
    (void)frame(&offscreen, do_nothing()); /* the first also fills the cache of glyphs */
    double frame_us = 0;
    double key_us = 0;
    for (uint32_t i = 0; i < KEYS; i++) {
        frame_us = greater(frame_us, run_for(&offscreen, US_BETWEEN_KEYS));
        const double waited_us = offscreen.last_frame_us;
        key_us = greater(key_us, waited_us + frame(&offscreen, do_action(ACTION_THEME, 0)));
    }
    double page_us = offscreen.last_frame_us;
    page_us += frame(&offscreen, do_action(ACTION_SLIDE, 2));
    while (!shows_marks(offscreen.app))
        page_us += frame(&offscreen, do_nothing());
    (void)frame(&offscreen, do_action(ACTION_SLIDE, 1));
    (void)run_for(&offscreen, 3 * US_BETWEEN_KEYS);
    const double start = clock_us();
    app_destroy(offscreen.app);
    const double quit_us = offscreen.last_frame_us + clock_us() - start;
    offscreen_free(&offscreen);
    return json_pack("{ss sf sf sf sf}", "scene", name, "longest_frame_ms", frame_us / 1000,
                     "key_ms", key_us / 1000, "next_slide_ms", page_us / 1000, "quit_ms",
                     quit_us / 1000);
}

bool bench_keys(Bench *bench, Error *error) {
    const JobMode mode = bench->arguments->has_no_threads ? JOBS_IN_SLICES : JOBS_ON_THREADS;
    for (const HeavyScene *heavy = scenes; heavy < scenes + COUNT_OF(scenes); heavy++) {
        Scene scene;
        report_progress(label("%s...", heavy->name).text);
        if (!make_talk(heavy, &scene, error))
            return false;
        report_add(&bench->report, measure(heavy->name, &scene, mode));
        scene_free(&scene);
    }
    return true;
}
