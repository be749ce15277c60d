/* The menus that change the experiment. */
#include "app/parts/edition_switch.h"
#include "app/parts/menu_entries.h"
#include "app/parts/mode_view.h"

/* Those that the fields' rows put into this menu. */
static void add_field_entries(Menu *menu, const Settings *settings, FieldMenu place) {
    for (FieldId id = 0; id < FIELDS; id++) {
        const Field *field = field_of(id);
        const FieldEntry *entry = &field->entry;
        if (!entry->title || entry->menu != place || (entry->applies && !entry->applies(settings)))
            continue;
        const Range range = {entry->least, entry->most, entry->least > 0,
                             field->type == TYPE_WHOLE};
        if (field->type == TYPE_SWITCH)
            add_field_switch(menu, settings, entry->title, id);
        else
            menu_add_slider(menu, field_slider(settings, entry->title, id, range));
    }
}

static void fill_detectors(Menu *menu, const Frame *frame) {
    const Settings *settings = frame->settings;
    const bool picks_several = compares_several(settings);
    const uint32_t chosen = plan_of(settings).picked;
    const uint32_t working = mode_choices(settings->mode, FEATURE_DETECTOR);
    for (uint32_t i = 0; i < detector_count(); i++) {
        if (!(working >> i & 1))
            continue;
        const Command command = do_action(ACTION_DETECTOR, i);
        if (picks_several)
            add_switch(menu, detector_title(i), command, chosen >> i & 1);
        else
            add_choice(menu, detector_title(i), command, i == settings->detector);
        menu->entries.at[menu->entries.count - 1].colour =
            detector_colour(theme_of(frame->appearance), i);
    }
    menu->is_column_full = true;
    add_heading(menu, detector_title(settings->detector), ACTION_NONE);
    add_sliders(menu, main_sliders(frame, 1U << CONTROL_OPTIONS));
    add_field_entries(menu, settings, IN_DETECTOR_MENU);
    if (detector_info(settings->detector)->worst_case)
        add_action(menu, "Open its worst case", ACTION_WORST_CASE, settings->detector);
    add_edition_choices(menu, frame);
    add_heading(menu, "Figures", ACTION_NONE);
    add_switch(menu, "List every detector", do_action(ACTION_LIST_ALL, 0),
               frame->appearance->lists_all);
    add_action(menu, "Other figures", ACTION_COLUMNS, 1)->stays_open = true;
    const bool shows_budget = settings->panel == PANEL_CASTS;
    add_switch(menu, "A frame's budget",
               do_set(FIELD_PANEL, shows_budget ? PANEL_FIGURES : PANEL_CASTS), shows_budget);
    menu_add_slider(menu, field_slider(settings, "Budget: ms a frame", FIELD_BUDGET,
                                       (Range){0.05, 16, true, false}));
}

static Label team_title(const char *team) {
    const char *end = team;
    for (uint32_t shown = 0; shown < 14 && *end; shown++)
        (void)next_character(&end);
    return label("%.*s", (int)(end - team), team);
}

static void add_teams(Menu *menu, const Frame *frame) {
    const Tags *tags = frame->world->tags;
    add_heading(menu, "Teams that are hit", ACTION_NONE);
    for (uint32_t i = 0; listed_team(tags, i); i++)
        add_switch(menu, team_title(listed_team(tags, i)).text, do_action(ACTION_TEAM, i),
                   teams_include(&frame->settings->index_options.teams, listed_team(tags, i)));
    if (!listed_team(tags, 0))
        add_action(menu, "Make allies and enemies", ACTION_MAKE_TEAMS, 0);
}

static void fill_cast(Menu *menu, const Frame *frame) {
    const Settings *settings = frame->settings;
    const Combat *combat = &settings->combat;
    const CastType *type = cast_type(settings->cast.kind);
    add_sliders(menu, main_sliders(frame, 1U << CONTROL_SIZE));
    add_heading(menu, "Shape", ACTION_SHAPE);
    for (CastKind kind = 0; kind < CAST_KINDS; kind++)
        add_choice(menu, cast_type(kind)->title, do_action(ACTION_SET_SHAPE, kind),
                   kind == settings->cast.kind);
    add_action(menu, "Draw a polygon", ACTION_POLYGON, 0);
    menu->is_column_full = true;
    if (mode_view(settings)->fill_query_menu)
        mode_view(settings)->fill_query_menu(menu, frame);
    if (type->detail != DETAIL_NONE)
        menu_add_slider(menu, detail_slider(&settings->cast, frame->world));
    else if (type->turn)
        add_action(menu, "Rotate", ACTION_ROTATE_CAST, 2)->stays_open = true;
    add_switch(menu, "Damage", do_action(ACTION_DAMAGE, 1), combat->damages);
    add_switch(menu, "Leave a zone", do_action(ACTION_LINGER, 1), settings->lingers);
    add_action(menu, "Clear zones", ACTION_CLEAR_ZONES, 0);
    menu->is_column_full = listed_team(frame->world->tags, 0) != NULL;
    add_teams(menu, frame);
}

