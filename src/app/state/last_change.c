#include "app/state/last_change.h"

#include "app/jobs/form_type.h"
#include "app/screens/screen.h"
#include "app/state/editions.h"
#include "scene/fields.h"

#include <string.h>

#define SHOWN_SECONDS 5.0

/* ---- The variables ---- */

static Label read_mode(const Setup *setup) {
    return label("%s", mode_of(&setup->settings)->title);
}

static Label read_view(const Setup *setup) {
    return label("%s", or_else(screen_of(&setup->settings)->tab, "Slide"));
}

static Label read_picked(const Setup *setup) {
    const ScreenPlan plan = plan_of(&setup->settings);
    return grouped(plan.picks_several ? count_bits(plan.picked) : 1);
}

/* Where several are picked, their number says what has changed. */
static Label read_detector(const Setup *setup) {
    const Settings *settings = &setup->settings;
    return label("%s", compares_several(settings) ? "" : detector_title(settings->detector));
}

static Label read_count(const Setup *setup) {
    return grouped(setup_count(setup));
}

static Label read_distribution(const Setup *setup) {
    const Distribution distribution = setup->settings.generator.distribution;
    return label("%s", setup->world.is_custom ? "Placed" : distribution_title(distribution));
}

static Label read_shape(const Setup *setup) {
    return label("%s", cast_type(setup->settings.cast.kind)->title);
}

static Label read_size(const Setup *setup) {
    return short_number(cast_size(&setup->settings.cast));
}

static Label read_cell(const Setup *setup) {
    return short_number(setup->settings.index_options.cell_size);
}

static Label read_capacity(const Setup *setup) {
    return grouped(setup->settings.index_options.capacity);
}

static Label read_depth(const Setup *setup) {
    return short_number(field_get(&setup->settings, FIELD_DEPTH));
}

static Label read_edition(const Setup *setup) {
    const Edition edition = edition_of(&setup->settings);
    return label("%s", edition < EDITIONS ? edition_type(edition)->title : "A mix");
}

static Label read_motion(const Setup *setup) {
    return capitalised(motion_name(setup->settings.motion));
}

typedef struct {
    const char *name; /* empty where the readings say what they are */
    Label (*read)(const Setup *setup);
    bool changes_counts;
    bool is_of_index; /* so the visits are worth telling too */
} Variable;

/* Where one change brings others with it, it comes before them. */
static const Variable variables[MAX_VARIABLES] = {{"", read_mode, false, false},
                                                  {"", read_view, false, false},
                                                  {"Detectors ", read_picked, false, false},
                                                  {"", read_detector, true, false},
                                                  {"Entities ", read_count, true, false},
                                                  {"", read_distribution, true, false},
                                                  {"", read_shape, true, false},
                                                  {"Size ", read_size, true, false},
                                                  {"Cells ", read_cell, true, true},
                                                  {"Capacity ", read_capacity, true, true},
                                                  {"Depth limit ", read_depth, true, true},
                                                  {"", read_edition, true, true},
                                                  {"", read_motion, false, false}};

/* ---- Noting a change ---- */

/* Whether the result is that of the search on screen. */
static bool is_of_search_on_screen(const QueryResult *result) {
    const ScreenPlan plan = plan_of(&result->setup->settings);
    return plan.times_casts && is_search(plan.operation) && marks_are_current(result);
}

/* Zeroed unless they are those of the cast whose marks the result has. */
static Counts marked_counts(const QueryResult *result, uint32_t detector) {
    const Counts *counts = counts_by(result, detector);
    const bool holds =
        counts && counts->status == AOE_OK && queries_alike(&counts->query, &result->query);
    return holds ? *counts : (Counts){0};
}

static bool is_known(const Counts *counts) {
    return counts->query.edition != 0;
}

Trial trial_of(const LiveScene *live, const QueryResult *result) {
    const Settings *settings = &live->setup.settings;
    Trial trial = {.detector = leading_detector(settings),
                   .shown = shown_detectors(settings),
                   .caster = settings->caster,
                   .target = settings->target,
                   .showing = live->showing};
    for (uint32_t i = 0; i < MAX_VARIABLES; i++)
        trial.readings[i] = variables[i].read(&live->setup);
    if (!is_of_search_on_screen(result))
        return trial;
    for (uint32_t detector = 0; detector < detector_count(); detector++)
        trial.counts[detector] = marked_counts(result, detector);
    return trial;
}

