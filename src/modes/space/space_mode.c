/* One sphere among balls that stand still in a box. */
#include "app/jobs/recorder.h"
#include "measure/workload.h"
#include "modes/crowd/crowd.h"
#include "modes/crowd/crowd_view.h"
#include "modes/space/space_input.h"
#include "modes/space/space_view.h"

static void begin_list(World *world) {
    heights_begin(&world->heights);
}

static const WorldType space_world = {
    .count_field = FIELD_COUNT,
    .generate = crowd_generate,
    .bounds = crowd_bounds,
    .same_generator = crowd_same_generator,
    .begin_list = begin_list,
    .end_list = world_fit_heights,
    .read = crowd_read,
};

static uint32_t space_detectors(void) {
    return detector_set(true);
}

static uint32_t space_casts(void) {
    return cast_set(true);
}

static void suit(Settings *settings) {
    settings->generator.is_3d = true;
    settings->index_options.is_3d = true;
}

static void orbit(Settings *settings, double degrees) {
    settings->camera.turn = (float)fmod(settings->camera.turn + degrees, 360);
}

/* Only the visited boxes are drawn, wherever they are. */
static aoe_index *record_search(const Recording *recording) {
    record_settings_cast(recording);
    recording->record->focus = (Focus){recording->setup->world.bounds, 0};
    return recording->tracker->index;
}

static const Recorder recorder = {
    .count_marks = count_entities, .record = record_search, .counts = counts_of_record};

static float aspect(const World *world) {
    return world->heights ? 1.2F : flat_aspect(world);
}

static Label window_title(const Setup *setup) {
    return crowd_window_title(setup, "3D");
}

static const ModeView space_view = {
    .viewport = viewport_in_space,
    .aspect = aspect,
    .draw = draw_space,
    .shows_names = crowd_shows_names,
    .find_place = find_entity_place,
    .explain_empty = explain_empty_cast,
    .window_title = window_title,
    .world_title = crowd_world_title,
    .count_slider = crowd_count_slider,
    .size_slider = cast_size_slider,
    .fill_world_menu = fill_crowd_menu,
};

const ModeType space_mode = {
    .name = "3d",
    .title = "3D",

    .words =
        {
            CAST_WORDS,
            .hint = "Drag to orbit. Wheel: size. Shift+wheel: height.",
            .touch_hint = "Drag to orbit, and tap to place the sphere.",
        },
    .home = MODE_3D,
    .first_detector = "octree",
    .detectors = space_detectors,
    .casts = space_casts,
    .tools = BIT(TOOL_CAST),
    .charts = BIT(CHART_DIMENSIONS),
    .operations = BIT(OPERATION_QUERY),
    .features = BIT(FEATURE_CROWD) | BIT(FEATURE_AIMING),
    .suit = suit,
    .world = &space_world,
    .is_alive = crowd_is_alive,
    .step = crowd_step,
    .workload = &cast_workload,
    .specify_query = specify_cast,
    .search = OPERATION_QUERY,
    .aim = aim_cast,
    .orbit = orbit,
    .recorder = &recorder,
    .input = &space_input,
    .view = &space_view,
};
