#include "cli/arguments.h"

#include "canvas/png_file.h"
#include "student/program_detector.h"

#include <math.h>
#include <string.h>

typedef struct Flag Flag;
struct Flag {
    const char *name;
    const char *value; /* as the help calls it; NULL for a switch */
    const char *help;
    uint32_t groups;
    bool (*take)(const Flag *flag, const char *text, Arguments *arguments, Error *error);
    size_t target; /* a FieldId, or an offset in Arguments */
};

static bool take_field(const Flag *flag, const char *text, Arguments *arguments, Error *error) {
    text = text ? text : "on"; /* a switch needs no value */
    const bool is_all = flag->target == FIELD_DETECTOR && strcmp(text, "all") == 0;
    if (flag->target == FIELD_DETECTOR)
        arguments->all_detectors = is_all;
    arguments->given_by[flag->target] = is_all ? NULL : flag->name;
    return is_all ||
           field_parse((FieldId)flag->target, text, &arguments->values[flag->target], error);
}

static bool take_switch(const Flag *flag, const char *text, Arguments *arguments, Error *error) {
    *((bool *)arguments + flag->target) = true;
    return !text || FAIL(error, "it takes no value");
}

static bool take_text(const Flag *flag, const char *text, Arguments *arguments, Error *error) {
    memcpy((char *)arguments + flag->target, (const void *)&text, sizeof text);
    return *text || FAIL(error, "expected %s", flag->value);
}

static bool take_points(const Flag *flag, const char *text, Arguments *arguments, Error *error) {
    (void)flag;
    if (!parse_number(text, strlen(text), &arguments->points))
        return FAIL(error, "expected a number");
    return check_range(arguments->points, 0.01, 1e6, false, error);
}

/* Its detector is the chosen one, unless --detector names another. */
static bool take_program(const Flag *flag, const char *text, Arguments *arguments, Error *error) {
    if (arguments->program)
        return FAIL(error, "there can be only one");
    if (!text[strspn(text, " \t")])
        return FAIL(error, "expected %s", flag->value);
    arguments->program = text;
    arguments->given_by[FIELD_DETECTOR] = flag->name;
    arguments->values[FIELD_DETECTOR] = use_student_program(text);
    return true;
}

static bool take_language(const Flag *flag, const char *text, Arguments *arguments, Error *error) {
    (void)flag;
    uint32_t position = 0;
    const bool found = find_name(kit_name, "language", text, &position, error);
    arguments->kit = kit_at(position);
    return found;
}

static bool take_cast(const Flag *flag, const char *text, Arguments *arguments, Error *error) {
    (void)flag;
    Cast cast;
    if (!cast_parse(text, &cast, error))
        return FAIL_AT(error, "'%.60s'", text);
    LIST_PUSH(arguments->casts, (GivenCast){text, cast});
    return true;
}

static bool read_size(const char *text, double least, double most, double size[2], Error *error) {
    const size_t length = strcspn(text, "xX");
    if (!text[length] || !parse_number(text, length, &size[0]) ||
        !parse_number(text + length + 1, strlen(text + length + 1), &size[1]))
        return FAIL(error, "'%.60s' is not a size such as 1200x800", text);
    if (size[0] >= least && size[1] >= least && size[0] <= most && size[1] <= most)
        return true;
    return FAIL(error, "%.60s is out of range: each side must be from %g to %s", text, least,
                grouped((uint64_t)most).text);
}

static bool take_world(const Flag *flag, const char *text, Arguments *arguments, Error *error) {
    (void)flag;
    double size[2];
    if (!read_size(text, 1e-3, AOE_MAX_COORDINATE, size, error))
        return false;
    arguments->has_world = true;
    arguments->world = (aoe_bounds){0, 0, (float)size[0], (float)size[1]};
    return true;
}

static bool take_size(const Flag *flag, const char *text, Arguments *arguments, Error *error) {
    (void)flag;
    double size[2];
    if (!read_size(text, 1, MAX_PICTURE_SIDE, size, error))
        return false;
    arguments->width = (uint32_t)size[0];
    arguments->height = (uint32_t)size[1];
    return (size[0] == floor(size[0]) && size[1] == floor(size[1])) ||
           FAIL(error, "pixels come in whole numbers");
}

