/* The cost of the cast at every place in the world, or which detector's is least there. */
#include "app/screens/charts/chart_type.h"

#include "app/parts/detector_colour.h"
#include "app/state/viewport.h"

#define KEY_ROW 28.0F

enum { MAX_DOTS = 20000, TIE = MAX_DETECTORS, SCALE_STEPS = 40 };

static bool is_measured(const HeatMap *map) {
    return map->columns > 0 && map->status == AOE_OK;
}

/* From the world's own colour through the detector's to that of text, so it reads in grey too. */
static Colour heat_colour(const Ui *ui, Colour colour, float share) {
    const float knee = 0.7F;
    return share < knee ? blended(ui->theme->world, colour, share / knee)
                        : blended(colour, ui->theme->text, 0.75F * (share - knee) / (1 - knee));
}

static Rect area_of_cell(const HeatMap *map, Rect all, uint32_t number) {
    const div_t place = div((int)number, (int)map->columns);
    const float width = all.w / (float)map->columns;
    const float height = all.h / (float)map->rows;
    return (Rect){all.x + width * (float)place.rem, all.y + height * (float)place.quot, width,
                  height};
}

/* A little larger than the cell, so that no seam shows between neighbours. */
static void fill_cell(const Ui *ui, Rect cell, Colour colour) {
    canvas_rect(ui->canvas, (Rect){cell.x, cell.y, cell.w + 1, cell.h + 1}, 0, colour);
}

static Label cost_text(double cost, Measure measure) {
    return measure == MEASURE_TIME && cost > 0 ? three_digits(cost) : grouped((uint64_t)cost);
}

static void draw_scale(const Ui *ui, Rect key, Colour colour, double most, Measure measure) {
    const Rect bar = {key.x, key.y + 10, 26, fminf(key.h - 20, 360)};
    for (uint32_t step = 0; step < SCALE_STEPS; step++)
        fill_cell(
            ui,
            (Rect){bar.x, bar.y + bar.h * (float)step / SCALE_STEPS, bar.w, bar.h / SCALE_STEPS},
            heat_colour(ui, colour, 1 - (float)step / (SCALE_STEPS - 1)));
    for (uint32_t tick = 0; tick <= 2; tick++)
        canvas_text(ui->canvas, bar.x + 36, bar.y + bar.h * (float)tick / 2,
                    plain(TEXT_BODY, ui->theme->text),
                    cost_text(most * (1 - tick / 2.0), measure).text);
}

static void draw_costs(const Ui *ui, const Charts *charts, Rect all, Rect key) {
    const uint32_t detector = charts->settings->detector;
    const HeatMap *map = &charts->data->heat[detector];
    const Colour colour = detector_colour(ui->theme, detector);
    ui_text(ui, cut_top(&key, 32), bold(20, colour), detector_title(detector));
    if (!is_measured(map))
        return;
    float most = 0;
    for (uint32_t i = 0; i < map->columns * map->rows; i++)
        most = fmaxf(most, map->costs[i]);
    for (uint32_t i = 0; i < map->columns * map->rows; i++) {
        fill_cell(ui, area_of_cell(map, all, i),
                  heat_colour(ui, colour, most > 0 ? map->costs[i] / most : 0));
        if (ui_is_pointing_at(ui, area_of_cell(map, all, i)))
            ui_text(
                ui, (Rect){key.x, key.y + key.h - 24, key.w, 24}, bold(TEXT_BODY, ui->theme->text),
                label("Here: %s", cost_text(map->costs[i], charts->settings->measure).text).text);
    }
    cut_bottom(&key, 28);
    draw_scale(ui, key, colour, most, charts->settings->measure);
}

static uint32_t winner_at(const Charts *charts, uint32_t measured, uint32_t number) {
    Estimate costs[MAX_DETECTORS];
    for (uint32_t detector = 0; detector < MAX_DETECTORS; detector++) {
        const HeatMap *map = &charts->data->heat[detector];
        costs[detector] = (Estimate){map->costs[number], map->spreads[number]};
    }
    const uint32_t lowest = lowest_of(costs, measured);
    return count_bits(lowest) == 1 ? nth_bit(lowest, 0) : TIE;
}

