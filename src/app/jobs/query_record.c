#include "app/jobs/query_record.h"

#include "student/student_program.h"

#include <string.h>

enum { MAX_CELLS = 100000, MAX_INNER_ENTITIES = 600, SET_SLOTS = 1 << 14 };

QuerySpec query_of(const Setup *setup) {
    const ModeType *mode = mode_of(&setup->settings);
    QuerySpec query = {.workload = mode->workload,
                       .index_options = setup->settings.index_options,
                       .volley.tick = setup->world.tick,
                       .edition = setup->world.edition,
                       .revision = setup->world.revision,
                       .program_edition = student_program_edition()};
    if (mode->specify_query)
        mode->specify_query(&setup->settings, &query);
    return query;
}

static void note_cell(void *context, const Cell *cell) {
    Cells *cells = context;
    if (cells->count < MAX_CELLS)
        LIST_PUSH(*cells, *cell);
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

static void note_sight(QueryRecord *record, const Event *event) {
    uint8_t *mark = &record->marks.at[event->id];
    const bool is_blocked = event->kind == EVENT_BLOCKED;
    record->sight_tests++;
    record->blocked -= *mark == MARK_BLOCKED;
    record->blocked += is_blocked;
    if (is_blocked || *mark == MARK_BLOCKED) /* a chain may see it from a later target */
        *mark = is_blocked ? MARK_BLOCKED : MARK_TESTED;
    if (event->id != record->pointed.entity)
        return;
    record->outcome.was_blocked = is_blocked;
    record->outcome.eye = event->from;
}

/* An inner node's own entities may lie anywhere in it. A keyed box gives each a quadrant. */
static bool keeps_entities_anywhere(const Cell *cell) {
    return cell->child_count > 0 && cell->own > 0 && !cell->has_key;
}

static void note_test(QueryRecord *record, const Event *event) {
    const Cell *cell = &record->open_cell;
    if (record->marks.at[event->id] != MARK_ALLY && record->marks.at[event->id] != MARK_BLOCKED)
        record->marks.at[event->id] = MARK_TESTED;
    if (event->id == record->pointed.entity && !record->outcome.was_blocked)
        record->outcome = (Outcome){.was_compared = true, .cell = *cell};
    if (event->kind == EVENT_MISS && keeps_entities_anywhere(cell) && !record->is_chain &&
        record->inner_entities.count < MAX_INNER_ENTITIES)
        LIST_PUSH(record->inner_entities,
                  (InnerEntity){event->id, point_of(box_centre(box_of(cell->bounds)))});
}

static void log_event(void *context, const Event *event) {
    QueryRecord *record = context;
    record->is_log_cut |= record->log.count == MAX_LOG;
    if (!record->is_log_cut)
        LIST_PUSH(record->log, *event);
    if (is_sight_test(event->kind))
        note_sight(record, event);
    if (is_test(event->kind) && record->operation == OPERATION_QUERY)
        note_test(record, event);
    if (record->operation != OPERATION_BUILD && event->kind != EVENT_TURN)
        tallies_note(&record->tallies, event, NO_ID); /* they decide what is outlined */
}

Tracer record_logger(QueryRecord *record) {
    record->log.count = 0;
    record->is_log_cut = false;
    return (Tracer){log_event, record, true};
}

static bool holds_pointed(const QueryRecord *record, const Cell *cell) {
    const Pointed *pointed = &record->pointed;
    if (pointed->entity == NO_ID || cell->depth >= pointed->trail.count ||
        pointed->trail.cells[cell->depth] != cell->number)
        return false;
    const uint32_t place = pointed->cell.first + pointed->position;
    return !form_of(record->info)->reads_stretches ||
           (place >= cell->first && place - cell->first < cell->own);
}

void record_note(QueryRecord *record, const Event *event) {
    tallies_note(&record->tallies, event, record->pointed.entity);
    if (is_test(event->kind)) {
        note_test(record, event);
    } else if (event->kind == EVENT_ENTER || event->kind == EVENT_SCAN) {
        record->open_cell = event->cell;
        const bool is_shaded = form_of(record->info)->shaded_events & ON(event->kind);
        if (is_shaded && (!record->is_chain || is_new_to_chain(record, event->cell.bounds)))
            note_entered(record, event->cell);
    } else if (is_sight_test(event->kind)) {
        note_sight(record, event);
    } else if (event->kind == EVENT_KEEP) {
        record->reach = event->reach;
    } else if (event->kind == EVENT_SKIP && !record->outcome.was_compared &&
               holds_pointed(record, &event->cell)) {
        record->outcome = (Outcome){.was_skipped = true, .cell = event->cell};
    }
}

static void note_event(void *context, const Event *event) {
    record_note(context, event);
}

void record_clear(QueryRecord *record, uint32_t count, Mark mark) {
    record->disagrees = false;
    record->hash = 0;
    record->volley = (VolleyCounts){0};
    tallies_clear(&record->tallies);
    record->tallies.keeps_stretches = form_of(record->info)->reads_stretches;
    record->outline.nodes.count = 0;
    record->pointed = (Pointed){.entity = NO_ID, .focus = NO_CELL};
    record->outcome = (Outcome){0};
    record->open_cell = (Cell){.is_leaf = true};
    record->inner_entities.count = 0;
    record->is_chain = false;
    record->is_sought = false;
    record->reach = INFINITY;
    record->hits = 0;
    record->comparisons = 0;
    record->visited = 0;
    record->sight_tests = 0;
    record->blocked = 0;
    record->cells.count = 0;
    record->entered.count = 0;
    record->entered_set.count = 0;
    record->links.count = 0;
    record->jumps.count = 0;
    record->marks.count = count;
    memset(LIST_RESERVE(record->marks, count), (int)mark, count);
}

void record_survey(Cells *cells, aoe_index *index, Focus focus) {
    cells->count = 0;
    (void)aoe_survey(index, &(Survey){focus.region, focus.min_size, note_cell, cells});
}

void record_cast(QueryRecord *record, aoe_index *index, const Cast *cast) {
    const aoe_shape shape = cast_shape(cast);
    const Tracer tracer = record->keeps_log
                              ? record_logger(record)
                              : (Tracer){note_event, record, record->pointed.entity != NO_ID};
    record->cast = *cast;
    record->is_chain = shape.kind == AOE_CHAIN;
    record->is_sought = is_sought(&shape);
    aoe_result result;
    aoe_trace(index, &tracer);
    record->status = run_cast(index, &shape, &result);
    aoe_trace(index, NULL);
    for (uint32_t i = 0; i < result.count; i++) {
        record->marks.at[result.hits[i]] = MARK_HIT;
        record->outcome.hits += result.hits[i] == record->pointed.entity;
    }
    record->hits = result.count;
    record->comparisons = result.comparisons;
    record->visited = result.visited;
    record->sight_tests = result.sight_tests;

    record->hash = hash_of_hits(&result, &shape);
    for (uint32_t i = 0; record->is_chain && i < result.count; i++)
        LIST_PUSH(record->jumps, result.hits[i]);
}

static Mark mark_of_impact(Impact impact) {
    if (impact.zone_hits > 0 || impact.is_hit_by_barrage)
        return MARK_HIT;
    if (impact.was_blocked)
        return MARK_BLOCKED;
    return impact.was_compared ? MARK_TESTED : MARK_UNSEEN;
}

/* An entity shows the most that any cast did to it. */
static Mark stronger_mark(Mark own, Mark other) {
    if (own == MARK_HIT || own == MARK_ALLY || other == MARK_UNSEEN)
        return own;
    return own == MARK_BLOCKED && other == MARK_TESTED ? own : other;
}

void record_volley(QueryRecord *record, const VolleyRun *run) {
    record->volley = run->counts;
    record->status = run->counts.status;
    if (record->status != AOE_OK)
        return; /* half an answer would mislead */
    record->sight_tests += run->counts.sight_tests;
    record->blocked = 0;
    for (aoe_id id = 0; id < record->marks.count; id++) {
        const Mark mark = stronger_mark(record->marks.at[id], mark_of_impact(run->impacts[id]));
        record->marks.at[id] = (uint8_t)mark;
        record->blocked += mark == MARK_BLOCKED;
    }
    if (record->pointed.entity < record->marks.count)
        record->outcome.by_volley = mark_of_impact(run->impacts[record->pointed.entity]);
}

static bool note_pair(void *context, aoe_id low, aoe_id high) {
    QueryRecord *record = context;
    record->marks.at[low] = record->marks.at[high] = MARK_HIT;
    if (record->links.count < 2 * MAX_LINKS) {
        LIST_PUSH(record->links, low);
        LIST_PUSH(record->links, high);
    }
    return add_pair_to_hash(&record->hash, low, high);
}

void record_pairs(QueryRecord *record, aoe_index *index) {
    aoe_pair_counts counts;
    const Tracer logger = record_logger(record);
    aoe_trace(index, record->keeps_log ? &logger : NULL);
    record->status = aoe_pairs(index, MAX_PAIR_WORK, note_pair, record, &counts);
    aoe_trace(index, NULL);
    record->hits = counts.pairs;
    record->comparisons = counts.comparisons;
    record->visited = counts.visited;
    if (record->status == AOE_OK)
        return;
    record->links.count = 0; /* half an answer would mislead */
    memset(record->marks.at, MARK_UNSEEN, record->marks.count);
}

void record_mark_allies(QueryRecord *record, const aoe_index *index) {
    for (aoe_id id = 0; id < record->marks.count; id++) {
        uint32_t teams = 0;
        if (aoe_get(index, id, NULL, &teams) == AOE_OK && !(teams & TARGETS))
            record->marks.at[id] = MARK_ALLY;
    }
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
    free(record->inner_entities.at);
    free(record->cells_before.at);
    for (uint32_t i = 0; i < record->snapshots.count; i++)
        outline_free(&record->snapshots.at[i]);
    free(record->snapshots.at);
    outline_free(&record->outline);
    tallies_free(&record->tallies);
    *record = (QueryRecord){0};
}
