#include "base/checkpoint.h"

#include "base/platform.h"

#include <math.h>

static _Thread_local Supervisor *current;

Supervisor *supervise(Supervisor *supervisor) {
    Supervisor *before = current;
    current = supervisor;
    return before;
}

bool checkpoint(void) {
    if (!current)
        return true;
    return current->goes_on(current->context) &&
           (current->deadline_us == 0 || running_us() < current->deadline_us);
}

void limit_work(double microseconds) {
    if (current)
        current->deadline_us = microseconds == INFINITY ? 0 : running_us() + microseconds;
}

void note_waiting(double microseconds) {
    if (!current)
        return;
    current->suspended_us += microseconds;
    if (current->deadline_us != 0)
        current->deadline_us -= microseconds;
}

static bool is_in_subtask(void) {
    return current->subtask.end > 0;
}

/* From a share of the present subtask to one of the whole. */
static double share_of_whole(double share) {
    const Subtask subtask = is_in_subtask() ? current->subtask : (Subtask){0, 1};
    return subtask.start + share * (subtask.end - subtask.start);
}

static void report(double share) {
    const uint32_t permille = (uint32_t)lround(1000 * share_of_whole(share));
    if (!is_in_subtask() || permille > current->permille)
        current->permille = permille;
}

bool checkpoint_with_progress(uint64_t done, uint64_t total) {
    if (current && total > 0)
        report((double)done / (double)total);
    return checkpoint();
}

Subtask subtask_begin(double start, double end) {
    if (!current)
        return (Subtask){0};
    const Subtask outer = current->subtask;
    report(start);
    current->subtask = (Subtask){share_of_whole(start), share_of_whole(end)};
    return outer;
}

void subtask_end(Subtask outer) {
    if (!current)
        return;
    report(1);
    current->subtask = outer;
}

double elapsed_us(void) {
    return clock_us() - (current ? current->suspended_us : 0);
}

double running_us(void) {
    return thread_clock_us() - (current ? current->suspended_thread_us : 0);
}
