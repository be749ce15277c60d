/* How long work learns that it is no longer wanted, and lets others run.
 *
 * Any loop that can take more than a few milliseconds calls checkpoint() as it goes. Once that
 * returns false the loop gives up, and leaves something that is safe to free but means nothing.
 * Outside a job it always returns true, so the same code serves the command line. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* A stretch of the whole work, as shares of it. */
typedef struct {
    double start, end;
} Subtask;

/* Whoever runs the work fills in a Supervisor. */
typedef struct {
    bool (*goes_on)(void *context); /* may suspend the work before answering */
    void *context;
    _Atomic uint32_t permille;  /* of the work that is done, where the work knows that */
    Subtask subtask;            /* to which reports of progress refer; zeroed outside any */
    double suspended_us;        /* in all, so far */
    double suspended_thread_us; /* the same on the thread's clock, which other work then moved */
    double deadline_us;         /* on running_us, or 0 */
} Supervisor;

/* Puts this thread's work under a supervisor, or none. Returns the one before. */
Supervisor *supervise(Supervisor *supervisor);

bool checkpoint(void);

/* Makes checkpoints fail once the work has run for this much longer. INFINITY lifts the limit. */
void limit_work(double microseconds);

/* Tells of time that the work has spent waiting for another program. It counts towards the limit,
 * and otherwise as time for which the work was suspended. */
void note_waiting(double microseconds);

/* For a loop of quick turns: a checkpoint every few thousand, which also reports the progress. */
enum { TURNS_A_CHECKPOINT = 4096 };

bool checkpoint_with_progress(uint64_t done, uint64_t total);

static inline bool checkpoint_at(uint64_t done, uint64_t total) {
    return done % TURNS_A_CHECKPOINT != 0 || checkpoint_with_progress(done, total);
}

/* Until subtask_end, the work's reports of progress are of this stretch of the present subtask, and
 * never go back. So a loop that reports can be part of another. Returns what subtask_end needs. */
Subtask subtask_begin(double start, double end);
void subtask_end(Subtask outer);

/* The same for one of `total` equal subtasks, counted from 0. */
static inline Subtask subtask_begin_nth(uint32_t position, uint32_t total) {
    return subtask_begin((double)position / total, (position + 1.0) / total);
}

/* Two clocks that stand still while the work is suspended. The first goes on while other threads
 * have the processor, and the second does not. */
double elapsed_us(void);
double running_us(void);
