/* A detector's cells, as far as all forms draw them alike. */
#include "app/parts/map/structure_view.h"

/* Where cells are tiny, lines at full strength would hide the crowd under them. */
Colour line_colour(const WorldView *view, const CellLines *lines, Rect area, float strength) {
    const float room = (float)clamped(fminf(area.w, area.h) / 10, 0.55, 1);
    return faded(blended(view->theme->world, lines->colour,
                         fmaxf(strength, view->least_line_strength) * room),
                 lines->opacity);
}

/* A new node's square shrinks out of its parent's. */
static void draw_new_nodes(const WorldView *view) {
    for (uint32_t at = 1; view->frame->growth->young > 0 && at < view->record->outline.nodes.count;
         at++) {
        const float grown = growth_of(view->frame->growth, at);
        if (grown == 1)
            continue;
        const OutlineNode *node = &view->record->outline.nodes.at[at];
        const Rect from = area_of(view, view->record->outline.nodes.at[node->parent].cell.bounds);
        const Rect to = area_of(view, node->cell.bounds);
        const Rect now = {from.x + (to.x - from.x) * grown, from.y + (to.y - from.y) * grown,
                          from.w + (to.w - from.w) * grown, from.h + (to.h - from.h) * grown};
        canvas_frame(view->canvas, now, 3, faded(view->colour, 4 * (1 - grown)));
    }
}

uint32_t stride_of_cells(const WorldView *view, Cells cells, bool are_filled) {
    double cost = 0;
    for (uint32_t i = 0; i < cells.count; i++) {
        const Rect area = area_of(view, cells.at[i].bounds);
        cost += cost_of_frame(view, area);
        if (are_filled && cells.at[i].is_leaf)
            cost += cost_of_fill(view, area);
    }
    return stride_for(cost);
}

/* Among several maps a change of detector adds or removes one, and leaves the others as they are.
 */
static float opacity_of(const WorldView *view) {
    return compares_several(view->settings) ? 1 : transition_progress(view->frame->transition);
}

static void draw_old_lines(const WorldView *view) {
    const Transition *transition = view->frame->transition;
    const uint32_t detector = transition->old.detector;
    const CellLines lines = {
        transition->old_cells,
        detector_info(detector),
        detector_colour(view->theme, detector),
        viewport_make(view->viewport.area, transition->old.bounds, view->settings->camera),
        1 - opacity_of(view),
        {0}};
    form_of(lines.info)->draw_lines(view, &lines);
}

/* It is opaque, which is quicker to paint, unless a backdrop has to show through. */
Colour tint_of(const WorldView *view, Colour colour, float strength) {
    return has_backdrop(view->settings) ? faded(colour, strength)
                                        : blended(view->theme->world, colour, strength);
}

void draw_cell_tints(const WorldView *view) {
    const QueryRecord *record = view->record;
    const Cells entered = record->entered;
    const FormType *form = form_of(record->info);
    if (form->draw_ground)
        form->draw_ground(view);
    if (tests_sight(view->frame->result->setup))
        return; /* the light would mix with a tint */
    const uint32_t stride = stride_of_cells(view, entered, true);
    const float steady =
        view->world->count > SMALL_COUNT ? 0.09F : 0.18F; /* single pixels need a dark ground */
    const float strength = (steady + 0.25F * cell_glow(view)) * opacity_of(view);
    const Colour tint = tint_of(view, view->colour, strength);
    const uint32_t reached = cells_reached(view);
    for (uint32_t i = 0; i < reached; i += stride)
        if (entered.at[i].is_leaf)
            canvas_rect(view->canvas, area_of(view, entered.at[i].bounds), 0, tint);
}

void frame_entered_cells(const WorldView *view) {
    const Cells entered = view->record->entered;
    const uint32_t reached = cells_reached(view);
    const uint32_t stride = stride_of_cells(view, entered, true);
    const Colour colour = faded(blended(view->theme->world, view->colour, 0.8F), opacity_of(view));
    for (uint32_t i = 0; i < reached; i += stride) {
        const Rect area = area_of(view, entered.at[i].bounds);
        if (entered.at[i].is_leaf && area.h > 12)
            canvas_frame(view->canvas, area, 1.1F, colour);
    }
}

void draw_cell_lines(const WorldView *view) {
    const QueryRecord *record = view->record;
    const float opacity = opacity_of(view);
    const uint32_t reached = cells_reached(view);
    if (opacity < 1)
        draw_old_lines(view);
    const CellLines lines = {record->cells, record->info,
                             view->colour,  view->viewport,
                             opacity,       {.at = record->entered.at, .count = reached}};
    form_of(lines.info)->draw_lines(view, &lines);
    form_of(lines.info)->draw_entered(view);
    if (reached > 0 && reached < record->entered.count) /* where the search has got to */
        canvas_frame(view->canvas, area_of(view, record->entered.at[reached - 1].bounds), 3,
                     view->theme->text);
    draw_new_nodes(view);
}
