/* The timer, on a clock that only the work itself moves. */
#include "support/check.h"

#include "measure/timer.h"

#include <unistd.h>

static double now_us, step_us, cost_us;

static double coarse_clock(void) {
    now_us += 0.02;
    return step_us * floor(now_us / step_us);
}

static aoe_status work(void *context, uint32_t count) {
    (void)context;
    now_us += count * cost_us;
    return AOE_OK;
}

TEST(no_timing_reads_zero_or_is_far_off_on_a_coarse_clock) {
    const double steps[] = {0.001, 1, 100, 1000};
    for (uint32_t i = 0; i < 4; i++) {
        step_us = steps[i];
        Timer timer = {.clock = coarse_clock};
        assert_true(timer_step_us(&timer) <= fmax(step_us, 0.02) * 1.1);
        assert_true(timer.step_us >= step_us * 0.99);
        for (int32_t power = -12; power < 24; power++) {
            cost_us = pow(1.7, power);
            const double guesses[] = {0, cost_us, cost_us * 50};
            for (uint32_t guess = 0; guess < 3; guess++) {
                double each_us = 0;
                assert_ok(
                    time_batch(&timer, &(Batch){NULL, work, NULL, 1, guesses[guess]}, &each_us));
                require(fabs(each_us / cost_us - 1) < 0.08, "%g for %g at a step of %g", each_us,
                        cost_us, step_us);
            }
        }
    }
}

static aoe_status doze(void *context, uint32_t count) {
    (void)context;
    (void)usleep(20000);
    for (volatile uint32_t i = 0; i < count * 1000; i++) {
    }
    return AOE_OK;
}

TEST(time_for_which_the_thread_does_not_run_is_left_out) {
    double each_us = 0;
    assert_ok(time_batch(&(Timer){0}, &(Batch){NULL, doze, NULL, 1, 0}, &each_us));
    assert_true(each_us < 20000); /* the least that a wall clock could give */
}

RUN(T(time_for_which_the_thread_does_not_run_is_left_out),
    T(no_timing_reads_zero_or_is_far_off_on_a_coarse_clock))
