#include "app/figure.h"

/* In a world this large the meter takes seconds to come round, and the drawn cast knows sooner. */
enum { SLOW_METER_COUNT = 100000 };

static double count_of(Figure figure, uint64_t comparisons, uint64_t hits, uint64_t visited) {
    return (double)(figure == FIGURE_COMPARISONS ? comparisons
                    : figure == FIGURE_HITS      ? hits
                                                 : visited);
}

double figure_value(const App *app, uint32_t detector, Figure figure) {
    const Reading *reading = &app->gauge.shown.of[detector];
    const Sight *sight = app->setup.settings.mode == MODE_RTS ? NULL : app_sight(app, detector);
    if (figure <= FIGURE_VISITED && sight && sight->status == AOE_OK &&
        (!reading->is_counted || app->setup.world.count > SLOW_METER_COUNT))
        return count_of(figure, sight->comparisons, sight->hits, sight->visited);
    if (!reading->is_counted || reading->status != AOE_OK)
        return -1;
    switch (figure) {
    case FIGURE_CAST_US:
        return samples_median(&reading->cast_us);
    case FIGURE_BUILD_US:
        return samples_median(&reading->build_us);
    case FIGURE_UPDATE_US:
        return samples_median(&reading->update_us);
    case FIGURE_FRAME_US:
        return samples_median(&reading->frame_us);
    case FIGURE_MEMORY:
        return (double)reading->bytes;
    default:
        return count_of(figure, reading->comparisons, reading->hits, reading->visited);
    }
}

Label figure_text(const App *app, uint32_t detector, Figure figure) {
    const double value = figure_value(app, detector, figure);
    if (value < 0)
        return label("–");
    if (figure <= FIGURE_VISITED)
        return grouped((uint64_t)value);
    return figure == FIGURE_MEMORY ? byte_size((uint64_t)value) : three_digits(value);
}
