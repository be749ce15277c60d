#include "app/jobs/simulation.h"

#include "measure/answer_hash.h"

/* Above this count, only the meter checks answers against brute force. */
enum { CHECKED_COUNT = 50000, QUICK_US = 12000 };

static aoe_status follow(StageJob *job, uint32_t detector) {
    Tracker *tracker = &job->trackers[detector];
    const aoe_status status =
        tracker_open(tracker, detector, job->setup.settings.tuning, job->setup.world.bounds);
    return status == AOE_OK ? tracker_follow(tracker, &job->setup.world) : status;
}

aoe_shape watched_probe(const Setup *setup) {
    aoe_point at = setup->settings.target;
    aoe_id id;
    if (world_pick(&setup->world, at, INFINITY, &id))
        at = (aoe_point){setup->world.entities[id].x, setup->world.entities[id].y};
    return aoe_circle(at.x, at.y, probe_radius(&setup->world, setup->settings.probe_radius));
}

static void look_at_town(StageJob *job, Sight *sight, Tracker *tracker) {
    sight->status = index_buildings(tracker, &job->setup.world);
    if (sight->status != AOE_OK)
        return;
    const aoe_shape probe = watched_probe(&job->setup);
    sight_begin(sight, tracker->buildings, job->setup.world.building_count, job->cue.focus);
    sight_cast(sight, tracker->buildings, &probe);
}

static void note_move(void *data, const Event *event) {
    StageJob *job = data;
    if (event->id == job->cue.held)
        job->move_cases |= 1U << event->kind;
}

/* Moves the held entity in the chosen detector alone, to see which case that is. */
static void watch_move(StageJob *job) {
    const World *world = &job->setup.world;
    const Tracker *tracker = &job->trackers[job->setup.settings.detector];
    if (!tracker->is_filled || tracker->edition != world->edition || job->cue.held >= world->count)
        return;
    const Tracer tracer = {note_move, job, false};
    aoe_trace(tracker->index, &tracer);
    (void)aoe_move(tracker->index, job->cue.held, world->entities[job->cue.held]);
    aoe_trace(tracker->index, NULL);
}

static void look(StageJob *job, uint32_t detector) {
    Sight *sight = &job->sights[detector];
    const World *world = &job->setup.world;
    sight->status = follow(job, detector);
    if (sight->status != AOE_OK)
        return;
    if (job->setup.settings.mode == MODE_RTS) {
        look_at_town(job, sight, &job->trackers[detector]);
        return;
    }
    aoe_index *index = job->trackers[detector].index;
    sight_begin(sight, index, world->count, job->cue.focus);
    if (job->setup.settings.mode == MODE_PAIRS) {
        sight_pairs(sight, index);
        return;
    }
    const aoe_shape shape = cast_shape(&job->setup.settings.cast);
    sight->keeps_log = is_replaying(&job->setup.settings);
    sight_cast(sight, index, &shape);
    const uint32_t reference = aoe_reference_detector();
    aoe_result truth;
    if (sight->status == AOE_OK && world->count <= CHECKED_COUNT &&
        follow(job, reference) == AOE_OK &&
        aoe_query(job->trackers[reference].index, &shape, &truth) == AOE_OK)
        sight->disagrees = sight->print != hash_of_hits(&truth, &shape);
    sight_mark_hurt(sight, world);
    if (shows_build(&job->setup.settings)) {
        const Tracer logger = sight_logger(sight);
        aoe_trace(index, &logger);
        sight->status = tracker_build(&job->trackers[detector], world);
        aoe_trace(index, NULL);
    }
}

static aoe_status advance(StageJob *job) {
    const Cue *cue = &job->cue;
    World *world = &job->setup.world;
    const uint32_t detector = job->setup.settings.detector;
    Tracker *tracker = &job->trackers[detector];
    aoe_status status = cue->strike_count ? follow(job, detector)
                                          : tracker_open(tracker, detector,
                                                         job->setup.settings.tuning, world->bounds);
    for (uint32_t i = 0; i < cue->strike_count && status == AOE_OK; i++)
        status = combat_strike(world, tracker->index, &cue->strikes[i]);
    const bool is_holding = cue->is_holding && cue->held < world->count;
    const aoe_entity held = is_holding ? world->entities[cue->held] : (aoe_entity){0};
    for (uint32_t i = 0; i < cue->ticks && status == AOE_OK; i++)
        status = setup_step(&job->setup, tracker);
    if (is_holding)
        world->entities[cue->held] = held;
    return status;
}

static void free_unshown(StageJob *job) {
    for (uint32_t detector = 0; detector < aoe_detector_count(); detector++) {
        if (job->setup.world.count <= CHECKED_COUNT || job->cue.shown >> detector & 1)
            continue;
        tracker_close(&job->trackers[detector]);
        sight_free(&job->sights[detector]);
    }
}

static void perform(void *data) {
    StageJob *job = data;
    job->move_cases = 0;
    if (job->cue.is_holding)
        watch_move(job);
    job->step_status = job->cue.ticks || job->cue.strike_count ? advance(job) : AOE_OK;
    free_unshown(job);
    for (uint32_t detector = 0; detector < aoe_detector_count(); detector++) {
        job->sights[detector].is_ready = job->sights[detector].keeps_log = false;
        if (job->cue.shown >> detector & 1)
            look(job, detector);
    }
}

void stage_start(Stage *stage, const Setup *setup, const Cue *cue) {
    StageJob *job = &stage->job;
    if (job->setup.world.edition != setup->world.edition ||
        job->setup.world.revision != setup->world.revision)
        world_copy(&job->setup.world, &setup->world);
    job->setup.settings = setup->settings;
    job->cue = *cue;
    job->first_revision = setup->world.revision;
    worker_start(&stage->worker, perform, job);
}

bool stage_finish(Stage *stage, Setup *setup, uint32_t wait_ms) {
    if (!worker_finish(&stage->worker, wait_ms))
        return false;
    StageJob *job = &stage->job;
    if (job->move_cases || !job->cue.is_holding)
        stage->move_cases = job->move_cases;
    stage->is_quick = stage->worker.last_us < QUICK_US;
    if (job->cue.ticks || job->cue.strike_count) {
        stage->step_status = job->step_status;
        if (job->first_revision == setup->world.revision)
            world_copy(&setup->world, &job->setup.world);
    }
    for (uint32_t detector = 0; detector < MAX_DETECTORS; detector++) {
        const Sight old = stage->sights[detector];
        stage->sights[detector] = job->sights[detector];
        stage->sights[detector].is_ready &= job->setup.world.count == setup->world.count &&
                                            job->setup.settings.mode == setup->settings.mode;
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
