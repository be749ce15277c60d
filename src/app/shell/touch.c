#include "app/shell/touch.h"

#include "app/actions/camera.h"
#include "app/actions/pointer_input.h"
#include "app/shell/dispatch.h"

#define TAP_SLACK 14.0 /* canvas units that a tap may slip */

static void point_at(App *app, aoe_point at) {
    run_command(app, pointer_move(&app->window, at));
}

static void press(App *app, bool is_left) {
    run_command(app, pointer_press(&app->window, is_left, 1, WITH_NOTHING));
}

static void let_go(App *app) {
    run_command(app, pointer_release(&app->window));
}

/* Whether a finger there takes hold of something, as the mouse's button does. */
static bool takes_hold(const App *app, aoe_point at) {
    const Hotspot *hotspot = hotspot_at(&app->window.layout, at);
    if (hotspot)
        return is_slider(hotspot) || action_of(hotspot->command.action)->holds_finger;
    return viewport_at(&app->window.layout, at) &&
           !cast_follows_pointer(&app->window, &app->editor.live) && !app->window.tools.is_pinned;
}

static aoe_point middle_of_fingers(const Touch *touch) {
    return point_of(times(plus(vector_of(touch->places[0]), vector_of(touch->places[1])), 0.5));
}

static double spread_of_fingers(const Touch *touch) {
    return greater(length_of(minus(vector_of(touch->places[0]), vector_of(touch->places[1]))), 1);
}

static void put_down(App *app, SDL_FingerID finger, aoe_point at) {
    Touch *touch = &app->touch;
    if (touch->count == 2)
        return;
    touch->fingers[touch->count] = finger;
    touch->places[touch->count] = at;
    touch->count++;
    if (touch->count == 1) {
        pointer_ignore_moves(&app->window, 0); /* a finger never jumps by accident */
        touch->kind = TOUCH_TAP;
        touch->start = at;
        point_at(app, at);
        touch->scrolls = points_at_scroller(&app->window) || points_at_strip(&app->window);
        return;
    }
    let_go(app);
    touch->kind = TOUCH_PINCH;
    point_at(app, middle_of_fingers(touch));
    press(app, false); /* the right button pans */
}

/* While a finger scrolls, the pointer stays where it came down. */
static void glide(App *app, aoe_point from, aoe_point to) {
    if (!app->touch.scrolls)
        point_at(app, to);
    else
        run_command(app, do_action(ACTION_SCROLL, from.y - to.y));
}

static void move(App *app, uint32_t which, aoe_point to) {
    Touch *touch = &app->touch;
    const aoe_point from = touch->places[which];
    const double spread = spread_of_fingers(touch);
    touch->places[which] = to;
    if (touch->kind == TOUCH_TAP &&
        length_of(minus(vector_of(to), vector_of(touch->start))) > TAP_SLACK) {
        touch->kind = takes_hold(app, touch->start) ? TOUCH_DRAG : TOUCH_GLIDE;
        if (touch->kind == TOUCH_DRAG)
            press(app, true);
    }
    if (touch->kind == TOUCH_DRAG)
        point_at(app, to);
    if (touch->kind == TOUCH_GLIDE)
        glide(app, from, to);
    if (touch->kind != TOUCH_PINCH || touch->count < 2 || app->window.pointer.drag != DRAG_WORLD)
        return;
    point_at(app, middle_of_fingers(touch));
    run_command(app,
                do_action(ACTION_ZOOM, log(spread_of_fingers(touch) / spread) / log(ZOOM_A_NOTCH)));
}

/* A finger cannot hover, so with "Why this one?" its tap asks about an entity and moves no cast. */
static bool only_points(const App *app, aoe_point at) {
    const Layout *layout = &app->window.layout;
    return app->window.tools.is_pinned && viewport_at(layout, at) && !hotspot_at(layout, at);
}

static void lift(App *app, uint32_t which) {
    Touch *touch = &app->touch;
    if (touch->kind == TOUCH_TAP && !only_points(app, touch->start))
        press(app, true);
    let_go(app);
    touch->count--;
    touch->fingers[which] = touch->fingers[touch->count];
    touch->places[which] = touch->places[touch->count];
    if (touch->count == 0)
        touch->kind = TOUCH_NONE;
}

void touch_handle(App *app, const SDL_TouchFingerEvent *event) {
    const Layout *layout = &app->window.layout;
    /* A Mac's trackpad sends fingers too, beside the mouse that it moves. */
    if (layout->scale <= 0 || SDL_GetTouchDeviceType(event->touchId) > SDL_TOUCH_DEVICE_DIRECT)
        return;
    const aoe_point at = {event->x * (float)layout->width / layout->scale,
                          event->y * (float)layout->height / layout->scale};
    uint32_t which = 0;
    while (which < app->touch.count && app->touch.fingers[which] != event->fingerId)
        which++;
    const bool is_followed = which < app->touch.count;
    if (event->type == SDL_FINGERDOWN && !is_followed)
        put_down(app, event->fingerId, at);
    else if (event->type == SDL_FINGERMOTION && is_followed)
        move(app, which, at);
    else if (event->type == SDL_FINGERUP && is_followed)
        lift(app, which);
}
