#include "app/ui/layout.h"

void layout_begin(Layout *layout, uint32_t width, uint32_t height, float scale) {
    layout->width = width;
    layout->height = height;
    layout->scale = scale;
    layout->hotspots.count = 0;
    layout->viewports.count = 0;
    layout->hover_targets.count = 0;
    layout->carets.count = 0;
    layout->slide = (Rect){0};
    layout->strip = (Rect){0};
    layout->scroller = (Rect){0};
    layout->problems.count = 0;
    append_text(&layout->problems, "");
    layout->timing_remark = NULL;
    layout->has_top_layer = false;
    layout->first_on_top = 0;
    layout->max_scroll = 0;
    layout->minimap = (Viewport){0};
    layout->task_map = (Viewport){0};
}

void layout_free(Layout *layout) {
    free(layout->hotspots.at);
    free(layout->viewports.at);
    free(layout->hover_targets.at);
    free(layout->carets.at);
    free(layout->problems.at);
}

const HoverTarget *hover_target_at(const Layout *layout, aoe_point point) {
    for (uint32_t i = layout->hover_targets.count; i-- > 0;)
        if (rect_contains(layout->hover_targets.at[i].area, point))
            return &layout->hover_targets.at[i];
    return NULL;
}

const Hotspot *hotspot_at(const Layout *layout, aoe_point point) {
    for (uint32_t i = layout->hotspots.count; i-- > 0;)
        if (rect_contains(layout->hotspots.at[i].area, point))
            return &layout->hotspots.at[i];
    return NULL;
}

const Viewport *viewport_at(const Layout *layout, aoe_point point) {
    for (uint32_t i = 0; i < layout->viewports.count; i++)
        if (rect_contains(layout->viewports.at[i].shown, point))
            return &layout->viewports.at[i];
    return NULL;
}

aoe_point viewport_to_world(const Viewport *viewport, aoe_point point) {
    const Transform t = viewport->transform;
    const Vector place = {(point.x - t.x) / t.scale, (point.y - t.y) / t.scale};
    return point_of(viewport->projection.is_on ? projection_aim(&viewport->projection, place)
                                               : place);
}

aoe_point viewport_place(const Viewport *viewport, Spot spot) {
    const Vector place = viewport->projection.is_on ? project(&viewport->projection, spot).at
                                                    : (Vector){spot.x, spot.y};
    return transformed(viewport->transform, place.x, place.y);
}

Rect viewport_rect(const Viewport *viewport, aoe_bounds bounds) {
    /* Far corners are pulled in, where a float could no longer place the near ones. */
    const Transform t = viewport->transform;
    const double far = 20000;
    const double left = clamped(bounds.min_x * t.scale + t.x, -far, far);
    const double top = clamped(bounds.min_y * t.scale + t.y, -far, far);
    return (Rect){(float)left, (float)top,
                  (float)(clamped(bounds.max_x * t.scale + t.x, -far, far) - left),
                  (float)(clamped(bounds.max_y * t.scale + t.y, -far, far) - top)};
}

double range_share(Range range, double value) {
    value = clamped(value, range.min, range.max);
    return range.is_log ? log(value / range.min) / log(range.max / range.min)
                        : (value - range.min) / (range.max - range.min);
}

double range_value(Range range, double share) {
    share = clamped(share, 0, 1);
    double value = range.is_log ? range.min * pow(range.max / range.min, share)
                                : range.min + share * (range.max - range.min);
    if (range.is_log) {
        const double step = pow(10, floor(log10(value)) - 1);
        value = round(value / step) * step;
    }
    return clamped(range.is_whole ? round(value) : value, range.min, range.max);
}