static void draw_winners(const Ui *ui, const Charts *charts, Rect all, Rect key) {
    const HeatMap *any = NULL;
    uint32_t measured = 0;
    for (uint32_t detector = 0; detector < detector_count(); detector++) {
        if (!(charts->detectors >> detector & 1) || !is_measured(&charts->data->heat[detector]))
            continue;
        any = &charts->data->heat[detector];
        measured |= 1U << detector;
    }
    if (!any)
        return;
    uint32_t wins[TIE + 1] = {0};
    for (uint32_t i = 0; i < any->columns * any->rows; i++) {
        const uint32_t winner = winner_at(charts, measured, i);
        wins[winner]++;
        fill_cell(ui, area_of_cell(any, all, i),
                  blended(ui->theme->world,
                          winner == TIE ? ui->theme->line : detector_colour(ui->theme, winner),
                          0.85F));
    }
    for (uint32_t winner = 0; winner <= TIE; winner++) {
        if (winner != TIE && !(charts->detectors >> winner & 1))
            continue;
        const Colour colour = winner == TIE ? ui->theme->muted : detector_colour(ui->theme, winner);
        Rect row = cut_top(&key, KEY_ROW);
        canvas_rect(ui->canvas, rect_around(rect_centre(cut_left(&row, 16)), 8), 3,
                    blended(ui->theme->world, winner == TIE ? ui->theme->line : colour, 0.85F));
        cut_left(&row, GAP);
        ui_text(ui, row, bold(TEXT_SMALL, colour),
                winner == TIE ? "A tie" : detector_title(winner));
        ui_text(ui, row, aligned(plain(TEXT_SMALL, ui->theme->text), ALIGN_RIGHT),
                label("%.0f%%", 100.0 * wins[winner] / (any->columns * any->rows)).text);
    }
}

typedef void (*DrawCells)(const Ui *ui, const Charts *charts, Rect all, Rect key);

static void draw_map(const Ui *ui, const Charts *charts, Rect area, const char *prefix,
                     DrawCells draw_cells) {
    const Label title = label("%s%s, with the cast at each place", prefix,
                              measure_title(charts->settings->measure));
    ui_paragraph(ui, &area, bold(TEXT_SMALL, ui->theme->text), title.text);
    cut_top(&area, GAP);
    const float key_height =
        fmaxf(area.h * 0.46F, GAP + KEY_ROW * (float)(count_bits(charts->detectors) + 1));
    Rect key = ui->is_upright ? cut_bottom(&area, key_height) : cut_right(&area, 176 + MARGIN);
    if (ui->is_upright)
        cut_top(&key, GAP);
    else
        cut_left(&key, MARGIN);
    const Viewport viewport = viewport_make(area, charts->world->bounds, (Camera){.zoom = 1});
    const Rect all = viewport_rect(&viewport, charts->world->bounds);
    canvas_rect(ui->canvas, all, 0, ui->theme->world);
    draw_cells(ui, charts, all, key);
    canvas_clip(ui->canvas, rect_overlap(all, ui->clip));
    canvas_crowd(ui->canvas,
                 &(Crowd){.entities = charts->world->entities,
                          .count = (uint32_t)lesser(charts->world->count, MAX_DOTS),
                          .transform = viewport.transform,
                          .markers = {{1.3F, faded(ui->theme->tested, 0.8F), false, false}}});
    canvas_clip(ui->canvas, ui->clip);
    canvas_outline(ui->canvas, rect_inset(all, -1, -1), 0, 2, ui->theme->entity);
}

static void draw_heat(const Ui *ui, const Charts *charts, Rect area) {
    draw_map(ui, charts, area, "", draw_costs);
}

static void draw_contest(const Ui *ui, const Charts *charts, Rect area) {
    draw_map(ui, charts, area, "The fewest ", draw_winners);
}

const ChartType heat_chart = {"Heat map", draw_heat, "Where does this cast cost most?",
                              .follows_measure = true, .upright_height = 540};
const ChartType winner_chart = {"Who wins where",
                                draw_contest,
                                "Which detector costs least at each place?",
                                .picks_several = true,
                                .follows_measure = true,
                                .upright_height = 540};
