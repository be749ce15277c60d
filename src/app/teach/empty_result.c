#include "app/teach/empty_result.h"

static bool are_all_allies(const QueryRecord *record) {
    for (aoe_id id = 0; id < record->marks.count; id++)
        if (record->marks.at[id] != MARK_ALLY)
            return false;
    return true;
}

static bool are_all_points(const Setup *setup) {
    return setup->world.is_custom ? world_has_sizes(&setup->world, &(Recipe){.sizes = SIZES_POINTS})
                                  : setup->settings.recipe.sizes == SIZES_POINTS;
}

EmptyResult why_empty(const QueryResult *result) {
    const Setup *setup = result->setup;
    const Settings *settings = &setup->settings;
    const uint32_t shown = shown_detectors(settings);
    const QueryRecord *record =
        shown && shows_map(settings) ? found_by(result, nth_bit(shown, 0)) : NULL;
    if (!record || record->hits > 0 || record->status != AOE_OK || !is_search(record->operation) ||
        result->is_question || mode_of(settings)->is_town)
        return (EmptyResult){0};
    const bool is_pairs = record->operation == OPERATION_PAIRS;
    if (setup->world.count == 0)
        return (EmptyResult){"This world has no entities.", true, false};
    if (is_pairs && are_all_points(setup))
        return (EmptyResult){"There are no pairs, because these entities are points.", true, true};
    if (is_pairs)
        return (EmptyResult){"No two entities touch.", false, false};
    if (cast_type(settings->cast.kind)->misses_points && are_all_points(setup))
        return (EmptyResult){"This cast is a line without width, and these entities are points.",
                             true, true};
    if (are_all_allies(record))
        return (EmptyResult){"No entity is in a team that the cast hits.", true, false};
    if (record->blocked > 0)
        return (EmptyResult){"Every target in range is behind a wall.", false, false};
    return (EmptyResult){"The cast reaches no target here.", false, false};
}
