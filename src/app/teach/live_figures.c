#include "app/teach/live_figures.h"

#include "app/screens/screen.h"

#include <stdio.h>
#include <string.h>

static bool is_count(Figure figure) {
    return figure == FIGURE_COMPARISONS || figure == FIGURE_HITS || figure == FIGURE_VISITED;
}

static FigureValue count_value(const QueryResult *result, uint32_t detector, Figure figure) {
    const Counts *counts = counts_by(result, detector);
    if (!counts || counts->status != AOE_OK)
        return (FigureValue){{-1, 0}, counts != NULL || result->is_untimed};
    const uint64_t values[FIGURES] = {[FIGURE_COMPARISONS] = counts->comparisons,
                                      [FIGURE_HITS] = counts->hits,
                                      [FIGURE_VISITED] = counts->visited};
    return (FigureValue){{(double)values[figure], 0},
                         marks_are_current(result) &&
                             queries_equal(&counts->query, &result->query)};
}

/* In a large world only the drawn detector's counts are of this tick, so they speak for all. */
static bool is_of_this_world(const QueryResult *result, uint32_t detector) {
    const uint32_t witnesses[] = {detector, result->setup->settings.detector};
    for (uint32_t i = 0; i < COUNT_OF(witnesses); i++) {
        const Counts *now = counts_by(result, witnesses[i]);
        const Reading *reading = &result->timing->shown.of[witnesses[i]];
        if (now && reading->cast_us.count > 0 && has_drifted(reading, now))
            return false;
    }
    return true;
}

FigureValue figure_value(const QueryResult *result, uint32_t detector, Figure figure) {
    const uint32_t working = mode_choices(result->setup->settings.mode, FEATURE_DETECTOR);
    if (!result->timing || !(working >> detector & 1))
        return (FigureValue){{-1, 0}, true};
    if (is_count(figure))
        return count_value(result, detector, figure);
    const Readings *readings = &result->timing->shown;
    const Reading *reading = &readings->of[detector];
    if (reading->status != AOE_OK || detector_info(detector)->is_separate || result->is_untimed)
        return (FigureValue){{-1, 0}, true};
    const TimingSpec spec = timing_spec_of(result->setup);
    if (figure == FIGURE_MEMORY)
        return (FigureValue){{reading->bytes > 0 ? (double)reading->bytes : -1, 0},
                             reading->bytes > 0 && builds_hold(readings, &spec)};
    if (figure == FIGURE_CAST_US || figure == FIGURE_FRAME_US) {
        const Samples *times = figure == FIGURE_CAST_US ? &reading->cast_us : &reading->frame_us;
        return (FigureValue){estimate_of(times), has_settled(times) &&
                                                     casts_hold(readings, &spec) &&
                                                     result->timing->unsettled_seconds <= 0 &&
                                                     is_of_this_world(result, detector)};
    }
    if (figure == FIGURE_UPDATE_US && !has_updates(&spec))
        return (FigureValue){{-1, 0}, true};
    const Estimate time =
        estimate_of(figure == FIGURE_BUILD_US ? &reading->build_us : &reading->update_us);
    const bool is_recent =
        figure == FIGURE_BUILD_US
            ? result->setup->world.tick - reading->build_tick <= 2 * TICKS_A_BUILD
            : is_of_this_world(result, detector);
    return (FigureValue){time, is_steady(time) && builds_hold(readings, &spec) && is_recent};
}

static Label absent_text(const QueryResult *result, bool is_final) {
    if (result->is_question)
        return label("?");
    return label(is_final ? "–" : "…");
}

static Label count_text(uint64_t count, bool is_final) {
    return label("%s%s", grouped(count).text, is_final ? "" : "…");
}

Label marked_count_text(const QueryResult *result, uint64_t count) {
    return count_text(count, marks_are_current(result));
}

Label figure_text(const QueryResult *result, uint32_t detector, Figure figure) {
    const FigureValue found = figure_value(result, detector, figure);
    const double value = found.estimate.value;
    if (value < 0)
        return absent_text(result, found.is_final);
    if (is_count(figure))
        return count_text((uint64_t)value, found.is_final);
    const Label text = figure == FIGURE_MEMORY ? byte_size((uint64_t)value) : three_digits(value);
    return label("%s%s", found.is_final ? "" : "~", text.text);
}

uint32_t detectors_in_texts(const Settings *settings) {
    uint32_t set = 0;
    for (uint32_t detector = 0; detector < detector_count(); detector++) {
        const Label start = label("{%s.", detector_name(detector));
        if (strstr(settings->words.caption, start.text) ||
            strstr(settings->words.body, start.text) || strstr(settings->words.notes, start.text))
            set |= 1U << detector;
    }
    return set;
}

