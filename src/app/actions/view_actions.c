/* Actions that choose the detectors and the view. */
#include "app/actions/context.h"

/* Adds or removes the detector's pane, keeping from two to four. */
static void toggle_pane(Context *context, uint32_t detector) {
    const Settings *settings = context->settings;
    uint32_t shown =
        settings->view == VIEW_COMPARE ? shown_detectors(settings) : settings->compared;
    const bool is_shown = shown >> detector & 1;
    const uint32_t panes = count_bits(shown);
    if (is_shown && panes <= 2) {
        tell(context->message, "Comparing takes two: add another first.");
        return;
    }
    if (!is_shown && panes == MAX_PANES && settings->view == VIEW_COMPARE) {
        tell(context->message, "Compare has four panes, so %s makes way for %s.",
             detector_title(nth_bit(shown, 0)), detector_title(detector));
        shown &= shown - 1;
    }
    edit_settings(context)->compared = shown ^ 1U << detector;
}

void choose_detector(Context *context) {
    const Settings *settings = context->settings;
    uint32_t detector = (uint32_t)context->value;
    /* A key may stand for one detector in 2D and for another in 3D. */
    const uint32_t allowed = mode_choices(settings->mode, TOPIC_DETECTOR);
    const uint32_t counterpart =
        aoe_detector_with_key((uint32_t)aoe_detector_info(detector)->key, allowed);
    if (!(allowed >> detector & 1) && counterpart != NO_DETECTOR)
        detector = counterpart;
    if (compares_several(settings) && mode_allows(settings->mode, TOPIC_DETECTOR, detector, NULL))
        toggle_pane(context, detector);
    context->next = do_set(FIELD_DETECTOR, detector);
}

/* The view of text is for slides, and has no key. */
void step_view(Context *context) {
    const uint32_t views = mode_choices(context->settings->mode, TOPIC_VIEW) & ~(1U << VIEW_TEXT);
    set_setting(context, FIELD_VIEW, next_bit(views, context->settings->view, context->value > 0));
}

void toggle_diagram(Context *context) {
    const Settings *settings = context->settings;
    if (settings->view == VIEW_STEPS) {
        set_setting(context, FIELD_STEPS_DIAGRAM, !settings->steps_show_diagram);
        return;
    }
    set_setting(context, FIELD_DIAGRAM, !has_diagram(settings));
    set_setting(context, FIELD_VIEW, VIEW_SANDBOX);
}

/* The steps of a search lead to the mode that makes that search. */
void show_steps(Context *context) {
    const Settings *settings = context->settings;
    const Operation operation = (Operation)context->value;
    set_setting(context, FIELD_VIEW, VIEW_STEPS);
    set_setting(context, FIELD_STEPS_OF, is_search(operation) ? OPERATION_QUERY : operation);
    if (operation_of(settings) != operation)
        context->next =
            do_set(FIELD_MODE, operation == OPERATION_PAIRS ? MODE_PAIRS : mode_of(settings)->home);
}

void show_chart(Context *context) {
    set_setting(context, FIELD_VIEW, VIEW_CHARTS);
    set_setting(context, FIELD_CHART, (Chart)context->value);
}
