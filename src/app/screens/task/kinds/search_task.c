/* Running a search by hand. The children of a node are decided together, so any order is right. */
#include "app/screens/task/kinds/fairness.h"
#include "app/screens/task/kinds/search_reasons.h"

static bool suits(const DetectorInfo *info) {
    return !info->is_opaque && form_of(info)->has_cells;
}

static void ask(Task *task) {
    const Structure *structure = &task->structure;
    const Picks entered = task->search.entered;
    if (!is_tree(structure->info))
        add_step(task, children_of(structure, NO_CELL), entered)->is_of_cells = true;
    for (uint32_t cell = 0; cell < structure->cells.count; cell++) {
        const Picks children = children_of(structure, cell);
        if (!children || !has_pick(entered, cell))
            continue;
        TaskStep *step = add_step(task, children, children & entered);
        step->is_of_cells = true;
        step->cell = cell;
    }
    (void)add_step(task, first_picks(task->world.count), task->search.compared);
}

static bool tries(Task *task, Random *random) {
    if (!try_circle(task, random))
        return false;
    task->step_count = 0;
    ask(task);
    return task->step_count > 2 || !is_tree(task->structure.info);
}

static Prompt prompt(const Task *task, const TaskStep *step) {
    const char *word = cell_word_of(&task->structure);
    const Label heading = {"Run the search"};
    if (!step)
        return (Prompt){
            heading,
            label(is_tree(task->structure.info)
                      ? "Shade each %s without children that the search enters, and write down "
                        "whom it compares."
                      : "Shade each %s that the search enters, and write down whom it compares.",
                  word)};
    if (!step->is_of_cells)
        return (Prompt){heading,
                        with_thread_note(task, label("The search has entered what is coloured. "
                                                     "Pick every entity that it has compared."))};
    if (step->cell == NO_CELL)
        return (Prompt){heading, label("Pick each %s that the search reads.", word)};
    return (Prompt){heading, label("The search is in the framed %s. Pick the children that it "
                                   "enters. It skips the others.",
                                   word)};
}

static Reason reason(const Task *task, const TaskStep *step, uint32_t option) {
    return step->is_of_cells ? reason_for_entering(task, option)
                             : reason_for_comparing(task, option);
}

static Label key(const Task *task) {
    return label("The search enters what is shaded, and compares %s.",
                 names_of(task, task->search.compared).text);
}

const TaskType search_task = {.title = "Run the search",
                              .operation = OPERATION_QUERY,
                              .marks_cells = true,
                              .suits = suits,

                              .tries = tries,
                              .ask = ask,
                              .prompt = prompt,
                              .reason = reason,
                              .key = key};