bool words_quote_a_time(const Settings *settings) {
    const char *const end_of_name = "_us}";
    return strstr(settings->words.title, end_of_name) ||
           strstr(settings->words.caption, end_of_name) ||
           strstr(settings->words.body, end_of_name);
}

/* Of the detectors that the scene compares, all that tie for the lowest. */
static Label lowest(const QueryResult *result, Figure figure) {
    const uint32_t compared = result->setup->settings.compared;
    Estimate estimates[MAX_DETECTORS] = {0};
    for (uint32_t detector = 0; detector < detector_count(); detector++) {
        const FigureValue found = figure_value(result, detector, figure);
        if (compared >> detector & 1 && found.estimate.value < 0 && !found.is_final)
            return absent_text(result, false);
        estimates[detector] = found.estimate;
    }
    const uint32_t winners = lowest_of(estimates, compared);
    return winners ? names_in(detector_title, winners) : absent_text(result, true);
}

uint32_t casts_in_frame(const Setup *setup) {
    const QuerySpec query = query_of(setup);
    return 1 + volley_size(&query.volley);
}

Figure time_figure_of(const Setup *setup) {
    const TimingSpec spec = timing_spec_of(setup);
    const bool has_more_work = has_updates(&spec) || volley_size(&spec.query.volley) > 0 ||
                               setup->settings.panel == PANEL_CASTS;
    return has_more_work ? FIGURE_FRAME_US : FIGURE_CAST_US;
}

uint32_t winner_of(const QueryResult *result, uint32_t set, Figure figure) {
    Estimate estimates[MAX_DETECTORS] = {0};
    for (uint32_t detector = 0; detector < detector_count(); detector++) {
        if (!(set >> detector & 1))
            continue;
        const FigureValue found = figure_value(result, detector, figure);
        if (!found.is_final)
            return NO_DETECTOR;
        estimates[detector] = found.estimate;
    }
    const uint32_t winners = lowest_of(estimates, set);
    return count_bits(set) > 1 && count_bits(winners) == 1 ? nth_bit(winners, 0) : NO_DETECTOR;
}

/* "A, C and F". It is for small worlds, and a long list is cut. */
static Label names_with(const QueryRecord *record, const World *world, uint32_t marks) {
    enum { MOST_NAMES = 16 };
    Label names[MOST_NAMES + 1];
    uint32_t count = 0;
    for (aoe_id id = 0; id < record->marks.count && id < world->count && count <= MOST_NAMES; id++)
        if (marks >> record->marks.at[id] & 1)
            names[count++] = entity_name(world, id);
    if (count > MOST_NAMES)
        names[MOST_NAMES] = label("more");
    return count > 0 ? listed(names, count) : label("nobody");
}

/* The figures that only the drawn cast has. Their names follow those of a detector's. */
enum { SIGHT_TESTS = FIGURES, BLOCKED, HIT_NAMES, COMPARED_NAMES, NAMED_FIGURES };

static const char *figure_name(uint32_t figure) {
    static const char *const names[NAMED_FIGURES] = {
        "comparisons", "hits",   "visited",     "cast_us", "build_us",  "update_us",
        "frame_us",    "memory", "sight_tests", "blocked", "hit_names", "compared_names"};
    return figure < NAMED_FIGURES ? names[figure] : NULL;
}

static Label record_figure_text(const QueryResult *result, uint32_t which) {
    const QueryRecord *record = found_by(result, result->setup->settings.detector);
    const uint32_t hit = 1U << MARK_HIT | 1U << MARK_FLASHING;
    const uint32_t compared = hit | 1U << MARK_TESTED | 1U << MARK_BLOCKED;
    if (!record || result->is_question)
        return absent_text(result, !result->timing || result->is_untimed);
    if (!is_search(record->operation))
        return absent_text(result, true);
    if (which == SIGHT_TESTS || which == BLOCKED)
        return marked_count_text(result,
                                 which == SIGHT_TESTS ? record->sight_tests : record->blocked);
    return names_with(record, &result->setup->world, which == HIT_NAMES ? hit : compared);
}

/* A share is rounded down, so that "100%" always means all. */
static Label share_text(const QueryResult *result, FigureValue part, FigureValue whole) {
    const bool is_final = part.is_final && whole.is_final;
    if (part.estimate.value < 0 || whole.estimate.value <= 0)
        return absent_text(result, is_final);
    const double rest = greater(whole.estimate.value - part.estimate.value, 0);
    return label("%.0f%%%s", floor(100 * rest / whole.estimate.value), is_final ? "" : "…");
}

static bool look_up_share(const QueryResult *result, const char *name, Label *text) {
    const uint32_t chosen = result->setup->settings.detector;
    const FigureValue comparisons = figure_value(result, chosen, FIGURE_COMPARISONS);
    if (strcmp(name, "saved") == 0)
        *text = share_text(result, comparisons,
                           figure_value(result, reference_detector(), FIGURE_COMPARISONS));
    else if (strcmp(name, "wasted") == 0)
        *text = share_text(result, figure_value(result, chosen, FIGURE_HITS), comparisons);
    else
        return false;
    return true;
}

