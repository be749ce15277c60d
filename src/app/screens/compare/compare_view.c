#include "app/screens/compare/compare_view.h"

#include "app/parts/figures/figures.h"
#include "app/state/viewport.h"

#define FIGURES_ABOVE 100.0F
#define FIGURES_BESIDE 150.0F
#define LEAST_STACK 172.0F /* the height of a title and three counters */

typedef struct {
    uint32_t columns, rows;
    bool has_figures_beside;
    float width, height; /* of a pane */
    double scale;        /* of the world in it */
} Panes;

static Panes arrange(const Frame *frame, Rect area, uint32_t count, uint32_t columns,
                     bool has_figures_beside) {
    Panes panes = {columns, (count + columns - 1) / columns, has_figures_beside, 0, 0, 0};
    panes.width = (area.w + GAP) / (float)columns - GAP;
    panes.height = (area.h + GAP) / (float)panes.rows - GAP;

    const Rect room = {0, 0, panes.width - 2 * GAP - (has_figures_beside ? FIGURES_BESIDE : 0),
                       panes.height - 2 * GAP - (has_figures_beside ? 0 : FIGURES_ABOVE)};
    panes.scale = viewport_make(room, frame->world->bounds, (Camera){.zoom = 1}).transform.scale;
    return panes;
}

static void draw_race_counters(const Ui *ui, const Frame *frame, Rect *area, uint32_t detector,
                               float size, bool is_stacked) {
    const Replay *replay = replay_of(frame->playback, detector);
    const double seconds = (double)replay->record.comparisons / frame->settings->race_speed;
    const Counter counters[] = {
        {grouped(replay->record.comparisons), "compared", false},
        {label("%.1f", seconds), area->w < 200 && !is_stacked ? "s" : "seconds", false},
        {grouped(replay->record.hits), replay->record.hits == 1 ? "hit" : "hits", false}};
    draw_numbers(ui, area, counters, size, is_stacked);
}

static uint32_t place_in_race(const Playback *playback, const Replay *runner) {
    uint32_t place = 1;
    for (uint32_t detector = 0; detector < detector_count(); detector++) {
        const Replay *other = replay_of(playback, detector);
        place += other && other->total_comparisons < runner->total_comparisons;
    }
    return place;
}

static void draw_pane(Ui *ui, const Frame *frame, Rect pane, uint32_t detector,
                      bool has_figures_beside) {
    const Rect whole = pane;
    const bool shows_counts = !hides_figures(ui, frame->settings);
    ui_card(ui, pane);
    pane = rect_inset(pane, GAP, GAP);
    Rect figures = rect_inset(
        has_figures_beside ? cut_left(&pane, FIGURES_BESIDE) : cut_top(&pane, FIGURES_ABOVE), 4, 0);
    const Rect heading = cut_top(&figures, 32);
    ui_text(ui, heading, bold(22, detector_colour(ui->theme, detector)), detector_title(detector));
    const Replay *replay = replay_of(frame->playback, detector);
    const bool has_finished = replay && replay->done > 0 && replay->done == replay->length;
    const uint32_t place = has_finished ? place_in_race(frame->playback, replay) : 0;
    if (place == 1)
        canvas_outline(ui->canvas, rect_inset(whole, 1, 1), 12, 3,
                       detector_colour(ui->theme, detector));
    static const char *const places[MAX_PANES] = {"1st", "2nd", "3rd", "4th"};
    const Rect corner =
        has_figures_beside ? (Rect){figures.x, whole.y + whole.h - 34, figures.w, 28} : heading;
    if (place)
        ui_text(ui, corner, aligned(bold(20, ui->theme->text), ALIGN_RIGHT), places[place - 1]);
    const float size =
        has_figures_beside ? (float)clamped((figures.h / 3 - 22) / 1.2, TEXT_SMALL, 44) : 36;
    if (shows_counts && replay)
        draw_race_counters(ui, frame, &figures, detector, size, has_figures_beside);
    else if (shows_counts)
        draw_counters(ui, frame->result, &figures, detector, size, has_figures_beside);
    draw_world(ui, frame, pane, detector);
}

/* The one that shows the world largest. */
static Panes best_arrangement(const Frame *frame, Rect area, uint32_t count) {
    Panes best = arrange(frame, area, count, count, false);
    for (uint32_t i = 0; i < 4; i++) {
        const Panes other = arrange(frame, area, count, 1 + i / 2, i % 2);
        if (other.rows <= 2 && other.scale > best.scale * 1.02 && other.height >= LEAST_STACK)
            best = other;
    }
    return best;
}

/* Three panes leave a fourth place, where their figures stand side by side. */
static void draw_summary(const Ui *ui, const Frame *frame, Rect pane) {
    const float height = 30 + 3 * fminf(44, (pane.h - 50) / 3);
    ui_card(ui, pane);
    if (hides_figures(ui, frame->settings) || is_replaying(frame->settings))
        return;
    pane = rect_inset(pane, fmaxf(20, (pane.w - 480) / 2), (pane.h - height) / 2);
    draw_table(ui, frame->result, &pane, shown_detectors(frame->settings),
               frame->appearance->columns, (height - 30) / 3);
}

void draw_compare(Ui *ui, const Frame *frame, Rect *room) {
    if (disagreeing(frame->result))
        draw_verdict(ui, frame->result, room);
    const uint32_t shown = shown_detectors(frame->settings);
    const uint32_t count = count_bits(shown);
    if (count == 0)
        return;
    const float stacked = (float)count * (LEAST_STACK + GAP) - GAP;
    const Rect area = cut_top(room, ui->is_upright ? fmaxf(room->h, stacked) : room->h);
    const Panes panes = ui->is_upright ? arrange(frame, area, count, 1, true)
                                       : best_arrangement(frame, area, count);
    for (uint32_t i = 0; i < panes.columns * panes.rows; i++) {
        const div_t place = div((int)i, (int)panes.columns);
        const Rect pane = {area.x + (float)place.rem * (panes.width + GAP),
                           area.y + (float)place.quot * (panes.height + GAP), panes.width,
                           panes.height};
        if (i < count)
            draw_pane(ui, frame, pane, nth_bit(shown, i), panes.has_figures_beside);
        else
            draw_summary(ui, frame, pane);
    }
}
