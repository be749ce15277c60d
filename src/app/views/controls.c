#include "app/views/controls.h"

#include "app/views/setting_widgets.h"

static void draw_size_slider(const Ui *ui, const Controls *controls, Rect *area) {
    const Cast *cast = &controls->settings->cast;
    const Range range = {world_side(controls->world) / 1200, world_side(controls->world), true,
                         false};
    ui_slider(ui, area, cast_size_name(cast), short_number(cast_size(cast)).text, cast_size(cast),
              range, do_action(ACTION_CAST_SIZE, 0));
}

static void draw_radius_slider(const Ui *ui, const Controls *controls, Rect *area) {
    const float safe = town_safe_radius(controls->world);
    const float radius = probe_radius(controls->world, controls->settings->probe_radius);
    const Label name = label("Query radius (%.0f is safe)", safe);
    ui_slider(ui, area, name.text, short_number(radius).text, radius, (Range){1, 240, false, true},
              do_set(FIELD_PROBE_RADIUS, 0));
}

void draw_main_sliders(const Ui *ui, const Controls *controls, Rect *area) {
    const Mode mode = controls->settings->mode;
    const bool offers_count = offers_control(ui, controls->settings, CONTROL_COUNT);
    const bool offers_size = offers_control(ui, controls->settings, CONTROL_SIZE);
    if (offers_count && mode == MODE_RTS)
        field_slider(ui, controls->settings, area, "Workers", FIELD_WORKERS,
                     (Range){1, MAX_WORKERS, true, true});
    else if (offers_count)
        ui_slider(ui, area, "Entities", grouped(setup_count(controls->setup)).text,
                  setup_count(controls->setup), (Range){10, 1e6, true, true},
                  do_set(FIELD_COUNT, 0));
    if (offers_size && mode == MODE_RTS)
        draw_radius_slider(ui, controls, area);
    if (offers_size && mode == MODE_CASTS)
        draw_size_slider(ui, controls, area);
    if (offers_size && mode == MODE_PAIRS && !controls->world->is_custom)
        field_slider(ui, controls->settings, area, "Entity radius", FIELD_RADIUS,
                     (Range){0.5, 100, true, false});
    const uint32_t uses = offers_control(ui, controls->settings, CONTROL_OPTIONS)
                              ? aoe_detector_info(controls->settings->detector)->uses
                              : 0;
    if (uses & USES_CELL_SIZE)
        field_slider(ui, controls->settings, area, "Cell size", FIELD_CELL,
                     (Range){lesser(world_side(controls->world) / 600, 10),
                             lesser(world_side(controls->world) / 2, AOE_MAX_COORDINATE), true,
                             false});
    if (uses & USES_CAPACITY) {
        Rect half = {area->x, area->y, area->w / 2 - GAP, area->h};
        Rect other = {half.x + half.w + 2 * GAP, half.y, half.w, half.h};
        field_slider(ui, controls->settings, &half, "Capacity", FIELD_CAPACITY,
                     (Range){1, 500, true, true});
        if (uses & USES_DEPTH)
            field_slider(ui, controls->settings, &other, "Depth limit", FIELD_DEPTH,
                         (Range){0, 14, false, true});
        cut_top(area, half.y - area->y);
    }
}

