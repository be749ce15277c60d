#include "scene/fields.h"

#include <string.h>

double field_get(const Settings *settings, FieldId id) {
    const void *member = (const char *)settings + field_of(id)->offset;
    switch (field_of(id)->type) {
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
    void *member = (char *)settings + field_of(id)->offset;
    switch (field_of(id)->type) {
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
    if (field_of(id)->type == TYPE_SET)
        return parse_set(field_of(id)->names, text, value, error);
    if (field_of(id)->names) {
        uint32_t position;
        if (!find_name(field_of(id)->names, "name", text, &position, error))
            return false;
        *value = position;
        return true;
    }
    if (!parse_number(text, strlen(text), value))
        return FAIL(error, "'%.60s' is not a number", text);
    return check_range(*value, field_of(id)->min, field_of(id)->max,
                       field_of(id)->type == TYPE_WHOLE, error);
}

bool field_is_equal(const Settings *a, const Settings *b, FieldId id) {
    return holds_text(field_of(id)) ? strcmp(field_text(a, id), field_text(b, id)) == 0
                                    : field_get(a, id) == field_get(b, id);
}

bool part_is_equal(const Settings *a, const Settings *b, SettingsPart part) {
    for (FieldId id = 0; id < FIELDS; id++)
        if (field_of(id)->part == part && !field_is_equal(a, b, id))
            return false;
    return true;
}

void copy_plans(Settings *to, const Settings *from) {
    for (FieldId id = 0; id < FIELDS; id++)
        if (field_of(id)->is_plan)
            field_set(to, id, field_get(from, id));
}

bool settings_equal(const Settings *a, const Settings *b) {
    return part_is_equal(a, b, PART_OF_EXPERIMENT) && part_is_equal(a, b, PART_OF_PRESENTATION) &&
           part_is_equal(a, b, PART_OF_WORDS) &&
           index_options_equal(a->index_options, b->index_options) &&
           bounds_equal(a->generator.bounds, b->generator.bounds) && same_casts(a, b) &&
           same_path(&a->path, &b->path) && same_arrows(&a->arrows, &b->arrows) && a->map == b->map;
}

void count_own_list(const World *world, Settings *settings) {
    const OwnList *list = mode_of(settings)->world->own_list;
    if (list)
        field_set(settings, list->field, list->count(world));
}
