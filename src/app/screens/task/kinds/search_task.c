/* Running a search by hand. */
#include "app/screens/task/kinds/fairness.h"
#include "app/screens/task/kinds/search_reasons.h"

static bool suits(const DetectorInfo *info) {
    return tasks_of(info) && tasks_of(info)->search;
}

static const SearchMethod *method_of(const Task *task) {
    return tasks_of(task->structure.info)->search;
}

static void ask(Task *task) {
    method_of(task)->ask(task);
    (void)add_step(task, first_picks(task->world.count), task->search.compared);
}

static bool tries(Task *task, Random *random) {
    if (!try_circle(task, random))
        return false;
    task->step_count = 0;
    method_of(task)->ask(task);
    return task->step_count >= method_of(task)->least_steps;
}

static Prompt prompt(const Task *task, const TaskStep *step) {
    const char *word = cell_word_of(&task->structure);
    const Label heading = {"Run the search"};
    if (!step)
        return (Prompt){heading, method_of(task)->on_paper(word)};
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
