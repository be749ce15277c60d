/* Explore: one detector on the map, with its cards or its diagram. */
#include "app/parts/figures/figure_column.h"
#include "app/parts/map_layout.h"
#include "app/parts/page_layout.h"
#include "app/parts/slide_choices.h"
#include "app/parts/spoken_text.h"
#include "app/parts/toolbars.h"
#include "app/screens/explore/cards.h"
#include "app/screens/explore/panel.h"

#define OTHERS_WIDTH 250.0F

static ScreenPlan plan(const Settings *settings) {
    ScreenPlan plan = usual_plan(settings);
    plan.has_map = true;
    plan.has_diagram = settings->shows_diagram && shows_members(detector_info(settings->detector));
    return plan;
}

/* Beside a diagram the chosen detector has a card of its own, if it has a big figure. */
static uint32_t other_detectors(const Frame *frame) {
    const Settings *settings = frame->settings;
    const uint32_t listed = detectors_with_figures(frame);
    if (settings->big_figure != BIG_NONE)
        return listed & ~(1U << settings->detector);
    return count_bits(listed) > 1 || settings->panel == PANEL_CASTS ? listed : 0;
}

static void draw_other_detectors(const Ui *ui, const Frame *frame, Rect area) {
    const uint32_t others = other_detectors(frame);
    area = rect_inset(area, MARGIN, GAP);
    area = rect_inset(area, 0, fmaxf(area.h - most_column_height(frame, others, BIG_NONE), 0) / 2);
    draw_figure_column(ui, frame, others, BIG_NONE, &area, area.h);
}

static bool has_panel(const Ui *ui, const Frame *frame) {
    const Settings *settings = frame->settings;
    const bool has_nothing = settings->big_figure == BIG_NONE && !other_detectors(frame) &&
                             !(settings->controls & PANEL_CONTROLS) && ui->is_for_room;
    return !has_diagram(settings) && !hides_figures(ui, settings) && !has_nothing;
}

static void draw_picture(Ui *ui, const Frame *frame, Rect *area) {
    const uint32_t others = hides_figures(ui, frame->settings) ? 0 : other_detectors(frame);
    MapLayout layout = {.draw_words = draw_other_detectors};
    if (others)
        layout.words =
            (Rect){0, 0, OTHERS_WIDTH, least_column_height(frame, others, BIG_NONE) + 2 * GAP};
    if (has_panel(ui, frame)) {
        layout.draw_panel = draw_panel;
        layout.panel_height = ui->is_for_room ? slide_panel_height(ui, frame) : 0;
    }
    draw_map_layout(ui, frame, &layout, area);
}

static void draw(Ui *ui, const Frame *frame, Rect area) {
    draw_slide_controls(ui, frame, &area);

    draw_beside_text(
        ui, frame, area,
        (PagePicture){.draw = draw_picture,
                      .scrolls_by_itself = ui->is_short || !has_diagram(frame->settings)});
}

static void add_buttons(Bar *bar, const Frame *frame) {
    const bool is_on = has_diagram(frame->settings);
    if (!shows_map(frame->settings) || has_cards(frame)) /* the chosen card has these two */
        return;
    bar_add(bar, "Diagram", do_action(ACTION_DIAGRAM, 1), is_on)->spare = is_on ? 0 : SPARE_SWITCH;
    bar_add(bar, "Why this one?", do_action(ACTION_WHY, 1), frame->tools->is_pinned)->spare =
        SPARE_SWITCH;
}

static void add_slide_choices(Menu *menu, const Frame *frame) {
    add_layout_choices(menu, frame);
    add_field_switch(menu, frame->settings, "Diagram", FIELD_DIAGRAM);
    add_field_switch(menu, frame->settings, "Other detectors", FIELD_TABLE);
    add_map_choices(menu, frame);
    add_big_figure_choices(menu, frame);
}

static void speak(const LiveSlide *slide, SpokenText *spoken) {
    const Settings *settings = &slide->scene->setup.settings;
    if (settings->shows_table)
        speak_figures(slide, listed_detectors(settings, &slide->window->appearance), spoken);
}

const ScreenType explore_screen = {
    .tab = "Explore",
    .opener = VIEW_OPENER(VIEW_SANDBOX),
    .plan = plan,
    .draw = draw,
    .add_buttons = add_buttons,
    .add_slide_choices = add_slide_choices,
    .lists_detectors = has_cards,
    .speak = speak,
};
