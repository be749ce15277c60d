/* Who touches whom in a flat crowd. */
#include "modes/crowd/crowd.h"
#include "modes/pairs/pair_workload.h"

const ModeInfo pairs_mode = {
    .name = "pairs",
    .title = "All pairs",
    .words =
        {
            .member = "entity",
            .members = "entities",
            .comparisons = "comparisons",
            .time = "µs for all",
            .hits = "pairs",
            .time_per = "a frame",
            .hit_remark = "touching",
            .hit = "touches another",
            .unseen = "touches none",
        },
    .home = MODE_CASTS,
    .first_detector = "quadtree",
    .detectors = flat_detectors,
    .tools = CROWD_TOOLS,
    .operations = ALL_OF(OPERATIONS),
    .topics = CROWD_TOPICS,
    .world = &crowd_world,
    .is_alive = crowd_is_alive,
    .step = crowd_step,
    .workload = &pair_workload,
};
