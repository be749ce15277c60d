#include "scene/settings.h"

Settings settings_default(void) {
    Settings settings = {
        .recipe = {.bounds = aoe_options_default().world, .count = 2000, .seed = 1, .radius = 4},
        .tuning = tuning_default(),
        .cast = {.shape = aoe_circle(600, 400, 200)},
        .shows_structure = true,
    };
    Error unused;
    (void)find_name(aoe_detector_name, "detector", "quadtree", &settings.detector, &unused);
    return settings;
}

bool recipe_equal(const Recipe *a, const Recipe *b) {
    return bounds_equal(a->bounds, b->bounds) && a->distribution == b->distribution &&
           a->count == b->count && a->seed == b->seed && a->sizes == b->sizes &&
           a->radius == b->radius;
}
