#include "app/screens/horde/largest_crowd.h"

#include "app/jobs/pace.h"
#include "base/checkpoint.h"
#include "scene/fields.h"

#define NEAR_ENOUGH 0.93 /* of the budget */
#define MOST_GROWTH 30.0 /* from one try to the next */

enum { FIRST_COUNT = 1000, MOST_TRIES = 8 };

static int by_size(const void *a, const void *b) {
    const double first = *(const double *)a;
    const double second = *(const double *)b;
    return (first > second) - (first < second);
}

aoe_status time_frames(Setup *setup, uint32_t frames, double *median_us) {
    double *times = allocate(frames, sizeof *times);
    Tracker tracker = {0};
    aoe_status status = setup_track(setup, setup->settings.detector, &tracker);
    for (uint32_t frame = 0; frame < frames && status == AOE_OK; frame++) {
        const double start_us = running_us();
        status = setup_step(setup, &tracker);
        times[frame] = running_us() - start_us;
    }
    qsort(times, frames, sizeof *times, by_size);
    *median_us = times[frames / 2];
    free(times);
    tracker_close(&tracker);
    return status;
}

/* A crowd that cannot be played at all takes for ever. */
static double frame_us_of(const Settings *settings, uint32_t count, uint32_t frames) {
    Setup setup = {.settings = *settings};
    field_set(&setup.settings, mode_of(settings)->world->count_field, count);
    setup_generate(&setup);
    double median_us = INFINITY;
    const bool is_played = checkpoint() && time_frames(&setup, frames, &median_us) == AOE_OK;
    setup_free(&setup);
    return is_played ? greater(median_us, 1) : INFINITY;
}

static uint32_t in_two_digits(double count) {
    count = clamped(count, 1, AOE_MAX_ENTITIES);
    const double unit = greater(pow(10, floor(log10(count)) - 1), 1);
    return (uint32_t)(round(count / unit) * unit);
}

/* A frame's time grows as a power of the count, between the first and the second. Two tries give
 * that power, and so the count to try next. */
uint32_t find_largest_crowd(const Settings *settings, uint32_t frames) {
    uint32_t fitting = 0;
    uint32_t too_many = AOE_MAX_ENTITIES + 1;
    uint32_t count = FIRST_COUNT;
    double last_count = count;
    double last_us = 0;
    double power = 2;
    for (uint32_t i = 0; i < MOST_TRIES && count > fitting && count < too_many && checkpoint();
         i++) {
        const double us = frame_us_of(settings, count, frames);
        if (us > FRAME_BUDGET_US)
            too_many = count;
        else
            fitting = count;
        if (us <= FRAME_BUDGET_US && us >= NEAR_ENOUGH * FRAME_BUDGET_US)
            break;
        if (fabs(log(count / last_count)) > log(1.5) && us < INFINITY && last_us < INFINITY)
            power = clamped(log(us / last_us) / log(count / last_count), 1, 2);
        last_count = count;
        last_us = us;
        const double aim_us = (1 + NEAR_ENOUGH) / 2 * FRAME_BUDGET_US;
        count = in_two_digits(count *
                              clamped(pow(aim_us / us, 1 / power), 1 / MOST_GROWTH, MOST_GROWTH));
        if ((count <= fitting || count >= too_many) && too_many <= AOE_MAX_ENTITIES)
            count = in_two_digits(((double)fitting + too_many) / 2);
    }
    return fitting;
}
