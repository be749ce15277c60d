/* A crowd's titles, sliders and menu, and the words for a cast on it. */
#include "modes/crowd/crowd_view.h"

Label crowd_window_title(const Setup *setup, const char *detail) {
    const Settings *settings = &setup->settings;
    const ModeWords *words = &mode_of(settings)->words;
    const char *source =
        setup->world.is_custom ? "custom" : distribution_name(settings->generator.distribution);
    Label title =
        label("%s - %s", source, counted(setup_count(setup), words->member, words->members).text);
    if (detail)
        title = label("%s - %s", title.text, detail);
    if (settings->motion != MOTION_STILL)
        title = label("%s - %s", title.text,
                      settings->is_paused ? "paused" : motion_name(settings->motion));
    return title;
}

Label crowd_world_title(const Setup *setup) {
    return label("%s %s", grouped(setup_count(setup)).text,
                 setup->world.is_custom
                     ? "placed"
                     : distribution_name(setup->settings.generator.distribution));
}

Slider crowd_count_slider(const Setup *setup) {
    const uint32_t count = setup_count(setup);
    return slider_of("Entities", grouped(count).text, count, (Range){5, 1e6, true, true},
                     do_set(FIELD_COUNT, 0));
}

void fill_crowd_menu(Menu *menu, const Frame *frame) {
    const Settings *settings = frame->settings;
    const Generator *generator = &settings->generator;
    add_heading(menu, "Distribution", ACTION_DISTRIBUTION);
    for (Distribution i = 0; i < DISTRIBUTIONS; i++)
        add_choice(menu, distribution_title(i), do_set(FIELD_DISTRIBUTION, i),
                   !frame->world->is_custom && i == generator->distribution);
    add_sliders(menu, main_sliders(frame, 1U << CONTROL_COUNT));
    add_action(menu, "More entities", ACTION_COUNT, 1)->stays_open = true;
    add_action(menu, "Fewer entities", ACTION_COUNT, -1)->stays_open = true;
    const double width = (double)generator->bounds.max_x - generator->bounds.min_x;
    menu_add_slider(menu,
                    slider_of("World width", short_number(width).text, width,
                              (Range){300, 1e6, true, true}, do_action(ACTION_WORLD_SIZE, 0)));
}

bool are_all_points(const Setup *setup) {
    return setup->world.is_custom
               ? world_has_sizes(&setup->world, &(Generator){.sizes = SIZES_POINTS})
               : setup->settings.generator.sizes == SIZES_POINTS;
}

bool cast_size_slider(const Setup *setup, Slider *slider) {
    const Cast *cast = &setup->settings.cast;
    if (!cast_has_size(cast))
        return false;
    const double side = world_side(&setup->world);
    const double size = cast_size(cast);
    *slider = slider_of(cast_type(cast->kind)->size_name, short_number(size).text, size,
                        (Range){side / 1200, side, true, false}, do_action(ACTION_CAST_SIZE, 0));
    return true;
}

static bool are_all_allies(const QueryRecord *record) {
    for (aoe_id id = 0; id < record->marks.count; id++)
        if (record->marks.at[id] != MARK_ALLY)
            return false;
    return true;
}

EmptyResult explain_empty_cast(const Setup *setup, const QueryRecord *record) {
    if (cast_type(setup->settings.cast.kind)->misses_points && are_all_points(setup))
        return (EmptyResult){"This cast is a line without width, and these entities are points.",
                             true, true};
    if (are_all_allies(record))
        return (EmptyResult){"No entity is in a team that the cast hits.", true, false};
    if (record->blocked > 0)
        return (EmptyResult){"Every target in range is behind a wall.", false, false};
    return (EmptyResult){"The cast reaches no target here.", false, false};
}
