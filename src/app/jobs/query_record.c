#include "app/jobs/query_record.h"

#include "core/box.h"
#include "measure/answer_hash.h"
#include "measure/meter.h"

#include <string.h>

enum { MAX_CELLS = 100000, SET_SLOTS = 1 << 14 };

const QueryRecord *record_for(const Records *records, const Setup *setup, uint32_t detector) {
    const QueryRecord *record = &records->of[detector];
    const bool belongs = record->edition != 0 && record->edition == setup->world.edition &&
                         record->mode == setup->settings.mode;
    return belongs ? record : NULL;
}

static void note_cell(void *context, const Cell *cell) {
    QueryRecord *record = context;
    if (record->cells.count < MAX_CELLS)
        LIST_PUSH(record->cells, *cell);
}

static void note_entered(QueryRecord *record, Cell cell) {
    if (record->entered.count == MAX_CELLS ||
        !boxes_overlap(box_of(cell.bounds), box_of(record->focus.region)))
        return;
    const bool is_small = box_longer_side(box_of(cell.bounds)) < record->focus.min_size;
    if (is_small && cell.depth > 0)
        return; /* the ancestor below stands for it */
    if (cell.depth > 0 && box_longer_side(box_of(cell.bounds)) < 2 * record->focus.min_size)
        cell.is_leaf = true;
    aoe_bounds *last =
        record->entered.count ? &record->entered.at[record->entered.count - 1].bounds : NULL;
    if (is_small && last && last->min_y == cell.bounds.min_y && last->max_x == cell.bounds.min_x)
        last->max_x = cell.bounds.max_x;
    else
        LIST_PUSH(record->entered, cell);
}

/* Whether a chain enters the cell for the first time. Tints must not add up. */
static bool is_new_to_chain(QueryRecord *record, aoe_bounds bounds) {
    uint64_t corners[2];
    memcpy(corners, &bounds, sizeof corners);
    const uint64_t key = scramble(scramble(corners[0]) + corners[1]) | 1;
    uint64_t *slots = LIST_RESERVE(record->entered_set, SET_SLOTS);
    if (record->entered_set.count == 0)
        memset(slots, 0, SET_SLOTS * sizeof *slots);
    uint64_t at = key / 2;
    while (slots[at % SET_SLOTS] != 0 && slots[at % SET_SLOTS] != key)
        at++;
    if (slots[at % SET_SLOTS] == key)
        return false;
    if (record->entered_set.count < SET_SLOTS / 2) {
        slots[at % SET_SLOTS] = key;
        record->entered_set.count++;
    }
    return true;
}

static void log_event(void *context, const Event *event) {
    QueryRecord *record = context;
    record->is_log_cut |= record->log.count == MAX_LOG;
    if (!record->is_log_cut)
        LIST_PUSH(record->log, *event);
}

Tracer record_logger(QueryRecord *record) {
    record->log.count = 0;
    record->is_log_cut = false;
    return (Tracer){log_event, record, true};
}

void record_note(QueryRecord *record, const Event *event) {
    if (is_test(event->kind))
        record->marks.at[event->id] = MARK_TESTED;
    if (event->kind == EVENT_ENTER &&
        (!record->is_chain || is_new_to_chain(record, event->cell.bounds)))
        note_entered(record, event->cell);
}

static void note_event(void *context, const Event *event) {
    record_note(context, event);
}

void record_clear(QueryRecord *record, uint32_t count, Mark mark) {
    record->disagrees = false;
    record->hits = 0;
    record->comparisons = 0;
    record->visited = 0;
    record->cells.count = 0;
    record->entered.count = 0;
    record->entered_set.count = 0;
    record->links.count = 0;
    record->jumps.count = 0;
    record->marks.count = count;
    memset(LIST_RESERVE(record->marks, count), (int)mark, count);
}

void record_begin(QueryRecord *record, aoe_index *index, uint32_t count, Focus focus) {
    record_clear(record, count, MARK_UNSEEN);
    record->focus = focus;
    record->status = aoe_survey(index, &(Survey){focus.region, focus.min_size, note_cell, record});
}

void record_cast(QueryRecord *record, aoe_index *index, const aoe_shape *shape) {
    const Tracer tracer =
        record->keeps_log ? record_logger(record) : (Tracer){note_event, record, false};
    record->is_chain = shape->kind == AOE_CHAIN;
    aoe_result result;
    aoe_trace(index, &tracer);
    record->status = aoe_query(index, shape, &result);
    aoe_trace(index, NULL);
    for (uint32_t i = 0; i < result.count; i++)
        record->marks.at[result.hits[i]] = MARK_HIT;
    record->hits = result.count;
    record->comparisons = result.comparisons;
    record->visited = result.visited;

    record->hash = hash_of_hits(&result, shape);
    for (uint32_t i = 0; record->is_chain && i < result.count; i++)
        LIST_PUSH(record->jumps, result.hits[i]);
}

static bool note_pair(void *context, aoe_id low, aoe_id high) {
    QueryRecord *record = context;
    record->marks.at[low] = record->marks.at[high] = MARK_HIT;
    if (record->links.count < 2 * MAX_LINKS) {
        LIST_PUSH(record->links, low);
        LIST_PUSH(record->links, high);
    }
    return true;
}

void record_pairs(QueryRecord *record, aoe_index *index) {
    aoe_pair_counts counts;
    record->status = aoe_pairs(index, MAX_PAIR_WORK, note_pair, record, &counts);
    record->hits = counts.pairs;
    record->comparisons = counts.comparisons;
    record->visited = counts.visited;
    if (record->status == AOE_OK)
        return;
    record->links.count = 0; /* half an answer would mislead */
    memset(record->marks.at, MARK_UNSEEN, record->marks.count);
}

void record_mark_hurt(QueryRecord *record, const World *world) {
    for (aoe_id id = 0; world->hurt > 0 && id < world->count; id++) {
        if (is_dead(world->vitals[id]))
            record->marks.at[id] = MARK_DEAD;
        else if (is_flashing(world->vitals[id]))
            record->marks.at[id] = MARK_FLASHING;
    }
}

void record_free(QueryRecord *record) {
    free(record->marks.at);
    free(record->cells.at);
    free(record->entered.at);
    free(record->entered_set.at);
    free(record->jumps.at);
    free(record->links.at);
    free(record->log.at);
    *record = (QueryRecord){0};
}
