#include "world/tracker.h"

#include <string.h>

#include "base/checkpoint.h"
#include "base/platform.h"
#include "core/vector.h"
#include "lessons/lesson.h"

const char *detector_title(uint32_t detector) {
    return detector < detector_count() ? detector_info(detector)->title : NULL;
}

IndexOptions index_options_default(void) {
    const aoe_options options = aoe_options_default();
    return (IndexOptions){
        .cell_size = options.cell_size, .capacity = options.capacity, .depth = options.depth};
}

#define AND_IS_EQUAL(type, name) &&a.name == b.name

bool index_options_equal(IndexOptions a, IndexOptions b) {
    return strcmp(a.teams.names, b.teams.names) == 0 EACH_INDEX_OPTION(AND_IS_EQUAL);
}

bool bounds_equal(aoe_bounds a, aoe_bounds b) {
    return a.min_x == b.min_x && a.min_y == b.min_y && a.max_x == b.max_x && a.max_y == b.max_y;
}

float fitting_cell_size(const World *world) {
    enum { ENTITIES_A_CELL = 4 };
    const Box box = box_of(world->bounds);
    const double area = (box.max_x - box.min_x) * (box.max_y - box.min_y);
    const double size =
        clamped(sqrt(area * ENTITIES_A_CELL / greater(world->count, 1)), 1e-5, AOE_MAX_COORDINATE);
    const double unit = pow(10, floor(log10(size)));
    return (float)(round(size / unit) * unit);
}

const DetectorInfo *tuned_info(uint32_t detector, const IndexOptions *index_options) {
    const DetectorInfo *info = detector_info(detector);
    return index_options->prunes && info->pruning ? info->pruning : info;
}

uint32_t depth_for(const IndexOptions *index_options, aoe_bounds bounds) {
    if (index_options->usual_side == 0)
        return index_options->depth;
    const double doublings =
        floor(log2(box_longer_side(box_of(bounds)) / index_options->usual_side));
    return (uint32_t)lesser(index_options->depth + greater(doublings, 0), AOE_MAX_DEPTH);
}

aoe_options options_for(uint32_t detector, const IndexOptions *index_options, aoe_bounds bounds) {
    return (aoe_options){.detector = detector_name(detector),
                         .world = bounds,
                         .cell_size = index_options->cell_size,
                         .capacity = index_options->capacity,
                         .depth = depth_for(index_options, bounds),
                         .prune = index_options->prunes};
}

static aoe_status create(const Tracker *tracker, aoe_index **index) {
    const aoe_options options =
        options_for(tracker->detector, &tracker->index_options, tracker->bounds);
    const aoe_status status =
        (tracker->index_options.is_3d ? aoe_create_in_space : create_index)(&options, index);
    if (status == AOE_OK)
        aoe_watch(*index, checkpoint);
    return status;
}

aoe_status tracker_open(Tracker *tracker, uint32_t detector, IndexOptions index_options,
                        aoe_bounds bounds) {
    if (tracker->index && tracker->detector == detector &&
        index_options_equal(tracker->index_options, index_options) &&
        bounds_equal(tracker->bounds, bounds))
        return AOE_OK;
    tracker_close(tracker);
    *tracker = (Tracker){.detector = detector, .index_options = index_options, .bounds = bounds};
    return create(tracker, &tracker->index);
}

aoe_status tracker_build_second(Tracker *tracker, const aoe_entity *entities, uint32_t count) {
    const aoe_status status = tracker->second ? AOE_OK : create(tracker, &tracker->second);
    return status == AOE_OK ? aoe_build(tracker->second, entities, count) : status;
}

static aoe_status note(Tracker *tracker, const World *world, aoe_status status) {
    const bool has_walls = !world->heights && !tracker->index_options.ignores_walls;
    walls_share(&tracker->walls, has_walls ? world->walls : NULL);
    aoe_set_walls(tracker->index, tracker->walls ? tracker->walls->index : NULL);
    free(tracker->volley_run);
    tracker->volley_run = NULL;
    tracker->is_filled = status == AOE_OK;
    tracker->edition = world->edition;
    tracker->revision = world->revision;
    return status;
}

aoe_status tracker_note_build(Tracker *tracker, const World *world, aoe_status status) {
    const Teams *teams = &tracker->index_options.teams;
    for (aoe_id id = 0; teams->names[0] && id < world->count && status == AOE_OK; id++)
        if (!teams_include(teams, tag_of(world->tags, id, TAG_TEAM)))
            status = aoe_set_teams(tracker->index, id, 0);
    return note(tracker, world, status);
}

aoe_status tracker_fill(const Tracker *tracker, const World *world) {
    const Heights *heights = world->heights;
    if (tracker->index_options.is_3d != (heights != NULL))
        return AOE_ERROR_DETECTOR;
    if (!heights)
        return aoe_build(tracker->index, world->entities, world->count);
    return aoe_build_in_space(tracker->index, world->entities, heights->of.at, world->count,
                              heights->low, heights->high);
}

aoe_status tracker_build(Tracker *tracker, const World *world) {
    return tracker_note_build(tracker, world, tracker_fill(tracker, world));
}

aoe_status tracker_follow(Tracker *tracker, const World *world) {
    if (!tracker->is_filled || tracker->edition != world->edition)
        return tracker_build(tracker, world);
    if (tracker->revision == world->revision)
        return AOE_OK;
    const aoe_status status = aoe_move_all(tracker->index, world->entities, world->count);
    return note(tracker, world, status == AOE_OK ? aoe_update(tracker->index) : status);
}

double tracker_clock_us(const Tracker *tracker) {
    return detector_info(tracker->detector)->is_separate ? clock_us() : elapsed_us();
}

size_t tracker_memory(const Tracker *tracker) {
    return aoe_memory_used(tracker->index) +
           (tracker->second ? aoe_memory_used(tracker->second) : 0);
}

void tracker_close(Tracker *tracker) {
    aoe_destroy(tracker->index);
    aoe_destroy(tracker->second);
    free(tracker->volley_run);
    walls_share(&tracker->walls, NULL);
    *tracker = (Tracker){0};
}
