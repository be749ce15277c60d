/* The horde: a game on the map, and beside it how quickly its frames come. */
#include "app/actions/context.h"
#include "app/parts/map_layout.h"
#include "app/parts/page_layout.h"
#include "app/parts/slide_choices.h"
#include "app/parts/spoken_text.h"
#include "app/parts/toolbars.h"
#include "app/screens/horde/holds.h"
#include "app/screens/horde/horde_panel.h"
#include "app/screens/horde/rate_card.h"

#include <string.h>

/* While the game is paused, the detectors are counted and checked as in Explore. */
static ScreenPlan plan(const Settings *settings) {
    ScreenPlan plan = usual_plan(settings);
    plan.has_map = true;
    plan.times_frames = !settings->is_paused;
    plan.times_casts = settings->is_paused;
    return plan;
}

/* ---- Measuring ---- */

static void begin(LiveSlide *slide) {
    holds_of(slide)->job.mode = slide->live_timing.job.mode;
}

static void copy(LiveSlide *to, const LiveSlide *from) {
    Holds *holds = holds_of(to);
    holds->index_options = holds_of(from)->index_options;
    holds->known = holds_of(from)->known;
    memcpy(holds->counts, holds_of(from)->counts, sizeof holds->counts);
    to->simulation.pace = from->simulation.pace;
}

static void stop(LiveSlide *slide) {
    job_free(&holds_of(slide)->job);
}

static bool measure(LiveSlide *slide, bool is_shown, bool may_run) {
    holds_update(slide, is_shown && may_run, 0);
    return holds_of(slide)->job.is_running;
}

/* A picture that has no frames behind it plays some, so that it has a rate to show. */
static void settle(LiveSlide *slide, double timeout_us) {
    enum { OPENING_TICKS = 26 };
    const double end_us = elapsed_us() + timeout_us;
    while (holds_lacking(slide) && elapsed_us() < end_us && checkpoint())
        holds_update(slide, true, INFINITY);
    const Pace *pace = &slide->simulation.pace;
    const bool has_frames = pace_rate(pace) > 0;
    const double last_us = elapsed_us() + 4e6;
    for (uint32_t tick = 0;
         !has_frames && tick < OPENING_TICKS && elapsed_us() < last_us && checkpoint(); tick++)
        live_slide_advance(slide, TICK_SECONDS, INFINITY);
}

static bool has_settled_holds(const LiveSlide *slide) {
    return holds_lacking(slide) == 0;
}

static bool look_up_figure(const LiveSlide *slide, const char *name, Label *text) {
    const Settings *settings = &slide->scene->setup.settings;
    const Pace *pace = &slide->simulation.pace;
    const bool has_frames = pace->recent.seconds > 0 && !settings->is_paused;
    for (uint32_t detector = 0; detector < detector_count(); detector++) {
        if (strcmp(name, label("%s.holds", detector_name(detector)).text) == 0) {
            *text = held_count_text(slide, detector);
            return true;
        }
    }
    if (strcmp(name, "holds") == 0)
        *text = held_count_text(slide, settings->detector);
    else if (strcmp(name, "fps") == 0)
        *text = pace_rate_text(pace);
    else if (strcmp(name, "frame_ms") == 0)
        *text = milliseconds_text(pace, whole_us(&pace->recent));
    else if (strcmp(name, "index_ms") == 0)
        *text = milliseconds_text(pace, pace->recent.index_us);
    else if (strcmp(name, "comparisons") == 0 && has_frames)
        *text = grouped((uint64_t)pace->recent.comparisons);
    else
        return false;
    return true;
}

/* ---- Input ---- */

void open_horde(Context *context) {
    set_setting(context, FIELD_VIEW, USUAL_VIEW);
    context->next = do_set(FIELD_MODE, MODE_HORDE);
}

static bool is_same_command(Command a, Command b) {
    return a.action == b.action && a.field == b.field && a.value == b.value;
}

/* "Why this one?" needs monsters that stand still, so it and the pause come and go together. This
 * screen stands in for Explore, whose tab therefore has to leave the mode. */
static void after_action(Context *context) {
    const Settings *settings = context->settings;
    Toolbox *tools = &context->window->tools;
    if (screen_of(settings) != screen_type(SCREEN_HORDE))
        return;
    if (context->command.action == ACTION_WHY && tools->is_pinned)
        context->next = do_set(FIELD_PAUSED, true);
    else if (!settings->is_paused)
        tools->is_pinned = false;
    if (context->command.action == ACTION_COLUMNS)
        tell(context->message, "The game has only these figures. Compare has the others.");
    if (context->live->slide == 0 &&
        is_same_command(context->command, screen_of_view(USUAL_VIEW)->opener))
        context->next = do_set(FIELD_MODE, settings_default().mode);
}

