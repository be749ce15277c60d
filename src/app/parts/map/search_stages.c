/* After a click the search is shown in three stages. The marks and the figures stay as they are:
 * only their size and brightness change. */
#include "app/parts/map/world_parts.h"

float stage_progress(SearchStage stage, double seconds_left) {
    static const struct {
        double start, end; /* as shares of the whole */
    } stages[] = {
        [STAGE_CELLS] = {0, 0.42}, [STAGE_COMPARED] = {0.4, 0.7}, [STAGE_HITS] = {0.68, 1}};
    const double done = 1 - seconds_left / BURST_SECONDS;
    return (float)clamped((done - stages[stage].start) / (stages[stage].end - stages[stage].start),
                          0, 1);
}

static float progress_in(const WorldView *view, SearchStage stage) {
    const Bursts *bursts = &view->window->bursts;
    return stage_progress(stage, bursts->at[bursts->newest].seconds_left);
}

float swelling_of(const WorldView *view, Mark mark) {
    const bool is_hit = mark == MARK_HIT || mark == MARK_FLASHING;
    if (!is_hit && mark != MARK_TESTED)
        return 1;
    const float progress = progress_in(view, is_hit ? STAGE_HITS : STAGE_COMPARED);
    return progress < 1 ? 1 + 0.45F * sinf((float)PI * progress) : 1;
}

void stage_markers(const WorldView *view, Marker markers[CROWD_STYLES]) {
    const float dimmed = 0.35F;
    if (progress_in(view, STAGE_HITS) == 1)
        return;
    Marker *tested = &markers[MARK_TESTED];
    Marker *hit = &markers[MARK_HIT];
    if (progress_in(view, STAGE_COMPARED) == 0)
        tested->colour = blended(view->theme->world, tested->colour, dimmed);
    if (progress_in(view, STAGE_HITS) == 0)
        hit->colour = blended(view->theme->world, hit->colour, dimmed);
    tested->radius *= swelling_of(view, MARK_TESTED);
    hit->radius *= swelling_of(view, MARK_HIT);
    markers[MARK_FLASHING] = *hit;
}

uint32_t cells_reached(const WorldView *view) {
    const uint32_t count = view->record->entered.count;
    return (uint32_t)ceil((double)progress_in(view, STAGE_CELLS) * count);
}

float cell_glow(const WorldView *view) {
    return 1 - progress_in(view, STAGE_COMPARED);
}
