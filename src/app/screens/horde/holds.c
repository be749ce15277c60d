#include "app/screens/horde/holds.h"

#include "app/screens/horde/largest_crowd.h"
#include "app/teach/live_figures.h"

enum { FRAMES_A_TRY = 3 };

static uint32_t known_now(const LiveSlide *slide) {
    const Holds *holds = holds_of(slide);
    return index_options_equal(holds->index_options, slide->scene->setup.settings.index_options)
               ? holds->known
               : 0;
}

/* A student's program answers one question at a time, so measuring it would hold up the game. */
static uint32_t wanted(const LiveSlide *slide) {
    const Settings *settings = &slide->scene->setup.settings;
    return (listed_detectors(settings, &slide->window->appearance) | detectors_in_texts(settings)) &
           mode_choices(settings->mode, FEATURE_DETECTOR) & ~separate_detectors();
}

uint32_t holds_lacking(const LiveSlide *slide) {
    return wanted(slide) & ~known_now(slide);
}

static void measure(void *data) {
    HoldsWork *work = data;
    work->count = find_largest_crowd(&work->settings, FRAMES_A_TRY);
}

void holds_update(LiveSlide *slide, bool may_run, double timeout_us) {
    const Settings *settings = &slide->scene->setup.settings;
    Holds *holds = holds_of(slide);
    HoldsWork *work = &holds->work;
    if (!may_run || !index_options_equal(holds->index_options, settings->index_options))
        job_cancel(&holds->job);
    if (job_collect(&holds->job, timeout_us) && !holds->job.is_cancelled) {
        holds->counts[work->settings.detector] = work->count;
        holds->known |= BIT(work->settings.detector);
    }
    if (!may_run || holds->job.is_running || !holds_lacking(slide))
        return;
    holds->known = known_now(slide);
    holds->index_options = settings->index_options;
    work->settings = *settings;
    work->settings.detector = nth_bit(holds_lacking(slide), 0);
    job_start(&holds->job, measure, work);
}

bool find_held_count(const LiveSlide *slide, uint32_t detector, uint32_t *count) {
    *count = holds_of(slide)->counts[detector];
    return known_now(slide) >> detector & 1;
}

Label held_count_text(const LiveSlide *slide, uint32_t detector) {
    uint32_t count;
    if (find_held_count(slide, detector, &count))
        return grouped(count);
    return label(wanted(slide) >> detector & 1 ? "…" : "–");
}
