/* Actions on the settings, and so on the world that they describe. */
#include "app/actions/world_actions.h"

#include "app/document/mode_worlds.h"

static bool is_playing_with_slide(const Context *context) {
    return context->live->is_presenting && context->live->slide > 0;
}

void regenerate(Context *context) {
    if (context->setup->world.is_custom && !is_playing_with_slide(context))
        tell(context->message, "Made a new world. Ctrl+Z brings yours back.");
    setup_start_afresh(edit_world(context));
}

bool store_field(const Context *context) {
    const FieldId id = context->command.field;
    const Field *field = field_of(id);
    const double old_value = field_get(context->settings, id);
    set_setting(context, id,
                field->names ? context->value : clamped(context->value, field->min, field->max));
    return field_get(context->settings, id) != old_value;
}

void set_field(Context *context) {
    const Field *field = field_of(context->command.field);
    modal_close(&context->window->open, MODAL_SCREEN);
    if (field->set)
        field->set(context);
    else
        (void)store_field(context);
}

void set_mode(Context *context) {
    editor_change_mode(context->editor, (Mode)context->value, context->message);
}

void set_motion(Context *context) {
    (void)store_field(context);
    set_setting(context, FIELD_PAUSED, false);
}

void set_seed(Context *context) {
    if (store_field(context))
        regenerate(context);
}

void set_crowd_field(Context *context) {
    const Settings before = *context->settings;
    if (store_field(context) && !same_generator(&before, context->settings))
        regenerate(context);
}

/* Choosing the same one again brings back the generated crowd. On a presented slide the count
 * stays, so that one thing changes at a time. */
void set_distribution(Context *context) {
    if (!store_field(context) && context->setup->world.is_generated)
        return;
    if (is_playing_with_slide(context))
        set_setting(context, FIELD_COUNT, setup_count(context->setup));
    regenerate(context);
}

/* The user's own entities stay where they are. */
void set_entity_sizes(Context *context) {
    const bool is_new = store_field(context);
    if (context->setup->world.is_custom)
        world_resize(&edit_world(context)->world, &context->settings->generator);
    else if (is_new)
        regenerate(context);
}

/* The argument is a field that holds a name. */
void step_field(Context *context) {
    const FieldId id = context->argument;
    const double count = name_count(field_of(id)->names);
    context->next =
        do_set(id, fmod(field_get(context->settings, id) + context->value + count, count));
}

/* From a town, the key leads back to the crowd. */
void step_distribution(Context *context) {
    if (!mode_has(context->settings->mode, FEATURE_CROWD))
        editor_change_mode(context->editor, mode_of(context->settings)->home, context->message);
    step_field(context);
}

void next_seed(Context *context) {
    context->next = do_set(FIELD_SEED, context->settings->generator.seed + 1U);
}

/* The next of 1, 2, 5, 10, 20 and so on. */
static uint32_t next_round_count(uint32_t count, bool is_upwards) {
    uint32_t below = 0;
    uint32_t above = 1;
    for (uint32_t i = 0; above < AOE_MAX_ENTITIES && (is_upwards ? above <= count : above < count);
         i++) {
        below = above;
        above = i % 3 == 1 ? above / 2 * 5 : above * 2;
    }
    return is_upwards ? above : below;
}

void step_entity_count(Context *context) {
    const uint32_t count = setup_count(context->setup);
    const FieldId field = mode_of(context->settings)->world->count_field;
    const double next = lesser(next_round_count(count, context->value > 0), field_of(field)->max);
    if (next == count && next == field_get(context->settings, field))
        return;
    set_setting(context, field, next);
    regenerate(context);
}

void set_world_size(Context *context) {
    const aoe_bounds bounds = {0, 0, (float)context->value, (float)(context->value * 2 / 3)};
    if (bounds_equal(bounds, context->settings->generator.bounds))
        return;
    Settings *settings = edit_settings(context);
    const Cast cast = settings->cast;
    settings->generator.bounds = bounds;
    settings_centre_cast(settings, generator_bounds(&settings->generator));
    settings->cast = cast;
    cast_aim(&settings->cast, settings->caster, settings->target);
    regenerate(context);
}
