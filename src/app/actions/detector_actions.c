/* Actions that choose the detectors and the view. */
#include "app/actions/detector_actions.h"

#include "app/state/detector_options.h"
#include "app/state/editions.h"

void toggle_compared(Context *context, uint32_t set, uint32_t detector) {
    if (set >> detector & 1 && count_bits(set) <= 2)
        tell(context->message, "Comparing takes two: add another first.");
    else
        set_setting(context, FIELD_COMPARE, set ^ 1U << detector);
}

void choose_detector(Context *context) {
    const Settings *settings = context->settings;
    uint32_t detector = (uint32_t)context->value;
    /* A key may stand for one detector in 2D and for another in 3D. */
    const uint32_t allowed = mode_choices(settings->mode, FEATURE_DETECTOR);
    const uint32_t counterpart = detector_with_key((uint32_t)detector_info(detector)->key, allowed);
    if (!(allowed >> detector & 1) && counterpart != NO_DETECTOR)
        detector = counterpart;
    context->next = do_set(FIELD_DETECTOR, detector);
    if (compares_several(settings) && mode_allows(settings->mode, FEATURE_DETECTOR, detector, NULL))
        screen_of(settings)->toggle_detector(context, detector);
}

/* It goes through the views that have a tab. */
void step_view(Context *context) {
    uint32_t views = mode_choices(context->settings->mode, FEATURE_VIEW);
    for (View view = 0; view < VIEWS; view++)
        if (!screen_of_view(view)->tab)
            views &= ~(1U << view);
    set_setting(context, FIELD_VIEW, next_bit(views, context->settings->view, context->value > 0));
}

/* From a screen that has no diagram of its own, it leads to the sandbox's. */
void toggle_diagram(Context *context) {
    const ScreenType *screen = screen_of(context->settings);
    if (screen->toggle_diagram) {
        screen->toggle_diagram(context);
        return;
    }
    set_setting(context, FIELD_DIAGRAM, !has_diagram(context->settings));
    set_setting(context, FIELD_VIEW, VIEW_SANDBOX);
}

void choose_edition(Context *context) {
    const Edition edition = (Edition)context->value;
    if (edition != edition_of(context->settings))
        settings_set_edition(edit_settings(context), edition);
}

/* Of several that are shown, the first that has a setting stands in for one that has none. */
static const OptionType *option_to_step(const Settings *settings) {
    const uint32_t shown = shown_detectors(settings);
    const OptionType *option = own_option(leading_detector(settings));
    for (uint32_t i = 0; !option && i < count_bits(shown); i++)
        option = own_option(nth_bit(shown, i));
    return option;
}

/* The value is 1 for larger, and -1 for smaller. */
void step_option(Context *context) {
    const ScreenType *screen = screen_of(context->settings);
    if (screen->begin_what_if && when_what_if(&context->scope)) {
        screen->begin_what_if(context);
        context->next = context->command;
        return;
    }
    const OptionType *option = option_to_step(context->settings);
    if (!option) {
        tell(context->message,
             "%s has no setting. A grid has its cell size, and a tree its capacity.",
             detector_title(context->settings->detector));
        return;
    }
    const bool is_larger = context->value > 0;
    const Range range = option->range(context->setup);
    const double next = option->next(option->in_force(context->settings), is_larger);
    if (is_larger ? next > range.max : next < range.min)
        tell(context->message, is_larger ? "%s is at its largest." : "%s is at its smallest.",
             option->title);
    else
        context->next = do_set(option->field, next);
}
