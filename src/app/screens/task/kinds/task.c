#include "app/screens/task/kinds/task.h"

#include "app/screens/task/kinds/fairness.h"
#include "base/file.h"
#include "core/box.h"

#include <string.h>

#define TIE_SHARE 0.002 /* of the side of a listed world, which is about one pixel */

const TaskType *task_type(TaskKind kind) {
    static const TaskType *const types[TASK_KINDS] = {
        [TASK_HIT] = &hit_task,     [TASK_COMPARED] = &compared_task, [TASK_SEARCH] = &search_task,
        [TASK_BUILD] = &build_task, [TASK_NEAREST] = &nearest_task,   [TASK_BEAT] = &beat_task};
    return types[kind];
}

bool task_suits(TaskKind kind, uint32_t detector) {
    return task_type(kind) && detector < detector_count_2d() &&
           task_type(kind)->suits(detector_info(detector));
}

/* ---- Orders ---- */

static uint32_t detector_named(const char *name) {
    uint32_t detector = 0;
    (void)find_name(detector_name, "detector", name, &detector, &(Error){0});
    return detector;
}

const Puzzle *puzzle_of(TaskChoice choice, uint32_t detector) {
    const TaskType *type = task_type(choice.kind);
    return type && type->has_goal ? puzzle_for(choice.goal, detector) : NULL;
}

/* The id is made from names, which stay when the tables are reordered. */
TaskSpec task_spec_for(TaskChoice choice, uint32_t detector, uint32_t seed) {
    const Puzzle *puzzle = puzzle_of(choice, detector);
    Label text = label("%s %s %u", task_name(choice.kind),
                       puzzle ? puzzle->name : detector_name(detector), seed);
    const uint64_t id = scramble(digest_of(&(Bytes){text.text, strlen(text.text)}));
    return (TaskSpec){
        .choice = choice, .detector = detector, .id = id, .seed = id, .format_1_id = id};
}

static uint64_t mixed_with(uint64_t id, float number) {
    uint32_t bits;
    memcpy(&bits, &(float){number + 0.0F}, sizeof bits); /* adding 0 turns -0 into 0 */
    return scramble(id + bits);
}

TaskSpec task_spec_of(const Setup *setup) {
    const Settings *settings = &setup->settings;
    TaskSpec spec = task_spec_for(settings->task, settings->detector, settings->generator.seed);
    spec.prunes = settings->index_options.prunes && detector_info(settings->detector)->pruning;
    spec.id = spec.prunes ? scramble(spec.id) : spec.id;
    spec.format_1_id = spec.id;
    if (setup->world.is_generated || !setup->world.is_custom)
        return spec;
    const aoe_shape *cast = &settings->cast.shape;
    const float numbers[] = {cast->x,
                             cast->y,
                             cast->radius,
                             settings->index_options.cell_size,
                             (float)settings->index_options.capacity,
                             (float)settings->index_options.depth};
    for (uint32_t i = 0; i < COUNT_OF(numbers); i++)
        spec.id = mixed_with(spec.id, numbers[i]);
    for (aoe_id id = 0; id < setup->world.count && id < MAX_NAMED; id++)
        spec.id = mixed_with(mixed_with(spec.id, setup->world.entities[id].x),
                             setup->world.entities[id].y);
    spec.format_1_id = spec.id;
    const aoe_bounds bounds = setup->world.bounds;
    spec.id = mixed_with(mixed_with(spec.id, bounds.min_x), bounds.min_y);
    spec.id = mixed_with(mixed_with(spec.id, bounds.max_x), bounds.max_y);
    for (aoe_id id = 0; id < setup->world.count && id < MAX_NAMED; id++)
        spec.id = mixed_with(spec.id, setup->world.entities[id].radius);
    spec.listed = setup;
    return spec;
}

/* ---- Making ---- */

