#include "app/parts/toolbars.h"

void draw_bar_at_bottom(const Ui *ui, const Bar *bar, Rect *area) {
    Rect strip = cut_bottom(area, bar_height(ui, bar, area->w));
    cut_top(&strip, GAP);
    bar_draw(ui, bar, &strip);
}

void add_detector_buttons(Bar *bar, const Frame *frame, uint32_t chosen) {
    const uint32_t working = mode_choices(frame->settings->mode, FEATURE_DETECTOR);
    for (uint32_t i = 0; i < detector_count(); i++)
        if (working >> i & 1)
            bar_add(bar, detector_title(i), do_action(ACTION_DETECTOR, i), chosen >> i & 1)
                ->colour = detector_colour(theme_of(frame->appearance), i);
}

void add_distribution_buttons(Bar *bar, const Frame *frame) {
    const Settings *settings = frame->settings;
    for (Distribution i = 0; i < DISTRIBUTIONS && mode_has(settings->mode, FEATURE_CROWD); i++)
        bar_add(bar, distribution_title(i), do_set(FIELD_DISTRIBUTION, i),
                !frame->world->is_custom && i == settings->generator.distribution);
}

void add_shape_buttons(Bar *bar, const Frame *frame, Colour colour) {
    const Settings *settings = frame->settings;
    for (CastKind kind = 0; kind < CAST_KINDS && mode_has(settings->mode, FEATURE_SHAPES); kind++)
        if (mode_allows(settings->mode, FEATURE_CAST, kind, NULL))
            bar_add(bar, cast_type(kind)->title, do_action(ACTION_SET_SHAPE, kind),
                    kind == settings->cast.kind)
                ->colour = colour;
}

/* On a phone, a bar that would take several rows gives way to its menu's button. */
static void fit_to_phone(const Ui *ui, const Frame *frame, Bar *bar, float width, MenuId menu) {
    if (!is_small(ui) || !ui->is_live || bar_fits_one_row(ui, bar, width))
        return;
    bar->count = 0;
    add_menu_button(bar, frame, menu);
}

void draw_slide_controls(const Ui *ui, const Frame *frame, Rect *area) {
    if (!ui->is_for_room)
        return;
    const Settings *settings = frame->settings;
    const uint32_t kept = kept_controls(frame);
    Bar detectors = {0};
    if (kept >> CONTROL_DETECTORS & 1)
        add_detector_buttons(&detectors, frame, shown_detectors(settings));
    fit_to_phone(ui, frame, &detectors, area->w, MENU_DETECTOR);
    bar_draw(ui, &detectors, area);

    Bar distributions = {0};
    if (kept >> CONTROL_DISTRIBUTIONS & 1)
        add_distribution_buttons(&distributions, frame);
    draw_bar_at_bottom(ui, &distributions, area);

    Bar shapes = {0};
    if (kept >> CONTROL_SHAPES & 1)
        add_shape_buttons(&shapes, frame, ui->theme->hit);
    fit_to_phone(ui, frame, &shapes, area->w, MENU_CAST);
    draw_bar_at_bottom(ui, &shapes, area);

    const Sliders sliders = main_sliders(frame, has_diagram(settings) ? kept : 0);
    Rect row = cut_bottom(area, sliders.count > 0 ? slider_height(ui) : 0);
    for (uint32_t i = 0; i < sliders.count; i++) {
        Rect part = rect_inset(cut_left(&row, area->w / (float)sliders.count), GAP, 0);
        ui_slider(ui, &part, sliders.at[i]);
    }
}

static void draw_play_buttons(const Ui *ui, const Playback *playback, Rect *strip) {
    Bar bar = {0};
    bar_add(&bar, "Play", do_action(ACTION_PAUSE, 1), playback->position < playback->goal);
    bar_add(&bar, "←", do_action(ACTION_STEP, -1), false);
    bar_add(&bar, "→", do_action(ACTION_STEP, 1), false);
    bar_fill(ui, &bar, rect_inset(cut_left(strip, 162), 0, (strip->h - ui->control_height) / 2));
    cut_left(strip, 10);
}

void draw_transport(const Ui *ui, const Frame *frame, Rect *area) {
    const Settings *settings = frame->settings;
    const Playback *playback = frame->playback;
    const bool has_large_arrows =
        ui->is_for_room && ui->is_touch && frame->has_slides; /* the page's own, which step */
    if (!is_replaying(settings) || has_large_arrows)
        return;
    Rect strip = cut_bottom(area, pressable_height(ui, ui->is_for_room ? 22 : 46));
    cut_bottom(area, 4);
    if (!ui->is_for_room)
        draw_play_buttons(ui, playback, &strip);
    if (!ui->is_for_room && strip.w > 400) { /* else the view's menu sets the speed */
        Rect speed = cut_right(&strip, 170);
        cut_right(&strip, MARGIN);
        ui_slider(ui, &speed, speed_slider(settings, playback->is_race));
    }
    if (playback->replayed == 0)
        return;
    const double length = playback->length;
    const Label count = label("%s / %s", grouped((uint64_t)playback->position).text,
                              grouped((uint64_t)length).text);
    const TextStyle style = aligned(mono(TEXT_SMALL, ui->theme->muted), ALIGN_RIGHT);
    ui_text(ui, cut_right(&strip, 2 * ui_width(ui, style, grouped((uint64_t)length).text) + 34),
            style, count.text);
    ui_track(ui, strip, floor(playback->position), (Range){0, greater(length, 1), false, true},
             do_action(ACTION_SEEK, 0));
}
