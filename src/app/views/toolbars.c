#include "app/views/toolbars.h"

#include "app/views/setting_widgets.h"

static void draw_at_bottom(const Ui *ui, const Bar *bar, Rect *area) {
    Rect strip = cut_bottom(area, bar_height(ui, bar, area->w));
    cut_top(&strip, GAP);
    bar_draw(ui, bar, &strip);
}

void draw_detector_bar(const Ui *ui, const Controls *controls, Rect *area) {
    Bar bar = {0};
    for (uint32_t i = 0;
         offers_control(ui, controls->settings, CONTROL_DETECTORS) && i < aoe_detector_count();
         i++) {
        Button *button = bar_add(&bar, aoe_detector_info(i)->title, do_action(ACTION_DETECTOR, i),
                                 shown_detectors(controls->settings) >> i & 1);
        button->key = (char)('1' + i);
        button->colour = series_colour(ui->theme, i);
    }
    bar_draw(ui, &bar, area);
}

static void add_shapes(const Ui *ui, const Controls *controls, Bar *bar) {
    const CastKind shape = controls->settings->cast.kind;
    for (CastKind kind = 0; kind < CAST_KINDS; kind++)
        bar_add(bar, cast_title(kind), do_action(ACTION_SET_SHAPE, kind), kind == shape)->colour =
            ui->theme->hit;
}

static void add_town(Bar *bar, const Controls *controls) {
    for (uint32_t i = 0; i < SCENARIOS; i++)
        bar_add(bar, scenario_title(i), do_action(ACTION_SCENARIO, i),
                plan_equal(scenario_plan(i), controls->settings->town) &&
                    !controls->world->is_custom);
    bar->is_apart = true;
    for (BuildingKind kind = 0; kind < BUILDING_KINDS; kind++)
        bar_add(bar, capitalised(building_name(kind)).text, do_action(ACTION_BUILDING_KIND, kind),
                kind == controls->tools->building_kind);
    bar->is_apart = true;
    for (uint32_t size = 1; size <= MAX_BUILDING_SIZE; size++)
        bar_add(bar, label("%u×%u", size, size).text, do_action(ACTION_BUILDING_SIZE, size),
                size == controls->tools->building_size);
}

void draw_world_bar(const Ui *ui, const Controls *controls, Rect *area) {
    static const char *const mode_titles[MODES] = {"Casts", "All pairs", "RTS"};
    const Mode mode = controls->settings->mode;
    Bar bar = {0};
    const bool is_presenting = ui->is_presenting;
    if (mode == MODE_CASTS && offers_control(ui, controls->settings, CONTROL_SHAPES))
        add_shapes(ui, controls, &bar);
    if (mode == MODE_RTS && !is_presenting)
        add_town(&bar, controls);
    bar.is_apart = true;
    for (Tool tool = 0; tool < TOOLS; tool++)
        if (!is_presenting && tool_is_offered(tool, mode))
            bar_add(&bar, tool_title(tool), do_action(ACTION_SET_TOOL, tool),
                    tool == controls->tools->tool);
    /* The last row is the same in every mode, so that its buttons stay under the pointer. */
    Bar last = {0};
    for (uint32_t i = 0;
         offers_control(ui, controls->settings, CONTROL_DISTRIBUTIONS) && i < DISTRIBUTIONS; i++)
        bar_add(&last, distribution_title(i), do_set(FIELD_DISTRIBUTION, i),
                mode != MODE_RTS && !controls->world->is_custom &&
                    i == controls->settings->recipe.distribution);
    last.is_apart = true;
    if (!is_presenting) {
        bar_add(&last, "−", do_action(ACTION_COUNT, -1), false);
        bar_add(&last, "+", do_action(ACTION_COUNT, 1), false);
    }
    last.is_apart = true;
    for (Mode other = 0; !is_presenting && other < MODES; other++)
        bar_add(&last, mode_titles[other], do_set(FIELD_MODE, other), other == mode);
    draw_at_bottom(ui, &last, area);
    draw_at_bottom(ui, &bar, area);
}

void draw_view_bar(const Ui *ui, const Controls *controls, Rect *area) {
    Bar bar = {0};
    bar_add_choices(&bar, controls->settings, FIELD_VIEW);
    bar_draw(ui, &bar, area);
}

void draw_transport(const Ui *ui, const Settings *settings, const Playback *playback, Rect *area) {
    const bool is_race = playback->is_race;
    const bool is_presenting = ui->is_presenting;
    Rect strip = cut_bottom(area, is_presenting ? 22 : 46);
    cut_bottom(area, 4);
    if (!is_presenting) {
        Rect buttons = rect_inset(strip, 0, 6);
        ui_button(ui, cut_left(&buttons, 72),
                  &(Button){.text = "Play",
                            .command = do_action(ACTION_PAUSE, 1),
                            .is_on = playback->position < playback->goal});
        ui_button(ui, rect_inset(cut_left(&buttons, 50), 5, 0),
                  &(Button){.text = "←", .command = do_action(ACTION_STEP, -1)});
        ui_button(ui, cut_left(&buttons, 40),
                  &(Button){.text = "→", .command = do_action(ACTION_STEP, 1)});
        cut_left(&strip, 172);
        Rect speed = strip.w > 400 ? cut_right(&strip, 170) : cut_bottom(area, 46);
        cut_right(&strip, MARGIN);
        field_slider(ui, settings, &speed, is_race ? "Tests a second" : "Steps a second",
                     is_race ? FIELD_RACE_SPEED : FIELD_STEP_SPEED,
                     (Range){1, is_race ? 20000 : 2000, true, true});
    }
    const double length = playback->length;
    const Label count = label("%s / %s", grouped((uint64_t)playback->position).text,
                              grouped((uint64_t)length).text);
    const TextStyle style = aligned(mono(TEXT_SMALL, ui->theme->muted), ALIGN_RIGHT);
    ui_text(ui, cut_right(&strip, 2 * ui_width(ui, style, grouped((uint64_t)length).text) + 34),
            style, count.text);
    ui_track(ui, strip, floor(playback->position), (Range){0, greater(length, 1), false, true},
             do_action(ACTION_SEEK, 0));
}

void draw_status_bar(const Ui *ui, const Controls *controls, Rect *area, double rate) {
    Bar bar = {0};
    bar_add(&bar, "Help", do_action(ACTION_HELP, 0), false)->key = 'H';
    bar_add(&bar, "Scenes", do_action(ACTION_SCENES, 0), false)->key = 'O';
    bar_add(&bar, "Fullscreen", do_action(ACTION_FULLSCREEN, 0), controls->look->is_fullscreen);
    const Rect strip = {area->x, area->y + area->h - BUTTON_HEIGHT, area->w - 4, BUTTON_HEIGHT};
    draw_at_bottom(ui, &bar, area);

    if (ui->is_live)
        ui_text(ui, strip, aligned(mono(TEXT_SMALL, ui->theme->muted), ALIGN_RIGHT),
                rate > 0 ? label("%.0f fps", rate).text : "– fps");
}

void draw_needs_casts(const Ui *ui, Rect area, const char *reason) {
    ui_paragraph(ui, &area, plain(18, ui->theme->text), reason);
    cut_top(&area, MARGIN);
    Bar bar = {0};
    bar_add(&bar, "Switch to casts", do_set(FIELD_MODE, MODE_CASTS), false);
    bar_draw(ui, &bar, &area);
}
