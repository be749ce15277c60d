/* A flat crowd on the map. */
#include "modes/crowd/crowd_view.h"

bool crowd_shows_names(const Frame *frame) {
    return frame->world->count <= MAX_NAMED && frame->settings->shows_labels;
}

bool find_entity_place(const World *world, aoe_id id, Vector *place) {
    if (id >= world->count)
        return false;
    *place = centre_of(world->entities[id]);
    return true;
}

/* The lines that the search itself draws. */
static void draw_search(const WorldView *view) {
    const QueryRecord *record = view->record;
    if (record) {
        draw_jumps(view);
        draw_links(view);
    }
    if (record && record->is_sought && !draws_polygon(view->window))
        draw_reach(view);
    if (shows_cast(view->settings))
        draw_cast_edges(view);
}

/* Lines lie over a crowd, but under names. */
void draw_crowd_map(const WorldView *view) {
    const QueryRecord *record = view->record;
    const bool has_names = shows_names(view->frame);
    const bool shows_cells = record && view->settings->shows_structure;
    draw_under_entities(view, has_names);
    if (shows_cast(view->settings)) /* its own tint would mix with that of the cells */
        draw_cast_area(view, !shows_cells || record->entered.count == 0);
    draw_walls(view);
    if (!has_names) {
        draw_entities(view);
        if (shows_cells)
            draw_cell_lines(view);
        dim_surroundings(view);
    }
    draw_search(view);
    draw_highlighted_cells(view);
    if (has_names)
        draw_entities(view);
    if (!view->replay)
        draw_health(view);
    draw_highlighted_entities(view);
    draw_magnifier(view);
    draw_over_entities(view);
}
