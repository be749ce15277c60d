/* Workers who probe for buildings on their way through a town. */
#include "modes/rts/probe_workload.h"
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

const ModeInfo rts_mode = {
    .name = "rts",
    .title = "RTS",
    .is_town = true,
    .words =
        {
            .member = "worker",
            .members = "workers",
            .comparisons = "checks",
            .time = "µs a frame",
            .hits = "candidates",
            .time_per = "a frame",
            .hit_remark = "candidates",
            .hit = "candidate",
            .missed = "compared",
            .unseen = "never looked at",
        },
    .home = MODE_CASTS,
    .first_detector = "quadtree",
    .detectors = flat_detectors,
    .tools = BIT(TOOL_BUILD),
    .topics = BIT(TOPIC_TOWN) | BIT(TOPIC_WORST_CASE),
    .set_defaults = set_defaults,
    .world = &town_world,
    .is_alive = is_alive,
    .step = step,
    .workload = &probe_workload,
    .specify_query = specify_query,
};
