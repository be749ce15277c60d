#include "app/screens/screen_plan.h"

#include "app/screens/screen.h"

ScreenPlan usual_plan(const Settings *settings) {
    return (ScreenPlan){.detectors = 1U << settings->detector,
                        .operation = mode_of(settings)->search,
                        .times_casts = true};
}

ScreenPlan plan_of(const Settings *settings) {
    return screen_of(settings)->plan(settings);
}
