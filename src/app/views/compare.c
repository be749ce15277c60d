#include "app/views/compare.h"

#include "app/teach/playback.h"
#include "app/ui/bar.h"
#include "app/views/figures.h"
#include "app/views/toolbars.h"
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

static Panes arrange(const Ui *ui, Rect area, uint32_t count, uint32_t columns,
                     bool has_figures_beside) {
    Panes panes = {columns, (count + columns - 1) / columns, has_figures_beside, 0, 0, 0};
    panes.width = (area.w + GAP) / (float)columns - GAP;
    panes.height = (area.h + GAP) / (float)panes.rows - GAP;
    const Box world = box_of(ui->world->bounds);
    const Rect room = {0, 0, panes.width - 2 * GAP - (has_figures_beside ? FIGURES_BESIDE : 0),
                       panes.height - 2 * GAP - (has_figures_beside ? 0 : FIGURES_ABOVE)};
    panes.scale = viewport_make(room, ui->world->bounds, (Camera){.zoom = 1}).transform.scale;
    /* A pane is no taller than its world needs, give or take. */
    if (!has_figures_beside)
        panes.height = fminf(panes.height, (float)(panes.scale * (world.max_y - world.min_y)) +
                                               FIGURES_ABOVE + 2 * GAP);
    return panes;
}

static void draw_race_counters(const Ui *ui, Rect *area, uint32_t detector, float size,
                               bool is_stacked) {
    const Replay *replay = &ui->app->playback.replays[detector];
    const double seconds = (double)replay->record.comparisons / ui->settings->race_speed;
    const Counter counters[] = {
        {grouped(replay->record.comparisons), "tests"},
        {label("%.1f", seconds), area->w < 200 && !is_stacked ? "s" : "seconds"},
        {grouped(replay->record.hits), "hits"}};
    draw_numbers(ui, area, counters, size, is_stacked);
}

static uint32_t place_in_race(const Ui *ui, const QueryRecord *runner) {
    uint32_t place = 1;
    for (uint32_t detector = 0; detector < aoe_detector_count(); detector++) {
        const QueryRecord *other = playback_source(ui->app, detector);
        place += other && other->comparisons < runner->comparisons;
    }
    return place;
}

static void draw_pane(Ui *ui, Rect pane, uint32_t detector, bool has_figures_beside) {
    const Rect whole = pane;
    canvas_rect(ui->canvas, pane, 12, ui->theme->panel);
    pane = rect_inset(pane, GAP, GAP);
    Rect figures = rect_inset(
        has_figures_beside ? cut_left(&pane, FIGURES_BESIDE) : cut_top(&pane, FIGURES_ABOVE), 4, 0);
    const Rect heading = cut_top(&figures, 32);
    ui_text(ui, heading, bold(22, series_colour(ui->theme, detector)),
            aoe_detector_info(detector)->title);
    const QueryRecord *source = playback_source(ui->app, detector);
    const uint32_t done = ui->app->playback.replays[detector].done;
    const uint32_t place =
        source && done > 0 && done == source->log.count ? place_in_race(ui, source) : 0;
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
    (source ? draw_race_counters : draw_counters)(ui, &figures, detector, size, has_figures_beside);
    draw_world(ui, pane, detector);
}

void draw_compare(Ui *ui, Rect area) {
    if (is_replaying(ui->settings))
        draw_transport(ui, &area);
    Rect footer = cut_bottom(&area, BUTTON_HEIGHT + 4);
    cut_top(&footer, 4);
    if (!ui->app->look.is_presenting) {
        const Rect button = cut_right(&footer, 90);
        if (ui->settings->mode == MODE_CASTS)
            ui_button(ui, button,
                      &(Button){.text = "Race",
                                .key = 'X',
                                .command = do_action(ACTION_RACE, 0),
                                .is_on = ui->settings->races});
        else if (ui->settings->races)
            ui_text(ui, button, aligned(plain(TEXT_SMALL, ui->theme->muted), ALIGN_RIGHT),
                    "A race needs the Casts mode");
    }
    draw_legend(ui, cut_left(&footer, 370));
    if (!is_agreed(ui))
        draw_verdict(ui, &footer);

    uint32_t detectors[MAX_PANES] = {0};
    uint32_t count = 0;
    for (uint32_t detector = 0; detector < aoe_detector_count(); detector++)
        if (shown_detectors(ui->settings) >> detector & 1)
            detectors[count++] = detector;
    if (count == 0)
        return;
    const Panes row = arrange(ui, area, count, count, false);
    const Panes square = arrange(ui, area, count, 2, true);
    const Panes panes =
        square.height >= LEAST_STACK && square.scale > row.scale * (count == MAX_PANES ? 1 : 1.25)
            ? square
            : row;
    area.y += (area.h + GAP - (panes.height + GAP) * (float)panes.rows) / 2;
    for (uint32_t i = 0; i < count; i++) {
        const div_t place = div((int)i, (int)panes.columns);
        draw_pane(ui,
                  (Rect){area.x + (float)place.rem * (panes.width + GAP),
                         area.y + (float)place.quot * (panes.height + GAP), panes.width,
                         panes.height},
                  detectors[i], panes.has_figures_beside);
    }
}
