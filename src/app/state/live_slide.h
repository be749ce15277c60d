/* A scene with the jobs that keep it running. The window, thumbnails and exports each draw one. */
#pragma once

#include "app/jobs/generation.h"
#include "app/jobs/simulation.h"
#include "app/screens/charts/chart_timing.h"
#include "app/screens/task/exercise.h"
#include "app/state/transition.h"
#include "app/state/window_state.h"
#include "app/teach/growth.h"
#include "app/teach/playback.h"

/* It holds jobs, so it must stay where it is. */
typedef struct LiveSlide {
    LiveScene *scene;          /* borrowed */
    const WindowState *window; /* likewise; it says what is in view, and what is pointed at */
    Generation generation;
    Simulation simulation;
    LiveTiming live_timing;
    ChartTiming chart_timing;
    Playback playback;
    Transition transition;
    Growth growth;
    Exercise exercise;
    QueryResult no_result;                   /* it stays empty */
    QueryResult task_result, task_question;  /* of the exercise's own world */
    uint32_t homework_edition;               /* from which the exercise has its moves */
    uint32_t growing_detector, growing_page; /* to which the growth belongs */
} LiveSlide;

/* For a zeroed LiveSlide. */
void live_slide_begin(LiveSlide *slide, LiveScene *scene, const WindowState *window, JobMode mode);

/* Cancels its jobs, and waits for them. */
void live_slide_stop(LiveSlide *slide);
void live_slide_free(LiveSlide *slide);

/* Makes the task that is due on screen, if it is not there already. */
void live_slide_follow_task(LiveSlide *slide, const Document *document);

/* Lets time pass. A slow simulation gets `timeout_us`. */
void live_slide_advance(LiveSlide *slide, double seconds, double timeout_us);

/* Keeps the timings going, or stops them. Returns whether one is running. */
bool live_slide_measure(LiveSlide *slide, double seconds, bool may_run);

/* Waits for the charts, or for the live timing but not much longer than `timeout_us`. */
void live_slide_settle(LiveSlide *slide, double timeout_us);

/* Measures its chart, if it has one, for about `timeout_us`. */
void live_slide_start_chart(LiveSlide *slide, double timeout_us);

/* Whether the next frame would differ, even without input. */
bool live_slide_is_active(const LiveSlide *slide);

const QueryResult *slide_result(const LiveSlide *slide);

/* What the figures in the slide's words speak of. On a task's slide that is the task's own world,
 * whose counts are held back until the task is done. */
const QueryResult *quoted_result(const LiveSlide *slide);

/* The same, with nothing held back: for the speaker's notes. */
const QueryResult *slide_answers(const LiveSlide *slide);

/* A bit for each detector that its chart shows. */
uint32_t charted_detectors(const LiveSlide *slide);

/* How many steps of the slide's text are on screen: UINT32_MAX, unless they come one by one. */
uint32_t shown_body_steps(const LiveSlide *slide);
