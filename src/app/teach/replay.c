#include "app/teach/replay.h"

uint32_t step_count(const QueryRecord *source) {
    const uint32_t count = source->log.count;
    return count == 0 || source->log.at[count - 1].kind == EVENT_DONE ? count : count + 1;
}

const Cell *cell_of_step(const Replay *replay) {
    const EventKind kind = replay->current.kind;
    return is_test(kind) || kind == EVENT_ACCEPT || kind == EVENT_KEEP || kind == EVENT_PASS ||
                   is_sight_test(kind)
               ? &replay->record.open_cell
               : &replay->current.cell;
}

/* Each entity's search starts from a clean map, on which only the pairs found so far stay. */
static void begin_turn(Replay *replay, const QueryRecord *source, aoe_id id) {
    QueryRecord *record = &replay->record;
    for (uint32_t at = replay->done; at-- > 0 && source->log.at[at].kind != EVENT_TURN;) {
        const Event *earlier = &source->log.at[at];
        if (is_test(earlier->kind) && record->marks.at[earlier->id] == MARK_TESTED)
            record->marks.at[earlier->id] = MARK_UNSEEN;
    }
    record->entered.count = 0;
    record->inner_entities.count = 0;
    replay->skipped.count = 0;
    replay->turn = id;
}

static void note_hit(Replay *replay, aoe_id id) {
    QueryRecord *record = &replay->record;
    if (record->marks.at[id] == MARK_ALLY)
        return;
    record->marks.at[id] = MARK_HIT;
    record->hits++;
    if (record->is_chain)
        LIST_PUSH(record->jumps, id);
    if (replay->turn == NO_ID)
        return;
    record->marks.at[replay->turn] = MARK_HIT;
    if (record->links.count < 2 * MAX_LINKS) {
        LIST_PUSH(record->links, replay->turn);
        LIST_PUSH(record->links, id);
    }
}

/* For a chain or the best few, passing the test only makes an entity a candidate. */
static bool makes_a_hit(const QueryRecord *record, EventKind kind) {
    if (record->is_chain)
        return kind == EVENT_JUMP;
    return record->is_sought ? kind == EVENT_KEEP : kind == EVENT_HIT || kind == EVENT_ACCEPT;
}

static void play_search(Replay *replay, const QueryRecord *source, const Event *event) {
    QueryRecord *record = &replay->record;
    const EventKind kind = event->kind;
    const bool was_hit = is_test(kind) && record->marks.at[event->id] == MARK_HIT;
    if (kind == EVENT_BLOCKED && record->marks.at[event->id] == MARK_HIT)
        record->hits--;
    record_note(record, event);
    if (was_hit)
        record->marks.at[event->id] = MARK_HIT;
    record->comparisons += is_test(kind);
    record->visited += kind == EVENT_ENTER || kind == EVENT_SKIP || kind == EVENT_PROBE;
    if (makes_a_hit(record, kind))
        note_hit(replay, event->id);
    if (kind == EVENT_KEEP && event->dropped != NO_ID) {
        record->marks.at[event->dropped] = MARK_TESTED;
        record->hits--;
    }
    if (kind == EVENT_SKIP && box_longer_side(box_of(event->cell.bounds)) >= record->focus.min_size)
        LIST_PUSH(replay->skipped, event->cell);
    if (kind == EVENT_JUMP)
        replay->skipped.count = 0;
    if (kind == EVENT_TURN)
        begin_turn(replay, source, event->id);
}

static void play_build(Replay *replay, const Event *event) {
    QueryRecord *record = &replay->record;
    if (event->kind == EVENT_SPLIT || event->kind == EVENT_PACK) {
        replay->splits++;
        while (replay->cell_events.count <= event->cell.number)
            LIST_PUSH(replay->cell_events, 0);
        replay->cell_events.at[event->cell.number] |= ON(event->kind);
    }
    if (event->kind == EVENT_PLACE) {
        replay->placed += record->marks.at[event->id] == MARK_ABSENT;
        record->marks.at[event->id] = MARK_UNSEEN;
    }
}

