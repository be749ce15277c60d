#include "app/parts/map_layout.h"

#include "app/parts/diagrams/diagram.h"
#include "app/parts/figures/figure_column.h"
#include "app/parts/mode_view.h"

#define SPACE 12.0F         /* between cards */
#define FIGURE_WIDTH 180.0F /* at least */
#define FIGURE_HEIGHT 108.0F

#define DIAGRAM_HEIGHT 290.0F /* at least, on a phone */

/* What stands beside the map and the diagram. */
typedef struct {
    Rect words; /* the size of their card; empty if there is none */
    bool has_figure;
} Cards;

static Cards cards_of(const Ui *ui, const Frame *frame, const MapLayout *layout) {
    return (Cards){layout->words,
                   !hides_figures(ui, frame->settings) && frame->settings->big_figure != BIG_NONE};
}

static void draw_words_card(const Ui *ui, const Frame *frame, const MapLayout *layout, Rect area) {
    ui_card(ui, area);
    layout->draw_words(ui, frame, area);
}

static void draw_figure_card(const Ui *ui, const Frame *frame, Rect area) {
    ui_card(ui, area);
    const Settings *settings = frame->settings;
    const uint32_t rival_set =
        is_replaying(settings) ? 1U << settings->detector : detectors_with_figures(frame);
    const Rivals rivals = rivals_of(frame, rival_set);
    const FigureBlock block =
        block_of(ui, frame, &rivals, settings->detector,
                 settings->big_figure == BIG_ALL ? BIG_COMPARISONS : settings->big_figure);
    draw_figure_block(ui, &block, rect_inset(area, area.w > 260 ? 20 : 12, GAP));
}

/* Draws the cards that fit the width side by side, and takes them off the list. */
static void draw_row_of_cards(const Ui *ui, const Frame *frame, const MapLayout *layout,
                              Cards *cards, Rect row) {
    const bool takes_words =
        cards->words.w > 0 && cards->words.w <= row.w && cards->words.h <= row.h + 0.01F;
    const bool takes_figure =
        cards->has_figure && row.w >= FIGURE_WIDTH + (takes_words ? cards->words.w + SPACE : 0);
    if (takes_words) {
        const float spare = row.w - cards->words.w - SPACE - FIGURE_WIDTH;
        draw_words_card(ui, frame, layout,
                        cut_left(&row, takes_figure ? cards->words.w + spare / 2 : row.w));
        cut_left(&row, SPACE);
        cards->words = (Rect){0};
    }
    if (takes_figure) {
        draw_figure_card(ui, frame, row);
        cards->has_figure = false;
    }
}

static float height_of(const Cards *cards) {
    return fmaxf(cards->words.h, cards->has_figure ? FIGURE_HEIGHT : 0);
}

/* The cards go under the map where it leaves room, and else under the diagram. */
static void draw_with_diagram(Ui *ui, const Frame *frame, const MapLayout *layout, Rect area) {
    Cards cards = cards_of(ui, frame, layout);
    const float aspect = mode_view(frame->settings)->aspect(frame->world);
    Rect left = cut_left(&area, fminf(area.h * aspect, area.w * 0.52F));
    cut_left(&area, SPACE);
    const float spare = left.h - left.w / aspect - SPACE;
    const float wanted = height_of(&cards);
    if (wanted > 0 && spare > wanted * 0.6F && wanted < left.h * 0.45F && cards.words.w <= left.w) {
        draw_row_of_cards(ui, frame, layout, &cards,
                          cut_bottom(&left, (float)clamped(spare, wanted, fmaxf(wanted, 270))));
        cut_bottom(&left, SPACE);
    }
    if (cards.words.h > area.h * 0.55F || cards.words.w > area.w)
        cards.words = (Rect){0};
    if (height_of(&cards) > 0 && area.h > 280) {
        draw_row_of_cards(ui, frame, layout, &cards,
                          cut_bottom(&area, fmaxf(height_of(&cards), area.h * 0.24F)));
        cut_bottom(&area, SPACE);
    }
    draw_diagram(ui, frame, area);
    draw_world(ui, frame, left, frame->settings->detector);
}

static Rect cut_part(Rect *area, float height) {
    cut_top(area, GAP);
    return cut_top(area, height);
}

/* On a phone, all that goes with the map stands in one column. It may be longer than the area. */
static void draw_column(Ui *ui, const Frame *frame, const MapLayout *layout, Rect *area) {
    const Cards cards = cards_of(ui, frame, layout);
    const bool words_lead = layout->words_come_first && cards.words.h > 0;
    if (layout->draw_panel) {
        cut_top(area, GAP);
        layout->draw_panel(ui, frame, area);
        return;
    }
    if (words_lead)
        draw_words_card(ui, frame, layout, cut_part(area, cards.words.h));
    if (cards.has_figure && !words_lead)
        draw_figure_card(ui, frame, cut_part(area, FIGURE_HEIGHT));
    if (has_diagram(frame->settings))
        draw_diagram(ui, frame, cut_part(area, fmaxf(area->h - GAP, DIAGRAM_HEIGHT)));
    if (cards.has_figure && words_lead)
        draw_figure_card(ui, frame, cut_part(area, FIGURE_HEIGHT));
    if (cards.words.h > 0 && !words_lead)
        draw_words_card(ui, frame, layout, cut_part(area, cards.words.h));
}