static bool look_up(const QueryResult *result, const char *name, Label *text) {
    const Settings *settings = &result->setup->settings;
    const ScreenType *screen = screen_of(settings);
    if (result->slide && screen->look_up_figure &&
        screen->look_up_figure(result->slide, name, text)) {
        if (result->is_question)
            *text = absent_text(result, false);
        return true;
    }
    const uint64_t count = setup_count(result->setup);
    const struct {
        const char *name;
        double value;
    } facts[] = {{"count", (double)count},
                 {"all_pairs", (double)count * ((double)count - 1) / 2},

                 {"walls", wall_count(result->setup->world.walls)},
                 {"size", cast_size(&settings->cast)},
                 {"cell", settings->index_options.cell_size},
                 {"capacity", settings->index_options.capacity},
                 {"barrage", settings->combat.barrage},
                 {"casts", casts_in_frame(result->setup)},
                 {"budget_ms", settings->budget_ms}};
    for (Mode mode = 0; mode < MODES; mode++) {
        const OwnList *list = mode_type(mode)->world->own_list;
        if (list && strcmp(name, list->items) == 0) {
            *text = short_number(list->count(&result->setup->world));
            return true;
        }
    }
    for (uint32_t i = 0; i < COUNT_OF(facts); i++) {
        if (strcmp(name, facts[i].name) == 0) {
            *text = short_number(fabs(facts[i].value));
            return true;
        }
    }
    if (look_up_share(result, name, text))
        return true;
    const char *dot = strchr(name, '.');
    const Label owner = label("%.*s", (int)strcspn(name, "."), name);
    uint32_t detector = settings->detector;
    uint32_t figure;
    Error ignored;
    if (!find_name(figure_name, "", dot ? dot + 1 : name, &figure, &ignored))
        return false;
    if (figure >= FIGURES) {
        *text = record_figure_text(result, figure);
        return !dot;
    }
    const bool is_lowest = strcmp(owner.text, "lowest") == 0;
    if (dot && !is_lowest && !find_name(detector_name, "", owner.text, &detector, &ignored))
        return false;
    *text = is_lowest ? lowest(result, figure) : figure_text(result, detector, figure);
    return true;
}

/* An author writes "{hits} hits", and the caption must still read well with one hit. */
/* The plural as it is, or its singular if the figure reads "1". It knows the nouns that the sandbox
 * counts. */
static const char *noun_for(const char *figure, const char *plural) {
    static const Plural nouns[] = {{"hit", "hits"},
                                   {"comparison", "comparisons"},
                                   {"check", "checks"},
                                   {"pair", "pairs"},
                                   {"candidate", "candidates"},
                                   {"worker", "workers"},
                                   {"ball", "balls"},
                                   {"cell", "cells"},
                                   {"node", "nodes"},
                                   {"test", "tests"},
                                   {"step", "steps"},
                                   {"split", "splits"},
                                   {"entity", "entities"}};
    for (uint32_t i = 0; i < COUNT_OF(nouns); i++)
        if (strcmp(plural, nouns[i].many) == 0)
            return plural_for(figure, nouns[i]);
    return plural;
}

void fill_in_figures(const QueryResult *result, const char *caption, char *text, size_t room) {
    size_t used = 0;
    while (*caption && used + 2 * sizeof(Label) < room) {
        const size_t length = *caption == '{' ? strcspn(caption + 1, "{} ") : 0;
        const Label name = label("%.*s", (int)length, caption + 1);
        Label figure = {"0,000"};
        if (strncmp(name.text, "lowest", 6) == 0)
            figure = label("Grid and Quadtree");
        if (strstr(name.text, "_names"))
            figure = label("A, B, C, D, E, F and G");
        if (length > 0 && caption[1 + length] == '}' &&
            (!result || look_up(result, name.text, &figure))) {
            caption += length + 2;
            if (strcmp(figure.text, "?") == 0) /* in a sentence that would read as punctuation */
                figure = label("____");
            const int letters =
                *caption == ' '
                    ? (int)lesser((double)strspn(caption + 1, "abcdefghijklmnopqrstuvwxyz"), 20)
                    : 0;
            const Label word = label("%.*s", letters, letters ? caption + 1 : "");
            used += (size_t)snprintf(text + used, room - used, "%s%s%s", figure.text,
                                     letters ? " " : "", noun_for(figure.text, word.text));
            caption += letters ? letters + 1 : 0;
        } else {
            text[used++] = *caption++;
        }
    }
    text[used] = '\0';
}
