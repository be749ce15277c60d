/* What the third dimension costs, as three sets of bars. */
#include "app/screens/charts/chart_type.h"

#include "app/parts/detector_colour.h"

static Label cost_text(Cost cost, double value) {
    if (cost == COST_BYTES)
        return byte_size((uint64_t)value);
    return cost == COST_CELLS ? grouped((uint64_t)value) : label("%.0f%%", value);
}

/* A bar for 2D is hollow. */
static void draw_bar(const Ui *ui, Rect column, const DimensionSide *side, bool is_3d,
                     uint32_t structure, Cost cost, double most) {
    const Colour colour = detector_colour(ui->theme, side->detectors[structure]);
    const double value = side->costs[structure][cost];
    ui_text(ui, cut_bottom(&column, 26), aligned(plain(TEXT_BODY, ui->theme->text), ALIGN_CENTRE),
            is_3d ? "3D" : "2D");
    const Rect bar =
        rect_inset(cut_bottom(&column, fmaxf((column.h - 30) * (float)(value / most), 2)),
                   column.w * 0.12F, 0);
    canvas_rect(ui->canvas, bar, 3, faded(colour, is_3d ? 1 : 0.2F));
    canvas_outline(ui->canvas, bar, 3, 2, colour);
    const TextStyle style =
        aligned(bold(column.w > 90 ? 22 : TEXT_SMALL, ui->theme->text), ALIGN_CENTRE);
    const Label text = cost_text(cost, value);
    const bool is_tight = ui_width(ui, style, text.text) > column.w - 4;
    Rect place = cut_bottom(&column, 28);
    place.x +=
        is_tight ? (is_3d ? 1.0F : -1.0F) * (ui_width(ui, style, text.text) - column.w + 4) / 2 : 0;
    ui_text(ui, place, style, text.text);
}

static void draw_cost(const Ui *ui, const Dimensions *data, Cost cost, Rect area) {
    static const char *const titles[COSTS] = {"Cells or nodes", "Memory", "Comparisons that miss"};
    ui_text(ui, cut_top(&area, 36),
            aligned(bold(area.w > 300 ? 22 : 17, ui->theme->text), ALIGN_CENTRE), titles[cost]);
    double most = cost == COST_MISSES ? 100 : 1;
    for (uint32_t i = 0; i < 2 * STRUCTURES; i++)
        most = greater(most, data->sides[i % 2].costs[i / 2][cost]);
    const float width = area.w / STRUCTURES;
    for (uint32_t structure = 0; structure < STRUCTURES; structure++) {
        Rect pair = rect_inset(cut_left(&area, width), width * 0.08F, 0);
        ui_text(ui, cut_bottom(&pair, 24), aligned(bold(TEXT_BODY, ui->theme->muted), ALIGN_CENTRE),
                structure == 0 ? "Grid" : "Tree");
        draw_bar(ui, cut_left(&pair, pair.w / 2), &data->sides[0], false, structure, cost, most);
        draw_bar(ui, pair, &data->sides[1], true, structure, cost, most);
    }
}

static void draw_dimensions_chart(const Ui *ui, const Charts *charts, Rect area) {
    const Dimensions *data = &charts->data->dimensions;
    if (!data->is_measured)
        return;
    const Label method =
        label("%s generated entities. A circle of radius %.3g hits %.0f, and a sphere of %.3g hits "
              "%.0f. Cells grow with the radius. The trees are the PR quadtree and the octree.",
              grouped(data->count).text, data->sides[0].radius, data->sides[0].hits,
              data->sides[1].radius, data->sides[1].hits);
    Rect foot = cut_bottom(&area, ui_paragraph_height(ui, area.w, note_style(ui), method.text));
    ui_paragraph(ui, &foot, note_style(ui), method.text);
    cut_bottom(&area, GAP);
    const float width = area.w / COSTS;
    const float height = area.h / COSTS;
    const bool is_stacked = ui->is_upright;
    for (Cost cost = 0; cost < COSTS; cost++) {
        const Rect part = is_stacked ? cut_top(&area, height) : cut_left(&area, width);
        draw_cost(ui, data, cost, rect_inset(part, width * 0.03F, is_stacked ? 4 : 0));
    }
}

const ChartType dimensions_chart = {"2D and 3D", draw_dimensions_chart,
                                    "What does the third dimension cost?", .upright_height = 760};
