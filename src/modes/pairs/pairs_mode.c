/* Who touches whom in a flat crowd. */
#include "app/actions/camera.h"
#include "app/jobs/recorder.h"
#include "app/tools/tool_parts.h"
#include "modes/crowd/crowd.h"
#include "modes/crowd/crowd_view.h"
#include "modes/pairs/pair_workload.h"

static void give_radii(Setup *derived) {
    if (derived->settings.generator.sizes != SIZES_POINTS || derived->world.is_custom)
        return;
    derived->settings.generator.sizes = SIZES_EQUAL;
    setup_start_afresh(derived);
}

static const char *explain_radii(const Setup *left, const Setup *entered) {
    if (left->settings.generator.sizes != SIZES_POINTS || entered->world.is_custom)
        return NULL;
    return "Points never touch, so in this mode the entities have a radius.";
}

static aoe_index *record_search(const Recording *recording) {
    QueryRecord *record = recording->record;
    aoe_index *index = recording->tracker->index;
    if (!recording->is_question) {
        record_pointed(recording);
        record_pairs(record, index);
    }
    record_survey(&record->cells, index, record->focus);
    return index;
}

static const Recorder recorder = {
    .count_marks = count_entities, .record = record_search, .counts = counts_of_record};

static Remark details(const Setup *setup) {
    const QuerySpec query = query_of(setup);
    return (Remark){label("Testing every pair: n(n−1)/2 = %s",
                          grouped(pair_workload.brute_comparisons(&query, &setup->world)).text),
                    false};
}

static EmptyResult explain_empty(const Setup *setup, const QueryRecord *record) {
    (void)record;
    if (are_all_points(setup))
        return (EmptyResult){"There are no pairs, because these entities are points.", true, true};
    return (EmptyResult){"No two entities touch.", false, false};
}

static Label window_title(const Setup *setup) {
    return crowd_window_title(setup, "pairs");
}

static bool radius_slider(const Setup *setup, Slider *slider) {
    *slider = field_slider(&setup->settings, "Entity radius", FIELD_RADIUS,
                           (Range){0.5, 100, true, false});
    return !setup->world.is_custom;
}

static const ModeView pairs_view = {
    .viewport = flat_viewport,
    .aspect = flat_aspect,
    .draw = draw_crowd_map,
    .shows_names = crowd_shows_names,
    .find_place = find_entity_place,
    .details = details,
    .explain_empty = explain_empty,
    .window_title = window_title,
    .world_title = crowd_world_title,
    .count_slider = crowd_count_slider,
    .size_slider = radius_slider,
    .fill_world_menu = fill_crowd_menu,
};

const ModeType pairs_mode = {
    .name = "pairs",
    .title = "All pairs",
    .words =
        {
            .member = "entity",
            .members = "entities",
            .comparisons = {"comparison", "comparisons"},
            .time = "µs for all",
            .hits = {"pair", "pairs"},
            .hit = "touches another",
            .unseen = "touches none",
        },
    .home = MODE_CASTS,
    .first_detector = "quadtree",
    .detectors = flat_detectors,
    .tools = CROWD_TOOLS,
    .operations = ALL_OF(OPERATIONS),
    .features = CROWD_FEATURES,
    .adapt = give_radii,
    .explain_adapting = explain_radii,
    .world = &crowd_world,
    .is_alive = crowd_is_alive,
    .step = crowd_step,
    .workload = &pair_workload,
    .search = OPERATION_PAIRS,
    .recorder = &recorder,
    .input = &watching_input,
    .view = &pairs_view,
};
