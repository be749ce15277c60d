#include "scene/mode.h"

static const struct {
    const char *subject; /* of the sentence that refuses it */
    Names names;         /* of its values, if it has any */
    Names forms;         /* how to write each value, where its name alone will not do */
} features[FEATURES] = {
    [FEATURE_DETECTOR] = {"that detector", detector_name, NULL},
    [FEATURE_CAST] = {"that cast", cast_name, cast_form},
    [FEATURE_TOOL] = {"that tool", tool_title, NULL},
    [FEATURE_VIEW] = {"that view", NULL, NULL},
    [FEATURE_CHART] = {"that chart", NULL, NULL},
    [FEATURE_OPERATION] = {"stepping through that", NULL, NULL},
    [FEATURE_AIMING] = {"a single cast", NULL, NULL},
    [FEATURE_SHAPES] = {"a choice of shapes", NULL, NULL},
    [FEATURE_COMBAT] = {"combat", NULL, NULL},
    [FEATURE_MOTION] = {"a choice of motion", NULL, NULL},
    [FEATURE_WALLS] = {"a wall", NULL, NULL},
    [FEATURE_CROWD] = {"a generated crowd", NULL, NULL},

    [FEATURE_ORDER] = {"the order by distance", NULL, NULL},
    [FEATURE_WORST_CASE] = {"a worst case", NULL, NULL},
};

const char *mode_name(uint32_t mode) {
    return mode < MODES ? mode_type(mode)->name : NULL;
}

const char *operation_name(uint32_t operation) {
    static const char *const names[OPERATIONS] = {"query", "build", "insert", "move", "remove"};
    return operation < OPERATIONS ? names[operation] : NULL;
}

uint32_t mode_choices(Mode mode, Feature feature) {
    const ModeType *info = mode_type(mode);
    switch (feature) {
    case FEATURE_DETECTOR:
        return info->detectors();
    case FEATURE_CAST:
        return info->casts ? info->casts() : 0;
    case FEATURE_TOOL:
        return info->tools;
    case FEATURE_VIEW:
        return ALL_OF(VIEWS) & ~(info->operations ? 0 : BIT(VIEW_STEPS)) &
               ~(info->charts ? 0 : BIT(VIEW_CHARTS));
    case FEATURE_CHART:
        return info->charts;
    case FEATURE_OPERATION:
        return info->operations;
    default:
        return feature == FEATURE_NONE || info->features & BIT(feature) ? UINT32_MAX : 0;
    }
}

Mode first_mode_with(Feature feature, uint32_t value) {
    Mode mode = 0;
    while (mode + 1 < MODES && !(mode_choices(mode, feature) & BIT(value)))
        mode++;
    return mode;
}

bool mode_allows(Mode mode, Feature feature, uint32_t value, Error *why) {
    enum { FEW = 3 };
    const uint32_t choices = mode_choices(mode, feature);
    const bool is_allowed = choices == UINT32_MAX || (value < 32 && choices & BIT(value));
    if (is_allowed || !why)
        return is_allowed;
    const Names names = features[feature].names;
    const Names forms = features[feature].forms ? features[feature].forms : names;
    if (!names || !names(value) || choices == 0)
        return FAIL(why, "%s does not apply in %s", features[feature].subject,
                    mode_type(mode)->title);
    if (count_bits(choices) <= FEW)
        return FAIL(why, "%s does not work in %s, which has %s", names(value),
                    mode_type(mode)->title, names_in(forms, choices).text);
    return FAIL(why, "%s works only in the mode %s", names(value),
                mode_name(first_mode_with(feature, value)));
}

uint32_t flat_detectors(void) {
    return detector_set(false);
}

uint32_t flat_casts(void) {
    return cast_set(false);
}
