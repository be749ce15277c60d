#include "app/teach/narration.h"

#include <string.h>

static const char *const general_steps[EVENT_KINDS] = {
    [EVENT_ENTER] = "The cast touches this {cell}, so the search goes inside.",
    [EVENT_SKIP] = "The cast misses this {cell}: {total} skipped.",
    [EVENT_SCAN] = "Nothing can be skipped: the list has {own}.",
    [EVENT_PROBE] = "{name} is in the middle of what is left. One look at it rules out half.",
    [EVENT_LEAVE] = "Everything inside this {cell} is done. Its hits join its parent's.",
    [EVENT_MISS] = "{name} is compared, and missed.",
    [EVENT_HIT] = "{name} is hit.",
    [EVENT_ACCEPT] = "{name} is accepted without a comparison.",
    [EVENT_PASS] = "{name} is in a team that this cast passes over.",
    [EVENT_SEEN] = "{name} is in sight: the line to its centre touches no wall.",
    [EVENT_JUMP] = "{name} is the nearest not yet hit. The chain jumps there and searches again.",
    [EVENT_TURN] = "{name} looks for those that touch it.",
    [EVENT_DESCEND] = "{name} goes down through this {cell}.",
    [EVENT_PLACE] = "{name} goes into this {cell}.",
    [EVENT_SPLIT] = "This {cell} holds {total}: too many, so they are cut in two.",
    [EVENT_PACK] = "The slice is sorted by y. Its next {own} from the top share one {cell}.",
    [EVENT_UNLINK] = "{name} is taken out of this {cell}.",
    [EVENT_COLLAPSE] = "This {cell} holds too few to stay divided, so its split is undone.",
    [EVENT_REFIT] = "This {cell} is fitted to what it now holds.",
    [EVENT_STAY] = "{name} stays where it is stored: no link changes.",
    [EVENT_RELINK] = "{name} is linked into a free quadrant of this {cell}.",
    [EVENT_CLIMB] = "{name} has left this {cell}, and climbs to the nearest that holds it.",
    [EVENT_REBUILD] = "The structure cannot follow this change, and is built afresh.",
};

const Sentences *sentences_of(const DetectorInfo *info) {
    static const Sentences none;
    return info->sentences ? info->sentences : &none;
}

Label name_with_noun(const World *world, aoe_id id, const char *noun) {
    if (id >= world->count)
        return label("It");
    const bool has_name = world->count <= MAX_NAMED || tag_of(world->tags, id, TAG_LABEL)[0];
    return has_name ? entity_name(world, id) : label("%s %u", noun, id);
}

Label spoken_name(const World *world, aoe_id id) {
    return name_with_noun(world, id, "Entity");
}

Label in_binary(uint64_t number, uint32_t digits) {
    Label text = {"0"};
    for (uint32_t i = 0; i < digits && i < 64; i++)
        text.text[i] = number >> (digits - 1 - i) & 1 ? '1' : '0';
    return text;
}

Label fill_blank(Label sentence, const char *blank, const char *value) {
    const char *at = strstr(sentence.text, blank);
    if (!at)
        return sentence;
    return label("%.*s%s%s", (int)(at - sentence.text), sentence.text, value, at + strlen(blank));
}

Label fill_blanks(const char *sentence, const DetectorInfo *info, const Cell *cell,
                  const char *name) {
    const struct {
        const char *blank;
        Label value;
    } blanks[] = {{"{name}", label("%s", name)},
                  {"{cell}", label("%s", or_else(info->cell_word, "cell"))},
                  {"{own}", counted(cell->own, "entity", "entities")},
                  {"{total}", counted(cell->total, "entity", "entities")},
                  {"{count}", grouped(cell->total)},
                  {"{number}", grouped(cell->number)},
                  {"{key}", label("%d,%d", cell->column, cell->row)},
                  {"{depth}", grouped(cell->depth)},
                  {"{level}", grouped(cell->level)},
                  {"{place}", grouped(cell->first)},
                  {"{bits}", in_binary(morton_code(square_of_cell(cell)), 2U * cell->level)}};
    Label filled = {""};
    for (const char *at; (at = strchr(sentence, '{')) && strchr(at, '}');) {
        const size_t length = strcspn(at, "}") + 1;
        Label value = label("%.*s", (int)length, at); /* an unknown blank stays as it is */
        for (uint32_t i = 0; i < COUNT_OF(blanks); i++)
            if (strncmp(at, blanks[i].blank, length) == 0)
                value = blanks[i].value;
        filled = label("%s%.*s%s", filled.text, (int)(at - sentence), sentence, value.text);
        sentence = at + length;
    }
    return label("%s%s", filled.text, sentence);
}

/* What differs in a search for the nearest, or along a ray. NULL for any other step. */
static const char *seeking_sentence(const Sentences *own, const Event *event) {
    if (event->kind == EVENT_HIT)
        return "{name} is compared, and beats the best so far.";
    if (event->kind == EVENT_MISS)
        return "{name} is compared, and is no better.";
    if (event->kind == EVENT_SKIP && event->cell.total > 0)
        return "Nobody in this {cell} could be better: {total} skipped.";
    if (event->kind == EVENT_ENTER && !event->cell.is_leaf)
        return "This {cell} may hold a better one. Its most promising part comes first.";
    return event->kind == EVENT_SCAN ? own->scan_for_nearest : NULL;
}

static const char *leaf_sentence(const Cell *leaf) {
    if (leaf->is_covered)
        return "This {cell} lies wholly inside the cast: {own} accepted without a comparison.";
    return leaf->own == 0 ? "This {cell} is empty: nothing to compare."
                          : "This {cell} holds {own} to compare.";
}

