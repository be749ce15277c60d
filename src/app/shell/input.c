#include "app/shell/input.h"

#include "app/actions/action_table.h"
#include "app/actions/camera.h"
#include "app/actions/tool_actions.h"
#include "app/document/disk.h"

enum { SCROLL_STEP = 48, PARKED_TRAVEL = 5 };

static Modifiers modifiers_of(uint32_t state) {
    return (state & KMOD_SHIFT ? WITH_SHIFT : WITH_NOTHING) |
           (state & (KMOD_CTRL | KMOD_GUI) ? WITH_CTRL : WITH_NOTHING);
}

/* Digits go by position, and so do letters where the layout has no Latin letter. */
static SDL_Keycode key_of(SDL_Keysym key) {
    const int32_t position = (int32_t)key.scancode;
    if (position >= SDL_SCANCODE_1 && position <= SDL_SCANCODE_9)
        return '1' + position - SDL_SCANCODE_1;
    if (position >= SDL_SCANCODE_KP_1 && position <= SDL_SCANCODE_KP_9)
        return '1' + position - SDL_SCANCODE_KP_1;
    if (position == SDL_SCANCODE_0)
        return '0';
    const bool is_latin = key.sym > 0 && (key.sym < 0x80 || (key.sym & SDLK_SCANCODE_MASK));
    if (!is_latin && position >= SDL_SCANCODE_A && position <= SDL_SCANCODE_Z)
        return 'a' + position - SDL_SCANCODE_A;
    return key.sym;
}

static void press_key(App *app, const SDL_KeyboardEvent *event) {
    if (event->keysym.mod & KMOD_LALT)
        return;
    const Command command = command_for_key(key_of(event->keysym), modifiers_of(event->keysym.mod));
    if (command.action == ACTION_NONE || (event->repeat && !action_of(command.action)->repeats))
        return;
    const Modifiers modifiers = modifiers_of(event->keysym.mod);
    app->last_key =
        label("%s%s%s", modifiers & WITH_CTRL ? "Ctrl+" : "",
              modifiers & WITH_SHIFT ? "Shift+" : "", SDL_GetKeyName(key_of(event->keysym)));
    app->last_key_until = app->look.shows_keys ? app->now + 1.5 : 0;
    /* On a blank screen a key only brings the picture back, so that no slide passes unseen. */
    run_command(app, app->is_blank && command.action != ACTION_QUIT ? do_action(ACTION_BLANK, 0)
                                                                    : command);
}

static void drag_slider(App *app) {
    const Hotspot *slider = &app->pointer.slider;
    Command command = slider->command;
    command.value = range_value(slider->range, (app->pointer.at.x - slider->track.x) /
                                                   greater(slider->track.w, 1));
    run_command(app, command);
}

static const Viewport *world_under_pointer(const App *app) {
    return hotspot_at(&app->layout, app->pointer.at) ? NULL
                                                     : viewport_at(&app->layout, app->pointer.at);
}

static void move_pointer(App *app, int32_t x, int32_t y, float density) {
    Pointer *pointer = &app->pointer;
    const float to_units = app->layout.scale > 0 ? density / app->layout.scale : 1;
    const aoe_point before = pointer->at;
    pointer->at = (aoe_point){(float)x * to_units, (float)y * to_units};
    pointer->is_inside = true;
    /* In a talk, the jump as the window appears or changes size is not the speaker's doing. */
    if (app->slide == 0 || app->now - pointer->resized_at > 0.3)
        pointer->travel += (float)length_of(minus(vector_of(pointer->at), vector_of(before)));
    pointer->is_parked &= pointer->travel < PARKED_TRAVEL;
    const Viewport *viewport = world_under_pointer(app);
    if (pointer->drag == DRAG_NONE && viewport)
        pointer->viewport = *viewport;
    if (pointer->drag == DRAG_SLIDER)
        drag_slider(app);
    else if (pointer->drag == DRAG_PAN)
        camera_pan(&app->setup, pointer->viewport.area,
                   minus(vector_of(pointer->at), vector_of(before)));
    else if (pointer->drag == DRAG_MINIMAP)
        camera_look_at(&app->setup, vector_of(viewport_to_world(&pointer->viewport, pointer->at)));
    else if ((viewport && !pointer->is_parked) || pointer->drag != DRAG_NONE)
        tool_move(app);
}

static void press_button(App *app, uint8_t button) {
    Pointer *pointer = &app->pointer;
    const Hotspot *hotspot = hotspot_at(&app->layout, pointer->at);
    if (pointer->drag != DRAG_NONE)
        return;
    if (button != SDL_BUTTON_LEFT) {
        if (world_under_pointer(app))
            pointer->drag = DRAG_PAN;
    } else if (hotspot && hotspot->range.max > hotspot->range.min) {
        pointer->drag = DRAG_SLIDER;
        pointer->slider = *hotspot;
        drag_slider(app);
    } else if (hotspot) {
        run_command(app, hotspot->command);
    } else if (rect_contains(app->layout.minimap.area, pointer->at)) {
        pointer->drag = DRAG_MINIMAP;
        pointer->viewport = app->layout.minimap;
        camera_look_at(&app->setup, vector_of(viewport_to_world(&pointer->viewport, pointer->at)));
    } else if (world_under_pointer(app)) {
        pointer->is_parked = false;
        run_command(app, tool_press(app));
    }
}

static void release_button(App *app) {
    app->pointer.drag = DRAG_NONE;
}

static void turn_wheel(App *app, const SDL_MouseWheelEvent *event) {
    const Modifiers modifiers = modifiers_of(SDL_GetModState());
    /* With Shift down, macOS reports the wheel as sideways. */
    const double turn = clamped(event->preciseY != 0     ? event->preciseY
                                : event->y != 0          ? (float)event->y
                                : modifiers & WITH_SHIFT ? event->preciseX
                                                         : 0,
                                -10, 10);
    if (rect_contains(app->layout.scroller, app->pointer.at) && app->layout.max_scroll > 0)
        app->scroll = (float)clamped(app->scroll - turn * SCROLL_STEP, 0, app->layout.max_scroll);
    else if (app->overlay == OVERLAY_NONE)
        run_command(app, do_action(modifiers & WITH_CTRL    ? ACTION_ZOOM
                                   : modifiers & WITH_SHIFT ? ACTION_ROTATE_CAST
                                                            : ACTION_RESIZE_CAST,
                                   turn));
}

void input_handle(App *app, const SDL_Event *event, float density) {
    switch (event->type) {
    case SDL_QUIT:
        run_command(app, do_action(ACTION_QUIT, 0));
        break;
    case SDL_KEYDOWN:
        press_key(app, &event->key);
        break;
    case SDL_MOUSEMOTION:
        move_pointer(app, event->motion.x, event->motion.y, density);
        break;
    case SDL_MOUSEBUTTONDOWN:
        move_pointer(app, event->button.x, event->button.y, density);
        press_button(app, event->button.button);
        break;
    case SDL_DROPFILE:
        (void)document_open(app, event->drop.file);
        SDL_free(event->drop.file);
        break;
    case SDL_DROPTEXT:
        SDL_free(event->drop.file);
        break;
    case SDL_MOUSEBUTTONUP:
        release_button(app);
        break;
    case SDL_MOUSEWHEEL:
        turn_wheel(app, &event->wheel);
        break;
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_SIZE_CHANGED && app->slide > 0)
            app->pointer.resized_at = app->now;
        if (event->window.event == SDL_WINDOWEVENT_LEAVE)
            app->pointer.is_inside = false;
        if (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST)
            release_button(app);
        break;
    default:
        break;
    }
}