static void fill_modes(Menu *menu, const Frame *frame) {
    const Settings *settings = frame->settings;
    const Combat *combat = &settings->combat;
    add_heading(menu, "Mode", ACTION_MODE);
    for (Mode mode = 0; mode < MODES; mode++)
        add_choice(menu, mode_type(mode)->title, do_set(FIELD_MODE, mode), mode == settings->mode);
    add_heading(menu, "Many casts at once", ACTION_NONE);
    add_switch(menu, "Barrage", do_set(FIELD_BARRAGE, combat->barrage ? 0 : 100),
               combat->barrage > 0);
    if (combat->barrage > 0)
        menu_add_slider(menu, field_slider(settings, "Casts a frame", FIELD_BARRAGE,
                                           (Range){1, MAX_BARRAGE, true, true}));
}

static void fill_world(Menu *menu, const Frame *frame) {
    const Settings *settings = frame->settings;
    mode_view(settings)->fill_world_menu(menu, frame);
    add_action(menu, "New seed", ACTION_SEED, 0)->stays_open = true;
    menu->is_column_full = true;
    add_heading(menu, "Sizes", ACTION_NONE);
    const bool has_own_sizes =
        frame->world->is_custom && !world_has_sizes(frame->world, &settings->generator);
    for (Sizes sizes = 0; sizes < SIZE_KINDS; sizes++)
        add_choice(menu, capitalised(sizes_name(sizes)).text, do_set(FIELD_SIZES, sizes),
                   sizes == settings->generator.sizes && !has_own_sizes);
    add_field_entries(menu, settings, IN_WORLD_MENU);
}

static void fill_motion(Menu *menu, const Frame *frame) {
    const Settings *settings = frame->settings;
    add_heading(menu, "Motion", ACTION_MOTION);
    for (Motion motion = 0; motion_name(motion); motion++)
        add_choice(menu, capitalised(motion_name(motion)).text, do_set(FIELD_MOTION, motion),
                   motion == settings->motion);
    add_switch(menu, "Pause", do_action(ACTION_PAUSE, 1), settings->is_paused);
    add_switch(menu, "Slow motion", do_action(ACTION_SLOW, 1), settings->is_slow);
    add_action(menu, "Single frame", ACTION_TICK, 1)->stays_open = true;
}

static void fill_tools(Menu *menu, const Frame *frame) {
    const Toolbox *tools = frame->tools;

    add_heading(menu, "The left button", ACTION_TOOL);
    for (Tool tool = 0; tool < TOOLS; tool++)

        add_choice(menu, tool_title(tool), do_action(ACTION_SET_TOOL, tool), tool == tools->tool);
    for (Tool tool = 0; tool < TOOLS; tool++)
        if (tool_type(tool)->fill_menu &&
            mode_allows(frame->settings->mode, FEATURE_TOOL, tool, NULL))
            tool_type(tool)->fill_menu(menu, frame);
    add_action(menu, "Erase all walls", ACTION_CLEAR_WALLS, 0);
    add_action(menu, "Undo", ACTION_UNDO, -1)->stays_open = true;
    add_action(menu, "Redo", ACTION_UNDO, 1)->stays_open = true;
    menu->is_column_full = true;
    add_heading(menu, "Add to the team", ACTION_NONE);
    const Tags *tags = frame->world->tags;
    for (uint32_t i = 0; listed_team(tags, i); i++)
        add_choice(menu, team_title(listed_team(tags, i)).text, do_action(ACTION_ADD_TO_TEAM, i),
                   listed_team(tags, i) == team_to_add(tools, frame->result->setup));
}

static Label detector_menu_title(const Frame *frame) {
    const Settings *settings = frame->settings;
    return label("%s",
                 compares_several(settings) ? "Detectors" : detector_title(settings->detector));
}

const MenuType detector_menu = {"Detector", fill_detectors, detector_menu_title, true};

static Label cast_title(const Frame *frame) {
    const Settings *settings = frame->settings;
    const bool has_shapes = mode_has(settings->mode, FEATURE_SHAPES);
    return label("%s", has_shapes ? cast_type(settings->cast.kind)->title : "Size");
}

const MenuType cast_menu = {"Cast", fill_cast, cast_title, true};

static Label mode_title(const Frame *frame) {
    return label("Mode: %s", mode_of(frame->settings)->title);
}

const MenuType mode_menu = {"Mode", fill_modes, mode_title, true};

static Label world_title(const Frame *frame) {
    return mode_view(frame->settings)->world_title(frame->result->setup);
}

const MenuType world_menu = {"World", fill_world, world_title, true};

static Label motion_title(const Frame *frame) {
    const Settings *settings = frame->settings;
    if (settings->is_paused)
        return label("Paused");
    const bool has_choice = mode_has(settings->mode, FEATURE_MOTION);
    return capitalised(has_choice ? motion_name(settings->motion) : "motion");
}

const MenuType motion_menu = {"Motion", fill_motion, motion_title, true};

static Label tools_title(const Frame *frame) {
    return label("Tool: %s", tool_title(frame->tools->tool));
}

const MenuType tools_menu = {"Tools", fill_tools, tools_title, true};
