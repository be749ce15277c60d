/* Which detector is cheapest for this world. */
#include "app/screens/charts/charts.h"

#include "app/parts/sliders.h"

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
    const char *heading = is_tie ? "A tie for the cheapest" : "Cheapest for this world";
    ui_text(ui, cut_top(area, 26), note_style(ui), is_measuring ? "Cheapest so far" : heading);
    Rect names = cut_top(area, 44);
    if (is_tie)
        ui_paragraph_within(ui, &names, bold(TEXT_SMALL, ui->theme->text),
                            names_in(detector_title, winners).text, names.h);
    else if (winners)
        ui_text(ui, names, bold(32, detector_colour(ui->theme, ranking->at[0].detector)),
                detector_title(ranking->at[0].detector));
}

void draw_ranking(Ui *ui, const Charts *charts, Rect side) {
    const Theme *theme = ui->theme;
    const uint32_t casts = charts->settings->chart_casts;
    const Ranking ranking = rank(charts);
    const uint32_t count = ranking.count;
    const Assessment *brute = cheapest_setting(charts->data, reference_detector(), casts);
    ui_card(ui, side);
    side = rect_inset(side, 0, GAP);
    Rect rest = ui_scroll_begin(ui, side, 20);
    draw_winners(ui, &ranking, charts->data->is_measuring, &rest);
    ui_slider(ui, &rest,
              field_slider(charts->settings, "Casts a frame", FIELD_CHART_CASTS,
                           (Range){1, MOST_CASTS, true, true}));
    ui_slider(ui, &rest,
              field_slider(charts->settings, "Percent that move", FIELD_CHART_MOVING,
                           (Range){0, 100, false, true}));
    ui_text(ui, cut_top(&rest, 30), aligned(note_style(ui), ALIGN_RIGHT),
            "µs a frame, at its best setting");
    for (uint32_t i = 0; i < count; i++) {
        const Assessment *entry = &ranking.at[i];
        const Rect row = cut_top(&rest, 22);
        ui_text(ui, row, bold(TEXT_BODY, theme->text), detector_title(entry->detector));
        ui_text(ui, row, aligned(mono(TEXT_SMALL, theme->text), ALIGN_RIGHT),
                three_digits(frame_us(entry, casts)).text);
        ui_meter(ui, cut_top(&rest, 5),
                 frame_us(entry, casts) / greater(frame_us(&ranking.at[count - 1], casts), 1e-9),
                 detector_colour(theme, entry->detector));
        const Rect notes = cut_top(&rest, 22);
        const bool is_index = brute && entry->detector != brute->detector;
        const double even = is_index ? ceil(break_even(brute, entry)) : 0;
        ui_text(ui, notes, note_style(ui),
                index_options_text(entry->detector, entry->index_options).text);
        if (is_index && notes.w > 340)
            ui_text(ui, notes, aligned(note_style(ui), ALIGN_RIGHT),
                    even > 1e9 ? "never pays"
                               : label("pays from %s",
                                       counted((uint64_t)greater(even, 1), "cast", "casts").text)
                                     .text);
        cut_top(&rest, 4);
    }
    ui_scroll_end(ui, side, rest);
}
