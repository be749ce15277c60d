/* Compare: several detectors side by side, or in a race. */
#include "app/actions/detector_actions.h"
#include "app/parts/page_layout.h"
#include "app/parts/slide_choices.h"
#include "app/parts/toolbars.h"
#include "app/screens/compare/compare_view.h"

/* The first of the compared detectors that have a pane. */
static uint32_t detectors_in_panes(const Settings *settings) {
    uint32_t beyond = settings->compared;
    for (uint32_t pane = 0; pane < MAX_PANES; pane++)
        beyond &= beyond - 1; /* drops the lowest bit */
    return settings->compared ? settings->compared & ~beyond : 1U << settings->detector;
}

static ScreenPlan plan(const Settings *settings) {
    const bool races = settings->races && mode_has(settings->mode, FEATURE_AIMING);
    ScreenPlan plan = usual_plan(settings);
    plan.detectors = detectors_in_panes(settings);
    plan.replay = races ? REPLAY_BY_COMPARISON : REPLAY_NONE;
    plan.has_map = true;
    plan.stops_time = races;
    plan.picks_several = true;
    plan.picked = plan.detectors;
    return plan;
}

static void toggle_pane(Context *context, uint32_t detector) {
    uint32_t shown = detectors_in_panes(context->settings);
    if (!(shown >> detector & 1) && count_bits(shown) == MAX_PANES) {
        tell(context->message, "Compare has four panes, so %s makes way for %s.",
             detector_title(nth_bit(shown, 0)), detector_title(detector));
        shown &= shown - 1;
    }
    toggle_compared(context, shown, detector);
}

void toggle_race(Context *context) {
    Settings *settings = edit_settings(context);
    settings->races = !settings->races || settings->view != VIEW_COMPARE;
    settings->view = VIEW_COMPARE;
    if (settings->races)
        context->next = do_action(ACTION_PAUSE, 0);
}

static void draw(Ui *ui, const Frame *frame, Rect area) {
    draw_slide_controls(ui, frame, &area);

    draw_beside_text(
        ui, frame, area,
        (PagePicture){draw_compare, draw_transport, .scrolls_by_itself = ui->is_short});
}

static void fill_compare(Menu *menu, const Frame *frame) {
    const Settings *settings = frame->settings;
    const bool is_shown = settings->view == VIEW_COMPARE;
    add_heading(menu, "Compare", ACTION_NONE);
    add_choice(menu, "Side by side",
               is_shown ? do_set(FIELD_RACE, false) : do_set(FIELD_VIEW, VIEW_COMPARE),
               is_shown && !settings->races);
    add_choice(menu, "Race", do_action(ACTION_RACE, 0), is_shown && settings->races);
    if (settings->races)
        menu_add_slider(menu, speed_slider(settings, true));
}

static void add_buttons(Bar *bar, const Frame *frame) {
    add_menu_button(bar, frame, MENU_COMPARE);
}

static void add_slide_choices(Menu *menu, const Frame *frame) {
    add_layout_choices(menu, frame);
    add_map_choices(menu, frame);
}

static Label compare_title(const Frame *frame) {
    return label("%s", is_replaying(frame->settings) ? "Race" : "Side by side");
}

const MenuType compare_menu = {"Compare", fill_compare, compare_title, true};

const ScreenType compare_screen = {
    .tab = "Compare",
    .opener = VIEW_OPENER(VIEW_COMPARE),
    .plan = plan,
    .step = step_to_stop,
    .toggle_detector = toggle_pane,
    .draw = draw,

    .add_buttons = add_buttons,
    .add_slide_choices = add_slide_choices,
};
