/* aoe-lab: the program with the two functions that lab.h asks for linked in, as the detector
 * `mine`. Unlike a program of its own, that detector can be timed, and gets every shape of cast. */
#include "lab.h"

#include "cli/commands.h"
#include "core/query/query.h"
#include "student/own_detector.h"

#include <assert.h>
#include <setjmp.h>
#include <string.h>

enum { LEAST_BLOCK = 1 << 16, MAX_BLOCKS = 32, MAX_BYTES = 1 << 30 };

typedef struct {
    Level level; /* first, so that take_memory can find the rest */
    aoe_index *index;
    Structure *structure;
    aoe_entity *entities;        /* without the holes that removals leave... */
    aoe_id *ids;                 /* ...and what the index calls them */
    uint8_t *blocks[MAX_BLOCKS]; /* each twice as large as the last */
    uint32_t block;
    size_t used; /* of that block */
    uint32_t turns;
    jmp_buf abort_point; /* of the student's build, when memory is gone or the job is cancelled */
} Lab;

struct Search {
    const aoe_index *index;
    Query *query;
    const Survey *survey; /* instead of a query: every cell is reported */
    Cell entered; /* it is told of with the next call, when it is known whether it is a leaf */
    bool has_entered;
};

void *take_memory(const Level *level, size_t count, size_t size) {
    Lab *lab = (Lab *)level;
    if ((size > 0 && count > MAX_BYTES / size) || !build_goes_on(lab->index, lab->turns++))
        longjmp(lab->abort_point, 1);
    const size_t alignment = _Alignof(max_align_t);
    const size_t bytes = (count * size + alignment - 1) / alignment * alignment;
    while (lab->used + bytes > (size_t)LEAST_BLOCK << lab->block) {
        lab->block++;
        lab->used = 0;
    }
    const size_t room = (size_t)LEAST_BLOCK << lab->block;
    if (room > MAX_BYTES || !RESERVE(&lab->index->memory, lab->blocks[lab->block], room))
        longjmp(lab->abort_point, 1);
    void *memory = memset(lab->blocks[lab->block] + lab->used, 0, bytes);
    lab->used += bytes;
    return memory;
}

static bool build(aoe_index *index) {
    Lab *lab = index->state;
    if (!RESERVE(&index->memory, lab->entities, index->slots + 1) ||
        !RESERVE(&index->memory, lab->ids, index->slots + 1))
        return false;
    uint32_t count = 0;
    for (aoe_id id = 0; id < index->slots; id++) {
        lab->entities[count] = index->entities[id];
        lab->ids[count] = id;
        count += !is_hole(index->entities[id]);
    }
    const aoe_options *options = &index->options;
    const Box box = area_of_level(index);
    lab->level = (Level){lab->entities,
                         count,
                         {box.min_x, box.min_y, box.max_x, box.max_y},
                         count > 0 ? index->extent.max_radius : 0,
                         options->cell_size,
                         options->capacity,
                         options->depth};
    lab->index = index;
    lab->block = 0;
    lab->used = 0;
    if (setjmp(lab->abort_point) != 0)
        return false;
    lab->structure = build_structure(&lab->level);
    return true;
}

Area cast_area(const Search *search) {
    const Lab *lab = search->index->state;
    if (search->survey)
        return lab->level.area;
    const Box box = search->query->shape.bounds;
    return (Area){box.min_x, box.min_y, box.max_x, box.max_y};
}

static void tell_of_entering(Search *search, bool is_leaf) {
    if (!search->has_entered)
        return;
    search->has_entered = false;
    search->entered.is_leaf = is_leaf;
    trace_cell(search->query->tracer, EVENT_ENTER, NO_ID, search->entered);
}

bool cast_touches(Search *search, Area cell, double margin) {
    const Box box = {cell.left, cell.top, cell.right, cell.bottom};
    if (search->survey)
        return survey_own_cell(search->survey, box);
    Query *query = search->query;
    if (!query_visit(query))
        return false;
    const bool is_touched = shape_touches_box(&query->shape, box, margin + ROUNDING_SLACK);
    if (!query->tracer)
        return is_touched;
    tell_of_entering(search, !box_encloses(box_of(search->entered.bounds), box));
    search->entered = (Cell){.bounds = bounds_of(box)};
    search->has_entered = is_touched;
    if (!is_touched)
        trace_cell(query->tracer, EVENT_SKIP, NO_ID, search->entered);
    return is_touched;
}

void compare(Search *search, aoe_id id) {
    const Lab *lab = search->index->state;
    assert(id < lab->level.count && "compare() was given an id that no entity has");
    if (search->survey || search->query->count > lab->level.count) /* some were hit twice already */
        return;
    tell_of_entering(search, true);
    aoe_test_items(search->query, &(Item){lab->entities[id], lab->ids[id]}, 1);
}

static void run_search(const aoe_index *index, Query *query, const Survey *survey) {
    const Lab *lab = index->state;
    Search search = {.index = index, .query = query, .survey = survey};
    search_structure(lab->structure, &search);
    tell_of_entering(&search, true);
}

static void query(const aoe_index *index, Query *query) {
    run_search(index, query, NULL);
}

static void survey(const aoe_index *index, const Survey *survey) {
    run_search(index, NULL, survey);
}

static const Detector lab_detector = {
    .name = OWN_DETECTOR_NAME,
    .state_size = sizeof(Lab),
    .build = build,
    .query = query,
    .survey = survey,
};

int main(int argc, char **argv) {
    (void)add_own_detector(&lab_detector, &own_lesson);
    return (int)run_command_line(argc, argv);
}