static bool counts_compare(const LastChange *change, const LiveScene *live) {
    const Settings *settings = &live->setup.settings;
    return same_point(change->before.target, settings->target) &&
           same_point(change->before.caster, settings->caster) &&
           change->seconds_of_motion < SHOWN_SECONDS;
}

static bool differs(const Trial *trial, const LiveScene *live, uint32_t variable) {
    return strcmp(trial->readings[variable].text, variables[variable].read(&live->setup).text) != 0;
}

void note_change(LastChange *change, const Trial *before, const LiveScene *live, uint32_t gesture) {
    uint32_t variable = 0;
    while (variable < MAX_VARIABLES && !differs(before, live, variable))
        variable++;
    if (variable == MAX_VARIABLES && gesture == change->gesture)
        return;
    const bool goes_on = is_change_shown(change, live) && variable == change->variable &&
                         counts_compare(change, live) && differs(&change->before, live, variable) &&
                         is_known(&change->before.counts[change->before.detector]);
    change->seconds = 0;
    if (!goes_on)
        *change = (LastChange){
            .is_known = variable < MAX_VARIABLES, .variable = variable, .before = *before};
    change->gesture = gesture;
}

void last_change_advance(LastChange *change, const LiveScene *live, double seconds) {
    change->seconds += seconds;
    change->seconds_of_motion += live_is_running(live) ? seconds : 0;
}

bool is_change_shown(const LastChange *change, const LiveScene *live) {
    if (!change->is_known || change->before.showing != live->showing)
        return false;
    const bool is_recent =
        change->seconds < SHOWN_SECONDS && variables[change->variable].changes_counts;
    return (live->is_presenting || is_recent) && differs(&change->before, live, change->variable);
}

/* ---- Saying it ---- */

/* One detector before the change, and the one that has its place after it. */
typedef struct {
    uint32_t before, after;
} Subject;

/* Of several panes, the first whose comparisons have changed, or else its visits. Brute force has
 * nothing to tell. */
static Subject subject_of(const Trial *before, const QueryResult *result) {
    const Settings *settings = &result->setup->settings;
    const uint32_t shown = shown_detectors(settings);
    Subject subject = {before->detector, leading_detector(settings)};
    uint32_t most_change = 0;
    for (uint32_t pane = 0; pane < count_bits(shown) && pane < count_bits(before->shown); pane++) {
        const Subject other = {nth_bit(before->shown, pane), nth_bit(shown, pane)};
        const Counts *then = &before->counts[other.before];
        const Counts now = marked_counts(result, other.after);
        const uint32_t change =
            then->comparisons != now.comparisons ? 2 : then->visited != now.visited;
        if (other.after != reference_detector() && change > most_change) {
            subject = other;
            most_change = change;
        }
    }
    return subject;
}

/* "374 → 137 comparisons", or without the first number if that is not known. */
static Label counted_change(const Counts *before, uint64_t from, uint64_t to, Plural unit) {
    const Label number = grouped(to);
    if (!is_known(before))
        return label("%s %s", number.text, plural_for(number.text, unit));
    return label("%s → %s %s", grouped(from).text, number.text, plural_for(number.text, unit));
}

Label describe_change(const LastChange *change, const LiveScene *live, const QueryResult *result,
                      bool has_room) {
    const Settings *settings = &live->setup.settings;
    const Variable *variable = &variables[change->variable];
    const Label what =
        label("%s%s → %s", variable->name, change->before.readings[change->variable].text,
              variable->read(&live->setup).text);
    if (result->is_question)
        return label("%s. The answer is still to be revealed.", what.text);
    if (!variable->changes_counts || !counts_compare(change, live) ||
        !is_of_search_on_screen(result))
        return what;
    const Subject subject = subject_of(&change->before, result);
    const Counts *before = &change->before.counts[subject.before];
    const Counts after = marked_counts(result, subject.after);
    if (!is_known(&after))
        return what;
    Label effect = counted_change(before, before->comparisons, after.comparisons,
                                  mode_of(settings)->words.comparisons);
    if (compares_several(settings))
        effect = label("%s %s", detector_title(subject.after), effect.text);
    if (!has_room || !variable->is_of_index)
        return label("%s: %s", what.text, effect.text);
    const Label visits = counted_change(before, before->visited, after.visited,
                                        *form_of(detector_info(subject.after))->visited);
    return label("%s: %s, %s", what.text, effect.text, visits.text);
}
