#include "app/tools/tool_parts.h"

static void move_caster(Context *context) {
    edit_settings(context)->caster = pointer_in_world(&context->window->pointer);
    live_aim(context->live, context->settings->target);
}

static const DragType caster_drag = {.move = move_caster};

bool press_on_subject(Context *context) {
    const Settings *settings = context->settings;
    const ScreenType *screen = screen_of(settings);
    if (screen->press_map && screen->press_map(context))
        return true;
    const bool is_on_caster = mode_has(settings->mode, FEATURE_AIMING) &&
                              cast_has_caster(&settings->cast) &&
                              is_within_reach(&context->window->pointer, settings->caster);
    if (is_on_caster)
        (void)begin_drag(context, &caster_drag);
    return is_on_caster;
}
