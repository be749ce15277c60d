#include "app/parts/figures/empty_result.h"

EmptyResult why_empty(const QueryResult *result) {
    const Setup *setup = result->setup;
    const Settings *settings = &setup->settings;
    const uint32_t shown = shown_detectors(settings);
    const QueryRecord *record =
        shown && shows_map(settings) ? found_by(result, nth_bit(shown, 0)) : NULL;
    if (!record || record->hits + record->volley.hits > 0 || record->status != AOE_OK ||
        !is_search(record->operation) || result->is_question || !mode_view(settings)->explain_empty)
        return (EmptyResult){0};

    if (setup->world.count == 0)
        return (EmptyResult){"This world has no entities.", true, false};
    return mode_view(settings)->explain_empty(setup, record);
}
