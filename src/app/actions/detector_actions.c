/* Actions that choose the detectors and the view. */
#include "app/actions/detector_actions.h"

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
    if (compares_several(settings) && mode_allows(settings->mode, FEATURE_DETECTOR, detector, NULL))
        screen_of(settings)->toggle_detector(context, detector);
    context->next = do_set(FIELD_DETECTOR, detector);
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
