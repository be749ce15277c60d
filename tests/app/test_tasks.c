/* Made tasks are fair, never change, and are marked as the real detectors behave. */
#include "app/screens/task/exercise.h"
#include "app/screens/task/path.h"
#include "core/box.h"
#include "support/apps.h"

#define MARGIN_SHARE 0.03

enum { SEEDS = 120 };

static const char *const detectors[] = {"brute",       "grid",   "hash",  "quadtree",
                                        "pr-quadtree", "kdtree", "sweep", "bvh"};

static Exercise exercise;

static Task *begin(TaskKind kind, uint32_t goal, uint32_t detector, uint32_t seed,
                   bool is_homework) {
    const TaskSpec spec = task_spec_for((TaskChoice){kind, 1, goal}, detector, seed);
    exercise_begin(&exercise, &spec);
    exercise.is_homework = is_homework;
    require(exercise.task, "%s %u seed %u: %s", task_name(kind), detector, seed,
            exercise.error.text);
    return exercise.task;
}

static double from_edges(aoe_bounds b, aoe_point p) {
    const double outside = sqrt(box_distance_squared(box_of(b), p.x, p.y));
    return outside > 0
               ? outside
               : fminf(fminf(p.x - b.min_x, b.max_x - p.x), fminf(p.y - b.min_y, b.max_y - p.y));
}

static void check_fair(const Task *task, const char *where) {
    const TaskWorld *world = &task->world;
    const double margin = MARGIN_SHARE * (world->bounds.max_x - world->bounds.min_x);
    const bool has_cast = task->type->operation == OPERATION_QUERY;
    const bool seeks = is_sought(&world->cast);
    const double rim =
        seeks ? distance_from_cast(world, lowest_pick(task->search.hits)) : world->cast.radius;
    for (aoe_id id = 0; id < world->count; id++) {
        const aoe_point at = place_of_entity(world, id);
        const bool defines_rim = seeks && has_pick(task->search.hits, id);
        require(!has_cast || defines_rim || fabs(distance_from_cast(world, id) - rim) >= margin,
                "%s: on the rim", where);
        for (aoe_id other = 0; other < id; other++)
            require(hypotf(at.x - world->entities[other].x, at.y - world->entities[other].y) > 80,
                    "%s: marks overlap", where);
        for (uint32_t i = 0; i < task->structure.cells.count; i++) {
            const double distance = from_edges(task->structure.cells.at[i].cell.bounds, at);
            require(distance >= margin || (distance < 0.01 && task->structure.info->has_overlaps),
                    "%s: on a line", where);
        }
        if (has_cast && task->structure.info->form == FORM_SORTED_LIST)
            require(fabs(fabsf(at.x - world->cast.x) - rim) >= margin, "%s: on the stretch's end",
                    where);
    }
    for (uint32_t i = 0; has_cast && i < task->structure.cells.count; i++)
        require(fabs(distance_to_cell(&task->structure.cells.at[i], cast_centre(world)) - rim) >=
                    margin,
                "%s: a cell is grazed", where);
    if (task->type != &hit_task && task->type != &compared_task)
        return;
    require(task->steps[0].answer && task->steps[0].answer != task->steps[0].options,
            "%s: nobody or everybody", where);
    require(task->search.compared != task->search.hits, "%s: the same twice", where);
}

/* Cells count by where they are, since a student copies places and not numbers. */
static uint64_t digest_of_answer(const Task *task) {
    uint64_t digest = 0;
    for (const TaskStep *step = task->steps; step < task->steps + task->step_count; step++) {
        digest = scramble(digest + (step->is_of_cells ? 1 : step->answer));
        for (Picks rest = step->is_of_cells ? step->answer : 0; rest; rest &= rest - 1) {
            const aoe_bounds b = task->structure.cells.at[lowest_pick(rest)].cell.bounds;
            digest += scramble(
                (uint64_t)llround(((b.min_x * 1e3 + b.min_y) * 1e3 + b.max_x) * 1e3 + b.max_y));
        }
    }
    return digest;
}

