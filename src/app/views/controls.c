#include "app/views/controls.h"

static double world_side(const Ui *ui) {
    return box_longer_side(box_of(ui->world->bounds));
}

static void draw_size_slider(const Ui *ui, Rect *area) {
    const Cast *cast = &ui->settings->cast;
    const Range range = {world_side(ui) / 1200, world_side(ui), true, false};
    ui_slider(ui, area, cast_size_name(cast), short_number(cast_size(cast)).text, cast_size(cast),
              range, do_action(ACTION_CAST_SIZE, 0));
}

void draw_main_sliders(const Ui *ui, Rect *area) {
    ui_slider(ui, area, "Entities", grouped(ui->world->count).text, ui->world->count,
              (Range){10, 1e6, true, true}, do_set(FIELD_COUNT, 0));
    draw_size_slider(ui, area);
    const uint32_t uses = aoe_detector_info(ui->settings->detector)->uses;
    if (uses & USES_CELL_SIZE)
        ui_field_slider(ui, area, "Cell size", FIELD_CELL,
                        (Range){lesser(world_side(ui) / 600, 10),
                                lesser(world_side(ui) / 2, AOE_MAX_COORDINATE), true, false});
    if (uses & USES_CAPACITY) {
        Rect half = {area->x, area->y, area->w / 2 - GAP, area->h};
        Rect other = {half.x + half.w + 2 * GAP, half.y, half.w, half.h};
        ui_field_slider(ui, &half, "Node capacity", FIELD_CAPACITY, (Range){1, 500, true, true});
        if (uses & USES_DEPTH)
            ui_field_slider(ui, &other, "Depth limit", FIELD_DEPTH, (Range){0, 14, false, true});
        cut_top(area, half.y - area->y);
    }
}

static void draw_detail_slider(const Ui *ui, Rect *area) {
    const aoe_shape *shape = &ui->settings->cast.shape;
    const Command command = do_action(ACTION_CAST_DETAIL, 0);
    const Range turn = {0, 360, false, true};
    if (shape->kind == AOE_DONUT)
        ui_slider(ui, area, "Inner radius", short_number(shape->inner).text,
                  100 * shape->inner / greater(shape->radius, 1e-30), (Range){0, 100, false, true},
                  command);
    if (shape->kind == AOE_CONE)
        ui_slider(ui, area, "Spread", label("%.0f°", shape->spread).text, shape->spread, turn,
                  command);
    if (shape->kind == AOE_RECT)
        ui_slider(ui, area, "Rotation", label("%.0f°", shape->angle).text, shape->angle, turn,
                  command);
    if (shape->kind == AOE_CHAIN)
        ui_slider(ui, area, "Targets", grouped(shape->count).text, shape->count,
                  (Range){1, 200, true, true}, command);
}

void draw_cast_controls(const Ui *ui, Rect *area) {
    const Combat *combat = &ui->settings->combat;
    draw_size_slider(ui, area);
    draw_detail_slider(ui, area);
    Bar bar = {0};
    bar_add(&bar, "Damage", do_action(ACTION_DAMAGE, 1), combat->damages);
    bar_add(&bar, "Linger", do_action(ACTION_LINGER, 1), ui->settings->lingers);
    bar_add(&bar, "Barrage", do_set(FIELD_BARRAGE, combat->barrage ? 0 : 100), combat->barrage > 0);
    if (combat->zone_count)
        bar_add(&bar, "Clear zones", do_action(ACTION_CLEAR_ZONES, 0), false);
    bar_draw(ui, &bar, area);
    ui_field_slider(ui, area, "Barrage: casts a frame", FIELD_BARRAGE,
                    (Range){1, MAX_BARRAGE, true, true});
    ui_field_slider(ui, area, "Budget: ms a frame", FIELD_BUDGET, (Range){0.05, 16, true, false});
}

static void draw_section(const Ui *ui, Rect *area, const char *name, const Bar *bar) {
    ui_text(ui, cut_top(area, 28), plain(TEXT_SMALL, ui->theme->muted), name);
    bar_draw(ui, bar, area);
}

void draw_world_controls(const Ui *ui, Rect *area) {
    const Settings *settings = ui->settings;
    cut_top(area, GAP);
    Bar bar = {0};
    bar_add_choices(&bar, ui, FIELD_MOTION);
    bar.is_apart = true;
    bar_add(&bar, "Pause", do_action(ACTION_PAUSE, 1), settings->is_paused);
    bar_add(&bar, "Single frame", do_action(ACTION_TICK, 0), false);
    bar_add(&bar, "Slow motion", do_action(ACTION_SLOW, 1), settings->is_slow);
    draw_section(ui, area, "Motion", &bar);

    bar = (Bar){0};
    bar_add_choices(&bar, ui, FIELD_SIZES);
    bar_add(&bar, "New seed", do_action(ACTION_SEED, 0), false);
    draw_section(ui, area, "Entities", &bar);
    if (settings->recipe.sizes != SIZES_POINTS)
        ui_field_slider(ui, area, "Entity radius", FIELD_RADIUS, (Range){0.5, 100, true, false});
    const double width = (double)settings->recipe.bounds.max_x - settings->recipe.bounds.min_x;
    ui_slider(ui, area, "World width", short_number(width).text, width,
              (Range){300, 1e6, true, true}, do_action(ACTION_WORLD_SIZE, 0));

    bar = (Bar){0};
    bar_add(&bar, "Zoom in", do_action(ACTION_ZOOM_STEP, 1), false);
    bar_add(&bar, "Zoom out", do_action(ACTION_ZOOM_STEP, -1), false);
    bar_add(&bar, "Fit", do_action(ACTION_FIT, 0), false);
    bar.is_apart = true;
    bar_add(&bar, "Undo", do_action(ACTION_UNDO, -1), false);
    bar_add(&bar, "Redo", do_action(ACTION_UNDO, 1), false);
    draw_section(ui, area, "Camera and edits", &bar);
}
