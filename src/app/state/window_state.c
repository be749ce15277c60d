#include "app/state/window_state.h"

#include "app/state/mode_input.h"

WindowState window_state_default(void) {
    return (WindowState){.tools = toolbox_default()};
}

void window_state_free(WindowState *window) {
    gallery_free(&window->gallery);

    free(window->pen.points.at);
    layout_free(&window->layout);
    layout_free(&window->speaker.layout);
}

void take_tool(WindowState *window, Tool tool) {
    const uint32_t allowed = mode_choices(window->mode, FEATURE_TOOL);
    window->tools.tool = allowed >> tool & 1 ? tool : nth_bit(allowed, 0);
    window->tools.drag = (WorldDrag){0};
    modal_close(&window->open, MODAL_POLYGON);
}

static void follow_page(WindowState *window, const LiveScene *live) {
    const bool keeps_pen = holds_pen(window) && live->is_presenting;
    const bool keeps_focus = modal_of(&window->open, MODAL_FOCUS);
    const bool keeps_layers =
        live->setup.settings.map &&
        open_overlay(window) == OVERLAY_LAYERS; /* each choice there reads the map again */
    window->open.count = 0;
    if (keeps_pen)
        modal_open(&window->open, MODAL_PEN, 1);
    if (keeps_focus)
        modal_open(&window->open, MODAL_FOCUS, 1);
    if (keeps_layers)
        modal_open(&window->open, MODAL_OVERLAY, OVERLAY_LAYERS);
    else
        window->base.scroll = 0;
    take_tool(window, live->is_presenting ? TOOL_CAST : window->tools.tool);
    window->tools.is_pinned = live->setup.settings.explains && live->slide == 0;
    window->bursts = (Bursts){0};
    window->is_screen_replaced = false;

    window->notice.seconds_left = 0;
    if (window->pointer.drag != DRAG_HOTSPOT)
        window->pointer.drag = DRAG_NONE;
    window->pointer.travel = 0;
    window->appearance.columns = 0;
}

void window_follow_page(WindowState *window, const LiveScene *live) {
    const Mode mode = live->setup.settings.mode;
    if (window->mode != mode) {
        window->mode = mode;
        window->notice.seconds_left = 0;
        take_tool(window, mode_allows(mode, FEATURE_TOOL, TOOL_CAST, NULL) ? TOOL_CAST
                                                                           : window->tools.tool);
    }
    if (window->showing == live->showing)
        return;
    follow_page(window, live);
    window->showing = live->showing;
    pen_clear(&window->pen);
    window->shows_hint = false;
}

void window_set_presenting(WindowState *window, Editor *editor, bool is_presenting) {
    const bool was_presenting = editor->live.is_presenting;
    editor_set_presenting(editor, is_presenting);
    if (editor->live.is_presenting == was_presenting)
        return;
    window->folds_answers = was_presenting;
    window->edits_before_talk = editor->history.past.count;
    if (!was_presenting)
        window->notice.seconds_left = 0;
    window->open.count = 0;
    window->shows_hint = false;
    pen_clear(&window->pen);
}

float excess_scroll(const WindowState *window) {
    const Layout *layout = window->speaker.is_open ? &window->speaker.layout : &window->layout;
    const Layer *layer = has_top_layer(window) ? &window->top : &window->base;
    return layout->has_top_layer == has_top_layer(window)
               ? fmaxf(layer->scroll - layout->max_scroll, 0)
               : 0;
}

FocusTarget focused_target(const WindowState *window, const Layout *layout) {
    const bool is_by_keys = modal_of(&window->open, MODAL_FOCUS) && !typed_subject(window);
    if (!has_top_layer(window))
        return is_by_keys ? focus_target_again(layout, window->base.focus) : (FocusTarget){0};
    const bool has_focus =
        is_by_keys || is_focus_target(window->top.focus) || open_menu(window) == MENU_FIND;
    return has_focus ? focus_target_again(layout, window->top.focus) : (FocusTarget){0};
}

bool cast_follows_pointer(const WindowState *window, const LiveScene *live) {
    const Toolbox *tools = &window->tools;
    const Settings *settings = &live->setup.settings;
    if (tools->drag.holds_cast)
        return true;
    if (is_replaying(settings) || live_is_slide_in_edit(live) || draws_polygon(window) ||
        tools->is_pinned || live->holds_cast)
        return false;
    return tool_type(tools->tool)->hover || mode_input(settings)->hover;
}