static void refuse_diagram(Context *context) {
    tell(context->message, "The horde has no diagram. G draws the structure over the crowd.");
}

/* ---- Drawing and words ---- */

static void draw_picture(Ui *ui, const Frame *frame, Rect *area) {
    const MapLayout layout = {.draw_panel =
                                  hides_figures(ui, frame->settings) ? NULL : draw_horde_panel,
                              .panel_height = area->h};
    draw_map_layout(ui, frame, &layout, area);
}

static void draw(Ui *ui, const Frame *frame, Rect area) {
    draw_slide_controls(ui, frame, &area);
    draw_beside_text(ui, frame, area,
                     (PagePicture){.draw = draw_picture, .scrolls_by_itself = true});
}

static void add_buttons(Bar *bar, const Frame *frame) {
    const Settings *settings = frame->settings;
    bar_add(bar, "Pause", do_action(ACTION_PAUSE, 1), settings->is_paused)->spare =
        settings->is_paused ? 0 : SPARE_WORLD;
    bar_add(bar, "Show the structure", do_action(ACTION_STRUCTURE, 1), settings->shows_structure)
        ->spare = SPARE_TAB;
    if (settings->is_paused)
        bar_add(bar, "Why this one?", do_action(ACTION_WHY, 1), frame->tools->is_pinned)->spare =
            SPARE_DETECTOR;
    else
        bar_add(bar, "Play by itself", do_set(FIELD_AUTOPLAY, !settings->plays_itself),
                settings->plays_itself)
            ->spare = SPARE_TAB;
}

static void add_slide_choices(Menu *menu, const Frame *frame) {
    add_layout_choices(menu, frame);
    add_field_switch(menu, frame->settings, "Play by itself", FIELD_AUTOPLAY);
    add_field_switch(menu, frame->settings, "Other detectors", FIELD_TABLE);
    add_map_choices(menu, frame);
}

static bool lists_detectors(const Frame *frame) {
    return frame->settings->shows_table;
}

static const char *hint(const Ui *ui, const Frame *frame) {
    if (frame->tools->is_pinned)
        return by_device(ui,
                         "Point at any monster to ask about it. A click picks the one who asks.",
                         "Tap any monster to ask about it.");
    if (frame->settings->is_paused)
        return by_device(ui,
                         "Point at a monster to see its query. W keeps it, to ask about others.",
                         "Tap a monster to see its query.");
    if (pace_is_late(&frame->slide->simulation.pace))
        return by_device(ui, "The frames are late. Choose another detector, or fewer monsters.",
                         "The frames are late. Tap another detector.");
    if (frame->settings->plays_itself)
        return "";
    return by_device(ui,
                     "Lead the hero to the heart with the mouse or the arrows. A click casts, and "
                     "S changes the spell.",
                     "Drag to lead the hero to the heart. Tap to cast.");
}

/* The rate changes all the time, so only whether it keeps up is read out. */
static void speak(const LiveSlide *slide, SpokenText *spoken) {
    const Settings *settings = &slide->scene->setup.settings;
    if (settings->is_paused || slide_result(slide)->is_question)
        return;
    const char *sentence =
        pace_is_late(&slide->simulation.pace)
            ? "%s: the frames are late. It holds %s monsters at 60 frames a second."
            : "%s: the frames are on time. It holds %s monsters at 60 frames a second.";
    const Label words = label(sentence, detector_title(settings->detector),
                              held_count_text(slide, settings->detector).text);
    (void)snprintf(spoken->figures, sizeof spoken->figures, "%s", words.text);
}

const ScreenType horde_screen = {
    .tab = "Horde",
    .opener = {.action = ACTION_PLAY_HORDE},
    .plan = plan,
    .state_size = sizeof(Holds),
    .begin = begin,
    .copy = copy,
    .stop = stop,
    .free = stop,
    .after_action = after_action,
    .measure = measure,
    .settle = settle,
    .has_settled = has_settled_holds,
    .look_up_figure = look_up_figure,
    .toggle_diagram = refuse_diagram,
    .draw = draw,
    .add_buttons = add_buttons,
    .add_slide_choices = add_slide_choices,
    .lists_detectors = lists_detectors,
    .hint = hint,
    .speak = speak,
};