/* For a step that differs from the usual one of its kind. NULL for any other. */
static const char *special_sentence(const Replay *replay, const World *world) {
    const QueryRecord *record = &replay->record;
    const Sentences *own = sentences_of(record->info);
    const Event *event = &replay->current;
    if (record->is_sought && seeking_sentence(own, event))
        return seeking_sentence(own, event);
    if (event->kind == EVENT_ENTER && event->cell.is_leaf)
        return or_else(own->enter_leaf, leaf_sentence(&event->cell));
    if (event->kind == EVENT_SKIP && event->cell.total == 0)
        return own->skip_empty;
    if (event->kind == EVENT_LEAVE && event->cell.depth == 0)
        return "Everything inside the root is done, and the search returns its hits.";
    if (event->kind == EVENT_PACK && !event->cell.is_leaf)
        return "Boxes are sorted and cut in the same way. These hold {total}, and share a new box.";
    if (event->kind == EVENT_SCAN && replay->turn != NO_ID)
        return own->scan_for_pairs;
    if (event->kind == EVENT_PLACE && event->cell.is_aside)
        return own->place_aside;
    if (event->kind == EVENT_HIT && (record->is_chain || (world->walls && !world->heights) ||
                                     record->marks.at[event->id] == MARK_ALLY))
        return "{name} is within reach.";
    return NULL;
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

static Label on_step(const Replay *replay, const World *world) {
    const QueryRecord *record = &replay->record;
    const Sentences *own = sentences_of(record->info);
    const Event *event = &replay->current;
    const Label name = spoken_name(world, event->id);
    if (event->kind == EVENT_KEEP)
        return on_keeping(event, world);
    if (event->kind == EVENT_BLOCKED)
        return label("%s is in range, but wall %u is in the way.", name.text,
                     wall_in_the_way(world, event->from, event->id).edge.wall + 1);
    if (event->kind == EVENT_SHIFT)
        return label("It is out of order, and changes places with %s.",
                     entity_name(world, event->id).text);
    if (is_test(event->kind) && replay->turn != NO_ID)
        return label(event->kind == EVENT_HIT ? "%s touches %s." : "%s does not touch %s.",
                     spoken_name(world, replay->turn).text, entity_name(world, event->id).text);
    const char *usual = or_else(own->steps[event->kind], general_steps[event->kind]);
    const Label sentence = fill_blanks(or_else(special_sentence(replay, world), usual),
                                       record->info, &event->cell, name.text);
    const bool is_in_inner =
        is_test(event->kind) && !record->is_sought && !record->open_cell.is_leaf;
    return is_in_inner && own->tested_in_inner ? label("%s %s", sentence.text, own->tested_in_inner)
                                               : sentence;
}

static Label at_start(const QueryRecord *record, const World *world) {
    static const char *const sentences[OPERATIONS] = {
        [OPERATION_QUERY] = "The cast is placed. Who is inside it?",
        [OPERATION_PAIRS] = "Who touches whom?",
        [OPERATION_BUILD] = "The structure is empty.",
        [OPERATION_INSERT] = "{name} is new. Where does it belong?",
        [OPERATION_MOVE] = "{name} is about to move.",
        [OPERATION_REMOVE] = "{name} is about to leave."};
    if (record->is_sought)
        return label("The cast is placed. Who comes first?");
    const BulkBuild *build = bulk_build_of(record);
    if (build && build->at_start)
        return label("%s", build->at_start);
    return fill_blanks(sentences[record->operation], record->info, &record->open_cell,
                       spoken_name(world, record->subject).text);
}

static Label after_change(const QueryRecord *record, const World *world) {
    static const Plural removed = {"Done: %s is gone, after %s step.",
                                   "Done: %s is gone, after %s steps."};
    static const Plural placed = {"Done: %s is in place, after %s step.",
                                  "Done: %s is in place, after %s steps."};
    const bool is_removal = record->operation == OPERATION_REMOVE;
    const Label name = entity_name(world, record->subject);
    if (record->visited == 0)
        return label(is_removal ? "Done: %s is gone, after a rebuild."
                                : "Done: %s is in place, after a rebuild.",
                     name.text);
    const Label steps = grouped(record->visited);
    return label(plural_for(steps.text, is_removal ? removed : placed), name.text, steps.text);
}

static Label at_end(const QueryRecord *record, const World *world) {
    const Label all = counted(record->marks.count, "entity", "entities");
    const Label comparisons = counted(record->comparisons, "comparison", "comparisons");
    if (record->operation == OPERATION_QUERY)
        return label("Done: %s hit, for %s among %s.", grouped(record->hits).text, comparisons.text,
                     all.text);
    if (record->operation == OPERATION_PAIRS)
        return label("Done: %s touching, for %s among %s.",
                     counted(record->hits, "pair", "pairs").text, comparisons.text, all.text);
    if (record->operation == OPERATION_BUILD)
        return label(record->marks.count == 1 ? "Built: %s entity placed."
                                              : "Built: %s entities placed.",
                     grouped(record->marks.count).text);
    return after_change(record, world);
}

Label narrate_step(const Replay *replay, const World *world) {
    if (replay->length == 0)
        return label(is_search(replay->record.operation)
                         ? "There is nothing here to compare."
                         : "There is nothing to divide or to change.");
    if (replay->done == 0)
        return at_start(&replay->record, world);
    return replay->done == replay->length ? at_end(&replay->record, world) : on_step(replay, world);
}
