#include "app/jobs/recorder.h"

uint32_t count_entities(const World *world) {
    return world->count;
}

Counts counts_of_record(const QueryRecord *record, const QuerySpec *query) {
    Counts counts = {.query = *query,
                     .status = record->status,
                     .hits = record->hits,
                     .comparisons = record->comparisons,
                     .visited = record->visited,
                     .hash = record->hash};
    counts_add_volley(&counts, &record->volley);
    return counts;
}

void record_pointed(const Recording *recording) {
    const Setup *setup = recording->setup;
    recording->record->pointed =
        find_pointed(recording->tracker->index, recording->record->info, &setup->world,
                     recording->pointing, setup->settings.target);
}

void record_settings_cast(const Recording *recording) {
    const Setup *setup = recording->setup;
    aoe_index *index = recording->tracker->index;
    if (setup->settings.index_options.teams.names[0])
        record_mark_allies(recording->record, index);
    if (recording->is_question)
        return;
    record_pointed(recording);
    record_cast(recording->record, index, &setup->settings.cast);
    const QuerySpec query = query_of(setup);
    if (recording->record->status == AOE_OK && volley_size(&query.volley) > 0)
        record_volley(recording->record,
                      volley_run(&query.volley, &query.cast, recording->tracker, &setup->world));
    record_mark_hurt(recording->record, &setup->world);
}
