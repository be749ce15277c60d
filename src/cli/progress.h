/* Tells on standard error how far long work has come, from the reports of its checkpoints. A
 * terminal gets one line that is rewritten, and anything else a new line every few seconds. Quick
 * work shows nothing. */
#pragma once

#include "base/checkpoint.h"
#include "measure/timer.h"

#include <stdio.h>

typedef struct {
    const char *path; /* that is being written */
    FILE *stream;
    bool is_terminal;
    Clock clock;

    Supervisor supervisor, *outer;
    double start_us, due_us;
    uint32_t checkpoints, permille; /* since the clock was last read, and at that time */
    bool has_shown;
} ProgressLine;

/* For a file that is being written, on standard error. */
ProgressLine progress_line_for(const char *path);

/* The line supervises this thread's work between the two, and must stay where it is. */
void progress_line_begin(ProgressLine *line);
void progress_line_end(ProgressLine *line);
