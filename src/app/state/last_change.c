#include "app/state/last_change.h"

#include "app/jobs/form_type.h"
#include "app/screens/screen.h"
#include "app/state/detector_options.h"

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

static Label read_pruning(const Setup *setup) {
    return label(setup->settings.index_options.prunes ? "on" : "off");
}

static Label read_motion(const Setup *setup) {
    return capitalised(motion_name(setup->settings.motion));
}

typedef struct {
    const char *name; /* empty where the readings say what they are */
    Label (*read)(const Setup *setup);
    bool changes_counts;
    uint32_t use; /* the OptionUse of the detectors that it matters to; 0 for all */
} Variable;

/* Where one change brings others with it, it comes before them. */
static const Variable variables[MAX_VARIABLES] = {{"", read_mode, false, 0},
                                                  {"", read_view, false, 0},
                                                  {"Detectors ", read_picked, false, 0},
                                                  {"", read_detector, true, 0},
                                                  {"Entities ", read_count, true, 0},
                                                  {"", read_distribution, true, 0},
                                                  {"", read_shape, true, 0},
                                                  {"Size ", read_size, true, 0},
                                                  {"Cells ", read_cell, true, USES_CELL_SIZE},
                                                  {"Capacity ", read_capacity, true, USES_CAPACITY},
                                                  {"Depth limit ", read_depth, true, USES_DEPTH},
                                                  {"Pruning ", read_pruning, true, USES_CELL_SIZE},
                                                  {"", read_motion, false, 0}};

/* ---- Noting a change ---- */

/* Zeroed unless they are those of the cast on screen. */
static Counts present_counts(const QueryResult *result, uint32_t detector) {
    const ScreenPlan plan = plan_of(&result->setup->settings);
    const Counts *counts = counts_by(result, detector);
    const bool holds = counts && counts->status == AOE_OK && marks_are_current(result) &&
                       queries_alike(&counts->query, &result->query) && plan.times_casts &&
                       is_search(plan.operation);
    return holds ? *counts : (Counts){0};
}

static bool is_known(const Counts *counts) {
    return counts->query.edition != 0;
}

Trial trial_of(const LiveScene *live, const QueryResult *result) {
    const Settings *settings = &live->setup.settings;
    Trial trial = {.detector = leading_detector(settings),
                   .caster = settings->caster,
                   .target = settings->target,
                   .showing = live->showing};
    for (uint32_t i = 0; i < MAX_VARIABLES; i++)
        trial.readings[i] = variables[i].read(&live->setup);
    for (uint32_t detector = 0; detector < detector_count(); detector++)
        trial.counts[detector] = present_counts(result, detector);
    return trial;
}

static bool is_same_place(aoe_point a, aoe_point b) {
    return a.x == b.x && a.y == b.y;
}

static bool counts_compare(const LastChange *change, const LiveScene *live) {
    const Settings *settings = &live->setup.settings;
    return is_same_place(change->before.target, settings->target) &&
           is_same_place(change->before.caster, settings->caster) &&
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
    const bool is_recent =
        change->seconds < SHOWN_SECONDS && variables[change->variable].changes_counts;
    return change->is_known && change->before.showing == live->showing &&
           (live->is_presenting || is_recent) && differs(&change->before, live, change->variable);
}

/* ---- Saying it ---- */

/* Of the detectors that are shown, the one that the variable matters to. */
static uint32_t subject_of(const Variable *variable, const Settings *settings) {
    const uint32_t shown = shown_detectors(settings);
    uint32_t subject = leading_detector(settings);
    for (uint32_t i = 0; i < count_bits(shown); i++)
        if (detector_info(nth_bit(shown, i))->uses & variable->use &&
            !(detector_info(subject)->uses & variable->use))
            subject = nth_bit(shown, i);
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
    const uint32_t subject = subject_of(variable, settings);
    const bool is_other_detector =
        !compares_several(settings) && change->before.detector != subject;
    const Counts *before =
        &change->before.counts[is_other_detector ? change->before.detector : subject];
    const Counts after = present_counts(result, subject);
    if (!variable->changes_counts || !is_known(&after) || !counts_compare(change, live))
        return what;
    Label effect = counted_change(before, before->comparisons, after.comparisons,
                                  mode_of(settings)->words.comparisons);
    if (compares_several(settings))
        effect = label("%s %s", detector_title(subject), effect.text);
    if (!has_room || variable->use == 0)
        return label("%s: %s", what.text, effect.text);
    const Label visits = counted_change(before, before->visited, after.visited,
                                        *form_of(detector_info(subject))->visited);
    return label("%s: %s, %s", what.text, effect.text, visits.text);
}
