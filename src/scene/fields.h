/* The simple settings in one table, which feeds scene files, flags and the window's controls. */
#pragma once

#include "scene/settings.h"

typedef enum {
    TYPE_NAME,
    TYPE_WHOLE,
    TYPE_REAL,
    TYPE_SWITCH,
    TYPE_SET,
    TYPE_LINE,
    TYPE_LINES,
    TYPE_PICTURE
} FieldType;

typedef enum { PART_OF_EXPERIMENT, PART_OF_PRESENTATION, PART_OF_WORDS } SettingsPart;

/* Groups of flags. A subcommand accepts some of them. */
typedef enum {
    FLAGS_WORLD = 1,
    FLAGS_CAST = 2,
    FLAGS_JSON = 4,
    FLAGS_OUTPUT = 8,
    FLAGS_PICTURE = 16,
    FLAGS_WINDOW = 32,
    FLAGS_BENCH = 128,
    FLAGS_RENDER = 256,
    FLAGS_QUERY = 512,
    FLAGS_LIST = 1024,
    FLAGS_CHECK = 2048,
    FLAGS_PRACTICE = 4096,
    FLAGS_PROGRAM = 8192,
    FLAGS_LAB = 16384,
    FLAGS_GRADEBOOK = 32768,
    FLAGS_ALL_DETECTORS = 64, /* --detector all */
} FlagGroup;

typedef struct {
    const char *name;    /* NULL if the field has no flag */
    const char *value;   /* as the help calls it; NULL for a switch */
    const char *help;    /* which the field's names follow, if it has any */
    uint32_t groups;     /* of FlagGroup */
    const char *follows; /* the flag before it in the help; NULL puts it last */
} FieldFlag;

typedef enum { IN_DETECTOR_MENU, IN_WORLD_MENU } FieldMenu;

/* A switch, or for a number a slider. */
typedef struct {
    const char *title; /* NULL if the field has none, or its menu makes it */
    FieldMenu menu;
    bool (*applies)(const Settings *settings); /* NULL for always */
    double least, most; /* of the slider, which is logarithmic unless it reaches 0 */
} FieldEntry;

typedef struct {
    const char *path; /* in a scene file */
    FieldType type;
    size_t offset;   /* in Settings */
    double min, max; /* of a text, `max` is its room in bytes */
    Names names;
    SettingsPart part;
    Feature feature; /* that the mode must allow */
    bool is_plan;    /* it is a mode's own, and decides its generated world */
    FieldFlag flag;
    FieldEntry entry;
    /* Sets it from the window, with all that follows. NULL if storing it is all. A change to the
     * experiment runs the simulation again by itself, and one to the IndexOptions the timings. */
    void (*set)(struct Context *context);
} Field;

const Field *field_of(FieldId id);

/* A name counts as its position, a switch as 0 or 1, a set of names as a bit for each, and a text
 * as 0. */
double field_get(const Settings *settings, FieldId id);
void field_set(Settings *settings, FieldId id, double value);

static inline bool holds_text(const Field *field) {
    return field->type == TYPE_LINE || field->type == TYPE_LINES || field->type == TYPE_PICTURE;
}

static inline const char *field_text(const Settings *settings, FieldId id) {
    return (const char *)settings + field_of(id)->offset;
}

static inline char *field_buffer(Settings *settings, FieldId id) {
    return (char *)settings + field_of(id)->offset;
}

/* Reads and checks a number, a name, or names with commas between. */
bool field_parse(FieldId id, const char *text, double *value, Error *error);

bool field_is_equal(const Settings *a, const Settings *b, FieldId id);

/* Whether the fields of this part are the same in both. */
bool part_is_equal(const Settings *a, const Settings *b, SettingsPart part);

/* If the mode's world has a list of its own, sets the field that counts it. */
void count_own_list(const World *world, Settings *settings);

/* Copies the fields that are plans. */
void copy_plans(Settings *to, const Settings *from);

/* Whether the two would be saved alike. */
bool settings_equal(const Settings *a, const Settings *b);
