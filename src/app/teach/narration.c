#include "app/teach/narration.h"

static const CodeLine general_query[] = {
    {"for each cell that may matter:", ON(EVENT_ENTER)},
    {"  if cast misses it: go on", ON(EVENT_SKIP)},
    {"  test its entities", ON_TEST},
    {"return the hits", ON_RETURN},
    {NULL, 0},
};

static const CodeLine general_build[] = {
    {"for each entity:", 0},
    {"  put it in its cell", ON(EVENT_PLACE) | ON(EVENT_SPLIT)},
    {NULL, 0},
};

const CodeLine *pseudocode_of(const DetectorInfo *info, bool is_build) {
    const CodeLine *code = info->code[is_build ? OPERATION_BUILD : OPERATION_QUERY];
    if (code)
        return code;
    return is_build ? general_build : general_query;
}

static const char *cell_word(const DetectorInfo *info) {
    return info->cell_word ? info->cell_word : "cell";
}

static Label entities(uint64_t count) {
    return label("%s %s", grouped(count).text, count == 1 ? "entity" : "entities");
}

static Label on_entering(const DetectorInfo *info, const Cell *cell) {
    if (cell->is_covered)
        return label("This %s lies wholly inside the cast: %s accepted untested.", cell_word(info),
                     entities(cell->own).text);
    if (cell->is_leaf)
        return cell->own
                   ? label("This %s holds %s to test.", cell_word(info), entities(cell->own).text)
                   : label("This %s is empty: nothing to test.", cell_word(info));
    if (info->fills_inner_nodes)
        return label("The cast touches this node. It kept %s when it split, so those are tested "
                     "before its quadrants.",
                     entities(cell->own).text);
    return label("The cast touches this %s, so the search goes inside.", cell_word(info));
}

static Label on_testing(const DetectorInfo *info, const Replay *replay) {
    const Event *event = &replay->current;
    const char *verdict = event->kind == EVENT_MISS ? "is outside the cast"
                          : replay->record.is_chain ? "is within reach"
                                                    : "is hit";
    const bool is_inner = info->fills_inner_nodes && !replay->cell.is_leaf;
    return label(
        "Entity %u %s.%s", event->id, verdict,
        is_inner
            ? " It lives in an inner node, so it may lie anywhere in that node and must be tested."
            : "");
}

static Label on_building(const DetectorInfo *info, const Event *event) {
    if (event->kind == EVENT_PLACE)
        return label("Entity %u goes into this %s.", event->id,
                     info->fills_inner_nodes ? "node" : cell_word(info));
    if (info->fills_inner_nodes)
        return label("This node is full. It splits in four but keeps its %s; newcomers go down.",
                     entities(event->cell.own).text);
    if (event->cell.has_key)
        return label("Entity %u finds its quadrant taken. A box is made at level %u, where the two "
                     "first differ.",
                     event->id, event->cell.level);
    return label("This %s holds %s: too many, so they are cut in two.", cell_word(info),
                 entities(event->cell.total).text);
}

Label narrate_step(const DetectorInfo *info, const Replay *replay, uint32_t length, bool is_build) {
    const Event *event = &replay->current;
    const QueryRecord *record = &replay->record;
    if (length == 0)
        return label(is_build ? "There is nothing to build." : "There is nothing here to test.");
    if (replay->done == 0)
        return label(is_build ? "The structure is empty."
                              : "The cast is placed. Who is inside it?");
    if (replay->done == length && is_build)
        return label("Built: %s placed.", entities(replay->placed).text);
    if (replay->done == length)
        return label("Done: %s hit, for %s comparisons among %s.", grouped(record->hits).text,
                     grouped(record->comparisons).text, entities(record->marks.count).text);
    switch (event->kind) {
    case EVENT_ENTER:
        return on_entering(info, &event->cell);
    case EVENT_SKIP:
        if (event->cell.total == 0 && event->cell.has_key)
            return label("No %s has the key %d,%d: nobody is there.", cell_word(info),
                         event->cell.column, event->cell.row);
        return label("This %s does not touch the cast: %s skipped.", cell_word(info),
                     entities(event->cell.total).text);
    case EVENT_LEAVE:
        return label("Everything inside this %s is done. Its hits join its parent's.",
                     cell_word(info));
    case EVENT_MISS:
    case EVENT_HIT:
        return on_testing(info, replay);
    case EVENT_ACCEPT:
        return label("Entity %u is accepted without a test.", event->id);
    case EVENT_JUMP:
        return label(
            "Entity %u is the nearest not yet hit. The chain jumps there and searches again.",
            event->id);
    default:
        return on_building(info, event);
    }
}
