#include "app/screens/horde/frame_graph.h"

#include "app/parts/detector_colour.h"

#define NAMES_HEIGHT 22.0F
#define DASH 6.0F

/* One slow frame among quick ones is cut off at the top, so that it does not flatten all others. */
static double top_us(const Pace *pace) {
    double most = 0;
    for (uint32_t i = 1; i < PACE_BARS; i++)
        most = greater(most, lesser(whole_us(&pace->bars[i - 1]), whole_us(&pace->bars[i])));
    return greater(1.05 * most, 2 * FRAME_BUDGET_US);
}

static void draw_bars(const Ui *ui, const Pace *pace, Rect plot, double top) {
    const float pitch = plot.w / PACE_BARS;
    const float width = pitch > 3.5F ? pitch - 1 : pitch + 0.5F;
    for (uint32_t i = 0; i < PACE_BARS; i++) {
        const FrameCost *frame = &pace->bars[i];
        if (whole_us(frame) == 0)
            continue;
        Rect column = {plot.x + pitch * (float)i, plot.y, width, plot.h};
        const float whole = plot.h * (float)lesser(whole_us(frame) / top, 1);
        const float index = fminf(fmaxf(plot.h * (float)(frame->index_us / top), 1.5F), plot.h);
        canvas_rect(ui->canvas, cut_bottom(&column, index), 0,
                    detector_colour(ui->theme, frame->detector));
        canvas_rect(ui->canvas, cut_bottom(&column, fmaxf(whole - index, 0)), 0, ui->theme->entity);
    }
}

static void draw_budget_line(const Ui *ui, Rect plot, Rect margin, double top) {
    const float y = plot.y + plot.h * (float)(1 - FRAME_BUDGET_US / top);
    for (uint32_t dash = 0; (float)(2 * dash + 1) * DASH < plot.w; dash++)
        canvas_rect(ui->canvas, (Rect){plot.x + (float)(2 * dash) * DASH, y - 1, DASH, 2}, 0,
                    ui->theme->text);
    margin.y = fminf(y - TEXT_SMALL / 2, plot.y + plot.h - TEXT_SMALL);
    margin.h = TEXT_SMALL;
    ui_text(ui, margin, aligned(plain(TEXT_SMALL, ui->theme->text), ALIGN_RIGHT), "16.7 ms");
}

/* Each name begins where its detector took over. They go from the newest back, and one that has no
 * room before the next is left out. */
static void draw_names(const Ui *ui, const Pace *pace, Rect plot, Rect row) {
    bool is_newest = true;
    for (uint32_t i = PACE_BARS; i-- > 0;) {
        const FrameCost *frame = &pace->bars[i];
        const bool is_first = i == 0 || whole_us(&frame[-1]) == 0;
        if (whole_us(frame) == 0 || (!is_first && frame[-1].detector == frame->detector))
            continue;
        const float x = plot.x + plot.w * (float)i / PACE_BARS;
        const TextStyle style = bold(TEXT_SMALL, detector_colour(ui->theme, frame->detector));
        const char *name = detector_title(frame->detector);
        const float width = ui_width(ui, style, name);
        const float left = fminf(x, row.x + row.w - width);
        if (!is_first)
            canvas_rect(ui->canvas, (Rect){x - 1, plot.y, 1.5F, plot.h + 4}, 0, style.colour);
        const bool is_clear = is_newest || is_first || left == x;
        is_newest = false;
        if (left < row.x || !is_clear)
            continue;
        ui_text(ui, cut_right(&row, row.x + row.w - left), style, name);
        cut_right(&row, fminf(GAP, row.w));
    }
}

void draw_frame_graph(const Ui *ui, const Pace *pace, Rect area) {
    const Rect names = cut_bottom(&area, NAMES_HEIGHT);
    const Rect margin = cut_right(&area, ui_width(ui, plain(TEXT_SMALL, 0), "16.7 ms") + 6);
    const double top = top_us(pace);
    canvas_rect(ui->canvas, (Rect){area.x, area.y + area.h, area.w, 1}, 0, ui->theme->line);
    draw_bars(ui, pace, area, top);
    draw_budget_line(ui, area, margin, top);
    draw_names(ui, pace, area, names);
}
