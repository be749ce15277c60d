#include "app/shell/focus_keys.h"

#include "app/actions/pointer_input.h"
#include "app/shell/dispatch.h"

/* In canvas units. */
#define POINTER_STEP 16.0
#define FINE_POINTER_STEP 3.0
#define SCROLL_STEP 80.0

enum { SLIDER_STEPS = 50 };

bool focus_has_keys(const WindowState *window) {
    return has_top_layer(window) ||
           (modal_of(&window->open, MODAL_FOCUS) && !typed_subject(window));
}

static Vector way_of(Key key) {
    return (Vector){(key == KEY_RIGHT) - (key == KEY_LEFT), (key == KEY_DOWN) - (key == KEY_UP)};
}

static void scroll_by(WindowState *window, double distance) {
    Layer *layer = active_layer(window);
    const float scroll =
        (float)clamped(layer->scroll + distance, 0, pointed_layout(window)->max_scroll);
    if (rect_contains(pointed_layout(window)->scroller, rect_centre(layer->focus.area)))
        layer->focus.area.y -= scroll - layer->scroll;
    layer->scroll = scroll;
}

/* A target that scrolls is brought to the middle, so that its neighbours are drawn too. */
static void move_focus(App *app, FocusTarget target) {
    WindowState *window = &app->window;
    const Rect scroller = pointed_layout(window)->scroller;
    active_layer(window)->focus = target;
    if (rect_contains(scroller, rect_centre(target.area)))
        scroll_by(window, rect_centre(target.area).y - rect_centre(scroller).y);
    if (!target.is_map) {
        run_command(app, pointer_release(window));
        window->pointer.is_inside = false;
    }
}

/* On a map the pointer starts at the cast, if that is in view. */
static aoe_point pointer_on(const App *app, FocusTarget map) {
    const Pointer *pointer = &app->window.pointer;
    if (pointer->is_inside && rect_contains(map.area, pointer->at))
        return pointer->at;
    const Settings *settings = &app_setup(app)->settings;
    const Viewport *viewport = viewport_at(pointed_layout(&app->window), rect_centre(map.area));
    const Spot target = {settings->target.x, settings->target.y, settings->cast.z};
    const aoe_point cast = viewport ? viewport_place(viewport, target) : rect_centre(map.area);
    return rect_contains(map.area, cast) ? cast : rect_centre(map.area);
}

static void move_on_map(App *app, FocusTarget map, Vector shift) {
    const aoe_point to = point_of(plus(vector_of(pointer_on(app, map)), shift));
    const Rect kept = rect_kept_in(rect_around(to, 1), map.area);
    app->window.pointer.travel = LEAST_TRAVEL;
    run_command(app, pointer_move(&app->window, rect_centre(kept)));
    app->editor.live.hover.is_on = false; /* a key never passes by accident */
}

/* It takes as many steps as change the value, which is rounded. */
static Command step_of_slider(const Hotspot *slider, double way) {
    Command command = slider->command;
    const double share = range_share(slider->range, slider->value);
    const double rounded = range_value(slider->range, share);
    command.value = rounded;
    for (uint32_t step = 1; step <= SLIDER_STEPS && command.value == rounded; step++)
        command.value = range_value(slider->range, share + way * step / SLIDER_STEPS);
    return command;
}

static const Hotspot *slider_at(const Layout *layout, FocusTarget target) {
    const Hotspot *hotspot = hotspot_at(layout, rect_centre(target.area));
    const bool is_control = is_focus_target(target) && !target.is_map;
    return is_control && hotspot && is_slider(hotspot) ? hotspot : NULL;
}

static void press_arrow(App *app, FocusTarget target, Keystroke stroke) {
    const Layout *layout = pointed_layout(&app->window);
    const Vector way = way_of(stroke.key);
    const Hotspot *slider = slider_at(layout, target);
    const FocusTarget next = focus_target_towards(layout, target, way);
    if (target.is_map)
        move_on_map(app, target,
                    times(way, stroke.modifiers & WITH_SHIFT ? FINE_POINTER_STEP : POINTER_STEP));
    else if (slider && way.x != 0)
        run_command(app, step_of_slider(slider, way.x));
    else if (is_focus_target(next))
        move_focus(app, next);
    else
        scroll_by(&app->window, way.y * SCROLL_STEP);
}

/* On a map the space bar holds the button down until it is pressed again, for a drag. */
static void press_target(App *app, FocusTarget target, bool holds) {
    WindowState *window = &app->window;
    if (slider_at(pointed_layout(window), target))
        return;
    if (window->pointer.drag != DRAG_NONE) {
        run_command(app, pointer_release(window));
        return;
    }
    active_layer(window)->focus = target;
    if (target.is_map)
        move_on_map(app, target, (Vector){0, 0});
    else
        window->pointer.at = rect_centre(target.area);
    run_command(app, pointer_press(window, true, 1, WITH_NOTHING));
    if (!holds || !target.is_map)
        run_command(app, pointer_release(window));
}

bool focus_press_key(App *app, Keystroke stroke) {
    WindowState *window = &app->window;
    const Vector way = way_of(stroke.key);
    const bool is_arrow = way.x != 0 || way.y != 0;
    const bool presses = stroke.key == KEY_ENTER || (stroke.key == ' ' && !typed_subject(window));
    if (!focus_has_keys(window) || stroke.modifiers & WITH_CTRL ||
        window->typing.edit.composition[0] || window->appearance.is_blank ||
        !(is_arrow || presses || stroke.key == KEY_TAB))
        return false;
    window->speaker.has_pointer = window->speaker.is_open; /* that window then has the controls */
    const Layout *layout = pointed_layout(window);
    const FocusTarget target = focused_target(window, layout);
    const bool moves_cursor = way.x != 0 && typed_subject(window) && !slider_at(layout, target);
    if (moves_cursor || (presses && !is_focus_target(target)))
        return false;
    if (presses)
        press_target(app, target, stroke.key == ' ');
    else if (!is_focus_target(target))
        move_focus(app, focus_target_again(layout, (FocusTarget){0}));
    else if (is_arrow)
        press_arrow(app, target, stroke);
    else
        move_focus(app, focus_target_after(layout, target, !(stroke.modifiers & WITH_SHIFT)));
    return true;
}
