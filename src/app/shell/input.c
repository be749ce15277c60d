#include "app/shell/input.h"

#include "app/actions/pointer_input.h"
#include "app/shell/dispatch.h"
#include "app/shell/focus_keys.h"
#include "app/shell/given_files.h"
#include "app/shell/steering.h"
#include "app/shell/text_input.h"

#define RESIZE_SECONDS                                                                             \
    0.3 /* in a talk, the pointer's jump as the window changes is not the speaker's doing */

/* In the overview of the slides, a number and Enter go to that slide. */
static Command command_in_overview(const App *app, Keystroke stroke) {
    const uint32_t number = app->window.top.number;
    if (open_overlay(&app->window) != OVERLAY_SLIDES || stroke.modifiers & WITH_CTRL)
        return do_nothing();
    if (stroke.key >= '0' && stroke.key <= '9')
        return do_action(ACTION_SLIDE_NUMBER, stroke.key - '0');
    if (stroke.key == KEY_BACKSPACE)
        return do_action(ACTION_SLIDE_NUMBER, -1);
    if (stroke.key != KEY_ENTER || (number == 0 && is_focus_target(app->window.top.focus)))
        return do_nothing();
    const bool exists = number > 0 && number <= app->editor.document.slide_count;
    return exists ? do_action(ACTION_SLIDE, number) : do_action(ACTION_SLIDE_NUMBER, -1);
}

/* Whether the screen has taken the key. */
static bool screen_press_key(App *app, Keystroke stroke, bool is_repeat) {
    const ScreenType *screen = screen_on_show(&app->slide);
    Command command = do_nothing();
    if (!screen->press_key || focus_has_keys(&app->window) || app->window.appearance.is_blank ||
        !screen->press_key(&app->slide, stroke.key, stroke.modifiers, is_repeat, &command))
        return false;
    run_command(app, command);
    return true;
}

static void press_key(App *app, const SDL_KeyboardEvent *event, const char *typed) {
    const Keystroke stroke = keystroke_of(event->keysym, typed);
    const Command in_overview = command_in_overview(app, stroke);
    if (in_overview.action != ACTION_NONE)
        run_command(app, in_overview);
    else if (!focus_press_key(app, stroke) && !screen_press_key(app, stroke, event->repeat) &&
             !steering_press(app, stroke.key))
        run_command(
            app, key_press(&app->window.appearance, stroke.key, stroke.modifiers, event->repeat));
}

static void move_pointer(App *app, int32_t x, int32_t y, float density) {
    const float scale = pointed_layout(&app->window)->scale;
    const float to_units = scale > 0 ? density / scale : 1;
    const aoe_point to = {(float)x * to_units, (float)y * to_units};
    run_command(app, pointer_move(&app->window, to));
}

static double notches_of(const SDL_MouseWheelEvent *event, Modifiers modifiers) {
    if (event->preciseY != 0)
        return event->preciseY;
    if (event->y != 0)
        return event->y;
    /* With Shift down, macOS reports the wheel as sideways: up becomes left. */
    return modifiers & WITH_SHIFT ? -event->preciseX : 0;
}

static void notice_window(App *app, uint8_t change) {
    if (change == SDL_WINDOWEVENT_SIZE_CHANGED && app->editor.live.slide > 0)
        pointer_ignore_moves(&app->window, RESIZE_SECONDS);
    if (change == SDL_WINDOWEVENT_LEAVE)
        run_command(app, pointer_leave(&app->window));
    if (change == SDL_WINDOWEVENT_FOCUS_LOST) {
        app->held_arrows = 0;
        run_command(app, pointer_release(&app->window));
    }
}

void input_handle(App *app, const SDL_Event *event, const char *typed, float density) {
    const Modifiers modifiers = modifiers_of(SDL_GetModState());
    if (text_input_handle(app, event))
        return;
    switch (event->type) {
    case SDL_QUIT:
        run_command(app, do_action(ACTION_QUIT, 0));
        break;
    case SDL_KEYDOWN:
        press_key(app, &event->key, typed);
        break;
    case SDL_KEYUP:
        steering_release(app, keystroke_of((SDL_Keysym){.sym = event->key.keysym.sym}, "").key);
        break;
    case SDL_MOUSEMOTION:
        move_pointer(app, event->motion.x, event->motion.y, density);
        break;
    case SDL_MOUSEBUTTONDOWN:
        modal_close(&app->window.open, MODAL_FOCUS);
        move_pointer(app, event->button.x, event->button.y, density);

        run_command(app, pointer_press(&app->window, event->button.button == SDL_BUTTON_LEFT,
                                       event->button.clicks, modifiers));
        break;
    case SDL_MOUSEBUTTONUP:
        run_command(app, pointer_release(&app->window));
        break;
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP:
        touch_handle(app, &event->tfinger);
        break;
    case SDL_MOUSEWHEEL:
        run_command(app, pointer_wheel(&app->window,
                                       clamped(notches_of(&event->wheel, modifiers), -10, 10),
                                       modifiers));
        break;
    case SDL_DROPFILE:
        give_file(app, event->drop.file, PICTURE_IN_TEXT);
        SDL_free(event->drop.file);
        break;
    case SDL_DROPTEXT:
        SDL_free(event->drop.file);
        break;
    case SDL_WINDOWEVENT:
        notice_window(app, event->window.event);
        break;
    default:
        break;
    }
}
