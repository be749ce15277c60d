#include "app/screens/task/kinds/search_reasons.h"

#include "app/teach/narration.h"
#include "core/box.h"

bool reads_whole_box(const Structure *structure) {
    const Pseudocode code = pseudocode_of(structure->info, OPERATION_QUERY, false);
    return line_causing(&code, EVENT_OMIT) < code.count &&
           line_causing(&code, EVENT_SKIP) == MAX_CODE_LINES;
}

/* Why a cell was entered. Where entities are discs, it may lie clear of the cast and its box. */
typedef enum { ENTRY_UNDER_BOX, ENTRY_TOUCHED, ENTRY_NEAR } Entry;

static Entry entry_of(const Task *task, aoe_bounds cell) {
    const aoe_shape *cast = &task->world.cast;
    if (reads_whole_box(&task->structure))
        return boxes_overlap(box_of(cell), box_of(cast_box(&task->world))) ? ENTRY_UNDER_BOX
                                                                           : ENTRY_NEAR;
    return sqrt(box_distance_squared(box_of(cell), cast->x, cast->y)) <= cast->radius
               ? ENTRY_TOUCHED
               : ENTRY_NEAR;
}

static void show_cast_box(Reason *reason, const Task *task) {
    annotate(reason, box_annotation(ANNOTATION_DASHED_BOX, cast_box(&task->world)));
}

/* ---- A cell ---- */

/* The test that might have skipped it is the line that decides. */
static Reason reason_for_entered(const Task *task, uint32_t cell) {
    const OutlineNode *known = &task->structure.cells.at[cell];
    const char *word = cell_word_of(&task->structure);
    const Entry entry = entry_of(task, known->cell.bounds);
    if (entry == ENTRY_NEAR)
        return reason_at(task, cell, EVENT_SKIP,
                         label("This %s is so near that a large entity in it could reach the cast. "
                               "So the search enters it.",
                               word));
    if (entry == ENTRY_TOUCHED)
        return reason_at(task, cell, EVENT_SKIP,
                         label(kept_within(&task->structure, cell)
                                   ? "The cast does not miss this %s, so the search enters it."
                                   : "The cast does not miss this %s, so the search enters it, "
                                     "although it is empty.",
                               word));
    const bool is_touched =
        distance_to_cell(known, cast_centre(&task->world)) <= task->world.cast.radius;
    Reason reason =
        reason_at(task, cell, EVENT_OMIT,
                  label(is_touched ? "This %s is under the dashed box round the cast, so the "
                                     "search reads it."
                                   : "The cast misses this %s, but the dashed box round the cast "
                                     "does not. So the search reads it.",
                        word));
    show_cast_box(&reason, task);
    return reason;
}

Reason reason_for_entering(const Task *task, uint32_t cell) {
    const char *word = cell_word_of(&task->structure);
    if (has_pick(task->search.entered, cell))
        return reason_for_entered(task, cell);
    if (has_pick(task->search.skipped, cell))
        return reason_at(task, cell, EVENT_SKIP,
                         label("The cast misses this %s, so the search skips it.", word));
    Reason reason = reason_at(
        task, cell, EVENT_OMIT,
        label("This %s is outside the dashed box round the cast, so the search never comes to it.",
              word));
    show_cast_box(&reason, task);
    return reason;
}

/* ---- An entity ---- */

static Reason reason_in(const Task *task, const Fate *fate, EventKind event, Label sentence) {
    Reason reason = {.sentence = sentence, .event = event};
    Annotation frame = box_annotation(ANNOTATION_FRAME, fate->cell.bounds);
    const uint32_t place = place_of_cell(&task->structure, &fate->cell);
    if (place != NO_CELL && bounds_equal(cell_in(task, place)->cell.bounds, fate->cell.bounds))
        frame.cell = place;
    annotate(&reason, frame);
    return reason;
}

static Reason reason_for_miss(const Task *task, const Fate *fate, aoe_id id) {
    const Label name = name_in(task, id);
    const char *word = cell_word_of(&task->structure);
    if (fate->cell.is_aside)
        return (Reason){.sentence = label("%s is too large for a %s, so every cast compares it.",
                                          name.text, word),
                        .event = EVENT_MISS};
    if (fate->event == EVENT_SCAN)
        return reason_in(task, fate, EVENT_MISS,
                         label(task->world.entities[id].radius > 0
                                   ? "%s begins in the framed %s. So it is compared, although it "
                                     "is not hit."
                                   : "%s lies in the framed %s. So it is compared, although it is "
                                     "not hit.",
                               name.text, word));
    const Entry entry = entry_of(task, fate->cell.bounds);
    if (entry == ENTRY_NEAR)
        return reason_in(task, fate, EVENT_MISS,
                         label("The framed %s is so near that a large entity in it could reach the "
                               "cast. So %s is compared.",
                               word, name.text));
    if (entry == ENTRY_TOUCHED)
        return reason_in(task, fate, EVENT_MISS,
                         label("The framed %s keeps %s, and the cast touches it. So %s is "
                               "compared, although it is not hit.",
                               word, name.text, name.text));
    Reason reason = reason_in(task, fate, EVENT_MISS,
                              label("The framed %s is under the dashed box round the cast. So %s "
                                    "is compared, although it is not hit.",
                                    word, name.text));
    show_cast_box(&reason, task);
    return reason;
}

/* A binary search finds where a scan starts, and the scan itself finds where it ends. */
static Reason reason_beside_scan(const Task *task, const Fate *fate, aoe_id id) {
    const aoe_entity entity = task->world.entities[id];
    const Label name = name_in(task, id);
    const char *word = cell_word_of(&task->structure);
    if (entity.x - entity.radius > fate->cell.bounds.max_x)
        return reason_in(
            task, fate, EVENT_SCAN,
            label("%s lies to the right of the framed %s, so the scan stops before it.", name.text,
                  word));
    return reason_in(
        task, fate, EVENT_PROBE,
        label(entity.radius > 0
                  ? "%s begins to the left of the framed %s, so the scan starts after it."
                  : "%s lies to the left of the framed %s, so the scan starts after it.",
              name.text, word));
}

Reason reason_for_comparing(const Task *task, aoe_id id) {
    const Label name = name_in(task, id);
    const char *word = cell_word_of(&task->structure);
    if (has_pick(task->search.hits, id))
        return (Reason){.sentence =
                            label("%s is hit, and only a comparison can tell that.", name.text),
                        .event = EVENT_HIT};
    const Fate fate = fate_of(&task->structure, &task->world, id);
    if (has_pick(task->search.compared, id))
        return reason_for_miss(task, &fate, id);
    if (fate.event == EVENT_SCAN)
        return reason_beside_scan(task, &fate, id);
    if (fate.event == EVENT_SKIP)
        return reason_in(task, &fate, EVENT_SKIP,
                         label("%s belongs to the framed %s. The cast misses that %s, so %s is "
                               "never compared.",
                               name.text, word, word, name.text));
    Reason reason = reason_in(task, &fate, EVENT_OMIT,
                              label("The framed %s is outside the dashed box round the cast, so %s "
                                    "is never compared.",
                                    word, name.text));
    show_cast_box(&reason, task);
    return reason;
}
