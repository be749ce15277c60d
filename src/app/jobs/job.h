/* Work that may outlast a frame, one piece at a time.
 *
 * From job_start until job_collect returns true, the work's data belongs to the job; at all other
 * times to the caller. No other locking is needed. The work is ordinary code that passes
 * checkpoints (base/checkpoint.h), at which it is cancelled, or suspended until its next slice. */
#pragma once

#include "app/jobs/fiber.h"
#include "base/checkpoint.h"

typedef enum {
    JOBS_ON_THREADS, /* in slices, if no thread can be had */
    JOBS_IN_SLICES,  /* a few milliseconds in each job_collect */
    JOBS_AT_ONCE,    /* within job_start; for pictures, which nobody watches being made */
} JobMode;

/* How long the window waits for a small job, so that its result is in the same frame. */
enum { SMALL_JOB_US = 8000 };

/* A zeroed Job is ready for use, and must then stay where it is. Set `mode` before the first start.
 */
typedef struct {
    JobMode mode;
    bool is_urgent; /* the picture waits for it, so its thread keeps the usual priority */
    void (*work)(void *data);
    void *data;
    bool is_running;           /* started, and not yet collected */
    _Atomic bool is_cancelled; /* the work's results are then to be thrown away */
    double started_us, ended_us;
    double took_us; /* for which the last work that ended ran */

    Supervisor supervisor;
    struct SDL_Thread *thread;
    struct SDL_semaphore *go, *done;
    bool has_urgent_thread;
    Fiber *fiber;
    double slice_ends_us;
    bool has_ended; /* read only where there is no thread */
} Job;

void job_start(Job *job, void (*work)(void *data), void *data);

/* True once for each start, when the work has ended. It gives the work up to `timeout_us` for
 * that, and in slices never less than one slice. */
bool job_collect(Job *job, double timeout_us);

/* The job still has to be collected. */
void job_cancel(Job *job);

/* How long the job has been running; 0 if it is not. */
double job_age_us(const Job *job);

/* From 0 to 1, where the work reports it. */
double job_progress(const Job *job);

/* Cancels the work, and waits for it to notice. */
void job_free(Job *job);

/* How many threads can run at once. */
uint32_t processor_count(void);
