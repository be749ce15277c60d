/* Keyboards, trackpads and screens other than the usual ones. */
#include "support/apps.h"

#include "app/shell/input.h"
#include "app/shell/keyboard.h"
#include "app/shell/window.h"
#include "canvas/gif_file.h"

static ActionId action_for(SDL_Scancode position, SDL_Keycode code, uint16_t modifiers,
                           const char *typed) {
    const Keystroke stroke =
        keystroke_of((SDL_Keysym){.scancode = position, .sym = code, .mod = modifiers}, typed);
    return command_for_key(stroke.key, stroke.modifiers).action;
}

TEST(signs_work_on_french_and_german_keyboards) {
    assert_int_equal(action_for(SDL_SCANCODE_6, '-', 0, "-"), ACTION_COUNT);
    assert_int_equal(action_for(SDL_SCANCODE_6, '6', 0, "-"), ACTION_COUNT);
    assert_int_equal(action_for(SDL_SCANCODE_6, '-', KMOD_LSHIFT, "6"), ACTION_DETECTOR);
    assert_int_equal(action_for(SDL_SCANCODE_6, '-', KMOD_LCTRL, ""), ACTION_TEXT_SIZE);
    assert_int_equal(action_for(SDL_SCANCODE_2, 0xE9, 0, "é"), ACTION_DETECTOR);
    assert_int_equal(action_for(SDL_SCANCODE_9, '9', KMOD_MODE, "]"), ACTION_STEP);
    assert_int_equal(action_for(SDL_SCANCODE_9, '9', KMOD_LCTRL | KMOD_RALT, "]"), ACTION_STEP);
    assert_int_equal(action_for(SDL_SCANCODE_6, '6', KMOD_LALT, "]"), ACTION_STEP);
    assert_int_equal(action_for(SDL_SCANCODE_D, 0x432, 0, "в"), ACTION_DISTRIBUTION);
    assert_int_equal(action_for(SDL_SCANCODE_RIGHTBRACKET, 0x44A, 0, "ъ"), ACTION_STEP);
    assert_int_equal(action_for(SDL_SCANCODE_LEFTBRACKET, 0xFC, 0, "ü"), ACTION_NONE);
}

TEST(small_and_sideways_turns_of_the_wheel_are_no_notch) {
    App *app = app_for("rts-early");
    for (uint32_t i = 0; i < 9; i++)
        input_handle(app, &(SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .x = 1, .preciseX = 1}},
                     "", 1);
    for (uint32_t i = 0; i < 4; i++) {
        assert_int_equal(app->window.tools.options[TOOL_BUILD].size, 2);
        input_handle(app, &(SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .preciseY = -0.25F}}, "",
                     1);
    }
    assert_int_equal(app->window.tools.options[TOOL_BUILD].size, 1);
    app_destroy(app);
}

TEST(shift_and_the_wheel_turn_the_same_way_on_a_mac) {
    App *app = app_for("dozen");
    act(app, ACTION_SET_SHAPE, CAST_CONE);
    const Cast before = settings_of(app)->cast;
    const SDL_Event up = {.wheel = {.type = SDL_MOUSEWHEEL, .preciseY = 1}};
    const SDL_Event down_on_a_mac = {.wheel = {.type = SDL_MOUSEWHEEL, .preciseX = 1}};
    SDL_SetModState(KMOD_LSHIFT);
    input_handle(app, &up, "", 1);
    assert_true(settings_of(app)->cast.shape.spread > before.shape.spread);
    input_handle(app, &down_on_a_mac, "", 1);
    SDL_SetModState(KMOD_NONE);
    assert_float_equal(settings_of(app)->cast.shape.spread, before.shape.spread, 1e-3);
    app_destroy(app);
}

TEST(a_gif_of_a_retina_window_is_scaled_down) {
    uint32_t width = 3200, height = 1800;
    fit_picture(FORMAT_GIF, &width, &height);
    assert_in_range(width * height, MAX_GIF_PIXELS * 0.99, MAX_GIF_PIXELS);
    assert_in_range(width * 900 / height, 1598, 1602);
}

TEST(the_first_window_fits_above_the_taskbar) {
    const SDL_Rect desk = {1920, 0, 1536, 824};
    const SDL_Rect place = first_window(desk, 0, 0);
    assert_true(place.x >= desk.x);
    assert_true(place.x + place.w <= desk.x + desk.w);
    assert_true(place.y >= 32);
    assert_true(place.y + place.h <= desk.h);
    assert_true(place.h > 700);
}

TEST(a_close_just_after_a_failed_save_shows_the_failure) {
    enter_folder();
    App *app = app_for("dozen");
    backups_use_folder(&app->disk.backups, "./");
    Window window;
    assert_true(window_open(&window, app, 0, 320, 200, &(Error){0}));
    disk_save(&app->disk, &app->editor, "no-such-folder/dozen.json");
    window_handle(&window, &(SDL_Event){.window = {.type = SDL_WINDOWEVENT,
                                                   .windowID = SDL_GetWindowID(window.main.handle),
                                                   .event = SDL_WINDOWEVENT_CLOSE}});
    window_handle(&window, &(SDL_Event){.type = SDL_QUIT});
    assert_false(app->window.wants_quit);
    assert_contains(app->window.notice.message.words.text, "Not saved");
    app_destroy(app);
    window_close(&window);
    leave_folder();
}

RUN(T(signs_work_on_french_and_german_keyboards), T(shift_and_the_wheel_turn_the_same_way_on_a_mac),
    T(a_close_just_after_a_failed_save_shows_the_failure),
    T(small_and_sideways_turns_of_the_wheel_are_no_notch),
    T(a_gif_of_a_retina_window_is_scaled_down), T(the_first_window_fits_above_the_taskbar))
