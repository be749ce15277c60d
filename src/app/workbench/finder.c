#include "app/workbench/finder.h"

#include "app/state/detector_options.h"
#include "app/workbench/findables.h"
#include "app/workbench/other_names.h"
#include "app/workbench/search_match.h"

#include <string.h>

typedef enum { IN_NAME, IN_OTHER_NAME, IN_ALL_WORDS } SearchedText;

/* The ways to match, the best first. The last counts only if nothing matches in another. */
static const struct {
    SearchedText text;
    bool (*matches)(const SearchWords *text, const SearchWords *search);
} ways[] = {{IN_NAME, is_same_phrase},        {IN_OTHER_NAME, is_same_phrase},
            {IN_NAME, has_first_words},       {IN_NAME, has_first_letters},
            {IN_NAME, has_word_starts},       {IN_OTHER_NAME, has_first_letters},
            {IN_ALL_WORDS, has_word_starts},  {IN_ALL_WORDS, has_word_parts},
            {IN_ALL_WORDS, has_similar_words}};

typedef struct {
    const Findable *findable;
    uint32_t way; /* COUNT_OF(ways) if it does not match */
    uint32_t row; /* of other_names, if that decides among those that match alike; else 0 */
} Match;

typedef LIST(Match) Matches;

static SearchWords words_of(const char *text) {
    return search_words(text, strlen(text));
}

/* Past the last if it has none. */
static uint32_t row_of_other_names(const char *name) {
    uint32_t row = 0;
    while (other_names(row) && strcmp(other_names(row)->name, name) != 0)
        row++;
    return row;
}

static bool one_matches(const char *names, uint32_t way, const SearchWords *search) {
    for (; *names; names += strspn(names, ",")) {
        const size_t length = strcspn(names, ",");
        const SearchWords name = search_words(names, length);
        if (ways[way].matches(&name, search))
            return true;
        names += length;
    }
    return false;
}

static Match match_of(const Findable *findable, const SearchWords *search) {
    const uint32_t row = row_of_other_names(findable->entry.text);
    const Label others = label("%s,%s", or_else(findable->other_names, ""),
                               other_names(row) ? other_names(row)->others : "");
    const SearchWords name = words_of(findable->entry.text);
    const SearchWords all =
        words_of(label("%s %s %s", findable->heading.text, findable->entry.text, others.text).text);
    for (uint32_t way = 0; way < COUNT_OF(ways) && search->count > 0; way++) {
        const SearchedText text = ways[way].text;
        if (findable->is_scene && way > 0 && text == IN_NAME)
            continue;
        if (text == IN_OTHER_NAME && one_matches(others.text, way, search))
            return (Match){findable, way, row};
        if (text != IN_OTHER_NAME && ways[way].matches(text == IN_NAME ? &name : &all, search))
            return (Match){findable, way, 0};
    }
    return (Match){findable, COUNT_OF(ways), 0};
}

static int compare_matches(const void *first, const void *second) {
    const Match *a = first;
    const Match *b = second;
    if (a->way != b->way)
        return a->way < b->way ? -1 : 1;
    if (a->row != b->row)
        return a->row < b->row ? -1 : 1;
    return (a->findable > b->findable) - (a->findable < b->findable);
}

/* The best first. An empty search matches everything alike. */
static Matches matches_of(const Findables *all, const Frame *frame, const char *text) {
    const SearchWords search = words_of(text);
    const uint32_t with_typos = COUNT_OF(ways) - 1;
    Matches matches = {0};
    for (const Findable *findable = all->at; findable < all->at + all->count; findable++) {
        const Match match = text[0] ? match_of(findable, &search) : (Match){findable, 0, 0};
        if (match.way < COUNT_OF(ways) && is_offered(findable->entry.command, &frame->scope, NULL))
            LIST_PUSH(matches, match);
    }
    if (matches.count == 0)
        return matches;
    qsort(matches.at, matches.count, sizeof *matches.at, compare_matches);
    while (matches.at[0].way != with_typos && matches.at[matches.count - 1].way == with_typos)
        matches.count--;
    return matches;
}

/* ---- The entries ---- */

/* A slider's command has no value yet, so it may look like that of a switch. */
static void add_once(Menu *found, MenuEntry entry) {
    for (uint32_t i = 0; i < found->entries.count; i++) {
        const MenuEntry *listed = &found->entries.at[i];
        if (listed->command.action == entry.command.action &&
            listed->command.field == entry.command.field &&
            listed->command.value == entry.command.value &&
            (listed->kind == ENTRY_SLIDER) == (entry.kind == ENTRY_SLIDER))
            return;
    }
    LIST_PUSH(found->entries, entry);
}

/* The text says so if the entry sets an option that the chosen detector does not use. */
static void set_text(MenuEntry *entry, Label text, const Settings *settings) {
    const uint32_t uses = detector_info(settings->detector)->uses;
    for (uint32_t i = 0; entry->command.action == ACTION_SET && option_type(i); i++)
        if (option_type(i)->field == entry->command.field && !(uses & option_type(i)->use))
            text = label("%s (not used by %s)", text.text, detector_title(settings->detector));
    copy_characters(entry->text, sizeof entry->text, text.text);
}

/* A choice is named with its heading. Each entry closes the list, but for a slider. */
static MenuEntry entry_of(const Findable *findable, const Settings *settings) {
    MenuEntry entry = findable->entry;
    Label text = label("%s", entry.text);
    if (entry.kind == ENTRY_CHOICE)
        text = label("%s: %s", findable->heading.text, entry.text);
    set_text(&entry, text, settings);
    entry.stays_open = false;
    entry.is_rare = false;
    entry.colour = 0;
    return entry;
}

/* The entry names the value that will be set, which is the nearest that the slider has. */
static MenuEntry entry_that_sets(const Slider *slider, double wanted, const Settings *settings) {
    const Range range = slider->range;
    MenuEntry entry = {.kind = ENTRY_ACTION, .command = slider->command};
    const double value = clamped(range.is_whole ? round(wanted) : wanted, range.min, range.max);
    const Label number =
        value >= 1000 && value == floor(value) ? grouped((uint64_t)value) : label("%.6g", value);
    Label text = label("Set “%s” to %s", slider->name, number.text);
    if (wanted > range.max)
        text = label("Set “%s” to its most, %s", slider->name, number.text);
    if (wanted < range.min)
        text = label("Set “%s” to its least, %s", slider->name, number.text);
    set_text(&entry, text, settings);
    entry.command.value = value;
    return entry;
}

static void add_typed_values(Menu *found, const Findables *all, const Frame *frame,
                             const char *search) {
    Label name;
    double value;
    if (!split_off_number(search, &name, &value))
        return;
    const Matches matches = matches_of(all, frame, name.text);
    for (uint32_t i = 0; i < matches.count; i++)
        if (matches.at[i].findable->entry.kind == ENTRY_SLIDER)
            add_once(found, entry_that_sets(&matches.at[i].findable->entry.slider, value,
                                            frame->settings));
    free(matches.at);
}

void find_commands(Menu *found, const Frame *frame, const char *search) {
    const Findables all = findables_of(frame);
    const Matches matches = matches_of(&all, frame, search);
    add_typed_values(found, &all, frame, search);
    for (uint32_t i = 0; i < matches.count; i++)
        add_once(found, entry_of(matches.at[i].findable, frame->settings));
    free(matches.at);
    free(all.at);
}
