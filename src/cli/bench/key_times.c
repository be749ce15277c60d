#include "cli/bench/key_times.h"

#include "app/shell/dispatch.h"
#include "app/teach/live_figures.h"
#include "base/process.h"

/* A key that has had no answer by then is reported with this time. */
enum { TIMEOUT_US = 2000000 };

/* More presses than a bundled slide has stops and bullets. */
enum { MAX_PAGE_TURNS = 32 };

typedef struct {
    const char *name;
    Key key;
    bool follows; /* it acts on what the key before it has done, and not on the slide as stored */
} Press;

static const Press presses[] = {{"1", '1', false},
                                {"2", '2', false},
                                {"3", '3', false},
                                {"4", '4', false},
                                {"5", '5', false},
                                {"6", '6', false},
                                {"7", '7', false},
                                {"8", '8', false},
                                {"9", '9', false},
                                {"+", '+', false},
                                {"-", '-', false},
                                {"D", 'd', false},
                                {"Backspace", KEY_BACKSPACE, true},
                                {"S", 's', false},
                                {"V", 'v', false},
                                {"M", 'm', false},
                                {"<", '<', false},
                                {">", '>', false},
                                {"/", '/', false},
                                {"/", '/', true}};

static const Press page_down = {"PageDown", KEY_PAGE_DOWN, true};

static bool is_answered(const App *app) {
    const Simulation *simulation = &app->slide.simulation;
    if (!simulation_has_answered(simulation, app_setup(app)))
        return false;
    const bool shows_counts = !plan_of(&app_setup(app)->settings).times_frames;
    const uint32_t counted = shows_counts ? app->editor.live.request.counted : 0;
    for (uint32_t detector = 0; detector < detector_count(); detector++)
        if (counted >> detector & 1 &&
            !figure_value(&simulation->result, detector, FIGURE_COMPARISONS).is_final)
            return false;
    return true;
}

/* Frames follow each other at the window's pace. */
static double time_answer(Offscreen *offscreen, Command command, KeyTimes *times) {
    const double start = clock_us();
    for (;; command = do_nothing()) {
        const double frame_us = offscreen_frame(offscreen, command);
        times->frame_us = greater(times->frame_us, frame_us);
        if (is_answered(offscreen->app) || clock_us() - start > TIMEOUT_US)
            return clock_us() - start;
        for (const double next = clock_us() + TICK_SECONDS * 1e6 - frame_us; clock_us() < next;)
            sleep_a_millisecond();
    }
}

/* At worst, the key comes just as a frame begins that takes `wait_us`. */
static double time_press(Offscreen *offscreen, const Press *press, double wait_us,
                         KeyTimes *times) {
    App *app = offscreen->app;
    const uint32_t slide = app->editor.live.slide;
    const Command command = key_press(&app->window.appearance, press->key, WITH_NOTHING, false);
    const double key_us = wait_us + time_answer(offscreen, command, times);
    if (key_us > times->key_us) {
        times->key_us = key_us;
        times->slide = slide;
        times->key = press->name;
    }
    return key_us;
}

/* Shows the slide as it is stored. Nothing is rasterised, since none of this is timed. */
static void put_back(Offscreen *offscreen, uint32_t slide, bool is_revealed) {
    App *app = offscreen->app;
    editor_show(&app->editor, slide);
    app->editor.live.is_revealed = is_revealed;
    app->editor.live.body_steps = is_revealed ? UINT32_MAX : 0;
    const double start = clock_us();
    do
        app_advance(app, 0, TIMEOUT_US);
    while (!simulation_has_answered(&app->slide.simulation, app_setup(app)) &&
           clock_us() - start < TIMEOUT_US);
    app_advance(app, TICK_SECONDS, TIMEOUT_US); /* a world that moves is under way */
    app_draw(app, &offscreen->canvas, FRAME_WIDTH, FRAME_HEIGHT);
}

static void time_slide(Offscreen *offscreen, uint32_t slide, KeyTimes *times) {
    const App *app = offscreen->app;
    put_back(offscreen, slide, true);
    const double wait_us = offscreen_frame(offscreen, do_nothing());
    for (const Press *press = presses; press < presses + COUNT_OF(presses); press++) {
        if (!press->follows)
            put_back(offscreen, slide, true);
        (void)time_press(offscreen, press, wait_us, times);
    }
    put_back(offscreen, slide, false);
    const uint32_t turns = slide < app->editor.document.slide_count ? MAX_PAGE_TURNS : 1;
    for (uint32_t turn = 0; turn < turns && app->editor.live.slide == slide; turn++)
        times->next_slide_us =
            greater(times->next_slide_us, time_press(offscreen, &page_down, wait_us, times));
}

KeyTimes time_talk_keys(const Scene *talk, JobMode mode) {
    const SceneFile no_file = {0};
    Offscreen offscreen = {.app = app_create(talk, &no_file, mode)};
    offscreen.app->window.is_live = true;
    (void)offscreen_frame(&offscreen, do_nothing()); /* the first also fills the cache of glyphs */
    KeyTimes times = {0};
    for (uint32_t slide = 1; slide <= talk->slides.count; slide++)
        time_slide(&offscreen, slide, &times);
    times.quit_us = time_quitting(&offscreen);
    return times;
}

double time_quitting(Offscreen *offscreen) {
    const double start = clock_us();
    app_destroy(offscreen->app);
    const double quit_us = offscreen->last_frame_us + clock_us() - start;
    offscreen_free(offscreen);
    return quit_us;
}
