#include "app/parts/spoken_text.h"

#include "app/teach/live_figures.h"
#include "app/teach/narration.h"

/* A time is left out until it has settled, so that it is read out once. */
static Label figures_of(const QueryResult *result, uint32_t detector) {
    const ModeWords *words = &mode_of(&result->setup->settings)->words;
    const Label compared = figure_text(result, detector, FIGURE_COMPARISONS);
    const Label hits = figure_text(result, detector, FIGURE_HITS);
    const Figure timed = time_figure_of(result->setup);
    const FigureValue time = figure_value(result, detector, timed);
    const Label counts = label("%s: %s %s, %s %s", detector_title(detector), compared.text,
                               plural_for(compared.text, words->comparisons), hits.text,
                               plural_for(hits.text, words->hits));
    if (!time.is_final || time.estimate.value < 0)
        return label("%s. ", counts.text);
    return label("%s, %s %s. ", counts.text, figure_text(result, detector, timed).text,
                 timed == FIGURE_FRAME_US ? "µs a frame" : words->time);
}

void speak_figures(const LiveSlide *slide, uint32_t detectors, SpokenText *spoken) {
    const QueryResult *result = slide_result(slide);
    spoken->figures[0] = '\0';
    if (result->is_question || (slide->scene->is_presenting && !result->setup->settings.shows_work))
        return;
    size_t used = 0;
    for (uint32_t detector = 0; detector < detector_count(); detector++)
        if (detectors >> detector & 1)
            used += (size_t)snprintf(spoken->figures + used, sizeof(Label), "%s",
                                     figures_of(result, detector).text);
}

void speak_result(const LiveSlide *slide, SpokenText *spoken) {
    const Setup *setup = &slide->scene->setup;
    const Settings *settings = &setup->settings;
    const QueryRecord *record = found_by(slide_result(slide), settings->detector);
    speak_figures(slide, shown_detectors(settings), spoken);
    spoken->narration.text[0] = '\0';
    if (!record || replay_of(&slide->playback, settings->detector) ||
        record->operation != OPERATION_QUERY || record->pointed.entity >= setup->world.count)
        return;
    const Explanation why = explain(record, setup, true);
    error_set(&spoken->narration, "%s. %s", why.heading.text, why.sentence.text);
}
