/* The values of the setting `view`, in the order of its key. */
#pragma once

#include "base/array.h"

/* A row has the view's name in files, and its ScreenType, which is defined in app/screens/. */
#define EACH_VIEW(X)                                                                               \
    X(VIEW_SANDBOX, "sandbox", explore_screen)                                                     \
    X(VIEW_COMPARE, "compare", compare_screen)                                                     \
    X(VIEW_STEPS, "steps", steps_screen)                                                           \
    X(VIEW_CHARTS, "charts", charts_screen)                                                        \
    X(VIEW_TEXT, "text", text_screen)

typedef enum { EACH_VIEW(AS_ENUMERATOR) VIEWS } View;

#define AS_VIEW_NAME(enumerator, name, screen) name,

/* NULL past the last. */
static inline const char *view_name(uint32_t view) {
    static const char *const names[VIEWS] = {EACH_VIEW(AS_VIEW_NAME)};
    return view < VIEWS ? names[view] : NULL;
}
