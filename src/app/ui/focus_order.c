#include "app/ui/focus_order.h"

static uint32_t position_count(const Layout *layout) {
    return layout->viewports.count + layout->hotspots.count;
}

/* The maps come first. What lies under a menu or an overlay, or does nothing, is no target. */
static FocusTarget stop_at(const Layout *layout, uint32_t position) {
    if (position < layout->viewports.count)
        return layout->has_top_layer
                   ? (FocusTarget){0}
                   : (FocusTarget){.area = layout->viewports.at[position].shown, .is_map = true};
    const uint32_t number = position - layout->viewports.count;
    const Hotspot *hotspot = &layout->hotspots.at[number];
    if (number < layout->first_on_top || hotspot->command.action == 0)
        return (FocusTarget){0};
    return (FocusTarget){hotspot->area, hotspot->command, false};
}

static Vector middle_of(FocusTarget target) {
    return vector_of(rect_centre(target.area));
}

/* A switch keeps its action and its field, but changes its value. */
static double difference(FocusTarget a, FocusTarget b) {
    const double far = 1e5;
    const bool is_alike = a.is_map == b.is_map && a.command.action == b.command.action &&
                          a.command.field == b.command.field;
    const double distance = length_of(minus(middle_of(a), middle_of(b)));
    return distance + (is_alike ? 0 : far) + (a.command.value == b.command.value ? 0 : far);
}

/* In a menu or an overlay the first target is the first that scrolls, and not its Close button. */
static double lateness(const Layout *layout, uint32_t position) {
    const bool is_content =
        rect_contains(layout->scroller, rect_centre(stop_at(layout, position).area));
    return position + (layout->has_top_layer && !is_content ? position_count(layout) : 0);
}

/* Past the last position if there is no target. */
static uint32_t position_of(const Layout *layout, FocusTarget earlier) {
    uint32_t best = position_count(layout);
    double least = INFINITY;
    for (uint32_t position = 0; position < position_count(layout); position++) {
        const FocusTarget target = stop_at(layout, position);
        const double cost =
            is_focus_target(earlier) ? difference(target, earlier) : lateness(layout, position);
        if (is_focus_target(target) && cost < least) {
            least = cost;
            best = position;
        }
    }
    return best;
}

FocusTarget focus_target_again(const Layout *layout, FocusTarget earlier) {
    const uint32_t position = position_of(layout, earlier);
    return position < position_count(layout) ? stop_at(layout, position) : (FocusTarget){0};
}

FocusTarget focus_target_after(const Layout *layout, FocusTarget target, bool forward) {
    const uint32_t count = position_count(layout);
    uint32_t position = position_of(layout, target);
    for (uint32_t tried = 0; tried < count; tried++) {
        position = (position + (forward ? 1 : count - 1)) % count;
        if (is_focus_target(stop_at(layout, position)))
            return stop_at(layout, position);
    }
    return target;
}

FocusTarget focus_target_towards(const Layout *layout, FocusTarget target, Vector way) {
    const double reach = fabs(way.x) * target.area.w / 2 + fabs(way.y) * target.area.h / 2;
    FocusTarget best = {0};
    double least = INFINITY;
    for (uint32_t position = 0; position < position_count(layout); position++) {
        const FocusTarget other = stop_at(layout, position);
        const Vector offset = minus(middle_of(other), middle_of(target));
        const double ahead = dot(offset, way);
        const double cost = ahead + 2 * fabs(dot(offset, turned(way)));
        if (is_focus_target(other) && ahead > reach && cost < least) {
            least = cost;
            best = other;
        }
    }
    return best;
}
