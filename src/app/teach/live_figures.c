#include "app/teach/live_figures.h"

#include <stdio.h>
#include <string.h>

/* In a world this large the meter takes seconds to come round, and the drawn cast knows sooner. */
enum { SLOW_METER_COUNT = 100000 };

static double count_of(Figure figure, uint64_t comparisons, uint64_t hits, uint64_t visited) {
    if (figure == FIGURE_COMPARISONS)
        return (double)comparisons;
    return (double)(figure == FIGURE_HITS ? hits : visited);
}

double figure_value(const Findings *findings, uint32_t detector, Figure figure) {

    if (findings->is_question)
        return -1;
    const Reading *reading = &findings->readings->of[detector];
    const QueryRecord *record =
        findings->setup->settings.mode == MODE_RTS || findings->records->hide_answer
            ? NULL
            : found_by(findings, detector);
    if (figure <= FIGURE_VISITED && record && record->status == AOE_OK &&
        (!reading->is_counted || findings->setup->world.count > SLOW_METER_COUNT))
        return count_of(figure, record->comparisons, record->hits, record->visited);
    if (!reading->is_counted || reading->status != AOE_OK)
        return -1;
    switch (figure) {
    case FIGURE_CAST_US:
        return samples_median(&reading->cast_us);
    case FIGURE_BUILD_US:
        return samples_median(&reading->build_us);
    case FIGURE_UPDATE_US:
        return samples_median(&reading->update_us);
    case FIGURE_FRAME_US:
        return samples_median(&reading->frame_us);
    case FIGURE_MEMORY:
        return (double)reading->bytes;
    default:
        return count_of(figure, reading->comparisons, reading->hits, reading->visited);
    }
}

Label figure_text(const Findings *findings, uint32_t detector, Figure figure) {
    const double value = figure_value(findings, detector, figure);
    if (value < 0)
        return label(findings->is_question ? "?" : "–");
    if (figure <= FIGURE_VISITED)
        return grouped((uint64_t)value);
    return figure == FIGURE_MEMORY ? byte_size((uint64_t)value) : three_digits(value);
}

static const char *figure_name(uint32_t figure) {
    static const char *const names[FIGURES] = {"comparisons", "hits",      "visited",  "cast_us",
                                               "build_us",    "update_us", "frame_us", "memory"};
    return figure < FIGURES ? names[figure] : NULL;
}

/* Of the detectors that the scene compares. */
static Label lowest(const Findings *findings, Figure figure) {
    Label winner = label(findings->is_question ? "?" : "–");
    double least = INFINITY;
    for (uint32_t detector = 0; detector < aoe_total_detectors(); detector++) {
        const double value = figure_value(findings, detector, figure);
        if (!(findings->setup->settings.compared >> detector & 1) || value < 0 || value >= least)
            continue;
        least = value;
        winner = label("%s", aoe_detector_info(detector)->title);
    }
    return winner;
}

/* "A, C and F". It is for small worlds, and a long list is cut. */
static Label names_with(const QueryRecord *record, const World *world, uint32_t marks) {
    enum { MOST_NAMES = 16 };
    aoe_id ids[MOST_NAMES + 1];
    uint32_t count = 0;
    for (aoe_id id = 0; id < record->marks.count && id < world->count && count <= MOST_NAMES; id++)
        if (marks >> record->marks.at[id] & 1)
            ids[count++] = id;
    Label text = label("%s", count == 0 ? "nobody" : "");
    for (uint32_t i = 0; i < count; i++) {
        const char *joint = i + 1 == count ? " and " : ", ";
        text = label("%s%s%s", text.text, i > 0 ? joint : "",
                     i == MOST_NAMES ? "more" : entity_name(world, ids[i]).text);
    }
    return text;
}

static const char *record_figure_name(uint32_t position) {
    static const char *const names[] = {"sight_tests", "blocked", "hit_names", "compared_names",
                                        NULL};
    return names[position];
}

/* The figures that only the drawn cast has. */
static bool look_up_in_record(const Findings *findings, const char *name, Label *text) {
    enum { SIGHT_TESTS, BLOCKED, HIT_NAMES };
    uint32_t which = 0;
    if (!find_name(record_figure_name, "", name, &which, &(Error){0}))
        return false;
    const QueryRecord *record = found_by(findings, findings->setup->settings.detector);
    const Records *records = findings->records;
    if (record && records->hide_answer)
        record = records->held_back.edition == record->edition ? &records->held_back : NULL;
    const uint32_t hit = 1U << MARK_HIT | 1U << MARK_FLASHING;
    const uint32_t compared = hit | 1U << MARK_TESTED | 1U << MARK_BLOCKED;
    if (!record || findings->is_question)
        *text = label(findings->is_question ? "?" : "–");
    else if (which <= BLOCKED)
        *text = grouped(which == SIGHT_TESTS ? record->sight_tests : record->blocked);
    else
        *text = names_with(record, &findings->setup->world, which == HIT_NAMES ? hit : compared);
    return true;
}

static bool look_up(const Findings *findings, const char *name, Label *text) {
    const Settings *settings = &findings->setup->settings;
    const uint64_t count = setup_count(findings->setup);
    if (look_up_in_record(findings, name, text))
        return true;
    const struct {
        const char *name;
        double value;
    } facts[] = {{"count", (double)count},
                 {"all_pairs", (double)count * ((double)count - 1) / 2},
                 {"buildings", findings->setup->world.building_count},
                 {"walls", wall_count(findings->setup->world.walls)},
                 {"size", cast_size(&settings->cast)},
                 {"cell", settings->tuning.cell_size},
                 {"capacity", settings->tuning.capacity},
                 {"barrage", settings->combat.barrage},
                 {"budget_ms", settings->budget_ms}};
    for (uint32_t i = 0; i < COUNT_OF(facts); i++) {
        *text = short_number(fabs(facts[i].value));
        if (strcmp(name, facts[i].name) == 0)
            return true;
    }
    const char *dot = strchr(name, '.');
    const Label owner = label("%.*s", (int)strcspn(name, "."), name);
    uint32_t detector = settings->detector;
    uint32_t figure;
    Error ignored;
    if (!find_name(figure_name, "", dot ? dot + 1 : name, &figure, &ignored))
        return false;
    const bool is_lowest = strcmp(owner.text, "lowest") == 0;
    if (dot && !is_lowest && !find_name(aoe_any_detector_name, "", owner.text, &detector, &ignored))
        return false;
    *text = is_lowest ? lowest(findings, figure) : figure_text(findings, detector, figure);
    return true;
}

void fill_in_figures(const Findings *findings, const char *caption, char *text, size_t room) {
    size_t used = 0;
    while (*caption && used + sizeof(Label) < room) {
        const size_t length = *caption == '{' ? strcspn(caption + 1, "{} ") : 0;
        const Label name = label("%.*s", (int)length, caption + 1);
        Label figure = {"0,000"};
        if (strncmp(name.text, "lowest", 6) == 0)
            figure = label("Brute force");
        if (strstr(name.text, "_names"))
            figure = label("A, B, C, D, E, F and G");
        if (length > 0 && caption[1 + length] == '}' &&
            (!findings || look_up(findings, name.text, &figure))) {
            used += (size_t)snprintf(text + used, room - used, "%s", figure.text);
            caption += length + 2;
        } else {
            text[used++] = *caption++;
        }
    }
    text[used] = '\0';
}
