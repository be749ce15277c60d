/* Logs of a build, an insert, a move and a removal, for the steps view. Each runs the real
 * operation, and leaves the tracker to be filled afresh. */
#include "app/jobs/simulation_work.h"

#include "base/checkpoint.h"

enum { MAX_SNAPSHOTS = 64 };

/* The entity that the steps insert, move or remove. NO_ID in an empty world. */
static aoe_id subject_of(const Setup *setup) {
    const uint32_t count = setup->world.count;
    if (count == 0)
        return NO_ID;
    if (operation_of(&setup->settings) == OPERATION_INSERT || setup->settings.entity >= count)
        return count - 1;
    return setup->settings.entity;
}

static aoe_status insert_one_by_one(aoe_index *index, const World *world, aoe_id first,
                                    aoe_id end) {
    aoe_status status = AOE_OK;
    for (aoe_id id = first; id < end && status == AOE_OK; id++) {
        status = aoe_insert(index, world->entities[id], NULL);
        if (status == AOE_OK)
            status = checkpoint() ? aoe_update(index) : AOE_ERROR_WORK;
    }
    return status;
}

static void log_build(QueryRecord *record, aoe_index *index, const World *world) {
    const Tracer logger = record_logger(record);
    record->is_by_insertion = record->info->ignores_order && world->count <= MAX_ONE_BY_ONE;
    aoe_trace(index, &logger);
    const uint32_t at_once = record->is_by_insertion ? 0 : world->count;
    record->status = aoe_build(index, world->entities, at_once);
    if (record->status == AOE_OK)
        record->status = insert_one_by_one(index, world, at_once, world->count);
    aoe_trace(index, NULL);
    if (record->status == AOE_OK && !record->is_log_cut)
        outline_make(&record->outline, index,
                     (OutlineRequest){form_of(record->info)->outline, &record->tallies,
                                      &(Trail){.count = 0}, true});
}

typedef struct {
    QueryRecord *record;
    const aoe_index *index;
    Tracer logger;
    Trail trail; /* to the last cell at which something happened */
} ChangeLogger;

static OutlineRequest outline_request_of(const ChangeLogger *logging) {
    return (OutlineRequest){form_of(logging->record->info)->outline, &logging->record->tallies,
                            &logging->trail, false};
}

static void take_snapshot(ChangeLogger *logging) {
    QueryRecord *record = logging->record;
    if (record->snapshots.count == MAX_SNAPSHOTS || !checkpoint())
        return;
    LIST_PUSH(record->snapshots, (Outline){0});
    outline_make(&record->snapshots.at[record->snapshots.count - 1], logging->index,
                 outline_request_of(logging));
}

static void log_change_event(void *context, const Event *event) {
    ChangeLogger *logging = context;
    logging->logger.notify(logging->logger.context, event);
    logging->trail = trail_to(logging->index, event->cell.number);
    take_snapshot(logging);
}

static void note_rebuild(void *context, const Event *event) {
    (void)event;
    *(bool *)context = true;
}

static aoe_status apply(aoe_index *index, const QueryRecord *record, const Setup *setup) {
    const aoe_entity entity = setup->world.entities[record->subject];
    const aoe_point target = setup->settings.target;
    if (record->operation == OPERATION_INSERT)
        return aoe_insert(index, entity, NULL);
    if (record->operation == OPERATION_MOVE)
        return aoe_move(index, record->subject, (aoe_entity){target.x, target.y, entity.radius});
    return aoe_remove(index, record->subject);
}

/* A build and a run of inserts can give different structures. So an insert starts from the build
 * that was on screen, less its last entity, and each later one goes on from where the last ended.
 */
static aoe_status prepare_insert(aoe_index *index, const World *world, uint32_t inserted) {
    const aoe_id last_built = world->count > inserted ? world->count - inserted - 1 : 0;
    aoe_status status = aoe_build(index, world->entities, last_built + 1);
    if (status == AOE_OK)
        status = aoe_remove(index, last_built);
    if (status == AOE_OK)
        status = aoe_update(index);
    return status == AOE_OK ? insert_one_by_one(index, world, last_built, world->count - 1)
                            : status;
}

static void log_edit(QueryRecord *record, aoe_index *index, const Setup *setup) {
    ChangeLogger logging = {.record = record, .index = index, .logger = record_logger(record)};
    record->status = record->operation == OPERATION_INSERT
                         ? prepare_insert(index, &setup->world, setup->settings.inserted)
                         : aoe_build(index, setup->world.entities, setup->world.count);
    if (record->status != AOE_OK)
        return;
    const aoe_entity entity = setup->world.entities[record->subject];
    record_survey(&record->cells_before, index, record->focus);
    logging.trail =
        trail_to(index, aoe_locate(index, record->subject, (aoe_point){entity.x, entity.y}));
    take_snapshot(&logging);

    aoe_trace(index, &(Tracer){log_change_event, &logging, false});
    record->status = apply(index, record, setup);
    bool was_rebuilt = record->log.count == 0;
    aoe_trace(index, &(Tracer){note_rebuild, &was_rebuilt, false});
    if (record->status == AOE_OK)
        record->status = aoe_update(index);
    aoe_trace(index, NULL);
    if (record->status != AOE_OK)
        return;

    if (was_rebuilt)
        LIST_PUSH(record->log, (Event){.kind = EVENT_REBUILD, .id = record->subject});
    LIST_PUSH(record->log, (Event){.kind = EVENT_DONE, .id = record->subject});
    const aoe_id remaining = record->operation == OPERATION_REMOVE ? NO_ID : record->subject;
    logging.trail = trail_to(index, aoe_locate(index, remaining, (aoe_point){entity.x, entity.y}));
    outline_make(&record->outline, index, outline_request_of(&logging));
}

void log_change(QueryRecord *record, Tracker *tracker, const Setup *setup, Pointing pointing) {
    while (record->snapshots.count > 0)
        outline_free(&record->snapshots.at[--record->snapshots.count]);
    tracker->is_filled = false;
    record->subject = subject_of(setup);
    record->is_by_insertion = false;
    if (record->operation == OPERATION_BUILD || record->subject == NO_ID)
        log_build(record, tracker->index, &setup->world);
    else
        log_edit(record, tracker->index, setup);
    if (record->status != AOE_OK)
        return;
    record_survey(&record->cells, tracker->index, record->focus);
    record->pointed =
        find_pointed(tracker->index, record->info, &setup->world, pointing, setup->settings.target);
    /* A change has no hits to hash, and a replay knows one log from another by this hash. */
    record->hash = scramble(record->subject) +
                   (record->operation == OPERATION_MOVE
                        ? scramble((uint64_t)(int64_t)(setup->settings.target.x * 8191 +
                                                       setup->settings.target.y * 127))
                        : 0);
}