static bool take_whole(const Flag *flag, const char *text, Arguments *arguments, Error *error) {
    double value;
    if (!parse_number(text, strlen(text), &value))
        return FAIL(error, "'%.60s' is not a number", text);
    if (!check_range(value, 1, 1000000, true, error))
        return false;
    memcpy((char *)arguments + flag->target, &(uint32_t){(uint32_t)value}, sizeof(uint32_t));
    return true;
}

static const char *theme_name(uint32_t theme) {
    return theme == 0 ? "dark" : theme == 1 ? "light" : NULL;
}

static bool take_theme(const Flag *flag, const char *text, Arguments *arguments, Error *error) {
    (void)flag;
    uint32_t theme = 0;
    const bool found = find_name(theme_name, "theme", text, &theme, error);
    arguments->is_light = theme == 1;
    return found;
}

static bool take_teams(const Flag *flag, const char *text, Arguments *arguments, Error *error) {
    (void)flag;
    return teams_parse(text, &arguments->teams, error);
}

static bool take_layers(const Flag *flag, const char *text, Arguments *arguments, Error *error) {
    LayerNames *names = &arguments->layers.names[flag->target];
    names->is_given = true;
    return (size_t)snprintf(names->text, sizeof names->text, "%s", text) < sizeof names->text ||
           FAIL(error, "together the names are longer than the limit of 511 bytes");
}

static bool take_level(const Flag *flag, const char *text, Arguments *arguments, Error *error) {
    (void)flag;
    arguments->layers.level = label("%s", text);
    return *text || FAIL(error, "it needs the name of a level");
}

static bool take_largest(const Flag *flag, const char *text, Arguments *arguments, Error *error) {
    (void)flag;
    arguments->layers.has_largest = true;
    return field_parse(FIELD_RADIUS, text, &arguments->layers.largest, error);
}

static const char *order_name(uint32_t order) {
    return order == 0 ? "id" : order == 1 ? "distance" : NULL;
}

static bool take_order(const Flag *flag, const char *text, Arguments *arguments, Error *error) {
    (void)flag;
    uint32_t order = 0;
    const bool found = find_name(order_name, "order", text, &order, error);
    arguments->order = order == 1 ? AOE_BY_DISTANCE : AOE_BY_ID;
    return found;
}

#define WHOLE(member) take_whole, offsetof(Arguments, member)
#define TEXT(member) take_text, offsetof(Arguments, member)
#define SWITCH(member) take_switch, offsetof(Arguments, member)

