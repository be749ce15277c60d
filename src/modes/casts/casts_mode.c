/* One cast on a flat crowd, which it may hurt. */
#include "measure/workload.h"
#include "modes/crowd/crowd.h"

static bool is_alive(const Setup *setup) {
    return crowd_is_alive(setup) || combat_is_live(&setup->settings.combat, &setup->world);
}

static aoe_status strike(Setup *setup, Tracker *tracker) {
    const Settings *settings = &setup->settings;
    const Combat *combat = &settings->combat;
    if (!combat->damages || (combat->barrage == 0 && combat->zone_count == 0))
        return AOE_OK;
    const aoe_status status = tracker_follow(tracker, &setup->world);
    if (status != AOE_OK)
        return status;
    return combat_step(&setup->world, tracker->index, combat, &settings->cast,
                       settings->recipe.seed);
}

static aoe_status step(Setup *setup, Tracker *tracker) {
    const aoe_status status = strike(setup, tracker);
    return status == AOE_OK ? crowd_step(setup, tracker) : status;
}

const ModeInfo casts_mode = {
    .name = "casts",
    .title = "Casts",
    .words =
        {
            .member = "entity",
            .members = "entities",
            .comparisons = "comparisons",
            .time = "µs per cast",
            .hits = "hits",
            .time_per = "per cast",
            .hit_remark = "hit",
            .hit = "hit",
            .missed = "compared, missed",
            .unseen = "never looked at",
        },
    .home = MODE_CASTS,
    .first_detector = "quadtree",
    .detectors = flat_detectors,
    .casts = flat_casts,
    .tools = CROWD_TOOLS | BIT(TOOL_CAST),
    .charts = ALL_OF(CHARTS),
    .operations = ALL_OF(OPERATIONS),
    .topics =
        CROWD_TOPICS | BIT(TOPIC_AIMING) | BIT(TOPIC_SHAPES) | BIT(TOPIC_COMBAT) | BIT(TOPIC_ORDER),
    .world = &crowd_world,
    .is_alive = is_alive,
    .step = step,
    .workload = &cast_workload,
    .specify_query = specify_cast,
};
