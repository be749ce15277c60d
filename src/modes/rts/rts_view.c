#include "modes/rts/rts_view.h"

#include "app/parts/menu_entries.h"
#include "modes/rts/town_view.h"
#include "modes/rts/workers.h"

static Remark missed_collisions(const Setup *setup) {
    const uint32_t missed = town_of(&setup->world)->missed;
    return (Remark){label("Collisions missed: %s", grouped(missed).text), missed > 0};
}

static Label world_title(const Setup *setup) {
    return counted(setup_count(setup), "worker", "workers");
}

static Label window_title(const Setup *setup) {
    return label("RTS - %s - %s", world_title(setup).text,
                 counted(count_buildings(&setup->world), "building", "buildings").text);
}

static Slider workers_slider(const Setup *setup) {
    return field_slider(&setup->settings, "Workers", FIELD_WORKERS,
                        (Range){1, MAX_WORKERS, true, true});
}

static bool radius_slider(const Setup *setup, Slider *slider) {
    const float radius = probe_radius(&setup->world, setup->settings.probe_radius);
    const Label name = label("Radius (%.0f is safe)", town_safe_radius(&setup->world));
    *slider = slider_of(name.text, short_number(radius).text, radius, (Range){1, 240, false, true},
                        do_set(FIELD_PROBE_RADIUS, 0));
    return true;
}

static void fill_town(Menu *menu, const Frame *frame) {
    const Settings *settings = frame->settings;
    add_heading(menu, "Scenario", ACTION_NONE);
    for (uint32_t i = 0; i < SCENARIOS; i++)
        add_choice(menu, scenario_title(i), do_action(ACTION_SCENARIO, i),
                   plan_equal(scenario_plan(i), settings->town) && !frame->world->is_custom);
    add_sliders(menu, main_sliders(frame, 1U << CONTROL_COUNT));
    menu_add_slider(menu, field_slider(settings, "Buildings", FIELD_BUILDINGS,
                                       (Range){2, MAX_BUILDINGS, true, true}));
    menu_add_slider(menu, field_slider(settings, "Tiles a side", FIELD_TILES,
                                       (Range){MIN_TILES, MAX_TILES, false, true}));
}

static void fill_query_menu(Menu *menu, const Frame *frame) {
    add_choice(menu, "Derive the radius", do_set(FIELD_PROBE_RADIUS, 0),
               frame->settings->probe_radius == 0);
}

const ModeView rts_view = {
    .viewport = flat_viewport,
    .aspect = flat_aspect,
    .draw = draw_town_map,
    .details = missed_collisions,
    .audience_details = missed_collisions,
    .window_title = window_title,
    .world_title = world_title,
    .count_slider = workers_slider,
    .size_slider = radius_slider,
    .fill_world_menu = fill_town,
    .fill_query_menu = fill_query_menu,
};
