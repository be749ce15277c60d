/* The RTS's own actions, and what follows from setting its fields. */
#include "app/actions/world_actions.h"
#include "modes/rts/town.h"
#include "modes/rts/town_world.h"

bool when_in_town(const ActionScope *scope) {
    return mode_of(settings_in(scope))->world == &town_world;
}

void set_scenario(Context *context) {
    const TownPlan plan = scenario_plan((uint32_t)context->value);
    if (context->setup->world.is_generated && plan_equal(plan, context->settings->town))
        return;
    edit_settings(context)->town = plan;
    regenerate(context);
}

void set_town_field(Context *context) {
    if (store_field(context) && when_in_town(&context->scope))
        regenerate(context);
}

/* The collisions that were missed are those of the old radius. */
void set_probe_radius(Context *context) {
    World *world = &context->live->setup.world;
    (void)store_field(context);
    if (town_of(world)->missed > 0)
        town_to_change(world)->missed = 0;
}

void set_building_kind(Context *context) {
    context->window->tools.options[TOOL_BUILD].kind = (uint32_t)context->value;
}

void size_building(Context *context) {
    context->window->tools.options[TOOL_BUILD].size =
        (uint32_t)clamped(context->value, 1, MAX_BUILDING_SIZE);
}
