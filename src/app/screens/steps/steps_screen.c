/* Steps: the events of one operation, replayed with pseudocode and a sentence for each. */
#include "app/parts/map_layout.h"
#include "app/parts/page_layout.h"
#include "app/parts/slide_choices.h"
#include "app/parts/spoken_text.h"
#include "app/parts/toolbars.h"
#include "app/screens/steps/steps_input.h"
#include "app/screens/steps/steps_words.h"
#include "app/teach/narration.h"
#include "scene/stop_kinds.h"

static ScreenPlan plan(const Settings *settings) {
    ScreenPlan plan = usual_plan(settings);
    plan.has_map = true;
    if (!mode_allows(settings->mode, FEATURE_VIEW, VIEW_STEPS, NULL))
        return plan;
    if (settings->steps_of != OPERATION_QUERY)
        plan.operation = settings->steps_of;
    plan.replay = REPLAY_BY_EVENT;
    plan.has_diagram =
        settings->steps_show_diagram && shows_members(detector_info(settings->detector));
    plan.stops_time = true;
    return plan;
}

/* ---- Input ---- */

/* The present mode's home if that makes the search, and else the first mode that does. */
static Mode mode_that_makes(Operation search, const Settings *settings) {
    const Mode home = mode_of(settings)->home;
    for (Mode mode = 0; mode_type(home)->search != search && mode < MODES; mode++)
        if (mode_type(mode)->search == search)
            return mode;
    return home;
}

/* The steps of a search lead to the mode that makes that search. */
void show_steps(Context *context) {
    const Settings *settings = context->settings;
    const Operation operation = (Operation)context->value;
    set_setting(context, FIELD_VIEW, VIEW_STEPS);
    set_setting(context, FIELD_STEPS_OF, is_search(operation) ? OPERATION_QUERY : operation);
    if (operation_of(settings) != operation)
        context->next = do_set(FIELD_MODE, mode_that_makes(operation, settings));
}

static void toggle_own_diagram(Context *context) {
    set_setting(context, FIELD_STEPS_DIAGRAM, !context->settings->steps_show_diagram);
}

/* Anything else builds the structure afresh, and the next insert starts from that. */
static void forget_inserts(Context *context) {
    if (operation_of(context->settings) != OPERATION_INSERT)
        set_setting(context, FIELD_INSERTED, 0);
}

/* ---- Drawing ---- */

static void draw_playback(const Ui *ui, const Frame *frame, Rect *area) {
    if (!is_replaying(frame->settings))
        return;
    draw_transport(ui, frame, area);
    draw_narration(ui, frame, area);
}

static void draw_picture(Ui *ui, const Frame *frame, Rect *area) {
    const MapLayout layout = {.words = frame->settings->steps_show_code ? code_size(ui, frame)
                                                                        : (Rect){0},
                              .draw_words = draw_code,
                              .words_come_first = true,
                              .draw_controls = draw_playback};
    draw_map_layout(ui, frame, &layout, area);
}

static void draw(Ui *ui, const Frame *frame, Rect area) {
    const bool are_controls_beside_map = ui->is_short && !has_body(frame);
    draw_slide_controls(ui, frame, &area);
    draw_beside_text(ui, frame, area,
                     (PagePicture){draw_picture, are_controls_beside_map ? NULL : draw_playback,
                                   .scrolls_by_itself = ui->is_short});
}

/* ---- Menus and words ---- */

static const char *operation_title(Operation operation) {
    static const char *const titles[OPERATIONS] = {"A cast", "The build", "An insert",
                                                   "A move", "A removal", "All pairs"};
    return titles[operation];
}

/* A switch for each kind of step that the slide has. */
static void add_stop_switches(Menu *menu, const Frame *frame) {
    const uint32_t chosen = frame->settings->stop_at;
    const uint32_t possible = frame->playback->possible_stops;
    if (events_of_stop_kinds(UINT32_MAX) & possible)
        add_heading(menu, "PageDown stops at", ACTION_NONE);
    for (uint32_t i = 0; stop_kind(i); i++)
        if (stop_kind(i)->events & possible)
            add_switch(menu, stop_kind(i)->title, do_set(FIELD_STOP_AT, chosen ^ 1U << i),
                       chosen >> i & 1);
}

static void fill_steps(Menu *menu, const Frame *frame) {
    const Settings *settings = frame->settings;
    add_heading(menu, "Steps of", ACTION_NONE);
    for (Operation i = 0; i < OPERATIONS; i++)
        add_choice(menu, operation_title(i), do_action(ACTION_SHOW_STEPS, i),
                   settings->view == VIEW_STEPS && operation_of(settings) == i);
    add_heading(menu, "Show", ACTION_NONE);
    add_switch(menu, "Diagram", do_action(ACTION_DIAGRAM, 1), has_diagram(settings));
    add_field_switch(menu, settings, "Pseudocode", FIELD_STEPS_CODE);
    menu_add_slider(menu, speed_slider(settings, false));
    if (frame->talk.place.slide > 0)
        add_stop_switches(menu, frame);
}

static void add_buttons(Bar *bar, const Frame *frame) {
    add_menu_button(bar, frame, MENU_STEPS);
}

static void add_slide_choices(Menu *menu, const Frame *frame) {
    add_layout_choices(menu, frame);
    add_field_switch(menu, frame->settings, "Diagram", FIELD_STEPS_DIAGRAM);
    add_field_switch(menu, frame->settings, "Pseudocode", FIELD_STEPS_CODE);
    add_map_choices(menu, frame);
    add_big_figure_choices(menu, frame);
}

static const char *hint(const Ui *ui, const Frame *frame) {
    static const char *const hints[OPERATIONS][2] = {
        [OPERATION_QUERY] = {"Click to place the cast. Point at an entity to ask why.",
                             "Tap to place the cast."},
        [OPERATION_BUILD] = {"", ""},
        [OPERATION_INSERT] = {"Click to drop an entity in.", "Tap to drop an entity in."},
        [OPERATION_MOVE] = {"Click an entity, then where it is to go.",
                            "Tap an entity, then where it is to go."},
        [OPERATION_REMOVE] = {"Click the entity to remove.", "Tap the entity to remove."},
        [OPERATION_PAIRS] = {"", ""}};
    return hints[operation_of(frame->settings)][ui->is_touch];
}

static void speak(const LiveSlide *slide, SpokenText *spoken) {
    const Setup *setup = &slide->scene->setup;
    const Replay *replay = replay_of(&slide->playback, setup->settings.detector);
    if (replay && found_by(slide_result(slide), setup->settings.detector))
        error_set(&spoken->narration, "%s", narrate_step(replay, &setup->world).text);
}

static Label steps_title(const Frame *frame) {
    return label("%s", operation_title(operation_of(frame->settings)));
}

const MenuType steps_menu = {"Steps", fill_steps, steps_title, true};

const ScreenType steps_screen = {
    .tab = "Steps",
    .opener = VIEW_OPENER(VIEW_STEPS),
    .plan = plan,
    .finish_edit = forget_inserts,
    .press_map = choose_change,
    .step = step_to_stop,
    .toggle_diagram = toggle_own_diagram,
    .draw = draw,

    .add_buttons = add_buttons,
    .add_slide_choices = add_slide_choices,
    .hint = hint,
    .speak = speak,
};
