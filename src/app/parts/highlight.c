#include "app/parts/highlight.h"

#include "app/parts/mode_view.h"

static void add_parts(Highlight *highlight, const Outline *outline, const Event *split) {
    if (split->sibling != 0) {
        highlight->parts[0] = split->cell;
        highlight->parts[1] = (Cell){.bounds = split->sibling_bounds, .number = split->sibling};
        highlight->part_count = 2;
        highlight->step_cell.bounds =
            bounds_of(box_union(box_of(split->cell.bounds), box_of(split->sibling_bounds)));
        return;
    }
    const OutlineNode *node = outline_find(outline, &split->cell);
    for (uint32_t i = 0; node && i < node->child_count && i < MAX_PARTS; i++)
        highlight->parts[highlight->part_count++] = outline->nodes.at[node->first_child + i].cell;
}

/* While the structure is built, the deepest cell on the trail that exists by now. */
static Cell last_on_trail(const QueryRecord *record) {
    Cell last = {0};
    for (uint32_t at = 0; at < record->outline.nodes.count; at++) {
        const OutlineNode *node = &record->outline.nodes.at[at];
        if (node->span == 1 && trail_has(&record->pointed.trail, node->cell.number))
            last = node->cell;
    }
    return last;
}

bool points_at_cell(const Frame *frame, const QueryRecord *record, const Replay *replay) {
    const bool is_changing =
        shows_change(frame->settings) && replay && replay->done < replay->length;
    return record->pointed.is_lit && record->pointed.trail.count > 0 && !is_changing;
}

static Cell pointed_cell(const Frame *frame, const QueryRecord *record, const Replay *replay) {
    const Pointed *pointed = &record->pointed;
    const bool is_asked = pointed->entity != NO_ID || has_diagram(frame->settings);
    const bool is_known = shows_members(record->info) || record->outcome.was_compared;
    if (!points_at_cell(frame, record, replay) || !is_asked || !is_known ||
        record->outcome.was_blocked)
        return (Cell){0};
    return is_search(record->operation) ? *deciding_cell(record) : last_on_trail(record);
}

/* That of the entity which is pointed at or changed, of the pointer, or of the cast. */
static bool find_place_of_interest(const Frame *frame, const QueryRecord *record,
                                   const Replay *replay, Vector *place) {
    const Settings *settings = frame->settings;
    const ModeView *mode = mode_view(settings);
    const Pointed *pointed = &record->pointed;
    if (mode->find_place && mode->find_place(frame->world, pointed->entity, place))
        return true;
    if (!has_diagram(settings) || (replay && is_in_mid_step(replay)))
        return false;
    if (pointed->is_lit) {
        *place = vector_of(pointed->place);
        return true;
    }
    if (replay && replay->has_arrived) {
        *place = vector_of(settings->target);
        return true;
    }
    if (shows_change(settings))
        return mode->find_place && mode->find_place(frame->world, record->subject, place);
    *place = vector_of(cast_origin(&settings->cast));
    return shows_cast(settings);
}

Highlight highlight_of(const Frame *frame, const QueryRecord *record, const Replay *replay) {
    Highlight highlight = {.pointed_cell = pointed_cell(frame, record, replay)};
    const FormType *form = form_of(record->info);
    Vector place;
    if (form->cell_at && !has_place(&highlight.pointed_cell) &&
        find_place_of_interest(frame, record, replay, &place))
        highlight.pointed_cell = form->cell_at(frame->result->setup, place);
    if (!replay || !is_in_mid_step(replay) || is_sight_test(replay->current.kind))
        return highlight;
    highlight.step_cell = *cell_of_step(replay);
    if (replay->current.kind == EVENT_SPLIT)
        add_parts(&highlight, &record->outline, &replay->current);
    return highlight;
}
