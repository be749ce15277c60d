/* Finding the nearest entity, and then the leaves that cannot hold a nearer one. */
#include "app/screens/task/kinds/fairness.h"

static bool suits(const DetectorInfo *info) {
    return tasks_of(info) && tasks_of(info)->outline;
}

static aoe_id nearest_of(const Task *task) {
    return lowest_pick(task->search.hits);
}

static void ask(Task *task) {
    const TaskWorld *world = &task->world;
    if (!task->search.hits)
        return;
    const double best = distance_from_cast(world, nearest_of(task));
    Picks leaves = 0;
    Picks further = 0;
    for (uint32_t i = 0; i < task->structure.cells.count; i++) {
        const OutlineNode *cell = &task->structure.cells.at[i];
        if (!cell->cell.is_leaf || !kept_in(&task->structure, i))
            continue;
        leaves |= pick_of(i);
        further |= distance_to_cell(cell, cast_centre(world)) > best ? pick_of(i) : 0;
    }
    add_step(task, first_picks(world->count), task->search.hits)->is_single = true;
    TaskStep *step = add_step(task, leaves, further);
    step->is_of_cells = true;
    step->entity = nearest_of(task);
}

static bool tries(Task *task, Random *random) {
    enum { LEAST_DISTANCE = 90 };
    TaskWorld *world = &task->world;
    const float x = whole_between(random, 60, FAIR_SIDE - 60);
    const float y = whole_between(random, 60, FAIR_SIDE - 60);
    world->cast = aoe_nearest(x, y, 1);
    double best = INFINITY;
    double second = INFINITY;
    for (aoe_id id = 0; id < world->count; id++) {
        const double distance = distance_from_cast(world, id);
        second = lesser(second, greater(best, distance));
        best = lesser(best, distance);
    }
    if (best < LEAST_DISTANCE || !differ_clearly(best, second))
        return false;
    for (uint32_t i = 0; i < task->structure.cells.count; i++)
        if (!differ_clearly(distance_to_cell(&task->structure.cells.at[i], cast_centre(world)),
                            best))
            return false;
    task->search = search_in(&task->structure, &world->cast);
    task->step_count = 0;
    ask(task);
    const TaskStep *step = &task->steps[1];
    return step->answer && count_picks(step->options & ~step->answer) > 1;
}

static aoe_id find_tie(const Task *task, double margin) {
    const double best = distance_from_cast(&task->world, nearest_of(task));
    for (aoe_id id = 0; id < task->world.count; id++)
        if (id != nearest_of(task) && distance_from_cast(&task->world, id) - best < margin)
            return id;
    return NO_ID;
}

static Prompt prompt(const Task *task, const TaskStep *step) {
    const char *word = cell_word_of(&task->structure);
    if (!step)
        return (Prompt){{"Who is nearest?"},
                        label("Ring the entity that is nearest to the cross. Then cross out each "
                              "%s with entities that the search may skip, once it knows that one.",
                              word)};
    if (!step->is_of_cells)
        return (Prompt){{"Who is nearest?"}, {"Pick the entity that is nearest to the cross."}};
    return (Prompt){
        {"What may be skipped?"},
        label("%s is the best so far. Pick each outlined %s that cannot hold a nearer one.",
              name_in(task, step->entity).text, word)};
}

static Reason reason_for_entity(const Task *task, aoe_id id) {
    const Annotation distance = distance_annotation(task, place_of_entity(&task->world, id));
    Reason reason = {
        .sentence =
            label(id == nearest_of(task)
                      ? "%s is %s from the cross, and nobody is inside the dashed circle."
                      : "%s is %s from the cross. Whoever is inside the dashed circle is nearer.",
                  name_in(task, id).text, distance.text.text),
        .event = EVENT_KEEP};
    annotate(&reason, (Annotation){.kind = ANNOTATION_DASHED_CIRCLE,
                                   .from = distance.from,
                                   .to = distance.to,
                                   .cell = NO_CELL});
    annotate(&reason, distance);
    return reason;
}

static Reason reason_for_leaf(const Task *task, const TaskStep *step, uint32_t cell) {
    const OutlineNode *leaf = &task->structure.cells.at[cell];
    const aoe_bounds bounds = leaf->cell.bounds;
    const aoe_point cross = cast_centre(&task->world);
    const char *word = cell_word_of(&task->structure);
    if (distance_to_cell(leaf, cross) == 0)
        return reason_at(task, cell, EVENT_SKIP,
                         label("The cross lies in this %s, so it might hold a nearer one.", word));
    const Annotation to_best =
        distance_annotation(task, place_of_entity(&task->world, step->entity));
    const Annotation to_leaf =
        distance_annotation(task, (aoe_point){(float)clamped(cross.x, bounds.min_x, bounds.max_x),
                                              (float)clamped(cross.y, bounds.min_y, bounds.max_y)});
    const bool is_further = has_pick(step->answer, cell);
    const bool was_tested = has_pick(task->search.entered | task->search.skipped, cell);
    Reason reason = reason_at(
        task, cell, is_further && !was_tested ? EVENT_OMIT : EVENT_SKIP,
        label(is_further ? "This %s is %s from the cross, but %s is only %s from the cross. So the "
                           "%s cannot hold a nearer one."
                         : "This %s is only %s from the cross, but %s is %s from the cross. So the "
                           "%s might hold a nearer one.",
              word, to_leaf.text.text, name_in(task, step->entity).text, to_best.text.text, word));
    annotate(&reason, to_best);
    annotate(&reason, to_leaf);
    return reason;
}

static Reason reason(const Task *task, const TaskStep *step, uint32_t option) {
    return step->is_of_cells ? reason_for_leaf(task, step, option)
                             : reason_for_entity(task, option);
}

static Label key(const Task *task) {
    Picks spared = 0;
    for (Picks rest = task->steps[1].answer; rest; rest &= rest - 1)
        spared |= kept_in(&task->structure, lowest_pick(rest));
    return label("Nearest: %s. Skipping spares %s.", name_in(task, nearest_of(task)).text,
                 names_of(task, spared).text);
}

const TaskType nearest_task = {.title = "Find the nearest",
                               .operation = OPERATION_QUERY,
                               .seeks_nearest = true,
                               .suits = suits,
                               .tries = tries,
                               .find_tie = find_tie,
                               .ask = ask,
                               .prompt = prompt,
                               .reason = reason,
                               .key = key};
