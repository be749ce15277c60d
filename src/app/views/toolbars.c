#include "app/views/toolbars.h"

#include "app/tools.h"
#include "app/views/bar.h"

static void draw_at_bottom(const Ui *ui, const Bar *bar, Rect *area) {
    Rect strip = cut_bottom(area, bar_height(ui, bar, area->w));
    cut_top(&strip, GAP);
    bar_draw(ui, bar, &strip);
}

void draw_detector_bar(const Ui *ui, Rect *area) {
    Bar bar = {0};
    for (uint32_t i = 0; i < aoe_detector_count(); i++) {
        Button *button = bar_add(&bar, aoe_detector_info(i)->title, do_action(ACTION_DETECTOR, i),
                                 i == ui->settings->detector);
        button->key = (char)('1' + i);
        button->colour = ui->theme->detectors[i];
    }
    bar_draw(ui, &bar, area);
}

static void add_shapes(Bar *bar, const Ui *ui) {
    const CastKind shape = ui->settings->cast.kind;
    for (CastKind kind = 0; kind < CAST_KINDS; kind++)
        bar_add(bar, cast_title(kind), do_action(ACTION_SET_SHAPE, kind), kind == shape)->colour =
            ui->theme->hit;
    if (shape == CAST_POLYGON || ui->app->is_drawing)
        bar_add(bar, ui->app->is_drawing ? "Close" : "Draw", do_action(ACTION_POLYGON, 0),
                ui->app->is_drawing)
            ->colour = ui->theme->hit;
}

static void add_town(Bar *bar, const Ui *ui) {
    for (uint32_t i = 0; i < SCENARIOS; i++)
        bar_add(bar, scenario_title(i), do_action(ACTION_SCENARIO, i),
                plan_equal(scenario_plan(i), ui->settings->town) && !ui->world->is_custom);
    bar->is_apart = true;
    for (BuildingKind kind = 0; kind < BUILDING_KINDS; kind++)
        bar_add(bar, capitalised(building_name(kind)).text, do_action(ACTION_BUILDING_KIND, kind),
                kind == ui->app->building_kind);
    bar->is_apart = true;
    for (uint32_t size = 1; size <= MAX_BUILDING_SIZE; size++)
        bar_add(bar, label("%u×%u", size, size).text, do_action(ACTION_BUILDING_SIZE, size),
                size == ui->app->building_size);
}

void draw_world_bar(const Ui *ui, Rect *area) {
    static const char *const mode_titles[MODES] = {"Casts", "All pairs", "RTS"};
    const Mode mode = ui->settings->mode;
    Bar bar = {0};
    if (mode == MODE_CASTS)
        add_shapes(&bar, ui);
    if (mode == MODE_RTS)
        add_town(&bar, ui);
    bar.is_apart = true;
    for (Tool tool = 0; tool < TOOLS; tool++)
        if (tool_is_offered(tool, mode))
            bar_add(&bar, tool_title(tool), do_action(ACTION_SET_TOOL, tool),
                    tool == ui->app->tool);
    /* The last row is the same in every mode, so that its buttons stay under the pointer. */
    Bar last = {0};
    for (uint32_t i = 0; i < DISTRIBUTIONS; i++)
        bar_add(&last, distribution_title(i), do_set(FIELD_DISTRIBUTION, i),
                mode != MODE_RTS && !ui->world->is_custom &&
                    i == ui->settings->recipe.distribution);
    last.is_apart = true;
    bar_add(&last, "−", do_action(ACTION_COUNT, -1), false);
    bar_add(&last, "+", do_action(ACTION_COUNT, 1), false);
    last.is_apart = true;
    for (Mode other = 0; other < MODES; other++)
        bar_add(&last, mode_titles[other], do_set(FIELD_MODE, other), other == mode);
    draw_at_bottom(ui, &last, area);
    draw_at_bottom(ui, &bar, area);
}

void draw_status_bar(const Ui *ui, Rect *area) {
    Bar bar = {0};
    bar_add(&bar, "Help", do_action(ACTION_HELP, OVERLAY_HELP), false)->key = 'H';
    bar_add(&bar, "Scenes", do_action(ACTION_SCENES, 0), false)->key = 'O';
    bar_add(&bar, "Fullscreen", do_action(ACTION_FULLSCREEN, 0), ui->app->is_fullscreen);
    const Rect strip = {area->x, area->y + area->h - BUTTON_HEIGHT, area->w - 4, BUTTON_HEIGHT};
    draw_at_bottom(ui, &bar, area);
    const double rate = ui->app->frames_per_second;
    if (ui->app->is_live)
        ui_text(ui, strip, aligned(mono(TEXT_SMALL, ui->theme->muted), ALIGN_RIGHT),
                rate > 0 ? label("%.0f fps", rate).text : "– fps");
}
