#include "app/parts/sliders.h"

#include "app/parts/mode_view.h"

Slider field_slider(const Settings *settings, const char *name, FieldId field, Range range) {
    const double value = field_get(settings, field);
    return slider_of(name, short_number(value).text, value, range, do_set(field, 0));
}

static void add(Sliders *sliders, Slider slider) {
    sliders->at[sliders->count++] = slider;
}

static void add_options(Sliders *sliders, const Frame *frame) {
    const Settings *settings = frame->settings;
    const double side = world_side(frame->world);
    const DetectorInfo *info = detector_info(settings->detector);
    const uint32_t uses = info->uses;
    if (uses & USES_CELL_SIZE)
        add(sliders, field_slider(settings, "Cell size", FIELD_CELL,
                                  (Range){lesser(side / 600, 10),
                                          lesser(side / 2, AOE_MAX_COORDINATE), true, false}));
    const uint32_t capacity = capacity_in_force(info, settings->index_options.capacity);
    if (uses & USES_CAPACITY)
        add(sliders, slider_of("Capacity", short_number(capacity).text, capacity,
                               (Range){capacity_in_force(info, 1), 500, true, true},
                               do_set(FIELD_CAPACITY, 0)));
    if (uses & USES_DEPTH)
        add(sliders,
            field_slider(settings, "Depth limit", FIELD_DEPTH, (Range){0, 14, false, true}));
}

Sliders main_sliders(const Frame *frame, uint32_t wanted) {
    const ModeView *view = mode_view(frame->settings);
    const Setup *setup = frame->result->setup;
    Sliders sliders = {0};
    Slider size;
    if (wanted >> CONTROL_COUNT & 1)
        add(&sliders, view->count_slider(setup));
    if (wanted >> CONTROL_SIZE & 1 && view->size_slider(setup, &size))
        add(&sliders, size);
    if (wanted >> CONTROL_OPTIONS & 1)
        add_options(&sliders, frame);
    return sliders;
}

Slider detail_slider(const Cast *cast, const World *world) {
    const CastType *type = cast_type(cast->kind);
    const double value = cast_detail(cast);
    Label reading = short_number(value);
    Range range = {0, cast_size(cast), false, false};
    if (type->detail == DETAIL_COUNT)
        range = (Range){1, 200, true, true};
    if (type->detail == DETAIL_HEIGHT && world->heights)
        range = (Range){world->heights->low, world->heights->high, false, false};
    if (type->detail == DETAIL_ANGLE) {
        range = (Range){0, 360, false, true};
        reading = label("%.0f°", value);
    }
    return slider_of(type->detail_name, reading.text, value, range,
                     do_action(ACTION_CAST_DETAIL, 0));
}

Slider speed_slider(const Settings *settings, bool is_race) {
    if (is_race)
        return field_slider(settings, "Comparisons/s", FIELD_RACE_SPEED,
                            (Range){1, 20000, true, true});
    return field_slider(settings, "Steps a second", FIELD_STEP_SPEED, (Range){1, 2000, true, true});
}
