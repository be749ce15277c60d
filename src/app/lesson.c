#include "app/lesson.h"

#include <string.h>

#define QUERY_LINES(enter, skip, test, leave)                                                      \
    {                                                                                              \
        [EVENT_ENTER] = (enter), [EVENT_SKIP] = (skip), [EVENT_MISS] = (test),                     \
        [EVENT_HIT] = (test), [EVENT_ACCEPT] = (skip) + 1, [EVENT_LEAVE] = (leave),                \
        [EVENT_JUMP] = (leave)                                                                     \
    }
#define BUILD_LINES(place, split)                                                                  \
    { [EVENT_PLACE] = (place), [EVENT_SPLIT] = (split) }

/* Lines have at most 31 characters, to fit the narrowest panel. */
static const Lesson lessons[] = {
    {"brute",
     "list",
     {{"for each entity:", "  test it against the cast", "return the hits"},
      QUERY_LINES(0, 0, 1, 2)},
     {{"keep the list as it is"}, BUILD_LINES(0, 0)},
     false},
    {"grid",
     "cell",
     {{"box = bounds of the cast", "for each cell under box:", "  for each entity in cell:",
       "    test it against the cast", "return the hits"},
      QUERY_LINES(1, 1, 3, 4)},
     {{"for each entity:", "  cell = floor(centre / size)", "  add it to that cell"},
      BUILD_LINES(2, 2)},
     false},
    {"quadtree",
     "quadrant",
     {{"search(node):", "  if cast misses node: return", "  test the node's own entities",
       "  search each of 4 quadrants", "  return all their hits"},
      QUERY_LINES(0, 1, 2, 4)},
     {{"insert(node, entity):", "  if node has room: keep it",
       "  else:", "    if node is a leaf: split it", "    insert(quadrant, entity)"},
      BUILD_LINES(1, 3)},
     true},
    {"hash",
     "bucket",
     {{"for each key under the cast:", "  if no bucket there: go on",
       "  for each entity not yet seen:", "    test it against the cast", "return the hits"},
      QUERY_LINES(2, 1, 3, 4)},
     {{"for each entity:", "  for each key under it:", "    find or make that bucket",
       "    add the entity to it"},
      BUILD_LINES(3, 2)},
     false},
    {"compressed",
     "box",
     {{"search(box):", "  if cast misses box: return", "  test its lone entities",
       "  search each smaller box", "  return all their hits"},
      QUERY_LINES(0, 1, 2, 4)},
     {{"descend to its quadrant", "if that is taken:", "  make a box where they part",
       "link the entity"},
      BUILD_LINES(3, 2)},
     false},
    {"bvh",
     "box",
     {{"search(node):", "  if cast misses box: return", "  if a leaf: test its entities",
       "  else search both children", "  return all their hits"},
      QUERY_LINES(0, 1, 2, 4)},
     {{"build(entities):", "  if 8 or fewer: make a leaf",
       "  else:", "    cut the longest axis in two", "    build each half"},
      BUILD_LINES(1, 3)},
     false},
    {"packed",
     "run of cells",
     {{"for each row under the cast:", "  trim it to the shape", "  accept what is well inside",
       "  test the rest, 8 at a time", "return the hits"},
      QUERY_LINES(1, 1, 3, 4)},
     {{"sort the entities into rows", "sort each row into cells", "copy x, y, id to plain arrays"},
      BUILD_LINES(2, 2)},
     false},
    {NULL,
     "cell",
     {{"for each cell that may matter:", "  if cast misses it: go on", "  test its entities",
       "return the hits"},
      QUERY_LINES(0, 1, 2, 3)},
     {{"for each entity:", "  put it in its cell"}, BUILD_LINES(1, 1)},
     false},
};

const Lesson *lesson_for(uint32_t detector) {
    const Lesson *lesson = lessons;
    while (lesson->detector && strcmp(lesson->detector, aoe_detector_name(detector)) != 0)
        lesson++;
    return lesson;
}

static Label entities(uint64_t count) {
    return label("%s %s", grouped(count).text, count == 1 ? "entity" : "entities");
}

static Label on_entering(const Lesson *lesson, const Cell *cell) {
    if (cell->is_covered)
        return label("This %s lies wholly inside the cast: %s accepted untested.", lesson->place,
                     entities(cell->own).text);
    if (cell->is_leaf)
        return cell->own
                   ? label("This %s holds %s to test.", lesson->place, entities(cell->own).text)
                   : label("This %s is empty: nothing to test.", lesson->place);
    if (lesson->has_phases)
        return label("The cast touches this node. It kept %s when it split, so those are tested "
                     "before its quadrants.",
                     entities(cell->own).text);
    return label("The cast touches this %s, so the search goes inside.", lesson->place);
}

static Label on_testing(const Lesson *lesson, const Replay *replay) {
    const Event *event = &replay->current;
    const char *verdict = event->kind == EVENT_MISS ? "is outside the cast"
                          : replay->sight.is_chain  ? "is within reach"
                                                    : "is hit";
    const bool is_inner = lesson->has_phases && !replay->cell.is_leaf;
    return label(
        "Entity %u %s.%s", event->id, verdict,
        is_inner
            ? " It lives in an inner node, so it may lie anywhere in that node and must be tested."
            : "");
}

static Label on_building(const Lesson *lesson, const Event *event) {
    if (event->kind == EVENT_PLACE)
        return label("Entity %u goes into this %s.", event->id,
                     lesson->has_phases ? "node" : lesson->place);
    if (lesson->has_phases)
        return label("This node is full. It splits in four but keeps its %s; newcomers go down.",
                     entities(event->cell.own).text);
    if (event->cell.has_key)
        return label("Entity %u finds its quadrant taken. A box is made at level %u, where the two "
                     "first differ.",
                     event->id, event->cell.level);
    return label("This %s holds %s: too many, so they are cut in two.", lesson->place,
                 entities(event->cell.total).text);
}

Label lesson_sentence(const Lesson *lesson, const Replay *replay, uint32_t length, bool is_build) {
    const Event *event = &replay->current;
    const Sight *sight = &replay->sight;
    if (length == 0)
        return label(is_build ? "There is nothing to build." : "There is nothing here to test.");
    if (replay->done == 0)
        return label(is_build ? "The structure is empty."
                              : "The cast is placed. Who is inside it?");
    if (replay->done == length && is_build)
        return label("Built: %s placed.", entities(replay->placed).text);
    if (replay->done == length)
        return label("Done: %s hit, for %s comparisons among %s.", grouped(sight->hits).text,
                     grouped(sight->comparisons).text, entities(sight->marks.count).text);
    switch (event->kind) {
    case EVENT_ENTER:
        return on_entering(lesson, &event->cell);
    case EVENT_SKIP:
        if (event->cell.total == 0 && event->cell.has_key)
            return label("No %s has the key %d,%d: nobody is there.", lesson->place,
                         event->cell.column, event->cell.row);
        return label("This %s does not touch the cast: %s skipped.", lesson->place,
                     entities(event->cell.total).text);
    case EVENT_LEAVE:
        return label("Everything inside this %s is done. Its hits join its parent's.",
                     lesson->place);
    case EVENT_MISS:
    case EVENT_HIT:
        return on_testing(lesson, replay);
    case EVENT_ACCEPT:
        return label("Entity %u is accepted without a test.", event->id);
    case EVENT_JUMP:
        return label(
            "Entity %u is the nearest not yet hit. The chain jumps there and searches again.",
            event->id);
    default:
        return on_building(lesson, event);
    }
}