static void play_change(Replay *replay, const Event *event) {
    QueryRecord *record = &replay->record;
    const EventKind kind = event->kind;
    tallies_note(&record->tallies, event, NO_ID);
    if (record->info->renumbering_events & ON(kind))
        tallies_clear(&record->tallies); /* the way down is lost */
    record->visited += kind != EVENT_DONE && kind != EVENT_REBUILD;
    replay->splits += kind == EVENT_SPLIT;
    replay->has_arrived |= record->operation == OPERATION_MOVE &&
                           (kind != EVENT_PLACE || event->id == record->subject) &&
                           (ON(kind) & (ON(EVENT_PLACE) | ON(EVENT_STAY) | ON(EVENT_RELINK) |
                                        ON(EVENT_SPLIT) | ON(EVENT_DONE)));
    if (record->operation == OPERATION_INSERT && (kind == EVENT_PLACE || kind == EVENT_DONE))
        record->marks.at[record->subject] = MARK_UNSEEN;
    if (record->operation == OPERATION_REMOVE && (kind == EVENT_UNLINK || kind == EVENT_DONE))
        record->marks.at[record->subject] = MARK_ABSENT;
}

static void restart(Replay *replay, const QueryRecord *source) {
    QueryRecord *record = &replay->record;
    const bool starts_empty = source->operation == OPERATION_BUILD && !bulk_build_of(source);
    record->info = source->info;
    record_clear(record, source->marks.count, starts_empty ? MARK_ABSENT : MARK_UNSEEN);
    record->serial = source->serial;
    record->operation = source->operation;
    record->subject = source->subject;
    record->is_by_insertion = source->is_by_insertion;
    record->focus = source->focus;
    record->cast = source->cast;
    record->is_chain = source->is_chain;
    record->is_sought = source->is_sought;
    for (aoe_id id = 0; id < source->marks.count; id++)
        if (source->marks.at[id] == MARK_ALLY)
            record->marks.at[id] = MARK_ALLY;
    record->pointed = source->pointed;
    if (source->operation == OPERATION_INSERT && source->subject != NO_ID)
        record->marks.at[source->subject] = MARK_ABSENT;
    replay->length = step_count(source);
    replay->total_comparisons = source->comparisons;
    replay->skipped.count = 0;
    replay->cell_events.count = 0;
    replay->placed = starts_empty ? 0 : source->marks.count;
    replay->splits = 0;
    replay->turn = NO_ID;
    replay->has_arrived = false;
}

static void take_half_built(Replay *replay, const Outline *whole) {
    Outline *half = &replay->record.outline;
    outline_clear(half);
    half->is_whole = whole->is_whole;
    if (whole->nodes.count > 0)
        form_of(replay->record.info)->outline_half_built(replay, whole);
}

/* Cells that come and go are taken from the outline, where that has them all. */
static void take_structure(Replay *replay, const QueryRecord *source) {
    QueryRecord *record = &replay->record;
    const bool is_edit = source->snapshots.count > 0 && !is_search(source->operation);
    if (source->operation == OPERATION_BUILD)
        take_half_built(replay, &source->outline);
    else if (is_edit && replay->done < replay->length)
        outline_copy(
            &record->outline,
            &source->snapshots.at[(uint32_t)lesser(replay->done, source->snapshots.count - 1)]);
    else
        outline_copy(&record->outline, &source->outline);

    const Outline *outline = &record->outline;
    const FormType *form = form_of(record->info);
    const bool lacks_cells = outline->nodes.count == 0 || (is_edit && !outline->is_whole);
    if (is_search(source->operation) || !form->is_on_map || lacks_cells) {
        LIST_COPY(record->cells, *(is_edit && replay->done < replay->length ? &source->cells_before
                                                                            : &source->cells));
        return;
    }
    for (const OutlineNode *node = outline->nodes.at;
         node < outline->nodes.at + outline->nodes.count; node++)
        if (form->is_on_map(node) &&
            box_longer_side(box_of(node->cell.bounds)) >= record->focus.min_size)
            LIST_PUSH(record->cells, node->cell);
}

typedef struct {
    float key;
    aoe_id id;
} KeyedId;

static int by_key(const void *a, const void *b) {
    const KeyedId *first = a;
    const KeyedId *second = b;
    if (first->key != second->key)
        return first->key < second->key ? -1 : 1;
    return first->id < second->id ? -1 : 1;
}

/* A half-built tree lists in its root those who have no leaf yet, in the order of their later
 * leaves. This gives them the order that the build has them in. */
