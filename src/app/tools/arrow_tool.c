/* Draws an arrow, whose label is then typed. */
#include "app/tools/tool_parts.h"

static void move_tip(Context *context) {
    context->window->tools.drag.to = pointer_in_world(&context->window->pointer);
}

static void add_arrow(Context *context) {
    const WorldDrag *drag = &context->window->tools.drag;
    const uint32_t count = context->settings->arrows.count;
    if (is_within_reach(&context->window->pointer, drag->from)) {
        tell(context->message, "Drag to draw an arrow.");
    } else if (count == MAX_ARROWS) {
        tell_error(context->message, "A slide holds at most %d arrows.", MAX_ARROWS);
    } else {
        Arrows *arrows = &edit_settings(context)->arrows;
        context->next = do_action(ACTION_EDIT_ARROW, count);
        arrows->at[arrows->count++] = (Arrow){drag->from, drag->to, ""};
    }
}

static const DragType arrow_drag = {.move = move_tip, .release = add_arrow};

static void press(Context *context) {
    WorldDrag *drag = begin_drag(context, &arrow_drag);
    drag->from = pointer_in_world(&context->window->pointer);
    drag->to = drag->from;
}

static void annotate(const WorldView *view) {
    const WorldDrag *drag = &view->tools->drag;
    if (drag->type == &arrow_drag)
        draw_arrow(view, drag->from, drag->to);
    draw_arrow_labels(view, !is_presented(view->frame) && view->ui->layout->viewports.count == 1);
}

static const char *hint(const Ui *ui, const Frame *frame) {
    (void)ui;
    (void)frame;
    return "Drag an arrow, and type its label.";
}

const ToolType arrow_tool = {.press = press, .annotate = annotate, .hint = hint, .edits = true};

void erase_arrow(Context *context) {
    if (context->value >= context->settings->arrows.count)
        return;
    Arrows *arrows = &edit_settings(context)->arrows;
    LIST_REMOVE(*arrows, (uint32_t)context->value);
}
