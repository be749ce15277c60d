#include "scene/fields.h"

#include "scene/puzzles.h"
#include "scene/stop_kinds.h"

#include <assert.h>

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
#define FLAG(word, value_name, words, ...)                                                         \
    .flag = {.name = (word), .value = (value_name), .help = (words), .groups = __VA_ARGS__}
#define ENTRY(words, ...) .entry = {.title = (words), .menu = __VA_ARGS__}
#define SHOWN .part = PART_OF_PRESENTATION

static const char *switch_name(uint32_t position) {
    return position == 0 ? "off" : position == 1 ? "on" : NULL;
}

static bool can_prune(const Settings *settings) {
    return detector_info(settings->detector)->pruning != NULL;
}

static bool has_radii(const Settings *settings) {
    return settings->generator.sizes != SIZES_POINTS;
}

#define AS_FIELD(enumerator, ...) {__VA_ARGS__},

static const Field fields[FIELDS] = {EACH_FIELD(AS_FIELD)};

const Field *field_of(FieldId id) {
    return &fields[id];
}
