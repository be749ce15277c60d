/* aoe practice: one task, in the window or as JSON. */
#include "cli/load.h"
#include "cli/report.h"

static json_t *json_of_number(float number) {
    return number == floorf(number) ? json_integer((json_int_t)number) : json_real(number);
}

static void print_task(const Task *task, TaskKind kind, uint32_t seed) {
    const TaskWorld *world = &task->world;
    json_t *entities = json_array();
    for (aoe_id id = 0; id < world->count; id++)
        (void)json_array_append_new(entities,
                                    json_pack("[oo]", json_of_number(world->entities[id].x),
                                              json_of_number(world->entities[id].y)));
    const Prompt prompt = task->type->prompt(task, NULL);
    json_t *row = json_pack(
        "{ss ss sI ss s[oooo] so so sI sI}", "task", task_name(kind), "detector",
        task->structure.info->name, "seed", (json_int_t)seed, "question", prompt.request.text,
        "world", json_of_number(world->bounds.min_x), json_of_number(world->bounds.min_y),
        json_of_number(world->bounds.max_x), json_of_number(world->bounds.max_y), "entities",
        entities, "cell", json_of_number(world->index_options.cell_size), "capacity",
        (json_int_t)world->index_options.capacity, "depth", (json_int_t)world->index_options.depth);
    const bool has_a_cast = task->type->operation == OPERATION_QUERY;
    (void)json_object_set_new(row, "cast",
                              has_a_cast ? json_string(cast_text(&task->setup.settings.cast).text)
                                         : json_null());
    if (has_a_cast && task->step_count == 1 && !task->steps[0].is_of_cells && !task->puzzle) {
        json_t *answer = json_array();
        for (Picks rest = task->steps[0].answer; rest; rest &= rest - 1)
            (void)json_array_append_new(answer, json_integer(lowest_pick(rest)));
        (void)json_object_set_new(row, "answer", answer);
    }
    Report report = {.style = REPORT_JSON};
    report_add(&report, row);
    report_end(&report);
}

static uint32_t given_or(const Arguments *arguments, FieldId id, uint32_t usual) {
    return arguments->given_by[id] ? (uint32_t)arguments->values[id] : usual;
}

Exit command_practice(const Arguments *arguments, Error *error) {
    const uint32_t detector = given_or(arguments, FIELD_DETECTOR, settings_default().detector);
    TaskKind usual = task_suits(TASK_COMPARED, detector) ? TASK_COMPARED : TASK_HIT;
    if (arguments->given_by[FIELD_GOAL])
        usual = TASK_BEAT;
    const TaskChoice choice = {given_or(arguments, FIELD_TASK, usual), 1,
                               given_or(arguments, FIELD_GOAL, 0)};
    Practice practice = {{choice, detector}, given_or(arguments, FIELD_SEED, 1), 0};
    const TaskSpec spec = task_spec_for(choice, detector, practice.seed);
    Task *task = task_make(&spec, error);
    if (!task)
        return EXIT_BAD_USAGE;
    if (arguments->json)
        print_task(task, choice.kind, practice.seed);
    task_free(task);
    if (arguments->json)
        return EXIT_OK;
    if (!arguments->given_by[FIELD_TASK] && !arguments->given_by[FIELD_DETECTOR] &&
        !arguments->given_by[FIELD_GOAL])
        practice.task = (PathTask){0}; /* the path goes on where it was left */
    Arguments for_window =
        *arguments; /* the flags are the task's, and not those of the scene behind it */
    memset((void *)for_window.given_by, 0, sizeof for_window.given_by);
    for_window.is_empty = true;
    return run_window(&for_window, &practice, error);
}
