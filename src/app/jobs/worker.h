/* A thread that runs one job at a time. From worker_start until worker_finish returns true, the
 * job's data belongs to the worker; at all other times to the caller. No other locking is needed.
 */
#pragma once

#include <SDL.h>
#include <stdbool.h>

#define WAIT_FOREVER SDL_MUTEX_MAXWAIT

/* A zeroed Worker is ready for use, and must then stay where it is. */
typedef struct {
    SDL_Thread *thread;
    SDL_sem *go, *done;
    void (*job)(void *data);
    void *data;
    bool is_busy;
    double last_us; /* how long the last job took */
} Worker;

void worker_start(Worker *worker, void (*job)(void *data), void *data);

/* True once for each job, when it has ended within `wait_ms`. */
bool worker_finish(Worker *worker, uint32_t wait_ms);

/* Waits for the job in progress. */
void worker_free(Worker *worker);
