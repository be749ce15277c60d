#include "app/jobs/query_record.h"

#include "core/box.h"
#include "measure/answer_hash.h"
#include "measure/meter.h"

#include <string.h>

enum { MAX_REMEMBERED = 2000, MAX_ENTERED = 100000 };

static void note_cell(void *context, const Cell *cell) {
    Sight *sight = context;
    LIST_PUSH(sight->cells, *cell);
}

static void note_entered(Sight *sight, Cell cell) {
    if (sight->entered.count == MAX_ENTERED ||
        !boxes_overlap(box_of(cell.bounds), box_of(sight->focus.region)))
        return;
    const bool is_small = box_longer_side(box_of(cell.bounds)) < sight->focus.min_size;
    if (is_small && cell.depth > 0)
        return; /* the ancestor below stands for it */
    if (cell.depth > 0 && box_longer_side(box_of(cell.bounds)) < 2 * sight->focus.min_size)
        cell.is_leaf = true;
    aoe_bounds *last =
        sight->entered.count ? &sight->entered.at[sight->entered.count - 1].bounds : NULL;
    if (is_small && last && last->min_y == cell.bounds.min_y && last->max_x == cell.bounds.min_x)
        last->max_x = cell.bounds.max_x;
    else
        LIST_PUSH(sight->entered, cell);
}

/* A chain enters the same cells again at each jump, and their tints must not add up. */
static bool is_entered(const Sight *sight, aoe_bounds bounds) {
    for (uint32_t i = 0; i < sight->earlier_entered; i++)
        if (bounds_equal(sight->entered.at[i].bounds, bounds))
            return true;
    return false;
}

static void log_event(void *context, const Event *event) {
    Sight *sight = context;
    sight->is_log_cut |= sight->log.count == MAX_LOG;
    if (!sight->is_log_cut)
        LIST_PUSH(sight->log, *event);
}

Tracer sight_logger(Sight *sight) {
    sight->log.count = 0;
    sight->is_log_cut = false;
    return (Tracer){log_event, sight, true};
}

void sight_note(Sight *sight, const Event *event) {
    if (event->kind == EVENT_JUMP)
        sight->earlier_entered = sight->entered.count < MAX_REMEMBERED ? sight->entered.count : 0;
    else if (event->kind == EVENT_ENTER && !is_entered(sight, event->cell.bounds))
        note_entered(sight, event->cell);
    else if (is_test(event->kind))
        sight->marks.at[event->id] = MARK_TESTED;
}

static void note_event(void *context, const Event *event) {
    sight_note(context, event);
}

void sight_begin(Sight *sight, aoe_index *index, uint32_t count, Focus focus) {
    sight->is_ready = true;
    sight->disagrees = false;
    sight->focus = focus;
    sight->cells.count = sight->entered.count = sight->links.count = sight->jumps.count =
        sight->earlier_entered = 0;
    sight->marks.count = count;
    memset(LIST_RESERVE(sight->marks, count), MARK_UNSEEN, count);
    sight->status = aoe_survey(index, &(Survey){focus.region, focus.min_size, note_cell, sight});
}

void sight_cast(Sight *sight, aoe_index *index, const aoe_shape *shape) {
    const Tracer tracer =
        sight->keeps_log ? sight_logger(sight) : (Tracer){note_event, sight, false};
    aoe_result result;
    aoe_trace(index, &tracer);
    sight->status = aoe_query(index, shape, &result);
    aoe_trace(index, NULL);
    for (uint32_t i = 0; i < result.count; i++)
        sight->marks.at[result.hits[i]] = MARK_HIT;
    sight->hits = result.count;
    sight->comparisons = result.comparisons;
    sight->visited = result.visited;
    sight->is_chain = shape->kind == AOE_CHAIN;
    sight->print = hash_of_hits(&result, shape);
    for (uint32_t i = 0; sight->is_chain && i < result.count; i++)
        LIST_PUSH(sight->jumps, result.hits[i]);
}

static bool note_pair(void *context, aoe_id low, aoe_id high) {
    Sight *sight = context;
    sight->marks.at[low] = sight->marks.at[high] = MARK_HIT;
    if (sight->links.count < 2 * MAX_LINKS) {
        LIST_PUSH(sight->links, low);
        LIST_PUSH(sight->links, high);
    }
    return true;
}

void sight_pairs(Sight *sight, aoe_index *index) {
    aoe_pair_counts counts;
    sight->status = aoe_pairs(index, MAX_PAIR_WORK, note_pair, sight, &counts);
    sight->hits = counts.pairs;
    sight->comparisons = counts.comparisons;
    sight->visited = counts.visited;
    if (sight->status == AOE_OK)
        return;
    sight->links.count = 0; /* half an answer would mislead */
    memset(sight->marks.at, MARK_UNSEEN, sight->marks.count);
}

void sight_mark_hurt(Sight *sight, const World *world) {
    for (aoe_id id = 0; world->hurt > 0 && id < world->count; id++) {
        if (is_dead(world->vitals[id]))
            sight->marks.at[id] = MARK_DEAD;
        else if (is_flashing(world->vitals[id]))
            sight->marks.at[id] = MARK_FLASHING;
    }
}

void sight_free(Sight *sight) {
    free(sight->marks.at);
    free(sight->cells.at);
    free(sight->entered.at);
    free(sight->jumps.at);
    free(sight->links.at);
    free(sight->log.at);
    *sight = (Sight){0};
}
