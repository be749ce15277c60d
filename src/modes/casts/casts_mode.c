/* One cast on a flat crowd, which it may hurt. */
#include "app/actions/camera.h"
#include "app/jobs/recorder.h"
#include "app/tools/tool_parts.h"
#include "measure/workload.h"
#include "modes/crowd/crowd.h"
#include "modes/crowd/crowd_view.h"

static bool is_alive(const Setup *setup) {
    return crowd_is_alive(setup) || combat_is_live(&setup->settings.combat, &setup->world);
}

static aoe_status step(Setup *setup, Tracker *tracker) {
    const Settings *settings = &setup->settings;
    const aoe_status status = combat_step(&setup->world, tracker, &settings->combat,
                                          &settings->cast, settings->generator.seed);
    return status == AOE_OK ? crowd_step(setup, tracker) : status;
}

static aoe_index *record_search(const Recording *recording) {
    QueryRecord *record = recording->record;
    record_settings_cast(recording);
    record_survey(&record->cells, recording->tracker->index, record->focus);
    return recording->tracker->index;
}

static const Recorder recorder = {
    .count_marks = count_entities, .record = record_search, .counts = counts_of_record};

static Label window_title(const Setup *setup) {
    const CastKind kind = setup->settings.cast.kind;
    return crowd_window_title(setup, kind == CAST_CIRCLE ? NULL : cast_name(kind));
}

static const ModeView casts_view = {
    .viewport = flat_viewport,
    .aspect = flat_aspect,
    .draw = draw_crowd_map,
    .shows_names = crowd_shows_names,
    .find_place = find_entity_place,
    .explain_empty = explain_empty_cast,
    .window_title = window_title,
    .world_title = crowd_world_title,
    .count_slider = crowd_count_slider,
    .size_slider = cast_size_slider,
    .fill_world_menu = fill_crowd_menu,
};

static void rotate_cast(Cast *cast, const World *world, double turn) {
    (void)world;
    if (cast_type(cast->kind)->turn)
        cast_type(cast->kind)->turn(cast, turn);
}

static const ModeInput input = {
    .press = press_with_tool,
    .turn_wheel = resize_cast_by_wheel,
    .turn_cast = rotate_cast,
    .pick = pick_on_map,
    .view_drag = &pan_drag,
    .pan = camera_pan,
};

const ModeType casts_mode = {
    .name = "casts",
    .title = "Casts",
    .words =
        {
            CAST_WORDS,
        },
    .home = MODE_CASTS,
    .first_detector = "quadtree",
    .detectors = flat_detectors,
    .casts = flat_casts,
    .tools = CROWD_TOOLS | BIT(TOOL_CAST),
    .charts = ALL_OF(CHARTS),
    .operations = ALL_OF(OPERATIONS),
    .features = CROWD_FEATURES | BIT(FEATURE_AIMING) | BIT(FEATURE_SHAPES) | BIT(FEATURE_COMBAT) |
                BIT(FEATURE_ORDER),
    .world = &crowd_world,
    .is_alive = is_alive,
    .step = step,
    .strike = combat_strike,
    .workload = &cast_workload,
    .specify_query = specify_cast,
    .search = OPERATION_QUERY,
    .aim = aim_cast,
    .recorder = &recorder,
    .input = &input,
    .view = &casts_view,
};
