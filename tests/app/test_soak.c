/* 100,000 random inputs through the window's own event handling. AOE_SEEDS picks another seed. */
#include "support/apps.h"

#include "app/shell/window.h"

#include <ctype.h>

enum { INPUTS = 100000, MAX_COUNT = 1200 };

static Random dice;
static Window window;

static int roll(int sides) {
    return (int)random_below(&dice, (uint32_t)sides);
}

static void press_key(void) {
    const Binding binding = action_of(roll(ACTIONS))->bindings[roll(2) ? 0 : roll(MAX_BINDINGS)];
    SDL_Event event = {.key = {.type = SDL_KEYDOWN, .repeat = roll(20) == 0}};
    static const SDL_Keycode named[] = {
        SDLK_RETURN, SDLK_ESCAPE, SDLK_TAB,  SDLK_PAGEUP,    SDLK_PAGEDOWN, SDLK_LEFT,
        SDLK_RIGHT,  SDLK_UP,     SDLK_DOWN, SDLK_HOME,      SDLK_END,      SDLK_F1,
        SDLK_F2,     SDLK_F5,     SDLK_F11,  SDLK_BACKSPACE, SDLK_DELETE};
    const SDL_Keycode code =
        binding.key < KEY_ENTER ? (SDL_Keycode)binding.key : named[binding.key - KEY_ENTER];
    event.key.keysym.sym = roll(30) ? code : roll(0x500);
    event.key.keysym.scancode = roll(30) ? SDL_SCANCODE_UNKNOWN : roll(SDL_NUM_SCANCODES);
    event.key.keysym.mod = (binding.modifiers & WITH_SHIFT ? KMOD_LSHIFT : 0) |
                           (binding.modifiers & WITH_CTRL ? KMOD_LCTRL : 0);
    if (roll(12) == 0) { /* a detector's key is in no action's row */
        const char key = detector_info(roll((int)detector_count_2d()))->key;
        event.key.keysym.sym = tolower(key);
        event.key.keysym.mod = isupper(key) ? KMOD_LSHIFT : 0;
    }
    window_handle(&window, &event);
    if (roll(3) == 0) {
        static const char *const texts[] = {"é",    "$x^", "**", "{hits}", "- ",
                                            "\xFF", "W W", "$",  "![](a)"};
        SDL_Event typed = {.text.type = roll(30) ? SDL_TEXTINPUT : SDL_TEXTEDITING};
        (void)snprintf(typed.text.text, sizeof typed.text.text, "%s", texts[roll(COUNT_OF(texts))]);
        window_handle(&window, &typed);
    }
}

static void use_mouse(void) {
    const Layout *layout = &window.app->window.layout;
    int x = roll((int)layout->width + 40) - 20, y = roll((int)layout->height + 40) - 20;
    if (layout->hotspots.count > 0 && roll(4) == 0) {
        const Rect area = layout->hotspots.at[roll((int)layout->hotspots.count)].area;
        x = (int)((area.x + area.w * (float)random_between(&dice, 0, 0.7)) * layout->scale);
        y = (int)((area.y + area.h / 2) * layout->scale);
    }
    const int kind = roll(8);
    SDL_SetModState(roll(2) ? KMOD_NONE : roll(2) ? KMOD_LCTRL : KMOD_LSHIFT);
    if (kind < 3)
        window_handle(&window, &(SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = x, .y = y}});
    else if (kind == 3)
        window_handle(&window, &(SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = roll(21) - 10}});
    else
        window_handle(
            &window,
            &(SDL_Event){.button = {.type = kind < 6 ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                    .button = roll(5) ? SDL_BUTTON_LEFT : SDL_BUTTON_RIGHT,
                                    .x = x,
                                    .y = y}});
}

static void drop_file(void) {
    static const char *const files[] = {
        "x,y,r\n1,2,3\n-9e6,9e6,1e7\n",
        "5,5\n5,5\n5,5\n",
        "x,y\n",
        "0,0\n0.002,1e-30\n",
        "x,y\n1,oops\n",
        "\xFF\xFE\x01",
        "x,y,z\n1,2,3\n1,2,-9e6\n",
        "<map orientation='isometric' tilewidth='8' tileheight='4'><objectgroup "
        "name='wall'><object width='9' height='9'/></objectgroup></map>",
        "{\"format\":2,\"slides\":[{\"layout\":\"title\",\"body\":\"$$a^2$$\"},{\"arrows\":[[1,2,"
        "300,400,\"a\"]],\"reveal\":true,\"body\":\"- a\\n- b\"}]}",
        "{\"format\": 9}",
        "{\"format\": 1,",
        "{\"format\":1,\"world\":[0.001,1e7],\"compare\":[],\"casts\":[\"cone:0,0,0,0,0\",\"line:-"
        "1e7,0,1e7,1,1e7\"],\"slides\":[{},{\"mode\":\"rts\"}]}",
    };
    static const char *const scenes[] = {"lecture",     "lecture-2",   "dungeon",
                                         "space",       "tour",        "exercises",
                                         "exercises-2", "worst-rtree", "worst-zorder"};
    const int which = roll(COUNT_OF(files) + 14);
    FILE *stream = fopen("dropped", "wb");
    require(stream && fputs(files[which % COUNT_OF(files)], stream) >= 0 && fclose(stream) == 0,
            "cannot write");
    const char *path = which < (int)COUNT_OF(files) ? "dropped"
                       : roll(4)                    ? scenes[roll(COUNT_OF(scenes))]
                       : roll(2)                    ? "."
                                                    : "missing.csv";
    SDL_Event event = {.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(path)}};
    /* NOLINTNEXTLINE(clang-analyzer-unix.Malloc): the window frees a dropped file's name */
    assert_int_equal(SDL_PushEvent(&event), 1);
    while (SDL_PollEvent(&event))
        window_handle(&window, &event);
}

