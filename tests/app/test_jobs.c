/* Jobs on threads and in slices. */
#include "support/check.h"

#include "app/jobs/job.h"
#include "lessons/lesson.h"
#include "scene/scene.h"
#include "world/tracker.h"

typedef struct {
    Job job;
    World world;
    uint32_t detector;
    uint64_t tests;
    aoe_status status;
} Search;

static void cancel_after_some(void *context, const Event *event) {
    Search *search = context;
    search->tests += event->kind == EVENT_HIT || event->kind == EVENT_MISS;
    if (search->tests == 10000)
        search->job.is_cancelled = true;
}

static void long_chain(void *data) {
    Search *search = data;
    Tracker tracker = {0};
    (void)tracker_open(&tracker, search->detector, index_options_default(), search->world.bounds);
    (void)tracker_build(&tracker, &search->world);
    const Tracer tracer = {cancel_after_some, search, false};
    aoe_trace(tracker.index, &tracer);
    const aoe_shape chain = aoe_chain(600, 400, 30, 50000);
    aoe_result result;
    search->status = aoe_query(tracker.index, &chain, &result);
    tracker_close(&tracker);
}

TEST(a_cancelled_job_stops_within_bounded_work) {
    for (JobMode mode = JOBS_ON_THREADS; mode <= JOBS_IN_SLICES; mode++) {
        Search search = {.job.mode = mode};
        world_generate(&search.world, &(Generator){.bounds = {0, 0, 1200, 800}, .count = 50000});
        for (search.detector = 0; search.detector < detector_count_2d(); search.detector++) {
            search.tests = 0;
            job_start(&search.job, long_chain, &search);
            while (!job_collect(&search.job, 1000)) {
            }
            assert_int_equal(search.status, AOE_ERROR_WORK);
            assert_in_range(search.tests, 10000, 10000 + 2 * WORK_A_WATCH);
        }
        job_free(&search.job);
        world_free(&search.world);
    }
}

typedef struct {
    Job job;
    World world;
    bool is_read;
} Reading;

static void generate_and_read(void *data) {
    Reading *reading = data;
    reading->job.is_cancelled = true;
    world_generate(&reading->world, &(Generator){.bounds = {0, 0, 9, 9}, .count = 5000000});
    static Scene scene;
    reading->is_read =
        scene_load(TESTS_FOLDER "/scene/format-1.json", &(ReadOptions){0}, &scene, &(Warnings){0},
                   &(Error){0}) ||
        scene_load("lecture", &(ReadOptions){0}, &scene, &(Warnings){0}, &(Error){0}) ||
        scene_load(TESTS_FOLDER "/cases/shapes/entities.csv", &(ReadOptions){0}, &scene,
                   &(Warnings){0}, &(Error){0});
}

TEST(generating_and_reading_can_be_cancelled) {
    static Reading reading;
    job_start(&reading.job, generate_and_read, &reading);
    assert_true(job_collect(&reading.job, INFINITY));
    assert_true(reading.world.count <= TURNS_A_CHECKPOINT);
    assert_true(!reading.is_read);
    job_free(&reading.job);
    world_free(&reading.world);
}

static void spin(void *data) {
    uint64_t *turns = data;
    while (checkpoint())
        ++*turns;
}

TEST(endless_work_hands_back_after_each_slice) {
    Job job = {.mode = JOBS_IN_SLICES};
    uint64_t turns = 0;
    job_start(&job, spin, &turns);
    assert_int_equal(turns, 0);
    for (uint32_t slice = 0; slice < 3; slice++) {
        const uint64_t before = turns;
        assert_false(job_collect(&job, 0));
        assert_true(turns >= before);
        assert_true(checkpoint());
    }
    assert_true(turns > 0);
    assert_true(job.supervisor.suspended_us > 0);
    job_cancel(&job);
    assert_true(job_collect(&job, 0));
    job_free(&job);
}

RUN(T(a_cancelled_job_stops_within_bounded_work), T(generating_and_reading_can_be_cancelled),
    T(endless_work_hands_back_after_each_slice))
