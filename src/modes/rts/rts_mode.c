/* Workers who probe for buildings on their way through a town. */
#include "app/actions/camera.h"
#include "app/jobs/recorder.h"
#include "app/tools/tool_parts.h"
#include "modes/rts/probe_workload.h"
#include "modes/rts/rts_view.h"
#include "modes/rts/town_world.h"
#include "modes/rts/workers.h"

static void set_defaults(Settings *settings) {
    settings->town = scenario_plan(1);
}

static bool is_alive(const Setup *setup) {
    (void)setup;
    return true;
}

static aoe_status step(Setup *setup, Tracker *tracker) {
    const aoe_status status =
        workers_step(&setup->world, tracker, setup->settings.probe_radius, &(ProbeCounts){0});
    if (status == AOE_OK)
        workers_audit(&setup->world);
    return status;
}

static void specify_query(const Settings *settings, QuerySpec *query) {
    query->parameters[PROBE_RADIUS_PARAMETER] = settings->probe_radius;
}

/* Of all the probes, only the watched one is drawn. */
static aoe_index *record_probe(const Recording *recording) {
    QueryRecord *record = recording->record;
    record->status = index_buildings(recording->tracker, &recording->setup->world);
    if (record->status != AOE_OK)
        return NULL;
    aoe_index *index = recording->tracker->second;
    if (!recording->is_question) {
        const aoe_shape probe = watched_probe(recording->setup);
        record->pointed = find_pointed(index, record->info, NULL, recording->pointing,
                                       (aoe_point){probe.x, probe.y});
        record_cast(record, index, &(Cast){.kind = CAST_CIRCLE, .shape = probe});
    }
    record_survey(&record->cells, index, record->focus);
    return index;
}

static const Recorder recorder = {.count_marks = count_buildings, .record = record_probe};

const ModeType rts_mode = {
    .name = "rts",
    .title = "RTS",

    .words =
        {
            .member = "worker",
            .members = "workers",
            .comparisons = {"check", "checks"},
            .time = "µs a frame",
            .hits = {"candidate", "candidates"},
            .hit = "candidate",
            .missed = "compared",
            .unseen = "never looked at",
        },
    .home = MODE_CASTS,
    .first_detector = "quadtree",
    .detectors = flat_detectors,
    .tools = BIT(TOOL_BUILD),
    .features = BIT(FEATURE_WORST_CASE),
    .set_defaults = set_defaults,
    .world = &town_world,
    .is_alive = is_alive,
    .step = step,
    .workload = &probe_workload,
    .specify_query = specify_query,
    .search = OPERATION_QUERY,
    .recorder = &recorder,
    .input = &watching_input,
    .view = &rts_view,
};
