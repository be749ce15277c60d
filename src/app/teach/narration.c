#include "app/teach/narration.h"

const char *cell_word(const DetectorInfo *info) {
    return info->cell_word ? info->cell_word : "cell";
}

/* "1 entity", "2,000 entities". */
static Label count_of_entities(uint64_t count) {
    return label("%s %s", grouped(count).text, count == 1 ? "entity" : "entities");
}

Label spoken_name(const World *world, aoe_id id) {
    if (id >= world->count)
        return label("It");
    const bool has_name = world->count <= MAX_NAMED || tag_of(world->tags, id, TAG_LABEL)[0];
    return has_name ? entity_name(world, id) : label("Entity %u", id);
}

static Label on_entering(const DetectorInfo *info, const Cell *cell) {
    const char *word = cell_word(info);
    const Label own = count_of_entities(cell->own);
    if (info->is_opaque)
        return label("The cast touches this %s, so the search goes on in it.", word);
    if (cell->is_covered)
        return label("This %s lies wholly inside the cast: %s accepted without a comparison.", word,
                     own.text);
    if (cell->is_leaf && cell->own == 0)
        return label("This %s is empty: nothing to compare.", word);
    if (cell->is_leaf)
        return label("This %s holds %s to compare.", word, own.text);
    if (info->fills_inner_nodes)
        return label("The cast touches this %s. It kept %s when it split, and those come before "
                     "its quadrants.",
                     word, own.text);
    return label("The cast touches this %s, so the search goes inside.", word);
}

static Label on_skipping(const DetectorInfo *info, const Cell *cell) {
    if (info->is_opaque)
        return label("The cast misses this %s, so it is skipped.", cell_word(info));
    if (cell->total == 0 && info->form == FORM_TABLE)
        return label("No bucket has the key %d,%d: nobody is there.", cell->column, cell->row);
    return label("The cast misses this %s: %s skipped.", cell_word(info),
                 count_of_entities(cell->total).text);
}

static Label on_scanning(const DetectorInfo *info, const Replay *replay) {
    const Label own = count_of_entities(replay->current.cell.own);
    if (info->form == FORM_SORTED_LIST)
        return label("One stretch of the list lies in this strip: %s to compare.", own.text);
    if (info->form == FORM_TABLE && replay->turn != NO_ID)
        return label("Only those that share this bucket can touch.");
    if (info->form == FORM_TABLE)
        return label("Giants fit no bucket, so every cast compares them: %s.", own.text);
    return label("Nothing can be skipped: the list has %s.", own.text);
}

static Label on_testing(const Replay *replay, const World *world) {
    const Event *event = &replay->current;
    const QueryRecord *record = &replay->record;
    const Label name = spoken_name(world, event->id);
    if (replay->turn != NO_ID)
        return label("%s %s %s.", spoken_name(world, replay->turn).text,
                     event->kind == EVENT_HIT ? "touches" : "does not touch",
                     entity_name(world, event->id).text);
    const char *verdict = record->is_chain || (world->walls && !world->heights) ||
                                  record->marks.at[event->id] == MARK_ALLY
                              ? "is within reach"
                              : "is hit";
    if (event->kind == EVENT_MISS)
        verdict = "is compared, and missed";
    if (record->info->fills_inner_nodes && !record->open_cell.is_leaf)
        return label(
            "%s %s. An inner node keeps it, so it might have been anywhere in this square.",
            name.text, verdict);
    return label("%s %s.", name.text, verdict);
}

static Label on_keeping(const Event *event, const World *world) {
    const Label name = spoken_name(world, event->id);
    if (event->reach == INFINITY)
        return label("%s is kept. There are too few yet to rule anything out.", name.text);
    const Label reach = short_number(event->reach);
    if (event->dropped == NO_ID)
        return label("%s is kept. Nothing further than %s can matter now.", name.text, reach.text);
    return label("%s takes the place of %s. The search shrinks to %s.", name.text,
                 entity_name(world, event->dropped).text, reach.text);
}

/* What differs in a search for the nearest, or along a ray. Empty for any other step. */
static Label on_seeking(const Replay *replay, const World *world) {
    const Event *event = &replay->current;
    const DetectorInfo *info = replay->record.info;
    const Label name = spoken_name(world, event->id);
    if (event->kind == EVENT_KEEP)
        return on_keeping(event, world);
    if (event->kind == EVENT_HIT)
        return label("%s is compared, and beats the best so far.", name.text);
    if (event->kind == EVENT_MISS)
        return label("%s is compared, and is no better.", name.text);
    if (event->kind == EVENT_SKIP && event->cell.total > 0)
        return label("Nobody in this %s could be better: %s skipped.", cell_word(info),
                     count_of_entities(event->cell.total).text);
    if (event->kind == EVENT_ENTER && !event->cell.is_leaf)
        return label("This %s may hold a better one. Its most promising part comes first.",
                     cell_word(info));
    if (event->kind == EVENT_SCAN && info->form == FORM_SORTED_LIST)
        return label("Of those not yet seen, this one is the nearest along x.");
    return (Label){""};
}

