/* A game in which thousands of monsters chase a hero, and each asks who is near it in every frame.
 */
#include "app/jobs/recorder.h"
#include "app/state/editions.h"
#include "modes/horde/horde_input.h"
#include "modes/horde/horde_view.h"
#include "modes/horde/horde_world.h"
#include "modes/horde/neighbours.h"
#include "modes/horde/play.h"
#include "modes/horde/spells.h"

static uint32_t spell_casts(void) {
    uint32_t casts = 0;
    for (Spell spell = 0; spell < SPELLS; spell++)
        casts |= BIT(spell_cast(spell));
    return casts;
}

/* The units are chosen so that the usual options suit the usual crowd. The depth limit has to grow
 * with the arena. */
static void suit(Settings *settings) {
    settings->index_options.usual_side = arena_bounds(USUAL_MONSTERS).max_x;
    settings->index_options.teams = (Teams){""};
}

static uint32_t fastest_detector(void) {
    uint32_t detector = 0;
    (void)find_name(detector_name, "", aoe_options_default().detector, &detector, &(Error){0});
    return detector;
}

/* The game opens late, so that choosing an index makes the difference. */
static void begin_late(Setup *derived) {
    Settings *settings = &derived->settings;
    settings->generator.count = USUAL_MONSTERS;
    settings->detector = reference_detector();
    settings->compared = paper_detectors() | BIT(fastest_detector());
    settings->index_options = index_options_default();
    settings_set_edition(settings, EDITION_TEXTBOOK);
    suit(settings);
    settings->shows_structure = false;
    settings->path.count = 0;
    setup_start_afresh(derived);
}

static const char *explain_nothing(const Setup *left, const Setup *entered) {
    (void)left;
    (void)entered;
    return NULL;
}

/* On any other screen the game waits, since nobody could play it there. */
static bool is_alive(const Setup *setup) {
    return plan_of(&setup->settings).times_frames;
}

/* Of all the queries, only that of the monster nearest to the target is drawn. */
static aoe_index *record_one_query(const Recording *recording) {
    QueryRecord *record = recording->record;
    aoe_index *index = recording->tracker->index;
    const Setup *setup = recording->setup;
    const bool is_playing = plan_of(&setup->settings).times_frames;
    aoe_id monster;
    if (!recording->is_question && !is_playing &&
        world_pick(&setup->world, setup->settings.target, INFINITY, &monster)) {
        const Cast circle = {.kind = CAST_CIRCLE,
                             .shape = neighbourhood(setup->world.entities[monster])};
        record_pointed(recording);
        record_cast(record, index, &circle);
    }
    if (!is_playing || setup->settings.shows_structure)
        record_survey(&record->cells, index, record->focus);
    return index;
}

static const Recorder recorder = {.count_marks = count_entities, .record = record_one_query};

const ModeType horde_mode = {
    .name = "horde",
    .title = "Horde",
    .words =
        {
            .member = "monster",
            .members = "monsters",
            .comparisons = {"comparison", "comparisons"},
            .time = "µs for all",
            .hits = {"neighbour", "neighbours"},
            .hit = "neighbour",
            .missed = "compared, missed",
            .unseen = "never looked at",
        },
    .home = MODE_HORDE,
    .first_detector = "brute",
    .detectors = flat_detectors,
    .casts = spell_casts,
    .tools = BIT(TOOL_CAST),
    .features = BIT(FEATURE_SHAPES),
    .suit = suit,
    .adapt = begin_late,
    .explain_adapting = explain_nothing,
    .world = &horde_world,
    .is_alive = is_alive,
    .step = play_frame,
    .strike = play_click,
    .workload = &neighbour_workload,
    .search = OPERATION_QUERY,
    .recorder = &recorder,
    .input = &horde_input,
    .view = &horde_view,
};