static void disturb_window(void) {
    const int side = roll(4) ? 500 : 3;
    if (roll(3))
        SDL_SetWindowSize(window.main.handle, 1 + roll(side), 1 + roll(side));
    else
        window_handle(&window, &(SDL_Event){.type = roll(2) ? SDL_RENDER_DEVICE_RESET
                                                            : SDL_RENDER_TARGETS_RESET});
    for (SDL_Event event; SDL_PollEvent(&event);)
        window_handle(&window, &event);
}

/* An action says what it has changed. This finds out by comparing, and requires the same. */
static void give_checked_input(uint32_t number, void (*give)(void)) {
    static Settings before;
    const Editor *editor = &window.app->editor;
    const LiveScene *live = &editor->live;
    const uint32_t showing = live->showing;
    const uint32_t version = editor->document.version;
    const uint64_t hand_edits = live->setup.world.revision >> 32;
    const bool was_presenting = live->is_presenting;
    const bool lacked_entities = setup_lacks_entities(&live->setup); /* a job may bring them */
    before = live->setup.settings;
    give();
    if (live->showing != showing || live->is_presenting != was_presenting || live->is_played_with ||
        editor->document.version != version)
        return;
    if (!live_is_slide_in_edit(live) || live->hover.is_on) { /* aiming is no edit here */
        before.cast = live->setup.settings.cast;
        before.target = live->setup.settings.target;
    }
    require(settings_equal(&before, &live->setup.settings),
            "input %u: action %u keeps a change of settings to itself", number,
            window.app->window.gesture.action);
    require(lacked_entities || live->setup.world.revision >> 32 == hand_edits,
            "input %u: action %u keeps a change of the world to itself", number,
            window.app->window.gesture.action);
}

TEST(nothing_crashes_leaks_or_disagrees) {
    enter_folder();
    const char *seed = getenv("AOE_SEEDS");
    dice = random_stream(seed ? (uint32_t)strtoul(seed, NULL, 10) : 1, FOR_PLACES, 0);
    App *app = app_in_mode("one-cell", JOBS_ON_THREADS);
    backups_use_folder(&app->disk.backups, "./");
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    Error error;
    require(window_open(&window, app, 0, 400, 300, &error), "%s", error.text);
    uint32_t compared = 0;
    uint32_t in_editor = 0, among_walls = 0, in_3d = 0, in_task = 0, over_art = 0, typing = 0;
    uint32_t diagrams = 0; /* a bit for each detector */
    for (uint32_t input = 0; input < INPUTS; input++) {
        const int kind = roll(400);
        if (kind < 4)
            (kind == 0 ? drop_file : disturb_window)();
        else
            give_checked_input(input, kind < 140 ? press_key : use_mouse);
        /* Large worlds and fullscreen would make the run slow, not thorough. */
        if (setup_count(app_setup(app)) > MAX_COUNT)
            run_command(app,
                        do_set(settings_of(app)->mode == MODE_RTS ? FIELD_WORKERS : FIELD_COUNT,
                               roll(300)));
        app->window.appearance.is_fullscreen &= roll(40) == 0;
        app->window.appearance.is_blank &= roll(2);
        /* The dialog could wander out of the test's folder, and write there. */
        if (has_file_dialog(&app->window))
            run_command(app, do_action(ACTION_CLOSE, 0));
        if (roll(25))
            continue;
        window_frame(&window, roll(50) ? 0.02 : 5);
        in_editor += live_is_slide_in_edit(&app->editor.live);
        among_walls += tests_sight(app_setup(app));
        in_3d += settings_of(app)->mode == MODE_3D;
        in_task += exercise_of(&app->slide)->task != NULL;
        over_art += has_backdrop(settings_of(app));
        typing += typed_subject(&app->window) != 0;
        diagrams |= (uint32_t)has_diagram(settings_of(app)) << settings_of(app)->detector;
        for (uint32_t d = 0; d < detector_count(); d++) {
            const QueryRecord *record = record_of(app, d);
            require(!app->slide.live_timing.answers[d].disagrees && !(record && record->disagrees),
                    "input %u: %s disagrees", input, detector_name(d));
            compared += record != NULL;
        }
    }
    assert_true(compared > 1000);
    assert_true(in_editor > 20);
    assert_true(among_walls > 20);
    assert_true(in_3d > 20);
    require(in_task > 20 && over_art > 5 && typing > 20, "%u in a task, %u over art, %u typing",
            in_task, over_art, typing);
    require((diagrams & detector_set(false)) == detector_set(false), "diagrams %x", diagrams);
    (void)app_close(app, &error);
    window_close(&window);
    app_destroy(app);
    leave_folder();
}

RUN(T(nothing_crashes_leaks_or_disagrees))