static void sort_waiting(Replay *replay, const World *world) {
    const BulkBuild *build = bulk_build_of(&replay->record);
    const Outline *outline = &replay->record.outline;
    if (!build || !build->sort_key || outline->nodes.count == 0 || replay->done == replay->length)
        return;
    const OutlineNode *root = &outline->nodes.at[0];
    if (root->member_count == 0)
        return;
    aoe_id *ids = &outline->members.at[root->first_member];
    KeyedId *keyed = allocate(root->member_count, sizeof *keyed);
    for (uint32_t i = 0; i < root->member_count; i++)
        keyed[i] = (KeyedId){build->sort_key(world->entities[ids[i]]), ids[i]};
    qsort(keyed, root->member_count, sizeof *keyed, by_key);
    for (uint32_t i = 0; i < root->member_count; i++)
        ids[i] = keyed[i].id;
    free(keyed);
}

void replay_run(Replay *replay, const QueryRecord *source, const World *world, uint32_t events,
                uint64_t comparisons) {
    if (replay->record.serial == source->serial && replay->asked_events == events &&
        replay->asked_comparisons == comparisons)
        return;
    replay->asked_events = events;
    replay->asked_comparisons = comparisons;
    restart(replay, source);
    const Event closing = {.kind = EVENT_DONE, .id = NO_ID};
    for (replay->done = 0; replay->done < events && replay->done < replay->length; replay->done++) {
        const Event *event =
            replay->done < source->log.count ? &source->log.at[replay->done] : &closing;
        if (is_test(event->kind) && replay->record.comparisons == comparisons)
            break;
        if (is_search(source->operation))
            play_search(replay, source, event);
        else if (source->operation == OPERATION_BUILD)
            play_build(replay, event);
        else
            play_change(replay, event);
        replay->current = *event;
    }
    take_structure(replay, source);
    sort_waiting(replay, world);
}

void replay_free(Replay *replay) {
    record_free(&replay->record);
    free(replay->skipped.at);
    free(replay->cell_events.at);
}

static bool spares_nobody(const Event *event) {
    return event->kind == EVENT_SKIP && event->cell.total == 0;
}

/* A skip that spares nobody is not worth one, nor is a hit that only makes a candidate. */
static bool is_worth_a_stop(const QueryRecord *source, const Event *event) {
    if (event->kind == EVENT_HIT || event->kind == EVENT_ACCEPT)
        return makes_a_hit(source, event->kind);
    return !spares_nobody(event);
}

uint32_t events_worth_a_stop(const QueryRecord *source) {
    uint32_t events = 0;
    for (uint32_t i = 0; i < source->log.count; i++)
        if (is_worth_a_stop(source, &source->log.at[i]))
            events |= ON(source->log.at[i].kind);
    return events;
}

static uint32_t find_wanted(const QueryRecord *source, uint32_t wanted, uint32_t most,
                            uint32_t *stops) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < source->log.count && count < most; i++) {
        const Event *event = &source->log.at[i];
        if (wanted & ON(event->kind) && is_worth_a_stop(source, event))
            stops[count++] = i + 1;
    }
    return count;
}

static uint32_t find_firsts(const QueryRecord *source, uint32_t most, uint32_t *stops) {
    const uint32_t length = source->log.count;
    uint32_t firsts[EVENT_KINDS + 2];
    uint32_t count = 0;
    uint32_t seen = 0;
    for (uint32_t i = 0; i + 1 < length; i++) {
        const Event *event = &source->log.at[i];
        const uint32_t novelty =
            event->kind == EVENT_ENTER && event->cell.is_leaf ? EVENT_KINDS : event->kind;
        const bool is_dull = spares_nobody(event);
        const bool is_half_way = i == length / 2 && count < 4;
        if (is_half_way || !(is_dull || seen >> novelty & 1))
            firsts[count++] = i + 1;
        seen |= (uint32_t)!is_dull << novelty;
    }
    const uint32_t kept = count < most ? count : most;
    for (uint32_t i = 0; i < kept; i++)
        stops[i] = firsts[i * count / kept];
    return kept;
}

uint32_t find_stops(const QueryRecord *source, uint32_t wanted, uint32_t most, uint32_t *stops) {
    uint32_t count = find_wanted(source, wanted, most - 1, stops);
    if (count == 0)
        count = find_firsts(source, most - 1, stops);
    stops[count] = step_count(source);
    return count + (source->log.count > 0);
}