/* Those that set no field. The others come from their fields' rows. */
static const Flag own_flags[] = {
    {"--cast", "SPEC", "a cast, such as circle:600,400,200; may be repeated", FLAGS_CAST, take_cast,
     0},
    {"--teams", "A,B", "casts pass over all other teams", FLAGS_CAST, take_teams, 0},
    {"--order", "NAME", "of the hits: id, distance", FLAGS_QUERY, take_order, 0},
    {"-o", "FILE", "the file to write (also --output)", FLAGS_OUTPUT, TEXT(output)},
    {"--size", "WxH", "in pixels", FLAGS_PICTURE | FLAGS_PRACTICE, take_size, 0},
    {"--fullscreen", NULL, "start in fullscreen", FLAGS_WINDOW, SWITCH(fullscreen)},
    {"--display", "N", "the display to open on, from 1", FLAGS_WINDOW, WHOLE(display)},
    {"--no-threads", NULL, "run all jobs in slices on one thread", FLAGS_WINDOW | FLAGS_BENCH,
     SWITCH(has_no_threads)},
    {"--step", "N", "the step to show (the last)", FLAGS_RENDER, WHOLE(step)},
    {"--notes", NULL, "make the PDF a handout, with the notes", FLAGS_RENDER, SWITCH(has_notes)},
    {"--students", NULL, "leave notes, hidden slides and the editor out of the page", FLAGS_RENDER,
     SWITCH(is_for_students)},
    {"--questions", NULL, "make the PDF an exercise sheet, without answers or notes", FLAGS_RENDER,
     SWITCH(has_only_questions)},
    {"--roster", "FILE", "a CSV of names, for a sheet or a key for each student", FLAGS_RENDER,
     TEXT(roster)},
    {"--slide", "N", "the slide to show, from 1", FLAGS_PICTURE, WHOLE(slide)},
    {"--present", NULL, "large text and no controls", FLAGS_PICTURE, SWITCH(presents)},
    {"--theme", "NAME", "dark, light", FLAGS_PICTURE | FLAGS_PRACTICE, take_theme, 0},
    {"--json", NULL, "one JSON object a line", FLAGS_JSON, SWITCH(json)},
    {"--runs", "N", "of `load`, idle and busy (9)", FLAGS_BENCH, WHOLE(runs)},
    {"--csv", NULL, "CSV with a header", FLAGS_BENCH, SWITCH(csv)},
    {"--program", "COMMAND", "a detector of your own: a kit's file, or a command to run",
     FLAGS_PROGRAM, take_program, 0},
    {"--limit", "SECONDS", "for each of a class's detectors (60)", FLAGS_CHECK, WHOLE(limit)},
    {"--points", "N", "the most that a student's lab earns (10)", FLAGS_CHECK, take_points, 0},
    {"--file", "NAME", "which of each student's files to mark, such as grid", FLAGS_CHECK,
     TEXT(file)},
    {"--gradebook", "FILE", "Moodle's or Canvas's table, which -o gets with the marks",
     FLAGS_GRADEBOOK, TEXT(gradebook)},
    {"--column", "NAME", "the gradebook's column to fill, or a new one", FLAGS_GRADEBOOK,
     TEXT(column)},
    {"--language", "NAME", "python, java, c", FLAGS_LAB, take_language, 0},
    {"--world", "WxH", "the world's size (1200x800; a CSV's is fitted to it)", FLAGS_WORLD,
     take_world, 0},
    {"--walls", "A,B", "a map's layers, tile properties or IntGrid values that are walls",
     FLAGS_WORLD, take_layers, USE_WALLS},
    {"--entities", "A,B", "its layers that are entities (the other object layers)", FLAGS_WORLD,
     take_layers, USE_ENTITIES},
    {"--level", "NAME", "of an LDtk project (its first)", FLAGS_WORLD, take_level, 0},
    {"--largest", "R", "leave out a map's entities with a greater radius", FLAGS_WORLD,
     take_largest, 0},
};

static const Flag help_flag = {"--help", NULL, "show this help", UINT32_MAX, SWITCH(help)};
static const Flag version_flag = {"--version", NULL, "show the version", UINT32_MAX,
                                  SWITCH(version)};

/* In the order of the help. */
typedef struct {
    Flag at[COUNT_OF(own_flags) + FIELDS + 2];
    uint32_t count;
} Flags;

/* Adds the fields' flags that follow the one of this name, or with "" those that follow none. */
static void add_followers(Flags *flags, const char *name) {
    for (FieldId id = 0; id < FIELDS; id++) {
        const FieldFlag *flag = &field_of(id)->flag;
        if (!flag->name || strcmp(flag->follows ? flag->follows : "", name) != 0)
            continue;
        flags->at[flags->count++] =
            (Flag){flag->name, flag->value, flag->help, flag->groups, take_field, id};
        add_followers(flags, flag->name);
    }
}

static Flags all_flags(void) {
    Flags flags = {0};
    for (uint32_t i = 0; i < COUNT_OF(own_flags); i++) {
        flags.at[flags.count++] = own_flags[i];
        add_followers(&flags, own_flags[i].name);
    }
    add_followers(&flags, "");
    flags.at[flags.count++] = help_flag;
    flags.at[flags.count++] = version_flag;
    return flags;
}