TEST(made_tasks_are_fair_and_seldom_share_an_answer) {
    uint32_t pairs = 0;
    for (TaskKind kind = 0; kind < TASK_KINDS; kind++) {
        for (uint32_t d = 0; d < COUNT_OF(detectors) && kind != TASK_BEAT; d++) {
            if (!task_suits(kind, detector_named(detectors[d])))
                continue;
            pairs++;
            uint64_t answers[SEEDS];
            for (uint32_t seed = 0; seed < SEEDS; seed++) {
                const Label where =
                    label("%s, %s, seed %u", task_name(kind), detectors[d], seed + 1);
                const Task *task = begin(kind, 0, detector_named(detectors[d]), seed + 1, false);
                check_fair(task, where.text);
                answers[seed] = digest_of_answer(task);
                uint32_t sharers = 0;
                for (uint32_t other = 0; other <= seed; other++)
                    sharers += answers[other] == answers[seed];
                require(sharers <= 6, "%s: %u share its answer", where.text, sharers);
            }
        }
    }
    assert_int_equal(pairs, 8 + 7 + 6 + 7 + 6);
    exercise_free(&exercise);
}

/* A hand-in holds only moves, so this number must never change. */
TEST(a_seed_gives_the_same_world_in_every_release) {
    static const char *const kinds[] = {"hit", "compared", "search", "build", "nearest", "beat"};
    uint64_t digest = 0;
    for (uint32_t k = 0; k < COUNT_OF(kinds); k++) {
        uint32_t kind = 0;
        assert_true(find_name(task_name, "", kinds[k], &kind, &(Error){0}));
        for (uint32_t d = 0; d < COUNT_OF(detectors); d++) {
            for (uint32_t seed = 1; seed <= 10 && task_suits(kind, detector_named(detectors[d]));
                 seed++) {
                const Task *task = begin(kind, 0, detector_named(detectors[d]), seed, false);
                digest = scramble(digest + world_hash(&task->setup.world) + exercise.id);
                digest += (uint64_t)(task->world.cast.x * 1e6 + task->world.cast.y * 1e3 +
                                     task->world.cast.radius);
                for (uint32_t i = 0; i < task->step_count; i++)
                    digest = scramble(digest + task->steps[i].answer);
            }
        }
    }
    exercise_free(&exercise);
    assert_int_equal(digest, 0x951F75EDCEE7394FU);
}

static void pick_all(Picks picks) {
    for (Picks rest = exercise.picks ^ picks; rest; rest &= rest - 1)
        if (!step_on_screen(&exercise)->is_single || picks & pick_of(lowest_pick(rest)))
            exercise_pick(&exercise, lowest_pick(rest));
}

static void check_each_mistake(const Task *task, const TaskStep *step) {
    const Pseudocode code = code_of_task(task);
    for (Picks rest = step->is_single ? step->options & ~step->answer : step->options; rest;
         rest &= rest - 1) {
        const uint32_t option = lowest_pick(rest);
        const Picks wrong = step->is_single ? pick_of(option) : step->answer ^ pick_of(option);
        pick_all(wrong);
        exercise_answer(&exercise);
        const Mistake *mistake = &exercise.mistake;
        assert_ptr_equal(step_on_screen(&exercise), step);
        assert_int_equal(mistake->option, option);
        assert_int_equal(strncmp(mistake->heading.text, "Not ", 4) == 0,
                         (wrong & pick_of(option)) != 0);
        const char *sentence = mistake->reason.sentence.text;
        require(strlen(sentence) > 20 && sentence[strlen(sentence) - 1] == '.' &&
                    !strchr(sentence, '{'),
                "%s", sentence);
        assert_true(line_for_event(&code, mistake->reason.event) < code.count);
        assert_true(!step->is_of_cells || mistake->reason.annotation_count > 0);
    }
}

TEST(each_mistake_is_named_and_explained_and_the_right_answer_goes_on) {
    for (TaskKind kind = 0; kind < TASK_KINDS; kind++) {
        for (uint32_t detector = 0; detector < detector_count_2d() && kind != TASK_BEAT;
             detector++) {
            for (uint32_t seed = 1; seed <= 5 && task_suits(kind, detector); seed++) {
                const Task *task = begin(kind, 0, detector, seed, false);
                for (const TaskStep *step = task->steps; step < task->steps + task->step_count;
                     step++) {
                    const Label request = task->type->prompt(task, step).request;
                    assert_int_equal(request.text[strlen(request.text) - 1], '.');
                    check_each_mistake(task, step);
                    pick_all(step->accepts_rest && seed % 2 ? step->options & ~step->answer
                                                            : step->answer);
                    exercise_answer(&exercise);
                }
                assert_true(!is_open_for_moves(&exercise));
                assert_true(exercise.share == 1);
            }
        }
    }
    exercise_free(&exercise);
}

