#include "app/jobs/simulation.h"

#include "measure/answer_hash.h"

/* Above this count, only the meter checks answers against brute force. */
enum { CHECKED_COUNT = 50000, QUICK_US = 12000 };

static aoe_status follow(SimulationWork *job, uint32_t detector) {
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

static void look_at_town(SimulationWork *job, QueryRecord *record, Tracker *tracker) {
    record->status = index_buildings(tracker, &job->setup.world);
    if (record->status != AOE_OK)
        return;
    const aoe_shape probe = watched_probe(&job->setup);
    record_begin(record, tracker->buildings, job->setup.world.building_count, job->orders.focus);
    record_cast(record, tracker->buildings, &probe);
}

static void note_move(void *data, const Event *event) {
    SimulationWork *job = data;
    if (event->id == job->orders.held)
        job->move_cases |= 1U << event->kind;
}

/* Moves the held entity in the chosen detector alone, to see which case that is. */
static void watch_move(SimulationWork *job) {
    const World *world = &job->setup.world;
    const Tracker *tracker = &job->trackers[job->setup.settings.detector];
    if (!tracker->is_filled || tracker->edition != world->edition ||
        job->orders.held >= world->count)
        return;
    const Tracer tracer = {note_move, job, false};
    aoe_trace(tracker->index, &tracer);
    (void)aoe_move(tracker->index, job->orders.held, world->entities[job->orders.held]);
    aoe_trace(tracker->index, NULL);
}

static void look(SimulationWork *job, uint32_t detector) {
    QueryRecord *record = &job->records[detector];
    const World *world = &job->setup.world;
    record->status = follow(job, detector);
    if (record->status != AOE_OK)
        return;
    if (job->setup.settings.mode == MODE_RTS) {
        look_at_town(job, record, &job->trackers[detector]);
        return;
    }
    aoe_index *index = job->trackers[detector].index;
    record_begin(record, index, world->count, job->orders.focus);
    if (job->setup.settings.mode == MODE_PAIRS) {
        record_pairs(record, index);
        return;
    }
    const aoe_shape shape = cast_shape(&job->setup.settings.cast);
    record->keeps_log = is_replaying(&job->setup.settings);
    record_cast(record, index, &shape);
    const uint32_t reference = aoe_reference_detector();
    aoe_result truth;
    if (record->status == AOE_OK && world->count <= CHECKED_COUNT &&
        follow(job, reference) == AOE_OK &&
        aoe_query(job->trackers[reference].index, &shape, &truth) == AOE_OK)
        record->disagrees = record->hash != hash_of_hits(&truth, &shape);
    record_mark_hurt(record, world);
    if (shows_build(&job->setup.settings)) {
        const Tracer logger = record_logger(record);
        aoe_trace(index, &logger);
        record->status = tracker_build(&job->trackers[detector], world);
        aoe_trace(index, NULL);
    }
}

static aoe_status advance(SimulationWork *job) {
    const Orders *orders = &job->orders;
    World *world = &job->setup.world;
    const uint32_t detector = job->setup.settings.detector;
    Tracker *tracker = &job->trackers[detector];
    aoe_status status =
        orders->strike_count
            ? follow(job, detector)
            : tracker_open(tracker, detector, job->setup.settings.tuning, world->bounds);
    for (uint32_t i = 0; i < orders->strike_count && status == AOE_OK; i++)
        status = combat_strike(world, tracker->index, &orders->strikes[i]);
    const bool is_holding = orders->is_holding && orders->held < world->count;
    const aoe_entity held = is_holding ? world->entities[orders->held] : (aoe_entity){0};
    for (uint32_t i = 0; i < orders->ticks && status == AOE_OK; i++)
        status = setup_step(&job->setup, tracker);
    if (is_holding)
        world->entities[orders->held] = held;
    return status;
}

static void free_unshown(SimulationWork *job) {
    for (uint32_t detector = 0; detector < aoe_detector_count(); detector++) {
        if (job->setup.world.count <= CHECKED_COUNT || job->orders.shown >> detector & 1)
            continue;
        tracker_close(&job->trackers[detector]);
        record_free(&job->records[detector]);
    }
}

static void perform(void *data) {
    SimulationWork *job = data;
    job->move_cases = 0;
    if (job->orders.is_holding)
        watch_move(job);
    job->step_status = job->orders.ticks || job->orders.strike_count ? advance(job) : AOE_OK;
    free_unshown(job);
    for (uint32_t detector = 0; detector < aoe_detector_count(); detector++) {
        job->records[detector].is_ready = job->records[detector].keeps_log = false;
        if (job->orders.shown >> detector & 1)
            look(job, detector);
    }
}

void simulation_start(Simulation *simulation, const Setup *setup, const Orders *orders) {
    SimulationWork *job = &simulation->job;
    if (job->setup.world.edition != setup->world.edition ||
        job->setup.world.revision != setup->world.revision)
        world_copy(&job->setup.world, &setup->world);
    job->setup.settings = setup->settings;
    job->orders = *orders;
    job->first_revision = setup->world.revision;
    worker_start(&simulation->worker, perform, job);
}

bool simulation_finish(Simulation *simulation, Setup *setup, uint32_t wait_ms) {
    if (!worker_finish(&simulation->worker, wait_ms))
        return false;
    SimulationWork *job = &simulation->job;
    if (job->move_cases || !job->orders.is_holding)
        simulation->move_cases = job->move_cases;
    simulation->is_quick = simulation->worker.last_us < QUICK_US;
    if (job->orders.ticks || job->orders.strike_count) {
        simulation->step_status = job->step_status;
        if (job->first_revision == setup->world.revision)
            world_copy(&setup->world, &job->setup.world);
    }
    for (uint32_t detector = 0; detector < MAX_DETECTORS; detector++) {
        const QueryRecord old = simulation->records[detector];
        simulation->records[detector] = job->records[detector];
        simulation->records[detector].is_ready &= job->setup.world.count == setup->world.count &&
                                                  job->setup.settings.mode == setup->settings.mode;
        job->records[detector] = old;
    }
    return true;
}

void simulation_free(Simulation *simulation) {
    worker_free(&simulation->worker);
    setup_free(&simulation->job.setup);
    for (uint32_t detector = 0; detector < MAX_DETECTORS; detector++) {
        tracker_close(&simulation->job.trackers[detector]);
        record_free(&simulation->job.records[detector]);
        record_free(&simulation->records[detector]);
    }
}
