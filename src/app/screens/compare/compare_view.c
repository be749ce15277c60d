#include "app/screens/compare/compare_view.h"

#include "app/parts/figures/figure_notes.h"
#include "app/parts/figures/figures.h"

/* The room of a pane's figures, where they stand above its map and where they stand beside it. */
#define LEAST_ABOVE 92.0F
#define MOST_ABOVE (BLOCK_AT_MOST + LEAD_AT_MOST + GAP)
#define LEAST_BESIDE 186.0F
#define MOST_BESIDE 760.0F

#define LEAST_PANE_HEIGHT 112.0F

typedef struct {
    uint32_t columns, rows;
    bool has_figures_beside;
    Rect map;      /* its size */
    float figures; /* their width if they are beside the map, and else their height */
} Panes;

static Rect size_of_pane(const Panes *panes) {
    const float beside = panes->has_figures_beside ? panes->figures : 0;
    return (Rect){0, 0, panes->map.w + beside + 2 * GAP,
                  panes->map.h + panes->figures - beside + 2 * GAP};
}

/* The map is as large as can be, and the figures take what it leaves. */
static Panes arrange(const Frame *frame, Rect area, uint32_t columns, uint32_t rows,
                     bool has_figures_beside) {
    const float aspect = mode_view(frame->settings)->aspect(frame->world);
    const float width = (area.w + GAP) / (float)columns - 3 * GAP;
    const float height = (area.h + GAP) / (float)rows - 3 * GAP;
    Panes panes = {.columns = columns, .rows = rows, .has_figures_beside = has_figures_beside};
    if (has_figures_beside) {
        panes.figures = (float)clamped(width - height * aspect, LEAST_BESIDE, MOST_BESIDE);
        panes.map.w = width - panes.figures;
        panes.map.h = fminf(height, fmaxf(panes.map.w / aspect, MOST_ABOVE));
    } else {
        panes.figures = (float)clamped(height - width / aspect, LEAST_ABOVE, MOST_ABOVE);
        panes.map.w = width;
        panes.map.h = fminf(height - panes.figures, width / aspect);
    }
    return panes;
}

/* It grows with the size of the world in its map, and with the height that the panes fill. It is 0
 * if the figures have no room. */
static float merit_of(const Frame *frame, const Panes *panes) {
    const Rect pane = size_of_pane(panes);
    const float aspect = mode_view(frame->settings)->aspect(frame->world);
    if (pane.w < LEAST_BESIDE || pane.h < LEAST_PANE_HEIGHT - 0.01F)
        return 0;
    return fminf(panes->map.h, panes->map.w / aspect) * pane.h * (float)panes->rows;
}

/* Of those that leave no place empty, the one of most merit. */
static Panes best_arrangement(const Frame *frame, Rect area, uint32_t count) {
    Panes best = arrange(frame, area, count, 1, false);
    for (uint32_t columns = count; columns > 0; columns--) {
        for (uint32_t is_beside = 0; is_beside < 2 && count % columns == 0; is_beside++) {
            const Panes other = arrange(frame, area, columns, count / columns, is_beside);
            if (merit_of(frame, &other) > merit_of(frame, &best))
                best = other;
        }
    }
    return best;
}

static uint32_t place_in_race(const Playback *playback, const Replay *runner) {
    uint32_t place = 1;
    for (uint32_t detector = 0; detector < detector_count(); detector++) {
        const Replay *other = replay_of(playback, detector);
        place += other && other->total_comparisons < runner->total_comparisons;
    }
    return place;
}

/* 0 until it has finished a race. */
static uint32_t place_of(const Frame *frame, uint32_t detector) {
    const Replay *replay = replay_of(frame->playback, detector);
    const bool has_finished = replay && replay->done > 0 && replay->done == replay->length;
    return has_finished ? place_in_race(frame->playback, replay) : 0;
}

static void draw_pane(Ui *ui, const Frame *frame, const Panes *panes, const Rivals *rivals,
                      uint32_t detector, Rect pane) {
    static const char *const places[MAX_PANES] = {"1st", "2nd", "3rd", "4th"};
    const uint32_t place = place_of(frame, detector);
    FigureBlock block = block_of(ui, frame, rivals, detector, BIG_COMPARISONS);
    if (hides_figures(ui, frame->settings))
        block = (FigureBlock){.name = block.name, .colour = block.colour};
    if (place > 0)
        block.mark = label("%s", places[place - 1]);
    ui_card(ui, pane);
    if (place == 1)
        canvas_outline(ui->canvas, rect_inset(pane, 1, 1), 12, 3, block.colour);
    pane = rect_inset(pane, GAP, GAP);
    Rect figures = panes->has_figures_beside ? cut_left(&pane, panes->figures)
                                             : cut_top(&pane, panes->figures);
    if (panes->has_figures_beside)
        cut_right(&figures, GAP);
    else
        cut_bottom(&figures, GAP);
    draw_figure_block(ui, &block, rect_inset(figures, figures.w > 300 ? GAP : 3, 0));
    draw_world(ui, frame, pane, detector);
}

void draw_compare(Ui *ui, const Frame *frame, Rect *room) {
    if (disagreeing(frame->result))
        draw_verdict(ui, frame->result, room);
    const uint32_t shown = shown_detectors(frame->settings);
    const uint32_t count = count_bits(shown);
    if (count == 0)
        return;
    const float stacked = (float)count * (LEAST_PANE_HEIGHT + GAP) - GAP;
    const Rect area = cut_top(room, ui->is_upright ? fmaxf(room->h, stacked) : room->h);
    Panes panes = best_arrangement(frame, area, count);
    panes.map.h += (area.h + GAP) / (float)panes.rows - GAP - size_of_pane(&panes).h;
    const Rivals rivals = rivals_of(frame, shown);
    const Rect size = size_of_pane(&panes);

    for (uint32_t i = 0; i < count; i++) {
        const div_t place = div((int)i, (int)panes.columns);
        const Rect pane = {area.x + (float)place.rem * (size.w + GAP),
                           area.y + (float)place.quot * (size.h + GAP), size.w, size.h};
        draw_pane(ui, frame, &panes, &rivals, nth_bit(shown, i), pane);
    }
}
