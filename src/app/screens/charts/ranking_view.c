/* Which detector is cheapest for this world. */
#include "app/screens/charts/charts.h"

#define ENTRY_HEIGHT 70.0F
#define TIGHT_ENTRY_HEIGHT 53.0F
#define WINNERS_HEIGHT 70.0F
#define UNIT_HEIGHT 30.0F

static Ranking rank(const Charts *charts) {
    Ranking ranking = {.casts = charts->settings->chart_casts};
    for (uint32_t detector = 0; detector < detector_count(); detector++) {
        const Assessment *best = cheapest_setting(charts->data, detector, ranking.casts);
        if (best && (charts->detectors >> detector & 1))
            ranking_add(&ranking, best);
    }
    return ranking;
}

static void draw_winners(const Ui *ui, const Ranking *ranking, bool is_measuring, Rect *area) {
    const uint32_t winners = ranking_winners(ranking);
    const bool is_tie = count_bits(winners) > 1;
    const char *heading = is_tie ? "A tie for the cheapest" : "Cheapest of these, in this world";
    ui_text(ui, cut_top(area, 26), note_style(ui), is_measuring ? "Cheapest so far" : heading);
    Rect names = cut_top(area, WINNERS_HEIGHT - 26);
    if (is_tie)
        ui_paragraph_within(ui, &names, bold(TEXT_SMALL, ui->theme->text),
                            names_in(detector_title, winners).text, names.h);
    else if (winners)
        ui_text(ui, names, bold(32, detector_colour(ui->theme, ranking->at[0].detector)),
                detector_title(ranking->at[0].detector));
}

Sliders frame_sliders(const Settings *settings) {
    return (Sliders){{field_slider(settings, cast_words(settings).slider, FIELD_CHART_CASTS,
                                   (Range){1, MOST_CASTS, true, true}),
                      field_slider(settings, "Percent that move", FIELD_CHART_MOVING,
                                   (Range){0, 100, false, true})},
                     2};
}

static Label break_even_text(const Assessment *brute, const Assessment *entry) {
    const double casts = ceil(break_even(brute, entry));
    if (casts > 1e9)
        return label("never pays");
    if (pays_for_rest(brute, entry))
        return label("already pays");
    return label("pays from %s", counted((uint64_t)greater(casts, 1), "cast", "casts").text);
}

static void draw_entry(const Ui *ui, const Charts *charts, const Ranking *ranking, uint32_t place,
                       Rect area) {
    const Assessment *entry = &ranking->at[place];
    const Assessment *brute = cheapest_setting(charts->data, reference_detector(), ranking->casts);
    const double cost = frame_us(entry, ranking->casts);
    const double most = frame_us(&ranking->at[ranking->count - 1], ranking->casts);
    const Colour colour = detector_colour(ui->theme, entry->detector);
    const float size = area.h < ENTRY_HEIGHT - 1 ? TEXT_BODY : 20;
    const Rect row = cut_top(&area, size * LINE_SPACING);
    ui_text(ui, row, bold(size, colour), detector_title(entry->detector));
    ui_text(ui, row, aligned(bold(size, ui->theme->text), ALIGN_RIGHT), three_digits(cost).text);
    ui_meter(ui, cut_top(&area, 5), cost / greater(most, 1e-9), colour);
    const Rect notes = cut_top(&area, 22);
    const float taken = ui_text(ui, notes, note_style(ui),
                                index_options_text(entry->detector, entry->index_options).text);
    if (!brute || entry->detector == brute->detector)
        return;
    const Label pays = break_even_text(brute, entry);
    if (taken + GAP + ui_width(ui, note_style(ui), pays.text) <= notes.w)
        ui_text(ui, notes, aligned(note_style(ui), ALIGN_RIGHT), pays.text);
}

/* A button for each detector that is not on the chart. A picture has none. */
static Bar other_detectors(const Ui *ui, const Charts *charts) {
    const uint32_t others = chartable_detectors(charts->settings) & ~charts->detectors;
    Bar bar = {0};
    for (uint32_t i = 0; i < detector_count() && ui->is_live; i++)
        if (others >> i & 1)
            bar_add(&bar, detector_title(i), do_action(ACTION_DETECTOR, i), false);
    return bar;
}

/* Each detector has its room from the start, so that nothing moves as they come in. */
void draw_ranking(Ui *ui, const Charts *charts, Rect side) {
    const Ranking ranking = rank(charts);
    const Sliders sliders = frame_sliders(charts->settings);
    const float count = (float)count_bits(charts->detectors);
    const float head =
        2 * GAP + WINNERS_HEIGHT + (float)sliders.count * slider_height(ui) + UNIT_HEIGHT;
    const float entry_height =
        head + count * ENTRY_HEIGHT <= side.h ? ENTRY_HEIGHT : TIGHT_ENTRY_HEIGHT;
    const Bar others = other_detectors(ui, charts);
    if (others.count == 0)
        side.h = fminf(side.h, head + count * entry_height);
    ui_card(ui, side);
    side = rect_inset(side, 0, GAP);
    Rect rest = ui_scroll_begin(ui, side, 20);
    draw_winners(ui, &ranking, charts->data->is_measuring, &rest);
    for (uint32_t i = 0; i < sliders.count; i++)
        ui_slider(ui, &rest, sliders.at[i]);
    ui_text(ui, cut_top(&rest, UNIT_HEIGHT), aligned(note_style(ui), ALIGN_RIGHT),
            "µs a frame, at its best setting");
    Rect entries = cut_top(&rest, count * entry_height);
    for (uint32_t i = 0; i < ranking.count; i++)
        draw_entry(ui, charts, &ranking, i, cut_top(&entries, entry_height));
    if (others.count > 0) {
        ui_text(ui, cut_top(&rest, UNIT_HEIGHT), note_style(ui), "Add another to the chart");
        bar_draw(ui, &others, &rest);
    }
    ui_scroll_end(ui, side, rest);
}
