#include "app/stage.h"

#include "measure/meter.h"

/* Above this count, only the meter checks answers against brute force. */
enum { CHECKED_COUNT = 50000, QUICK_US = 12000 };

static aoe_status follow(StageJob *job, uint32_t detector) {
    Tracker *tracker = &job->trackers[detector];
    const aoe_status status =
        tracker_open(tracker, detector, job->setup.settings.tuning, job->setup.world.bounds);
    return status == AOE_OK ? tracker_follow(tracker, &job->setup.world) : status;
}

static void look(StageJob *job, uint32_t detector) {
    Sight *sight = &job->sights[detector];
    const World *world = &job->setup.world;
    sight->status = follow(job, detector);
    if (sight->status != AOE_OK)
        return;
    aoe_index *index = job->trackers[detector].index;
    sight_begin(sight, index, world->count, job->cue.focus);
    const aoe_shape shape = cast_shape(&job->setup.settings.cast);
    sight_cast(sight, index, &shape);
    aoe_result truth;
    if (sight->status == AOE_OK && world->count <= CHECKED_COUNT && follow(job, 0) == AOE_OK &&
        aoe_query(job->trackers[0].index, &shape, &truth) == AOE_OK)
        sight->disagrees = sight->print != fingerprint(&truth, false);
}

static void perform(void *data) {
    StageJob *job = data;
    for (uint32_t detector = 0; detector < aoe_detector_count(); detector++) {
        job->sights[detector].is_ready = false;
        if (job->cue.shown >> detector & 1) {
            look(job, detector);
        } else if (job->setup.world.count > CHECKED_COUNT) {
            tracker_close(&job->trackers[detector]);
            sight_free(&job->sights[detector]);
        }
    }
}

void stage_start(Stage *stage, const Setup *setup, const Cue *cue) {
    StageJob *job = &stage->job;
    if (job->setup.world.edition != setup->world.edition ||
        job->setup.world.revision != setup->world.revision)
        world_copy(&job->setup.world, &setup->world);
    job->setup.settings = setup->settings;
    job->cue = *cue;
    worker_start(&stage->worker, perform, job);
}

bool stage_finish(Stage *stage, Setup *setup, uint32_t wait_ms) {
    if (!worker_finish(&stage->worker, wait_ms))
        return false;
    StageJob *job = &stage->job;
    stage->is_quick = stage->worker.last_us < QUICK_US;
    for (uint32_t detector = 0; detector < MAX_DETECTORS; detector++) {
        const Sight old = stage->sights[detector];
        stage->sights[detector] = job->sights[detector];
        stage->sights[detector].is_ready &= job->setup.world.edition == setup->world.edition;
        job->sights[detector] = old;
    }
    return true;
}

void stage_free(Stage *stage) {
    worker_free(&stage->worker);
    setup_free(&stage->job.setup);
    for (uint32_t detector = 0; detector < MAX_DETECTORS; detector++) {
        tracker_close(&stage->job.trackers[detector]);
        sight_free(&stage->job.sights[detector]);
        sight_free(&stage->sights[detector]);
    }
}
