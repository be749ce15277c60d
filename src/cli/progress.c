#include "cli/progress.h"

#include "base/file.h"
#include "base/platform.h"

#include <math.h>

enum { QUICK_US = 1000000, REWRITE_US = 100000, NEW_LINE_US = 3000000 };

/* Timed work passes checkpoints too, so most of them must not read the clock. */
enum { CHECKPOINTS_A_READING = 64 };

#define CLEAR_LINE "\r\033[K"

ProgressLine progress_line_for(const char *path) {
    return (ProgressLine){.path = path,
                          .stream = stderr,
                          .is_terminal = stream_is_terminal(stderr),
                          .clock = clock_us};
}

/* The name is cut, since a line that wraps cannot be rewritten. */
static void show(ProgressLine *line, double now_us) {
    const double percent = fmin(floor(line->permille / 10.0), 99);
    const double seconds = floor((now_us - line->start_us) / 1e6);
    if (line->is_terminal)
        (void)fprintf(line->stream, CLEAR_LINE "Writing %.48s: %.0f%% after %.0f s",
                      path_name(line->path), percent, seconds);
    else
        (void)fprintf(line->stream, "aoe: progress: %s: %.0f%% after %.0f s\n", line->path, percent,
                      seconds);
    (void)fflush(line->stream);
    line->due_us = now_us + (line->is_terminal ? REWRITE_US : NEW_LINE_US);
    line->has_shown = true;
}

static bool goes_on(void *context) {
    ProgressLine *line = context;
    if (++line->checkpoints < CHECKPOINTS_A_READING && line->permille == line->supervisor.permille)
        return true;
    line->checkpoints = 0;
    line->permille = line->supervisor.permille;
    const double now_us = line->clock();
    if (now_us >= line->due_us)
        show(line, now_us);
    return true;
}

void progress_line_begin(ProgressLine *line) {
    line->start_us = line->clock();
    line->due_us = line->start_us + (line->is_terminal ? QUICK_US : NEW_LINE_US);
    line->supervisor.goes_on = goes_on;
    line->supervisor.context = line;
    line->outer = supervise(&line->supervisor);
}

void progress_line_end(ProgressLine *line) {
    (void)supervise(line->outer);
    if (line->is_terminal && line->has_shown)
        (void)fputs(CLEAR_LINE, line->stream);
}
