#include "app/actions/pointer_input.h"

#include "app/actions/action_table.h"

enum { SCROLL_STEP = 48 };

#define REST_SECONDS 0.4
/* Seconds. In a longer tick the pointer's moves may be waiting to be read. */
#define LONGEST_TICK 0.1

/* A slider's command takes its value from where the pointer is. */
static Command held_command(const Pointer *pointer, Phase phase) {
    const Hotspot *held = &pointer->held;
    Command command = held->command;
    command.phase = phase;
    if (pointer->drag == DRAG_SLIDER)
        command.value =
            range_value(held->range, (pointer->at.x - held->track.x) / greater(held->track.w, 1));
    return command;
}

static const Viewport *world_under(const Pointer *pointer, const Layout *layout) {
    return hotspot_at(layout, pointer->at) ? NULL : viewport_at(layout, pointer->at);
}

bool pointer_rests(Pointer *pointer, double seconds) {
    pointer->resting_seconds += lesser(seconds, LONGEST_TICK);
    return pointer->resting_seconds >= REST_SECONDS;
}

Command pointer_leave(WindowState *window) {
    window->pointer.is_inside = false;
    return window->pointer.drag == DRAG_NONE ? do_action(ACTION_LEAVE, 0) : do_nothing();
}

Command pointer_move(WindowState *window, aoe_point to) {
    Pointer *pointer = &window->pointer;
    const Layout *layout = pointed_layout(window);

    pointer->before = pointer->at;
    pointer->at = to;
    pointer->is_inside = true;
    if (pointer->deaf_seconds <= 0)
        pointer->travel += (float)length_of(minus(vector_of(to), vector_of(pointer->before)));
    if (length_of(minus(vector_of(to), vector_of(pointer->resting_at))) > LEAST_TRAVEL) {
        pointer->resting_at = to;
        pointer->resting_seconds = 0;
    }
    if (pointer->drag == DRAG_SLIDER || pointer->drag == DRAG_HOTSPOT)
        return held_command(pointer, PHASE_DRAG);
    if (pointer->drag == DRAG_MINIMAP)
        return do_action(ACTION_LOOK_AT, 0);
    if (pointer->drag == DRAG_WORLD)
        return do_action(ACTION_POINT, 0);
    const Viewport *viewport = world_under(pointer, layout);
    if (!viewport)
        return do_action(ACTION_LEAVE, 0);
    pointer->viewport = *viewport;
    return pointer_has_moved(pointer) ? do_action(ACTION_POINT, 0) : do_nothing();
}

/* The menu that inserts into a text leaves that open. A form has its own buttons. */
static bool keeps_typing(const WindowState *window, Command command) {
    return typed_subject(window) == TYPING_FORM || open_menu(window) == MENU_INSERT ||
           command.action == ACTION_EDIT_TEXT || command.action == ACTION_EDIT_LABEL ||
           command.action == ACTION_EDIT_ARROW ||
           (command.action == ACTION_MENU && command.value == MENU_INSERT);
}

/* These actions open, close or type in a menu by themselves. */
static bool keeps_menu(const Hotspot *hotspot) {
    const Command command = hotspot->command;
    return hotspot->keeps_menu || command.action == ACTION_MENU ||
           (command.action == ACTION_EDIT_TEXT && command.value == TYPING_SEARCH);
}

Command pointer_press(WindowState *window, bool is_left, uint32_t clicks, Modifiers modifiers) {
    Pointer *pointer = &window->pointer;
    const Layout *layout = pointed_layout(window);
    const Hotspot *hotspot = hotspot_at(layout, pointer->at);
    pointer->clicks = clicks;
    pointer->modifiers = modifiers;
    window->gesture.number++;
    if (modal_of(&window->open, MODAL_TYPING) &&
        !keeps_typing(window, hotspot ? hotspot->command : do_nothing())) {
        modal_close(&window->open, MODAL_TYPING);
        if (!hotspot)
            return do_nothing(); /* the click does not move the cast as well */
    }
    if (!hotspot || !keeps_menu(hotspot))
        modal_close(&window->open, MODAL_MENU);
    if (pointer->drag != DRAG_NONE || (hotspot && !is_left))
        return do_nothing();
    if (hotspot) {
        pointer->held = *hotspot;
        if (is_slider(hotspot))
            pointer->drag = DRAG_SLIDER;
        else if (action_of(hotspot->command.action)->is_dragged)
            pointer->drag = DRAG_HOTSPOT;
        return held_command(pointer, PHASE_PRESS);
    }
    if (is_left && rect_contains(layout->minimap.area, pointer->at)) {
        pointer->drag = DRAG_MINIMAP;
        pointer->viewport = layout->minimap;
        return do_action(ACTION_LOOK_AT, 0);
    }
    if (!world_under(pointer, layout))
        return do_nothing();
    pointer->drag = DRAG_WORLD;
    pointer->travel = LEAST_TRAVEL;
    return do_action(is_left ? ACTION_PRESS : ACTION_GRAB_VIEW, 0);
}

Command pointer_release(WindowState *window) {
    Pointer *pointer = &window->pointer;
    const bool held_hotspot = pointer->drag == DRAG_HOTSPOT;
    pointer->drag = DRAG_NONE;
    return held_hotspot ? held_command(pointer, PHASE_RELEASE) : do_action(ACTION_RELEASE, 0);
}

Command pointer_wheel(const WindowState *window, double turn, Modifiers modifiers) {
    if (points_at_strip(window))
        return do_action(ACTION_SCROLL, -turn * window->layout.strip_pitch / 2);
    if (points_at_scroller(window))
        return do_action(ACTION_SCROLL, -turn * SCROLL_STEP);
    if (turn == 0 || has_top_layer(window) || modal_of(&window->open, MODAL_SCREEN))
        return do_nothing();
    if (modifiers & WITH_CTRL)
        return world_under(&window->pointer, pointed_layout(window)) ? do_action(ACTION_ZOOM, turn)
                                                                     : do_nothing();
    return do_action(modifiers & WITH_SHIFT ? ACTION_ROTATE_CAST : ACTION_RESIZE_CAST, turn);
}
