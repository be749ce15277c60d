/* A scene with the jobs that keep it running. The window, thumbnails and exports each draw one. */
#pragma once

#include "app/jobs/generation.h"
#include "app/jobs/live_timing.h"
#include "app/jobs/simulation.h"
#include "app/screens/screen.h"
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
    Playback playback;
    Transition transition;
    Growth growth;

    QueryResult no_result;        /* it stays empty */
    void *screen_states[SCREENS]; /* each is its screen's own */
    uint32_t entered_page;        /* the live scene's `showing`, as the screens last saw it */
    bool is_screen_measuring;     /* a timing of a screen's own is running */
    uint32_t growing_detector, growing_page; /* to which the growth belongs */
} LiveSlide;

/* For a zeroed LiveSlide. */
void live_slide_begin(LiveSlide *slide, LiveScene *scene, const WindowState *window, JobMode mode);

/* Cancels its jobs, and waits for them. */
void live_slide_stop(LiveSlide *slide);
void live_slide_free(LiveSlide *slide);

/* Lets the screens catch up with the page and the document. */
void live_slide_follow(LiveSlide *slide, const Document *document);

/* The page's screen, unless another covers it. */
const ScreenType *screen_on_show(const LiveSlide *slide);

/* Lets time pass. A slow simulation gets `timeout_us`. */
void live_slide_advance(LiveSlide *slide, double seconds, double timeout_us);

/* Keeps the timings going, or stops them. Returns whether one is running. */
bool live_slide_measure(LiveSlide *slide, double seconds, bool may_run);

/* Waits for all of the screen's own timings, and about `timeout_us` for the live timing. */
void live_slide_settle(LiveSlide *slide, double timeout_us);

/* Whether the next frame would differ, even without input. */
bool live_slide_is_active(const LiveSlide *slide);

const QueryResult *slide_result(const LiveSlide *slide);

/* What the figures in the slide's words speak of. */
const QueryResult *quoted_result(const LiveSlide *slide);

/* The same, with nothing held back: for the speaker's notes. */
const QueryResult *slide_answers(const LiveSlide *slide);

/* How many steps of the slide's text are on screen: UINT32_MAX, unless they come one by one. */
uint32_t shown_body_steps(const LiveSlide *slide);