static const Flag *find_flag(const Flags *flags, const char *name, uint32_t groups, Error *error) {
    name = strcmp(name, "-h") == 0 ? "--help" : strcmp(name, "--output") == 0 ? "-o" : name;
    const Flag *nearest = &help_flag;
    for (const Flag *flag = flags->at; flag < flags->at + flags->count; flag++) {
        const bool applies = flag->groups & groups;
        if (strcmp(name, flag->name) == 0) {
            if (!applies)
                error_set(error, "%s does not apply to this command", name);
            return applies ? flag : NULL;
        }
        if (applies && edit_distance(name, flag->name) < edit_distance(name, nearest->name))
            nearest = flag;
    }
    if (edit_distance(name, nearest->name) <= 3)
        error_set(error, "unknown flag %s; did you mean %s?", name, nearest->name);
    else
        error_set(error, "unknown flag %s", name);
    return NULL;
}

/* --program adds a detector that other flags may name, so it is taken in a pass before them. */
static bool take_words(char *const *words, uint32_t groups, uint32_t max_words, bool is_first_pass,
                       Arguments *arguments, Error *error) {
    const Flags flags = all_flags();
    uint32_t word_count = 0;
    for (bool flags_ended = false; *words; words++) {
        const char *word = *words;
        if (!flags_ended && strcmp(word, "--") == 0) {
            flags_ended = true;
        } else if (flags_ended || word[0] != '-' || word[1] == '\0') {
            if (word_count == max_words)
                return FAIL(error, "unexpected argument '%s'", word);
            arguments->words[word_count++] = word;
        } else {
            const size_t length = strcspn(word, "=");
            const Flag *flag =
                find_flag(&flags, label("%.*s", (int)length, word).text, groups, error);
            if (!flag)
                return false;
            const char *value = word[length] ? word + length + 1 : flag->value ? *++words : NULL;
            if (flag->value && !value)
                return FAIL(error, "%s needs a value: %s %s", flag->name, flag->name, flag->value);
            const bool is_due = (flag->take == take_program) == is_first_pass;
            if (is_due && !flag->take(flag, value, arguments, error))
                return FAIL_AT(error, "%s", flag->name);
        }
    }
    return true;
}

/* A bit for each. */
static uint32_t modes_with_aiming(void) {
    uint32_t modes = 0;
    for (Mode mode = 0; mode < MODES; mode++)
        modes |= (uint32_t)mode_has(mode, FEATURE_AIMING) << mode;
    return modes;
}

bool arguments_parse(char *const *words, uint32_t groups, uint32_t max_words, Arguments *arguments,
                     Error *error) {
    *arguments = (Arguments){.order = AOE_BY_ID, .is_empty = !words[0]};
    if (!take_words(words, groups, max_words, true, arguments, error) ||
        !take_words(words, groups, max_words, false, arguments, error))
        return false;
    const Mode mode = (Mode)arguments->values[FIELD_MODE];
    if (!(groups & FLAGS_PICTURE) && !mode_has(mode, FEATURE_AIMING))
        return FAIL(error, "--mode: this command works only in %s",
                    names_in(mode_name, modes_with_aiming()).text);
    if (arguments->column && !arguments->gradebook)
        return FAIL(error, "--column needs --gradebook, with the table that has the column");
    if (arguments->all_detectors && !(groups & FLAGS_ALL_DETECTORS))
        return FAIL(error, "--detector: this command takes one of %s",
                    name_list(detector_name).text);
    return true;
}

void arguments_describe(uint32_t groups) {
    const Flags flags = all_flags();
    for (const Flag *flag = flags.at; flag < flags.at + flags.count; flag++) {
        if (!(flag->groups & groups))
            continue;
        const Names names =
            flag->take == take_field && flag->value ? field_of((FieldId)flag->target)->names : NULL;
        const bool has_all = names == detector_name && (groups & FLAGS_ALL_DETECTORS);
        (void)printf("  %-20s %s%s%s\n",
                     label("%s %s", flag->name, flag->value ? flag->value : "").text, flag->help,
                     names ? name_list(names).text : "", has_all ? ", or all" : "");
    }
}
