#include "app/jobs/worker.h"

#include "base/platform.h"

#include <assert.h>

static void run_job(Worker *worker) {
    const double start = clock_us();
    worker->job(worker->data);
    worker->last_us = clock_us() - start;
}

static int run_jobs(void *data) {
    Worker *worker = data;
    while (SDL_SemWait(worker->go) == 0 && worker->job) {
        run_job(worker);
        SDL_SemPost(worker->done);
    }
    return 0;
}

void worker_start(Worker *worker, void (*job)(void *data), void *data) {
    assert(!worker->is_busy);
    if (!worker->go) {
        worker->go = SDL_CreateSemaphore(0);
        worker->done = SDL_CreateSemaphore(0);
        if (worker->go && worker->done)
            worker->thread = SDL_CreateThread(run_jobs, "worker", worker);
    }
    worker->job = job;
    worker->data = data;
    worker->is_busy = true;
    if (worker->thread)
        SDL_SemPost(worker->go);
    else
        run_job(worker); /* without threads the window is slower, but works */
}

bool worker_finish(Worker *worker, uint32_t wait_ms) {
    if (!worker->is_busy || (worker->thread && SDL_SemWaitTimeout(worker->done, wait_ms) != 0))
        return false;
    worker->is_busy = false;
    return true;
}

void worker_free(Worker *worker) {
    (void)worker_finish(worker, WAIT_FOREVER);
    if (worker->thread) {
        worker->job = NULL;
        SDL_SemPost(worker->go);
        SDL_WaitThread(worker->thread, NULL);
    }
    if (worker->go)
        SDL_DestroySemaphore(worker->go);
    if (worker->done)
        SDL_DestroySemaphore(worker->done);
    *worker = (Worker){0};
}
