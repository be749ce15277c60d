#include "app/jobs/job.h"

#include "base/platform.h"

#include <SDL.h>
#include <assert.h>
#include <math.h>
#include <stdlib.h>

enum { SLICE_US = 4000, STACK_BYTES = 4 << 20 };

static bool goes_on(void *context) {
    Job *job = context;
    if (job->fiber && clock_us() >= job->slice_ends_us) {
        const double suspended_at = clock_us();
        const double thread_suspended_at = thread_clock_us();
        fiber_yield(job->fiber);
        job->supervisor.suspended_us += clock_us() - suspended_at;
        job->supervisor.suspended_thread_us += thread_clock_us() - thread_suspended_at;
    }
    return !job->is_cancelled;
}

static void do_work(Job *job) {
    const double start = running_us();
    job->work(job->data);
    job->took_us = running_us() - start;
    job->ended_us = clock_us();
    job->has_ended = true;
}

static int run_thread(void *data) {
    Job *job = data;

    if (!job->has_urgent_thread)
        lower_thread_priority(); /* the window comes first */
    (void)supervise(&job->supervisor);
    while (SDL_SemWait(job->go) == 0 && job->work) {
        do_work(job);
        SDL_SemPost(job->done);
    }
    return 0;
}

static void run_fiber(void *data) {
    Job *job = data;
    for (;;) {
        do_work(job);
        fiber_yield(job->fiber);
    }
}

static void close_thread(Job *job) {
    job->work = NULL;
    SDL_SemPost(job->go);
    SDL_WaitThread(job->thread, NULL);
    SDL_DestroySemaphore(job->go);
    SDL_DestroySemaphore(job->done);
    job->thread = NULL;
}

static void open_thread(Job *job) {
    job->has_urgent_thread = job->is_urgent;
    job->go = SDL_CreateSemaphore(0);
    job->done = SDL_CreateSemaphore(0);
    if (job->go && job->done)
        job->thread = SDL_CreateThreadWithStackSize(run_thread, "job", STACK_BYTES, job);
    if (job->thread)
        return;
    close_thread(job);
    job->mode = JOBS_IN_SLICES;
}

void job_start(Job *job, void (*work)(void *data), void *data) {
    assert(!job->is_running);
    if (job->thread && job->has_urgent_thread != job->is_urgent)
        close_thread(job); /* a thread may not raise its priority again */
    if (job->mode == JOBS_ON_THREADS && !job->thread)
        open_thread(job);
    if (job->mode == JOBS_IN_SLICES && !job->fiber)
        job->fiber = fiber_create(run_fiber, job);
    job->supervisor.goes_on = goes_on;
    job->supervisor.context = job;
    job->supervisor.permille = 0;
    job->work = work;
    job->data = data;
    job->is_running = true;
    job->is_cancelled = false;
    job->has_ended = false;
    job->started_us = clock_us();
    if (job->thread) {
        SDL_SemPost(job->go);
    } else if (!job->fiber) {
        /* It runs under the caller's supervisor, and so is cancelled with the caller. */
        do_work(job);
        job->is_cancelled = !checkpoint();
    }
}

static bool wait_for_thread(const Job *job, double timeout_us) {
    return SDL_SemWaitTimeout(job->done, (uint32_t)fmin(timeout_us / 1000, SDL_MUTEX_MAXWAIT)) == 0;
}

static bool run_slice(Job *job, double timeout_us) {
    if (job->has_ended)
        return true;
    job->slice_ends_us = clock_us() + fmax(timeout_us, SLICE_US);
    Supervisor *before = supervise(&job->supervisor);
    fiber_resume(job->fiber);
    (void)supervise(before);
    return job->has_ended;
}

bool job_collect(Job *job, double timeout_us) {
    if (!job->is_running)
        return false;
    const bool has_ended =
        job->thread ? wait_for_thread(job, timeout_us) : run_slice(job, timeout_us);
    job->is_running = !has_ended;
    return has_ended;
}

void job_cancel(Job *job) {
    if (job->is_running)
        job->is_cancelled = true;
}

double job_age_us(const Job *job) {
    return job->is_running ? clock_us() - job->started_us : 0;
}

double job_progress(const Job *job) {
    return job->supervisor.permille / 1000.0;
}

void job_free(Job *job) {
    job_cancel(job);
    (void)job_collect(job, INFINITY);
    if (job->thread)
        close_thread(job);
    free(job->fiber);
    job->fiber = NULL;
}

uint32_t processor_count(void) {
    return (uint32_t)SDL_GetCPUCount();
}