static void draw_detail_slider(const Ui *ui, const Controls *controls, Rect *area) {
    const aoe_shape *shape = &controls->settings->cast.shape;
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

void draw_cast_controls(const Ui *ui, const Controls *controls, Rect *area) {
    const Combat *combat = &controls->settings->combat;
    const Range budget = {0.05, 16, true, false};
    if (controls->settings->mode != MODE_CASTS) {
        field_slider(ui, controls->settings, area, "Budget: ms a frame", FIELD_BUDGET, budget);
        return;
    }
    draw_size_slider(ui, controls, area);
    draw_detail_slider(ui, controls, area);
    Bar bar = {0};
    bar_add(&bar, "Damage", do_action(ACTION_DAMAGE, 1), combat->damages);
    bar_add(&bar, "Linger", do_action(ACTION_LINGER, 1), controls->settings->lingers);
    bar_add(&bar, "Barrage", do_set(FIELD_BARRAGE, combat->barrage ? 0 : 100), combat->barrage > 0);
    if (controls->settings->cast.kind == CAST_POLYGON)
        bar_add(&bar, "Rotate", do_action(ACTION_ROTATE_CAST, 2), false);
    if (combat->zone_count)
        bar_add(&bar, "Clear zones", do_action(ACTION_CLEAR_ZONES, 0), false);
    bar_draw(ui, &bar, area);
    field_slider(ui, controls->settings, area, "Barrage: casts a frame", FIELD_BARRAGE,
                 (Range){1, MAX_BARRAGE, true, true});
    field_slider(ui, controls->settings, area, "Budget: ms a frame", FIELD_BUDGET, budget);
}

static void draw_section(const Ui *ui, Rect *area, const char *name, const Bar *bar) {
    ui_text(ui, cut_top(area, 28), plain(TEXT_SMALL, ui->theme->muted), name);
    bar_draw(ui, bar, area);
}

static void draw_town_controls(const Ui *ui, const Controls *controls, Rect *area) {
    Bar bar = {0};
    bar_add(&bar, "New seed", do_action(ACTION_SEED, 0), false);
    bar_add(&bar, "Derive the radius", do_set(FIELD_PROBE_RADIUS, 0),
            controls->settings->probe_radius == 0);
    draw_section(ui, area, "Town", &bar);
    ui_slider(ui, area, "Buildings", grouped(controls->world->building_count).text,
              controls->settings->town.buildings, (Range){2, MAX_BUILDINGS, true, true},
              do_set(FIELD_BUILDINGS, 0));
    field_slider(ui, controls->settings, area, "Tiles a side", FIELD_TILES,
                 (Range){MIN_TILES, MAX_TILES, false, true});
}

static void draw_crowd_controls(const Ui *ui, const Controls *controls, Rect *area) {
    const Recipe *recipe = &controls->settings->recipe;
    Bar bar = {0};
    bar_add_choices(&bar, controls->settings, FIELD_SIZES);
    bar_add(&bar, "New seed", do_action(ACTION_SEED, 0), false);
    draw_section(ui, area, "Entities", &bar);
    if (recipe->sizes != SIZES_POINTS)
        field_slider(ui, controls->settings, area, "Entity radius", FIELD_RADIUS,
                     (Range){0.5, 100, true, false});
    const double width = (double)recipe->bounds.max_x - recipe->bounds.min_x;
    ui_slider(ui, area, "World width", short_number(width).text, width,
              (Range){300, 1e6, true, true}, do_action(ACTION_WORLD_SIZE, 0));
    ui_slider(ui, area, "Brush size", short_number(controls->tools->brush_size).text,
              controls->tools->brush_size, (Range){4, 200, true, true},
              do_action(ACTION_BRUSH_SIZE, 0));
}

void draw_world_controls(const Ui *ui, const Controls *controls, Rect *area) {
    const Settings *settings = controls->settings;
    Bar bar = {0};
    if (settings->mode != MODE_RTS)
        bar_add_choices(&bar, controls->settings, FIELD_MOTION);
    bar.is_apart = true;
    bar_add(&bar, "Pause", do_action(ACTION_PAUSE, 1), settings->is_paused);
    bar_add(&bar, "Single frame", do_action(ACTION_TICK, 0), false);
    bar_add(&bar, "Slow motion", do_action(ACTION_SLOW, 1), settings->is_slow);
    draw_section(ui, area, "Motion", &bar);
    if (settings->mode == MODE_RTS)
        draw_town_controls(ui, controls, area);
    else
        draw_crowd_controls(ui, controls, area);

    bar = (Bar){0};
    bar_add(&bar, "Zoom in", do_action(ACTION_ZOOM_STEP, 1), false);
    bar_add(&bar, "Zoom out", do_action(ACTION_ZOOM_STEP, -1), false);
    bar_add(&bar, "Fit", do_action(ACTION_FIT, 0), false);
    bar_add(&bar, "Structure", do_action(ACTION_STRUCTURE, 1), settings->shows_structure);
    bar.is_apart = true;
    bar_add(&bar, "Undo", do_action(ACTION_UNDO, -1), false);
    bar_add(&bar, "Redo", do_action(ACTION_UNDO, 1), false);
    draw_section(ui, area, "Camera and edits", &bar);
}

void draw_scene_controls(const Ui *ui, const Controls *controls, Rect *area) {
    Bar bar = {0};
    bar_add(&bar, "Bundled scenes", do_action(ACTION_SCENES, 0), false);
    bar_add(&bar, "Save", do_action(ACTION_SAVE, 0), false);
    draw_section(ui, area, "Drop a scene or CSV here to open it", &bar);

    bar = (Bar){0};
    bar_add(&bar, "Add as a slide", do_action(ACTION_ADD_SLIDE, 0), false);
    bar_add(&bar, "Present", do_action(ACTION_PRESENT, 0), false);
    bar_add(&bar, "Blank", do_action(ACTION_BLANK, 0), false);
    draw_section(ui, area, "Talk", &bar);

    const Look *look = controls->look;
    bar = (Bar){0};
    bar_add(&bar, "Light theme", do_action(ACTION_THEME, 0), look->is_light);
    bar_add(&bar, "Text −", do_action(ACTION_TEXT_SIZE, -1), false);
    bar_add(&bar, "Text +", do_action(ACTION_TEXT_SIZE, 1), false);
    bar.is_apart = true;
    bar_add(&bar, "Pointer", do_action(ACTION_POINTER, 0), look->highlights_pointer);
    bar_add(&bar, "Show keys", do_action(ACTION_KEYS, 0), look->shows_keys);
    bar_add(&bar, "Next display", do_action(ACTION_DISPLAY, 1), false);
    draw_section(ui, area, "Projector", &bar);

    bar = (Bar){0};
    for (uint32_t choice = 0; choice < PICTURE_SIZES; choice++) {

        bar_add(&bar, choice ? label("%up", picture_height(choice)).text : "Window",
                do_action(ACTION_PICTURE_SIZE, choice), choice == look->picture_size);
    }
    bar.is_apart = true;
    bar_add(&bar, "Save PNG", do_action(ACTION_EXPORT, FORMAT_PNG), false);
    bar_add(&bar, "Save SVG", do_action(ACTION_EXPORT, FORMAT_SVG), false);
    bar_add(&bar, "Save GIF", do_action(ACTION_EXPORT, FORMAT_GIF), false);
    draw_section(ui, area, "Pictures", &bar);
}
