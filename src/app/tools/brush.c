#include "app/tools/tool_parts.h"

double brush_radius(const Context *context) {
    return context->window->tools.brush_size / context->window->pointer.viewport.transform.scale;
}

void resize_brush_by_wheel(Context *context, double notches) {
    (void)notches;
    context->next = do_action(ACTION_BRUSH_SIZE, context->window->tools.brush_size *
                                                     pow(SIZE_A_NOTCH, context->value));
}

void draw_brush(const WorldView *view, Colour colour) {
    const float size = view->tools->brush_size;
    if (ui_is_pointing_at(view->ui, view->viewport.area))
        canvas_ring(view->canvas, view->ui->pointer, size - 1, size + 1, colour);
}
