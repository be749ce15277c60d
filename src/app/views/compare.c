#include "app/views/compare.h"

#include "app/views/figures.h"
#include "app/views/setting_widgets.h"
#include "app/views/toolbars.h"
#include "app/views/viewport.h"
#include "app/views/world_view.h"

#define FIGURES_ABOVE 108.0F
#define FIGURES_BESIDE 150.0F
#define LEAST_STACK 170.0F /* the height of a title and three counters */

typedef struct {
    uint32_t columns, rows;
    bool has_figures_beside;
    float width, height; /* of a pane */
    double scale;        /* of the world in it */
} Panes;

static Panes arrange(const Map *map, Rect area, uint32_t count, uint32_t columns,
                     bool has_figures_beside) {
    Panes panes = {columns, (count + columns - 1) / columns, has_figures_beside, 0, 0, 0};
    panes.width = (area.w + GAP) / (float)columns - GAP;
    panes.height = (area.h + GAP) / (float)panes.rows - GAP;
    const Box world = box_of(map->world->bounds);
    const Rect room = {0, 0, panes.width - 2 * GAP - (has_figures_beside ? FIGURES_BESIDE : 0),
                       panes.height - 2 * GAP - (has_figures_beside ? 0 : FIGURES_ABOVE)};
    panes.scale = viewport_make(room, map->world->bounds, (Camera){.zoom = 1}).transform.scale;
    /* A pane is no taller than its world needs, give or take. */
    if (!has_figures_beside)
        panes.height = fminf(panes.height, (float)(panes.scale * (world.max_y - world.min_y)) +
                                               FIGURES_ABOVE + 2 * GAP);
    return panes;
}

static void draw_race_counters(const Ui *ui, const Map *map, Rect *area, uint32_t detector,
                               float size, bool is_stacked) {
    const Replay *replay = replay_of(map->playback, detector);
    const double seconds = (double)replay->record.comparisons / map->settings->race_speed;
    const Counter counters[] = {
        {grouped(replay->record.comparisons), "tests"},
        {label("%.1f", seconds), area->w < 200 && !is_stacked ? "s" : "seconds"},
        {grouped(replay->record.hits), "hits"}};
    draw_numbers(ui, area, counters, size, is_stacked);
}

static uint32_t place_in_race(const Playback *playback, const Replay *runner) {
    uint32_t place = 1;
    for (uint32_t detector = 0; detector < aoe_detector_count(); detector++) {
        const Replay *other = replay_of(playback, detector);
        place += other && other->total_comparisons < runner->total_comparisons;
    }
    return place;
}

static void draw_pane(Ui *ui, const Map *map, Rect pane, uint32_t detector,
                      bool has_figures_beside) {
    const Rect whole = pane;
    const bool shows_counts = !hides_figures(ui, map->settings);
    canvas_rect(ui->canvas, pane, 12, ui->theme->panel);
    pane = rect_inset(pane, GAP, GAP);
    Rect figures = rect_inset(
        has_figures_beside ? cut_left(&pane, FIGURES_BESIDE) : cut_top(&pane, FIGURES_ABOVE), 4, 0);
    const Rect heading = cut_top(&figures, 32);
    ui_text(ui, heading, bold(22, series_colour(ui->theme, detector)),
            aoe_detector_info(detector)->title);
    const Replay *replay = replay_of(map->playback, detector);
    const bool has_finished = replay && replay->done > 0 && replay->done == replay->length;
    const uint32_t place = has_finished ? place_in_race(map->playback, replay) : 0;
    if (place == 1)
        canvas_outline(ui->canvas, rect_inset(whole, 1, 1), 12, 3,
                       series_colour(ui->theme, detector));
    static const char *const places[MAX_PANES] = {"1st", "2nd", "3rd", "4th"};
    const Rect corner =
        has_figures_beside ? (Rect){figures.x, whole.y + whole.h - 34, figures.w, 28} : heading;
    if (place)
        ui_text(ui, corner, aligned(bold(20, ui->theme->text), ALIGN_RIGHT), places[place - 1]);
    const float size =
        has_figures_beside ? (float)clamped((figures.h / 3 - 22) / 1.2, TEXT_SMALL, 44) : 42;
    if (shows_counts && replay)
        draw_race_counters(ui, map, &figures, detector, size, has_figures_beside);
    else if (shows_counts)
        draw_counters(ui, &map->findings, &figures, detector, size, has_figures_beside);
    draw_world(ui, map, pane, detector);
}

void draw_compare(Ui *ui, const Map *map, Rect area) {
    if (is_replaying(map->settings))
        draw_transport(ui, map->settings, map->playback, &area);
    Rect footer = cut_bottom(&area, BUTTON_HEIGHT + 4);
    cut_top(&footer, 4);
    if (!ui->is_presenting) {
        const Rect button = cut_right(&footer, 90);
        if (map->settings->mode == MODE_CASTS)
            ui_button(ui, button,
                      &(Button){.text = "Race",
                                .key = 'X',
                                .command = do_action(ACTION_RACE, 0),
                                .is_on = map->settings->races});
        else if (map->settings->races)
            ui_text(ui, button, aligned(plain(TEXT_SMALL, ui->theme->muted), ALIGN_RIGHT),
                    "A race needs the Casts mode");
    }
    if (!hides_figures(ui, map->settings))
        draw_legend(ui, map->settings->mode, cut_left(&footer, 370));
    if (!is_agreed(&map->findings))
        draw_verdict(ui, &map->findings, &footer);

    uint32_t detectors[MAX_PANES] = {0};
    uint32_t count = 0;
    for (uint32_t detector = 0; detector < aoe_detector_count(); detector++)
        if (shown_detectors(map->settings) >> detector & 1)
            detectors[count++] = detector;
    if (count == 0)
        return;
    const Panes row = arrange(map, area, count, count, false);
    const Panes square = arrange(map, area, count, 2, true);
    const Panes panes =
        square.height >= LEAST_STACK && square.scale > row.scale * (count == MAX_PANES ? 1 : 1.25)
            ? square
            : row;
    area.y += (area.h + GAP - (panes.height + GAP) * (float)panes.rows) / 2;
    for (uint32_t i = 0; i < count; i++) {
        const div_t place = div((int)i, (int)panes.columns);
        draw_pane(ui, map,
                  (Rect){area.x + (float)place.rem * (panes.width + GAP),
                         area.y + (float)place.quot * (panes.height + GAP), panes.width,
                         panes.height},
                  detectors[i], panes.has_figures_beside);
    }
}
