/* One sphere among balls that stand still in a box. */
#include "measure/workload.h"
#include "modes/crowd/crowd.h"

static void begin_list(World *world) {
    heights_begin(&world->heights);
}

static const WorldType space_world = {
    .count_field = FIELD_COUNT,
    .generate = crowd_generate,
    .bounds = crowd_bounds,
    .same_recipe = crowd_same_recipe,
    .begin_list = begin_list,
    .end_list = world_fit_heights,
    .read = crowd_read,
};

static uint32_t space_detectors(void) {
    return aoe_detector_set(true);
}

static uint32_t space_casts(void) {
    return cast_set(true);
}

static void suit(Settings *settings) {
    settings->recipe.is_3d = true;
    settings->tuning.is_3d = true;
}

const ModeInfo space_mode = {
    .name = "3d",
    .title = "3D",
    .is_3d = true,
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
            .hint = "Drag to orbit. Wheel: size. Shift+wheel: height.",
            .touch_hint = "Drag to orbit, and tap to place the sphere.",
        },
    .home = MODE_3D,
    .first_detector = "octree",
    .detectors = space_detectors,
    .casts = space_casts,
    .tools = BIT(TOOL_CAST),
    .charts = BIT(CHART_DIMENSIONS),
    .operations = BIT(OPERATION_QUERY),
    .topics = BIT(TOPIC_CROWD) | BIT(TOPIC_AIMING),
    .suit = suit,
    .world = &space_world,
    .is_alive = crowd_is_alive,
    .step = crowd_step,
    .workload = &cast_workload,
    .specify_query = specify_cast,
};
