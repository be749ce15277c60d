#include "app/state/window_state.h"

ScreenState screen_state_default(void) {
    return (ScreenState){.tools = {.brush_size = 36, .building_size = 2}, .practice.seed = 1};
}

void screen_state_free(ScreenState *screen) {
    gallery_free(&screen->gallery);
    homework_free(&screen->homework);
    free(screen->pen.points.at);
    layout_free(&screen->layout);
    layout_free(&screen->speaker.layout);
}

void screen_take_tool(ScreenState *screen, Tool tool) {
    const uint32_t allowed = mode_choices(screen->mode, TOPIC_TOOL);
    screen->tools.tool = allowed >> tool & 1 ? tool : nth_bit(allowed, 0);
    screen->tools.grip = GRIP_NONE;
    modal_close(&screen->open, MODAL_POLYGON);
}

static void follow_page(ScreenState *screen, const LiveScene *live) {
    const bool keeps_pen = holds_pen(screen);
    const bool keeps_focus = modal_of(&screen->open, MODAL_FOCUS);
    const bool keeps_layers =
        live->setup.settings.map &&
        open_overlay(screen) == OVERLAY_LAYERS; /* each choice there reads the map again */
    screen->open.count = 0;
    if (keeps_pen)
        modal_open(&screen->open, MODAL_PEN, 1);
    if (keeps_focus)
        modal_open(&screen->open, MODAL_FOCUS, 1);
    if (keeps_layers)
        modal_open(&screen->open, MODAL_OVERLAY, OVERLAY_LAYERS);
    else
        screen->base.scroll = 0;
    screen_take_tool(screen, live->is_presenting ? TOOL_CAST : screen->tools.tool);
    screen->tools.is_pinned = live->setup.settings.explains && live->slide == 0;
    screen->bursts = (Bursts){0};
    screen->other_worlds = 0;
    screen->notice.seconds_left = 0;
    if (screen->pointer.drag != DRAG_HOTSPOT)
        screen->pointer.drag = DRAG_NONE;
    screen->pointer.travel = 0;
    screen->look.columns = 0;
}

void screen_follow(ScreenState *screen, const LiveScene *live) {
    const Mode mode = live->setup.settings.mode;
    if (screen->mode != mode) {
        screen->mode = mode;
        screen->notice.seconds_left = 0;
        screen_take_tool(screen, has_cast(mode) ? TOOL_CAST : screen->tools.tool);
    }
    if (screen->showing == live->showing && screen->is_presenting == live->is_presenting)
        return;
    if (screen->showing != live->showing)
        follow_page(screen, live);
    if (screen->is_presenting != live->is_presenting)
        screen->open.count = 0;
    screen->showing = live->showing;
    screen->is_presenting = live->is_presenting;
    pen_clear(&screen->pen);
    screen->shows_hint = false;
}

float excess_scroll(const ScreenState *screen) {
    const Layout *layout = screen->speaker.is_open ? &screen->speaker.layout : &screen->layout;
    const Layer *layer = has_top_layer(screen) ? &screen->top : &screen->base;
    return layout->has_top_layer == has_top_layer(screen)
               ? fmaxf(layer->scroll - layout->max_scroll, 0)
               : 0;
}

Stop focused_stop(const ScreenState *screen, const Layout *layout) {
    const bool is_by_keys = modal_of(&screen->open, MODAL_FOCUS) && !typed_subject(screen);
    if (!has_top_layer(screen))
        return is_by_keys ? stop_again(layout, screen->base.focus) : (Stop){0};
    const bool has_focus =
        is_by_keys || is_stop(screen->top.focus) || open_menu(screen) == MENU_FIND;
    return has_focus ? stop_again(layout, screen->top.focus) : (Stop){0};
}

bool cast_follows_pointer(const ScreenState *screen, const LiveScene *live) {
    const Toolbox *tools = &screen->tools;
    const Settings *settings = &live->setup.settings;
    if (tools->grip == GRIP_CAST)
        return true;
    if (is_replaying(settings) || live_is_slide_in_edit(live) || draws_polygon(screen) ||
        tools->is_pinned || live->holds_cast)
        return false;
    return tools->tool == TOOL_CAST || !has_cast(settings->mode);
}
