#include "app/teach/replay.h"

#include "core/box.h"

#include <string.h>

static void note_visit(Replay *replay, const Event *event) {
    replay->record.visited++;
    if (event->cell.depth >= PATH_LEVELS - 1)
        return;
    Level *level = &replay->levels[event->cell.depth];
    if (event->cell.depth == 0)
        level->count = 0;
    if (level->count < MAX_SIBLINGS)
        level->visits[level->count++] = *event;
    level[1].count = 0;
    replay->level_count = event->cell.depth + 1U;
}

static void play(Replay *replay, const Event *event) {
    QueryRecord *record = &replay->record;
    const bool is_visible = box_longer_side(box_of(event->cell.bounds)) >= record->focus.min_size;
    const bool was_hit = is_test(event->kind) && record->marks.at[event->id] == MARK_HIT;
    record_note(record, event);
    if (event->kind == EVENT_ENTER || event->kind == EVENT_SKIP)
        note_visit(replay, event);
    record->comparisons += is_test(event->kind);
    /* In a chain, touching makes an entity a candidate, and only a jump makes it a hit. */
    const bool is_hit = record->is_chain ? event->kind == EVENT_JUMP
                                         : event->kind == EVENT_HIT || event->kind == EVENT_ACCEPT;
    if (is_hit || was_hit)
        record->marks.at[event->id] = MARK_HIT;
    record->hits += is_hit;
    switch (event->kind) {
    case EVENT_ENTER:
        replay->cell = event->cell;
        break;
    case EVENT_SKIP:
        if (is_visible)
            LIST_PUSH(replay->skipped, event->cell);
        break;
    case EVENT_LEAVE:
        replay->level_count =
            event->cell.depth + 2U < PATH_LEVELS ? event->cell.depth + 2U : PATH_LEVELS;
        break;
    case EVENT_JUMP:
        LIST_PUSH(record->jumps, event->id);
        replay->skipped.count = replay->level_count = 0;
        break;
    case EVENT_PLACE:
    case EVENT_SPLIT:
        replay->splits += event->kind == EVENT_SPLIT;
        if (is_visible && (event->kind == EVENT_SPLIT || event->cell.own == 1 ||
                           event->cell.own == event->cell.total))
            LIST_PUSH(record->cells, event->cell);
        if (event->kind == EVENT_SPLIT)
            break;
        replay->placed += record->marks.at[event->id] == MARK_ABSENT;
        record->marks.at[event->id] = MARK_UNSEEN;
        break;
    default:
        break;
    }
    replay->current = *event;
}

void replay_run(Replay *replay, const QueryRecord *source, uint32_t events, uint64_t comparisons) {
    QueryRecord *record = &replay->record;
    const bool is_build = source->is_build_log;
    record_clear(record, source->marks.count,
                 is_build && source->log.count ? MARK_ABSENT : MARK_UNSEEN);
    record->focus = source->focus;
    record->is_chain = source->is_chain;
    replay->length = source->log.count;
    replay->total_comparisons = source->comparisons;
    replay->skipped.count = 0;
    replay->placed = 0;
    replay->splits = 0;
    replay->level_count = 0;
    replay->cell = (Cell){.is_leaf = true};
    for (uint32_t i = 0; !is_build && i < source->cells.count; i++)
        LIST_PUSH(record->cells, source->cells.at[i]);
    for (replay->done = 0; replay->done < events && replay->done < source->log.count;
         replay->done++) {
        const Event *event = &source->log.at[replay->done];
        if (is_test(event->kind) && record->comparisons == comparisons)
            break;
        play(replay, event);
    }
}

void replay_free(Replay *replay) {
    record_free(&replay->record);
    free(replay->skipped.at);
}

uint32_t find_stops(const QueryRecord *source, uint32_t most, uint32_t *stops) {
    const uint32_t length = source->log.count;
    uint32_t firsts[EVENT_KINDS + 2];
    uint32_t count = 0;
    uint32_t seen = 0;
    for (uint32_t i = 0; i + 1 < length; i++) {
        const Event *event = &source->log.at[i];
        const uint32_t novelty =
            event->kind == EVENT_ENTER && event->cell.is_leaf ? EVENT_KINDS : event->kind;
        const bool is_dull = event->kind == EVENT_SKIP && event->cell.total == 0;
        const bool is_half_way = i == length / 2 && count < 4;
        if (is_half_way || !(is_dull || seen >> novelty & 1))
            firsts[count++] = i + 1;
        seen |= (uint32_t)!is_dull << novelty;
    }
    const uint32_t kept = count < most - 1 ? count : most - 1;
    for (uint32_t i = 0; i < kept; i++)
        stops[i] = firsts[i * count / kept];
    stops[kept] = length;
    return kept + (length > 0);
}