TEST(the_answers_agree_with_the_textbook) {
    for (uint32_t seed = 1; seed <= 30; seed++) {
        const Task *task = begin(TASK_COMPARED, 0, detector_named("grid"), seed, false);
        const float size = task->world.index_options.cell_size;
        const aoe_shape cast = task->world.cast;
        for (aoe_id id = 0; id < task->world.count; id++) {
            const float left = floorf(task->world.entities[id].x / size) * size;
            const float top = floorf(task->world.entities[id].y / size) * size;
            assert_int_equal(has_pick(task->steps[0].answer, id),
                             left < cast.x + cast.radius && left + size > cast.x - cast.radius &&
                                 top < cast.y + cast.radius && top + size > cast.y - cast.radius);
        }
        task = begin(TASK_BUILD, 0, detector_named("kdtree"), seed, false);
        for (aoe_id id = 0; id < task->world.count; id++) {
            uint32_t before = 0;
            for (aoe_id other = 0; other < task->world.count; other++)
                before += task->world.entities[other].x < task->world.entities[id].x;
            assert_int_equal(has_pick(task->steps[0].answer, id), before < task->world.count / 2);
        }
    }
    exercise_free(&exercise);
}

TEST(each_puzzle_starts_unsolved_and_has_a_solution) {
    uint32_t goal = 1;
    for (; goal_name(goal); goal++) {
        for (uint32_t seed = 1; seed <= 12; seed++) {
            const Task *task = begin(TASK_BEAT, goal, 0, seed, false);
            exercise_answer(&exercise);
            require(is_open_for_moves(&exercise) && exercise.mistake.heading.text[0],
                    "%s is solved from the start", goal_name(goal));
            for (uint32_t piece = 0; piece < piece_count(task); piece++)
                exercise_move_piece(&exercise, piece, task->solution[piece]);
            exercise_answer(&exercise);
            require(exercise.share == 1, "%s: %s", goal_name(goal), puzzle_figures(task).text);
        }
    }
    assert_true(goal > 5);
    exercise_free(&exercise);
}

TEST(in_homework_an_answer_stands_and_feedback_waits) {
    const Task *task = begin(TASK_NEAREST, 0, detector_named("kdtree"), 1, true);
    pick_all(pick_of(lowest_pick(~task->steps[0].answer)));
    exercise_answer(&exercise);
    assert_true(exercise.step == 1);
    assert_true(!exercise.mistake.heading.text[0]);
    assert_true(exercise.share == 0);
    pick_all(task->steps[1].answer);
    exercise_answer(&exercise);
    assert_true(exercise.step == 0);
    assert_true(exercise.mistake.heading.text[0]);
    assert_true(exercise.share == 0.5);
    exercise_pick(&exercise, lowest_pick(task->steps[0].answer));
    exercise_answer(&exercise);
    assert_true(exercise.share == 0.5);
    exercise_free(&exercise);
}

TEST(the_path_can_be_made_and_its_progress_written_down) {
    for (uint32_t place = 0; place < path_length(); place++) {
        const PathTask task = path_task(place);
        (void)begin(task.choice.kind, task.choice.goal, task.detector, 1, false);
        assert_int_equal(place_in_path(task), place);
        char *text = path_text(1U << place);
        assert_int_equal(path_places(text), 1U << place);
        free(text);
    }
    exercise_free(&exercise);
}

RUN(T(made_tasks_are_fair_and_seldom_share_an_answer),
    T(a_seed_gives_the_same_world_in_every_release),
    T(each_mistake_is_named_and_explained_and_the_right_answer_goes_on),
    T(the_answers_agree_with_the_textbook), T(each_puzzle_starts_unsolved_and_has_a_solution),
    T(in_homework_an_answer_stands_and_feedback_waits),
    T(the_path_can_be_made_and_its_progress_written_down))
