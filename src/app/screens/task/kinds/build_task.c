/* Building a structure by hand, by the method that its lesson names. */
#include "app/screens/task/kinds/task_type.h"
#include "app/teach/narration.h"

static bool suits(const DetectorInfo *info) {
    return tasks_of(info) && build_method_of(info) != NULL;
}

static void plan(TaskWorld *world) {
    const BuildMethod *method = build_method_of(detector_info(world->detector));
    world->count = method->count > 0 ? method->count : world->count;
    world->index_options.capacity = method->capacity;
}

static void ask(Task *task) {
    build_method_of(task->structure.info)->ask(task);
}

static bool tries(Task *task, Random *random) {
    const BuildMethod *method = build_method_of(task->structure.info);
    (void)random;
    task->step_count = 0;
    ask(task);
    return !method->is_fair || method->is_fair(task);
}

static aoe_id find_tie(const Task *task, double margin) {
    return build_method_of(task->structure.info)->find_tie(task, margin);
}

static Prompt prompt(const Task *task, const TaskStep *step) {
    const BuildMethod *method = build_method_of(task->structure.info);
    return (Prompt){{"Build the structure"},
                    label("%s %s", step ? method->request(task, step).text : method->on_paper,
                          sentences_of(task->structure.info)->build_rule)};
}

static Reason reason(const Task *task, const TaskStep *step, uint32_t option) {
    return build_method_of(task->structure.info)->reason(task, step, option);
}

static Label key(const Task *task) {
    return build_method_of(task->structure.info)->key(task);
}

const TaskType build_task = {.title = "Build it",
                             .operation = OPERATION_BUILD,
                             .suits = suits,
                             .plan = plan,
                             .tries = tries,
                             .find_tie = find_tie,
                             .ask = ask,
                             .prompt = prompt,
                             .reason = reason,
                             .key = key};