static Label on_searching(const Replay *replay, const World *world) {
    const Label sought = replay->record.is_sought ? on_seeking(replay, world) : (Label){""};
    if (sought.text[0])
        return sought;
    const DetectorInfo *info = replay->record.info;
    const Event *event = &replay->current;
    const Label name = spoken_name(world, event->id);
    switch (event->kind) {
    case EVENT_ENTER:
        return on_entering(info, &event->cell);
    case EVENT_SKIP:
        return on_skipping(info, &event->cell);
    case EVENT_SCAN:
        return on_scanning(info, replay);
    case EVENT_PROBE:
        return label("%s is in the middle of what is left. One look at it rules out half.",
                     name.text);
    case EVENT_LEAVE:
        return label("Everything inside this %s is done. Its hits join its parent's.",
                     cell_word(info));
    case EVENT_ACCEPT:
        return label("%s is accepted without a comparison.", name.text);
    case EVENT_JUMP:
        return label("%s is the nearest not yet hit. The chain jumps there and searches again.",
                     name.text);
    case EVENT_PASS:
        return label("%s is in a team that this cast passes over.", name.text);
    case EVENT_SEEN:
        return label("%s is in sight: the line to its centre touches no wall.", name.text);
    case EVENT_BLOCKED:
        return label("%s is in range, but wall %u is in the way.", name.text,
                     wall_in_the_way(world, event->from, event->id).edge.wall + 1);
    case EVENT_TURN:
        return label("%s looks for those that touch it.", name.text);
    default:
        return on_testing(replay, world);
    }
}

static Label on_splitting(const DetectorInfo *info, const Event *event, const char *name) {
    const Label total = count_of_entities(event->cell.total);
    if (info->fills_inner_nodes)
        return label("This square is full. It splits in four but keeps its %s; newcomers go down.",
                     count_of_entities(event->cell.own).text);
    if (event->cell.has_key)
        return label(
            "%s finds its quadrant taken. A box is made at level %u, where the two first differ.",
            name, event->cell.level);
    if (event->cell.child_count == 4)
        return label(
            "This square holds %s: too many. It splits in four, and hands all of them down.",
            total.text);
    return label("This %s holds %s: too many, so they are cut in two.", cell_word(info),
                 total.text);
}

static Label on_changing(const Replay *replay, const World *world) {
    const DetectorInfo *info = replay->record.info;
    const Event *event = &replay->current;
    const Label name = spoken_name(world, event->id);
    const char *word = is_list(info->form) ? "list" : cell_word(info);
    switch (event->kind) {
    case EVENT_DESCEND:
        return label("%s goes down through this %s.", name.text, word);
    case EVENT_SPLIT:
        return on_splitting(info, event, name.text);
    case EVENT_UNLINK:
        return label("%s is taken out of this %s.", name.text, word);
    case EVENT_COLLAPSE:
        return label("This %s holds too few to stay divided, so its split is undone.", word);
    case EVENT_REFIT:
        return label("This box is fitted to what it now holds.");
    case EVENT_SHIFT:
        return label("It is out of order, and changes places with %s.",
                     entity_name(world, event->id).text);
    case EVENT_STAY:
        return label("%s stays where it is stored: no link changes.", name.text);
    case EVENT_RELINK:
        return label("%s is linked into a free quadrant of this box.", name.text);
    case EVENT_CLIMB:
        return label("%s has left this box, and climbs to the nearest that holds it.", name.text);
    case EVENT_REBUILD:
        return label("The structure cannot follow this change, and is built afresh.");
    case EVENT_PROBE:
        return on_searching(replay, world);
    default:
        break;
    }
    if (event->cell.is_aside)
        return label("%s joins the newcomers of its row, until the next sort.", name.text);
    if (info->form == FORM_SORTED_LIST)
        return label("%s takes place %s in the list.", name.text, grouped(event->cell.first).text);
    return label("%s goes into this %s.", name.text, info->form == FORM_ROWS ? "row" : word);
}

static Label at_start(const QueryRecord *record, const World *world) {
    const Label name = spoken_name(world, record->subject);
    switch (record->operation) {
    case OPERATION_QUERY:
        return label(record->is_sought ? "The cast is placed. Who comes first?"
                                       : "The cast is placed. Who is inside it?");
    case OPERATION_PAIRS:
        return label("Who touches whom?");
    case OPERATION_INSERT:
        return label("%s is new. Where does it belong?", name.text);
    case OPERATION_MOVE:
        return label("%s is about to move.", name.text);
    case OPERATION_REMOVE:
        return label("%s is about to leave.", name.text);
    default:
        return label(record->info->builds_top_down && !record->is_by_insertion
                         ? "Everyone starts in the root."
                         : "The structure is empty.");
    }
}

static Label at_end(const Replay *replay, const World *world) {
    const QueryRecord *record = &replay->record;
    const Label all = count_of_entities(record->marks.count);
    const Label comparisons = label("%s comparison%s", grouped(record->comparisons).text,
                                    record->comparisons == 1 ? "" : "s");
    if (record->operation == OPERATION_QUERY)
        return label("Done: %s hit, for %s among %s.", grouped(record->hits).text, comparisons.text,
                     all.text);
    if (record->operation == OPERATION_PAIRS)
        return label(
            "Done: %s touching, for %s among %s.",
            label("%s pair%s", grouped(record->hits).text, record->hits == 1 ? "" : "s").text,
            comparisons.text, all.text);
    if (record->operation == OPERATION_BUILD)
        return label("Built: %s placed.", all.text);
    const char *outcome = record->operation == OPERATION_REMOVE ? "is gone" : "is in place";
    if (record->visited == 0)
        return label("Done: %s %s, after a rebuild.", entity_name(world, record->subject).text,
                     outcome);
    return label("Done: %s %s, after %s step%s.", entity_name(world, record->subject).text, outcome,
                 grouped(record->visited).text, record->visited == 1 ? "" : "s");
}

Label narrate_step(const Replay *replay, const World *world) {
    const bool is_searching = is_search(replay->record.operation);
    if (replay->length == 0)
        return label(is_searching ? "There is nothing here to compare."
                                  : "There is nothing to divide or to change.");
    if (replay->done == 0)
        return at_start(&replay->record, world);
    if (replay->done == replay->length)
        return at_end(replay, world);
    return is_searching ? on_searching(replay, world) : on_changing(replay, world);
}
