#include "core/detectors/packed/packed.h"

const Detector aoe_packed_detector = {
    .name = "packed",
    .state_size = sizeof(Packed),
    .build = aoe_packed_build,
    .query = aoe_packed_query,
    .seek = aoe_packed_seek,
    .refit = aoe_packed_refit,
    .follow_teams = aoe_packed_follow_teams,
    .insert = aoe_packed_insert,
    .remove = aoe_packed_remove,
    .cell_count = aoe_packed_cell_count,
    .describe = aoe_packed_describe,
    .member = aoe_packed_member,
    .locate = aoe_packed_locate,
    .survey = aoe_packed_survey,
    .pairs = aoe_packed_pairs,
};
