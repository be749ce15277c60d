#include "app/screens/screen.h"

Operation operation_of(const Settings *settings) {
    if (settings->view == VIEW_STEPS && is_replaying(settings) &&
        settings->steps_of != OPERATION_QUERY)
        return settings->steps_of;
    return mode_of(settings)->workload == WORKLOAD_PAIRS ? OPERATION_PAIRS : OPERATION_QUERY;
}

uint32_t shown_detectors(const Settings *settings) {
    if (settings->view == VIEW_CHARTS)
        return 0;
    uint32_t beyond = settings->compared;
    for (uint32_t pane = 0; pane < MAX_PANES; pane++)
        beyond &= beyond - 1; /* drops the lowest bit */
    return settings->view == VIEW_COMPARE && settings->compared ? settings->compared & ~beyond
                                                                : 1U << settings->detector;
}