static bool take_listed(Task *task, const TaskSpec *spec, Error *error) {
    const Settings *settings = &spec->listed->settings;
    const World *world = &spec->listed->world;
    const bool seeks = task->type->seeks_nearest;
    if (world->count == 0 || world->count > MAX_NAMED)
        return FAIL(error, "it lists %s, and a task takes from 1 to %d",
                    counted(world->count, "entity", "entities").text, MAX_NAMED);
    if (world->walls || world->heights || settings->index_options.teams.names[0])
        return FAIL(error, "a task has no walls, no teams and no third dimension");
    if (settings->cast.kind != CAST_CIRCLE && !seeks && task->type->operation == OPERATION_QUERY)
        return FAIL(error, "the cast of a task must be a circle");
    const aoe_point centre = cast_origin(&settings->cast);
    task->world.index_options = settings->index_options;
    task->world.bounds = world->bounds;
    task->world.count = world->count;
    task->world.cast = seeks ? aoe_nearest(centre.x, centre.y, 1)
                             : aoe_circle(centre.x, centre.y, settings->cast.shape.radius);
    memcpy(task->world.entities, world->entities, world->count * sizeof *world->entities);
    return true;
}

static aoe_point mirrored(aoe_point point, uint64_t seed) {
    return (aoe_point){seed & 1 ? PUZZLE_SIDE - point.x : point.x,
                       seed & 2 ? PUZZLE_SIDE - point.y : point.y};
}

static void take_puzzle(Task *task, uint64_t seed) {
    const Puzzle *puzzle = task->puzzle;
    const aoe_point centre = mirrored((aoe_point){puzzle->cast.x, puzzle->cast.y}, seed);
    task->world.index_options = puzzle->index_options;
    task->world.bounds = (aoe_bounds){0, 0, PUZZLE_SIDE, PUZZLE_SIDE};
    task->world.count = puzzle->count;
    task->world.cast = aoe_circle(centre.x, centre.y, puzzle->cast.radius);
    task->has_solution = true;
    for (aoe_id id = 0; id < puzzle->count; id++) {
        const aoe_point place = mirrored(puzzle->entities[id], seed);
        task->world.entities[id] = (aoe_entity){place.x, place.y, 0};
        task->solution[id] = mirrored(puzzle->solution[id], seed);
    }
}

/* Brings the setup and the searches up to date with the world. */
static bool follow_world(Task *task) {
    const TaskWorld *world = &task->world;
    Settings *settings = &task->setup.settings;
    World *copy = &task->setup.world;
    for (aoe_id id = 0; id < world->count; id++) {
        if (id == copy->count)
            (void)world_add(copy, world->entities[id]);
        copy->entities[id] = world->entities[id];
    }
    copy->bounds = world->bounds;
    copy->is_generated = false;
    copy->is_custom = true;
    world_edited(copy);
    settings->generator.bounds = world->bounds;
    settings->detector = world->detector;
    settings->index_options = world->index_options;
    settings->combat.damages = false;
    settings_set_cast(settings,
                      &(Cast){.kind = is_sought(&world->cast) ? CAST_NEAREST : CAST_CIRCLE,
                              .shape = world->cast});
    if (task->puzzle && task->puzzle->goal.rival) {
        TaskWorld rival = *world;
        rival.detector = detector_named(task->puzzle->goal.rival);
        if (!structure_build(&task->structure, &rival))
            return false;
        task->rival_search = search_in(&task->structure, &world->cast);
    }
    if (!structure_build(&task->structure, world))
        return false;
    task->search = search_in(&task->structure, &world->cast);
    return true;
}

/* What is asked must be in sight, and have one answer. */
static bool check_listed(const Task *task, Error *error) {
    const TaskWorld *world = &task->world;
    const Box box = box_of(world->bounds);
    const double margin = TIE_SHARE * world_side(&task->setup.world);
    if (task->type->operation == OPERATION_QUERY &&
        box_distance_squared(box, world->cast.x, world->cast.y) > 0)
        return FAIL(error, "the cast lies outside the world");
    for (aoe_id id = 0; id < world->count; id++) {
        const aoe_entity entity = world->entities[id];
        if (box_distance_squared(box, entity.x, entity.y) > 0)
            return FAIL(error, "%s lies outside the world", name_in(task, id).text);
        if (entity.radius > 0 && task->type->find_tie)
            return FAIL(error, "%s has a radius, and this kind takes only points",
                        name_in(task, id).text);
        for (aoe_id other = 0; other < id; other++)
            if (length_of(minus(centre_of(entity), centre_of(world->entities[other]))) < margin)
                return FAIL(error, "%s hides %s", name_in(task, id).text,
                            name_in(task, other).text);
    }
    const aoe_id tied = task->type->find_tie ? task->type->find_tie(task, margin) : NO_ID;
    return tied == NO_ID ||
           FAIL(error, "%s is on a line or ties with another, so the answer is not clear; move it",
                name_in(task, tied).text);
}

