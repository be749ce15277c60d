#include "scene/mode.h"

static const struct {
    const char *subject; /* of the sentence that refuses it */
    Names names;         /* of its values, if it has any */
    Names forms;         /* how to write each value, where its name alone will not do */
} topics[TOPICS] = {
    [TOPIC_DETECTOR] = {"that detector", aoe_any_detector_name, NULL},
    [TOPIC_CAST] = {"that cast", cast_name, cast_form},
    [TOPIC_TOOL] = {"that tool", tool_title, NULL},
    [TOPIC_VIEW] = {"that view", NULL, NULL},
    [TOPIC_CHART] = {"that chart", NULL, NULL},
    [TOPIC_OPERATION] = {"stepping through that", NULL, NULL},
    [TOPIC_AIMING] = {"a single cast", NULL, NULL},
    [TOPIC_SHAPES] = {"a choice of shapes", NULL, NULL},
    [TOPIC_COMBAT] = {"combat", NULL, NULL},
    [TOPIC_MOTION] = {"a choice of motion", NULL, NULL},
    [TOPIC_WALLS] = {"a wall", NULL, NULL},
    [TOPIC_CROWD] = {"a generated crowd", NULL, NULL},

    [TOPIC_ORDER] = {"the order by distance", NULL, NULL},
    [TOPIC_WORST_CASE] = {"a worst case", NULL, NULL},
};

const char *mode_name(uint32_t mode) {
    return mode < MODES ? mode_info(mode)->name : NULL;
}

const char *operation_name(uint32_t operation) {
    static const char *const names[OPERATIONS] = {"query", "build", "insert", "move", "remove"};
    return operation < OPERATIONS ? names[operation] : NULL;
}

uint32_t mode_choices(Mode mode, Topic topic) {
    const ModeInfo *info = mode_info(mode);
    switch (topic) {
    case TOPIC_DETECTOR:
        return info->detectors();
    case TOPIC_CAST:
        return info->casts ? info->casts() : 0;
    case TOPIC_TOOL:
        return info->tools;
    case TOPIC_VIEW:
        return ALL_OF(VIEWS) & ~(info->operations ? 0 : BIT(VIEW_STEPS)) &
               ~(info->charts ? 0 : BIT(VIEW_CHARTS));
    case TOPIC_CHART:
        return info->charts;
    case TOPIC_OPERATION:
        return info->operations;
    default:
        return topic == TOPIC_NONE || info->topics & BIT(topic) ? UINT32_MAX : 0;
    }
}

Mode first_mode_with(Topic topic, uint32_t value) {
    Mode mode = 0;
    while (mode + 1 < MODES && !(mode_choices(mode, topic) & BIT(value)))
        mode++;
    return mode;
}

bool mode_allows(Mode mode, Topic topic, uint32_t value, Error *why) {
    enum { FEW = 3 };
    const uint32_t choices = mode_choices(mode, topic);
    const bool is_allowed = choices == UINT32_MAX || (value < 32 && choices & BIT(value));
    if (is_allowed || !why)
        return is_allowed;
    const Names names = topics[topic].names;
    const Names forms = topics[topic].forms ? topics[topic].forms : names;
    if (!names || !names(value) || choices == 0)
        return FAIL(why, "%s does not apply in %s", topics[topic].subject, mode_info(mode)->title);
    if (count_bits(choices) <= FEW)
        return FAIL(why, "%s does not work in %s, which has %s", names(value),
                    mode_info(mode)->title, names_in(forms, choices).text);
    return FAIL(why, "%s works only in the mode %s", names(value),
                mode_name(first_mode_with(topic, value)));
}

uint32_t flat_detectors(void) {
    return aoe_detector_set(false);
}

uint32_t flat_casts(void) {
    return cast_set(false);
}
