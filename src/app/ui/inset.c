#include "app/ui/inset.h"

Inset inset_begin(const Ui *outer, Rect room, float width, float height) {
    const float scale = fmaxf(fminf(room.w / width, room.h / height), 1e-3F);
    const Rect area = {room.x + (room.w - width * scale) / 2, room.y, width * scale,
                       height * scale};
    const Layout *layout = outer->layout;
    Inset inset = {*outer,
                   area,
                   {scale, area.x, area.y},
                   outer->canvas->draws.count,
                   layout->hotspots.count,
                   layout->viewports.count,
                   layout->hover_targets.count,
                   layout->carets.count};
    inset.ui.pointer =
        (aoe_point){(outer->pointer.x - area.x) / scale, (outer->pointer.y - area.y) / scale};
    inset.ui.control_height = BUTTON_HEIGHT;
    inset.ui.finger_width = 0;
    inset.ui.is_touch = false;
    inset.ui.is_upright = false;
    inset.ui.is_short = false;
    ui_clip(&inset.ui, (Rect){0, 0, width, height});
    return inset;
}

static void move_viewport(Viewport *viewport, Transform t) {
    *viewport =
        (Viewport){rect_transformed(t, viewport->area), transform_after(viewport->transform, t),
                   viewport->projection, rect_transformed(t, viewport->shown)};
}

void inset_end(const Ui *outer, const Inset *inset) {
    Layout *layout = outer->layout;
    const Transform t = inset->transform;
    canvas_transform(outer->canvas, inset->draws, t);
    canvas_clip(outer->canvas, outer->clip);
    for (uint32_t i = inset->hotspots; i < layout->hotspots.count; i++) {
        layout->hotspots.at[i].area = rect_transformed(t, layout->hotspots.at[i].area);
        layout->hotspots.at[i].track = rect_transformed(t, layout->hotspots.at[i].track);
    }
    for (uint32_t i = inset->viewports; i < layout->viewports.count; i++)
        move_viewport(&layout->viewports.at[i], t);
    for (uint32_t i = inset->hover_targets; i < layout->hover_targets.count; i++)
        layout->hover_targets.at[i].area = rect_transformed(t, layout->hover_targets.at[i].area);
    for (uint32_t i = inset->carets; i < layout->carets.count; i++)
        layout->carets.at[i].place = rect_transformed(t, layout->carets.at[i].place);
    move_viewport(&layout->minimap, t);
    move_viewport(&layout->task_map, t);
    layout->scroller = rect_transformed(t, layout->scroller);
    layout->slide = rect_transformed(t, layout->slide);
}