static bool check_steps(const Task *task, Error *error) {
    for (uint32_t i = 0; i < task->step_count; i++) {
        const TaskStep *step = &task->steps[i];
        const bool counts_cells = step->is_of_cells || step->shown_cells != ALL_PICKS;
        if (counts_cells && task->structure.cells.count >= MAX_PICKS)
            return FAIL(error,
                        "this kind takes fewer than %d cells; raise options.cell or "
                        "options.capacity, or lower options.depth",
                        MAX_PICKS);
    }
    return task->step_count > 0 ||
           FAIL(error,
                "the structure never splits, so there is nothing to decide; list more entities");
}

static bool fill_in(Task *task, const TaskSpec *spec, Error *error) {
    const char *name = detector_name(spec->detector);
    if (!task_suits(spec->choice.kind, spec->detector))
        return FAIL(error, "there is no `%s` task for the detector `%s`",
                    task_name(spec->choice.kind), name);
    task->world.detector = task->puzzle ? detector_named(task->puzzle->detector) : spec->detector;
    task->world.index_options.prunes = spec->prunes;
    if (spec->listed && !take_listed(task, spec, error))
        return false;
    if (!spec->listed && task->puzzle)
        take_puzzle(task, spec->seed);
    else if (!spec->listed && !make_fair_world(task, spec->seed))
        return FAIL(error, "no fair world was found for the detector `%s`", name);
    if (!follow_world(task))
        return FAIL(error,
                    "it has more than 4,096 cells; raise options.cell, or lower options.depth");
    if (spec->listed && !check_listed(task, error))
        return false;
    task->step_count = 0;
    task->type->ask(task);
    return check_steps(task, error);
}

Task *task_make(const TaskSpec *spec, Error *error) {
    Task *task = allocate(1, sizeof *task);
    task->type = task_type(spec->choice.kind);
    task->puzzle = puzzle_of(spec->choice, spec->detector);
    task->setup.settings = settings_default();
    if (fill_in(task, spec, error))
        return task;
    task_free(task);
    return NULL;
}

void task_free(Task *task) {
    if (!task)
        return;
    structure_free(&task->structure);
    setup_free(&task->setup);
    free(task);
}

/* ---- Marking ---- */

uint32_t piece_count(const Task *task) {
    if (!task->puzzle)
        return 0;
    return task->puzzle->moves_entities ? task->world.count : 1;
}

aoe_point piece_at(const Task *task, uint32_t piece) {
    return task->puzzle->moves_entities ? place_of_entity(&task->world, piece)
                                        : cast_centre(&task->world);
}

void task_move_pieces(Task *task, const aoe_point *places) {
    TaskWorld *world = &task->world;
    for (uint32_t piece = 0; piece < piece_count(task); piece++) {
        const float x = (float)clamped(places[piece].x, world->bounds.min_x, world->bounds.max_x);
        const float y = (float)clamped(places[piece].y, world->bounds.min_y, world->bounds.max_y);
        if (task->puzzle->moves_entities)
            world->entities[piece] = (aoe_entity){x, y, world->entities[piece].radius};
        else
            world->cast = aoe_circle(x, y, world->cast.radius);
    }
    world_unshare(&task->setup.world);
    (void)follow_world(task);
}

bool is_right(const Task *task, const TaskStep *step, Picks picks) {
    if (task->puzzle)
        return !unmet_part(task).sentence;
    return picks == step->answer ||
           (step->accepts_rest && picks == (step->options & ~step->answer));
}

double task_share(Task *task, const TaskMoves *moves) {
    if (task->puzzle && moves->place_count == piece_count(task))
        task_move_pieces(task, moves->places);
    uint32_t right = 0;
    for (uint32_t i = 0; i < task->step_count && is_finished(task, moves); i++)
        right += is_right(task, &task->steps[i], moves->answers[i]);
    return (double)right / task->step_count;
}
