/* Actions on the cast, and on whom it hits. */
#include "app/actions/context.h"

#include "app/document/mode_worlds.h"
#include "app/state/mode_input.h"

#include <string.h>

void fire_cast(Context *context) {
    LiveScene *live = context->live;
    const Settings *settings = context->settings;
    Bursts *bursts = &context->window->bursts;
    bursts->newest = (bursts->newest + 1) % MAX_BURSTS;
    bursts->at[bursts->newest] =
        (Burst){settings->cast, context->window->appearance.reduces_motion ? 0 : BURST_SECONDS};
    if (!mode_has(settings->mode, FEATURE_COMBAT))
        return;
    if (settings->lingers)
        combat_add_zone(&edit_settings(context)->combat, &live->setup.world, &settings->cast);
    if (settings->combat.damages)
        live_strike(live, &settings->cast);
}

void size_cast(Context *context) {
    const double least = world_side(&context->setup->world) * 1e-5;
    Cast cast = context->settings->cast;
    cast_resize(&cast, clamped(context->value, least, AOE_MAX_COORDINATE));
    set_cast(context, &cast);
}

void set_cast_detail(Context *context) {
    Cast cast = context->settings->cast;
    cast_set_detail(&cast, context->value);
    set_cast(context, &cast);
}

void turn_cast(Context *context) {
    Cast cast = context->settings->cast;
    mode_input(context->settings)->turn_cast(&cast, &context->setup->world, context->value);
    set_cast(context, &cast);
}

void set_shape(Context *context) {
    const Settings *settings = context->settings;
    const double size = cast_radius(&settings->cast, 0);
    const double radius = size > 0 ? size : world_side(&context->setup->world) / 6;
    Cast cast = cast_make((CastKind)context->value, radius, settings->caster, settings->target);
    cast.z = settings->cast.z;
    set_cast(context, &cast);
}

/* From a mode without a cast, the key leads back to the one that has it. */
void step_shape(Context *context) {
    editor_change_mode(context->editor, mode_of(context->settings)->home, context->message);
    const Mode mode = context->settings->mode;
    const uint32_t casts =
        mode_has(mode, FEATURE_SHAPES) ? mode_choices(mode, FEATURE_CAST) : flat_casts();
    const CastKind next = next_bit(casts, context->settings->cast.kind, context->value > 0);
    context->next = do_action(ACTION_SET_SHAPE, next);
}

void clear_zones(Context *context) {
    edit_settings(context)->combat.zone_count = 0;
}

/* Every third entity becomes an ally, and the others enemies, whom casts then hit alone. */
void make_teams(Context *context) {
    if (setup_lacks_entities(context->setup))
        return;
    Setup *setup = edit_world(context);
    for (aoe_id id = 0; id < setup->world.count; id++) {
        const char *team = id % 3 == 0 ? "allies" : "enemies";
        tags_set(&setup->world.tags, id, TAG_TEAM, team, strlen(team));
    }
    setup->world.is_custom = true;
    world_edited(&setup->world);
    setup->settings.index_options.teams = (Teams){"enemies\n"};
}

/* Changes whether casts hit one of the listed teams. */
void toggle_team(Context *context) {
    const Setup *setup = context->setup;
    const Tags *tags = setup->world.tags;
    Teams chosen = {""};
    bool has_all = true;
    for (uint32_t i = 0; listed_team(tags, i); i++) {
        const char *name = listed_team(tags, i);
        const bool is_hit =
            teams_include(&setup->settings.index_options.teams, name) != (i == context->value);
        has_all &= is_hit;
        if (is_hit && !teams_add(&chosen, name, strlen(name), &context->message->words))
            return;
    }
    if (chosen.names[0])
        edit_settings(context)->index_options.teams = has_all ? (Teams){""} : chosen;
    else
        tell(context->message, "A cast needs one team to hit.");
}
