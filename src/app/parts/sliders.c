#include "app/parts/sliders.h"

#include "app/parts/mode_view.h"
#include "app/state/detector_options.h"

Slider field_slider(const Settings *settings, const char *name, FieldId field, Range range) {
    const double value = field_get(settings, field);
    return slider_of(name, short_number(value).text, value, range, do_set(field, 0));
}

static void add(Sliders *sliders, Slider slider) {
    sliders->at[sliders->count++] = slider;
}

Slider option_slider(const Frame *frame, FieldId field) {
    const OptionType *option = option_of_field(field);
    const double value = option->in_force(frame->settings);
    return slider_of(option->title, short_number(value).text, value,
                     option->range(frame->result->setup), do_set(field, 0));
}

void add_option_sliders(Sliders *sliders, const Frame *frame, uint32_t detectors) {
    uint32_t uses = 0;
    for (uint32_t i = 0; i < count_bits(detectors); i++)
        uses |= detector_info(nth_bit(detectors, i))->uses;
    for (uint32_t i = 0; option_type(i); i++)
        if (uses & option_type(i)->use)
            add(sliders, option_slider(frame, option_type(i)->field));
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
        add_option_sliders(&sliders, frame, 1U << frame->settings->detector);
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