/* Beside a slide's controls, a phone has room only for the map. */
static bool has_column(const Ui *ui, const Frame *frame, const MapLayout *layout) {
    const Cards cards = cards_of(ui, frame, layout);
    return !shows_every_control(frame) &&
           (layout->draw_panel || has_diagram(frame->settings) || height_of(&cards) > 0);
}

/* Within a page that scrolls, the column takes what it needs of that. Else it scrolls by itself. */
static void draw_scrolling_column(Ui *ui, const Frame *frame, const MapLayout *layout, Rect column,
                                  Rect *page) {
    Rect rest = ui_scroll_begin(ui, column, 0);
    cut_top(&rest, -GAP); /* the first part needs no gap above it */
    draw_column(ui, frame, layout, &rest);
    ui_scroll_end(ui, column, rest);
    cut_top(page, page->h - fminf(rest.h, 0));
}

static void draw_upright(Ui *ui, const Frame *frame, const MapLayout *layout, Rect *area) {
    const float visible = ui->scroll_depth > 0 ? ui->clip.h : area->h;
    const float height =
        fminf(area->w / mode_view(frame->settings)->aspect(frame->world), visible * 0.48F);
    draw_world(ui, frame,
               cut_top(area, has_column(ui, frame, layout) ? height : fmaxf(area->h, height)),
               frame->settings->detector);
    if (!has_column(ui, frame, layout))
        return;
    cut_top(area, GAP);
    draw_scrolling_column(ui, frame, layout, *area, area);
}

/* The map gets all the width that it can use. */
static Rect cut_side(Rect *area, const Frame *frame, float least, float most) {
    const Rect side = cut_right(
        area,
        (float)clamped(area->w - area->h * mode_view(frame->settings)->aspect(frame->world) - SPACE,
                       least, most));
    cut_right(area, SPACE);
    return side;
}

static void draw_with_cards(Ui *ui, const Frame *frame, const MapLayout *layout, Rect area) {
    const Cards cards = cards_of(ui, frame, layout);
    if (height_of(&cards) > 0) {
        Rect side = cut_side(&area, frame, fmaxf(cards.words.w, 220), 460);
        if (cards.has_figure && side.h > cards.words.h + SPACE + FIGURE_HEIGHT) {
            draw_figure_card(
                ui, frame,
                cut_bottom(&side, cards.words.w > 0
                                      ? fminf(side.h / 2, side.h - cards.words.h - SPACE)
                                      : side.h));
            cut_bottom(&side, SPACE);
        }
        if (cards.words.w > 0)
            draw_words_card(ui, frame, layout, side);
    }
    draw_world(ui, frame, area, frame->settings->detector);
}

static void draw_with_panel(Ui *ui, const Frame *frame, const MapLayout *layout, Rect area) {
    Rect panel = cut_side(&area, frame, ui->is_for_room ? 250 : 360, ui->is_for_room ? 370 : 460);
    draw_world(ui, frame, area, frame->settings->detector);
    if (ui->is_for_room)
        panel = rect_inset(panel, 0, fmaxf(panel.h - layout->panel_height, 0) / 2);
    if (panel.w > 0)
        layout->draw_panel(ui, frame, &panel);
}

static void draw_sideways(Ui *ui, const Frame *frame, const MapLayout *layout, Rect *area) {
    const bool has_controls = layout->draw_controls && ui->scroll_depth == 0;
    Rect left = *area;
    Rect side = has_controls || has_column(ui, frame, layout) ? cut_side(&left, frame, 380, 520)
                                                              : (Rect){0};
    if (has_controls)
        layout->draw_controls(ui, frame, &side);
    if (has_column(ui, frame, layout))
        draw_scrolling_column(ui, frame, layout, side, area);
    else
        cut_top(area, area->h);
    draw_world(ui, frame, left, frame->settings->detector);
}

void draw_map_layout(Ui *ui, const Frame *frame, const MapLayout *layout, Rect *area) {
    if (ui->is_upright)
        draw_upright(ui, frame, layout, area);
    else if (ui->is_short)
        draw_sideways(ui, frame, layout, area);
    else if (has_diagram(frame->settings))
        draw_with_diagram(ui, frame, layout, *area);
    else if (layout->draw_panel)
        draw_with_panel(ui, frame, layout, *area);
    else
        draw_with_cards(ui, frame, layout, *area);
}
