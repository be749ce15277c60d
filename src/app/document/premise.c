#include "app/document/premise.h"

#include "app/screens/screen_plan.h"
#include "scene/fields.h"

#include <string.h>

/* A hand cannot bring the cast back exactly. This is a share of the side of the world in view. */
#define NEAR_ENOUGH 0.005

Premise premise_of(const Setup *written) {
    return (Premise){.settings = written->settings, .is_custom = written->world.is_custom};
}

void premise_note_motion(Premise *premise, const Setup *shown) {
    if (shown->world.is_generated)
        premise->motions = 0;
    premise->motions |= 1U << shown->settings.motion;
}

/* A bit for each that has moved this world, beside the one that the words were written for. */
static uint32_t other_motions(const Premise *premise, const Setup *shown) {
    const uint32_t expected = 1U << MOTION_STILL | 1U << premise->settings.motion;
    return shown->world.is_generated ? 0 : premise->motions & ~expected;
}

static bool same_cast(const Premise *premise, const Setup *shown) {
    const Settings *written = &premise->settings;
    const Settings *now = &shown->settings;
    if (cast_equal(&written->cast, &now->cast))
        return true;
    const double distance = length_of(minus(vector_of(now->target), vector_of(written->target)));
    Cast aimed = written->cast;
    cast_aim(&aimed, written->caster, now->target);
    return distance <= NEAR_ENOUGH * world_side(&shown->world) / written->camera.zoom &&
           cast_equal(&aimed, &now->cast);
}

static bool same_shape(const Premise *premise, const Setup *shown) {
    return premise->settings.cast.kind == shown->settings.cast.kind;
}

/* A grid that prunes is another detector than one that does not. */
static bool same_detector(const Premise *premise, const Setup *shown) {
    const Settings *written = &premise->settings;
    const Settings *now = &shown->settings;
    return tuned_info(written->detector, &written->index_options) ==
               tuned_info(now->detector, &now->index_options) &&
           written->compared == now->compared;
}

static bool same_options(const Premise *premise, const Setup *shown) {
    const IndexOptions *written = &premise->settings.index_options;
    const IndexOptions *now = &shown->settings.index_options;
    return written->cell_size == now->cell_size && written->capacity == now->capacity &&
           written->depth == now->depth;
}

static bool same_count(const Premise *premise, const Setup *shown) {
    const FieldId count = mode_of(&shown->settings)->world->count_field;
    return field_is_equal(&premise->settings, &shown->settings, count);
}

static bool has_lost_its_form(const Premise *premise, const Setup *shown) {
    for (Motion motion = 0; motion < MOTIONS; motion++)
        if (other_motions(premise, shown) >> motion & 1 && !motion_keeps_form(motion))
            return true;
    return false;
}

static bool same_generator_but_for_count(const Settings *written, const Settings *now) {
    const FieldId count = mode_of(now)->world->count_field;
    Settings recounted = *now;
    field_set(&recounted, count, field_get(written, count));
    return same_generator(written, &recounted);
}

static bool same_crowd(const Premise *premise, const Setup *shown) {
    const Settings *written = &premise->settings;
    const Settings *now = &shown->settings;
    if (premise->is_custom != shown->world.is_custom || has_lost_its_form(premise, shown) ||
        strcmp(written->index_options.teams.names, now->index_options.teams.names) != 0)
        return false;
    return premise->is_custom ? !premise->has_other_entities
                              : same_generator_but_for_count(written, now);
}

static bool same_motion(const Premise *premise, const Setup *shown) {
    return premise->settings.motion == shown->settings.motion && !other_motions(premise, shown);
}

static bool same_view(const Premise *premise, const Setup *shown) {
    const Settings *written = &premise->settings;
    const Settings *now = &shown->settings;
    return written->view == now->view && written->chart == now->chart &&
           written->steps_of == now->steps_of;
}

enum { MAX_QUOTES = 2 };

static const struct {
    bool (*is_same)(const Premise *premise, const Setup *shown);
    uint32_t controls;              /* a bit for each that changes it */
    const char *quotes[MAX_QUOTES]; /* the live figures that follow it */
} aspects[ASPECTS] = {
    [ASPECT_CAST] = {.is_same = same_cast},
    [ASPECT_SHAPE] = {.is_same = same_shape, .controls = 1U << CONTROL_SHAPES},
    [ASPECT_DETECTOR] = {.is_same = same_detector, .controls = 1U << CONTROL_DETECTORS},
    [ASPECT_OPTIONS] = {same_options, 1U << CONTROL_OPTIONS, {"{cell}", "{capacity}"}},
    [ASPECT_COUNT] = {same_count, 1U << CONTROL_COUNT, {"{count}"}},
    [ASPECT_CROWD] = {.is_same = same_crowd, .controls = 1U << CONTROL_DISTRIBUTIONS},
    [ASPECT_MOTION] = {.is_same = same_motion},
    [ASPECT_VIEW] = {.is_same = same_view},
};

static bool allows_for(const Settings *written, Aspect aspect) {
    for (uint32_t i = 0; i < MAX_QUOTES && aspects[aspect].quotes[i]; i++)
        if (strstr(written->words.caption, aspects[aspect].quotes[i]) ||
            strstr(written->words.body, aspects[aspect].quotes[i]))
            return true;
    return written->controls & aspects[aspect].controls;
}

bool premise_holds(const Premise *premise, const Setup *shown) {
    const Settings *written = &premise->settings;
    if (written->speaks_of == 0 || has_only_words(written))
        return true;
    if (written->mode != shown->settings.mode)
        return false;
    for (Aspect aspect = 0; aspect < ASPECTS; aspect++)
        if (written->speaks_of >> aspect & 1 && !aspects[aspect].is_same(premise, shown) &&
            !allows_for(written, aspect))
            return false;
    return true;
}
