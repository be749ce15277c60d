/* Actions on the map that the world came from. Most have it read again, with other choices. */
#include "app/actions/context.h"

/* False while the map has not been read. */
static bool get_choices(const Context *context, MapLayers *choices) {
    const MapLayers *layers = layers_on_screen(&context->disk->maps, context->editor);
    if (layers)
        *choices = *layers;
    return layers != NULL;
}

void toggle_layers(Context *context) {
    context->disk->maps.asked = NULL;
    ask_for_layers(&context->disk->maps, &context->disk->opening, context->editor);
    toggle_overlay(context);
}

/* The command's field is the layer, and its value a LayerUse. */
void use_layer(Context *context) {
    const uint32_t layer = context->command.field;
    MapLayers choices;
    if (!get_choices(context, &choices) || layer >= choices.count)
        return;
    choices.at[layer].use = (LayerUse)context->value;
    choices.at[layer].is_chosen = true;
    read_map_again(&context->disk->opening, context->editor, &choices);
}

/* The value is the mark's place in the list. */
void toggle_mark(Context *context) {
    MapLayers choices;
    if (!get_choices(context, &choices) || context->value >= choices.mark_count)
        return;
    WallMark *mark = &choices.marks[(uint32_t)context->value];
    mark->is_wall = !mark->is_wall;
    mark->is_chosen = true;
    read_map_again(&context->disk->opening, context->editor, &choices);
}

/* The value is the level's place in the list. */
void open_level(Context *context) {
    ReadOptions options = {0};
    if (!get_choices(context, &options.layers) || context->value >= options.layers.level_count)
        return;
    options.layers.level = label("%s", options.layers.levels[(uint32_t)context->value].text);
    opening_request_with(&context->disk->opening, OPEN_FILE, map_link_path(context->settings->map),
                         &options);
}

/* With the value 0 they come back. */
void leave_out_giants(Context *context) {
    MapLayers choices;
    if (!get_choices(context, &choices))
        return;
    choices.has_largest = context->value > 0;
    choices.largest = giant_radius(&choices);
    context->disk->has_answered_on_map = context->value == 0;
    read_map_again(&context->disk->opening, context->editor, &choices);
}

/* About one entity for every four tiles. */
void scatter_crowd(Context *context) {
    const MapLayers *layers = layers_on_screen(&context->disk->maps, context->editor);
    if (!layers)
        return;
    const aoe_bounds world = context->setup->world.bounds;
    const double tiles = (world.max_x - world.min_x) * (world.max_y - world.min_y) /
                         greater(layers->tile_side * layers->tile_side, 1);
    Setup *setup = edit_world(context);
    Generator *generator = &setup->settings.generator;
    generator->count = (uint32_t)clamped(10 * round(tiles / 40), 60, 20000);
    generator->avoids_walls = true;
    setup_start_afresh(setup);
}
