#include "scene/fields.h"

#include "scene/puzzles.h"

#include <assert.h>

#include <string.h>

static_assert(sizeof(Distribution) == sizeof(uint32_t), "enums are stored as 32 bits");

#define NAME(member, list) .type = TYPE_NAME, .offset = offsetof(Settings, member), .names = list
#define WHOLE(member, low, high)                                                                   \
    .type = TYPE_WHOLE, .offset = offsetof(Settings, member), .min = (low), .max = (high)
#define REAL(member, low, high)                                                                    \
    .type = TYPE_REAL, .offset = offsetof(Settings, member), .min = (low), .max = (high)
#define SET(member, list) .type = TYPE_SET, .offset = offsetof(Settings, member), .names = list
#define SWITCH(member)                                                                             \
    .type = TYPE_SWITCH, .offset = offsetof(Settings, member), .names = switch_name

#define TEXT(member, kind)                                                                         \
    .type = (kind), .offset = offsetof(Settings, words.member), .max = sizeof((Words *)0)->member, \
    .part = PART_OF_WORDS
#define PICTURE(member)                                                                            \
    .type = TYPE_PICTURE, .offset = offsetof(Settings, member), .max = ADDRESS_ROOM
#define SHOWN .part = PART_OF_PRESENTATION

static const char *switch_name(uint32_t position) {
    return position == 0 ? "off" : position == 1 ? "on" : NULL;
}

#define AS_FIELD(enumerator, ...) {__VA_ARGS__},

static const Field fields[FIELDS] = {EACH_FIELD(AS_FIELD)};

const Field *field_of(FieldId id) {
    return &fields[id];
}

double field_get(const Settings *settings, FieldId id) {
    const void *member = (const char *)settings + fields[id].offset;
    switch (fields[id].type) {
    case TYPE_REAL:
        return *(const float *)member;
    case TYPE_SWITCH:
        return *(const bool *)member;
    case TYPE_LINE:
    case TYPE_LINES:
    case TYPE_PICTURE:
        return 0;
    default:
        return *(const uint32_t *)member;
    }
}

void field_set(Settings *settings, FieldId id, double value) {
    void *member = (char *)settings + fields[id].offset;
    switch (fields[id].type) {
    case TYPE_REAL:
        *(float *)member = (float)value;
        break;
    case TYPE_SWITCH:
        *(bool *)member = value != 0;
        break;
    default:
        *(uint32_t *)member = (uint32_t)value;
    }
}

static bool parse_set(Names names, const char *text, double *value, Error *error) {
    for (uint32_t set = 0;; text += strcspn(text, ",") + 1) {
        uint32_t position;
        if (!find_name(names, "name", label("%.*s", (int)strcspn(text, ","), text).text, &position,
                       error))
            return false;
        *value = set |= 1U << position;
        if (!strchr(text, ','))
            return true;
    }
}

bool field_parse(FieldId id, const char *text, double *value, Error *error) {
    if (fields[id].type == TYPE_SET)
        return parse_set(fields[id].names, text, value, error);
    if (fields[id].names) {
        uint32_t position;
        if (!find_name(fields[id].names, "name", text, &position, error))
            return false;
        *value = position;
        return true;
    }
    if (!parse_number(text, strlen(text), value))
        return FAIL(error, "'%.60s' is not a number", text);
    return check_range(*value, fields[id].min, fields[id].max, fields[id].type == TYPE_WHOLE,
                       error);
}

bool field_is_equal(const Settings *a, const Settings *b, FieldId id) {
    return holds_text(&fields[id]) ? strcmp(field_text(a, id), field_text(b, id)) == 0
                                   : field_get(a, id) == field_get(b, id);
}

bool part_is_equal(const Settings *a, const Settings *b, SettingsPart part) {
    for (FieldId id = 0; id < FIELDS; id++)
        if (fields[id].part == part && !field_is_equal(a, b, id))
            return false;
    return true;
}

bool settings_equal(const Settings *a, const Settings *b) {
    return part_is_equal(a, b, PART_OF_EXPERIMENT) && part_is_equal(a, b, PART_OF_PRESENTATION) &&
           part_is_equal(a, b, PART_OF_WORDS) && tuning_equal(a->tuning, b->tuning) &&
           bounds_equal(a->recipe.bounds, b->recipe.bounds) && same_casts(a, b) &&
           same_path(&a->path, &b->path) && same_arrows(&a->arrows, &b->arrows) && a->map == b->map;
}
