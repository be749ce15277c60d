#include "app/jobs/generation.h"

static void generate(void *data) {
    setup_generate(data);
}

static void collect(Generation *generation, Setup *setup, double timeout_us) {
    if (!job_collect(&generation->job, timeout_us))
        return;
    if (!generation->job.is_cancelled) {
        walls_share(&generation->work.world.walls, setup->world.walls);
        world_share(&setup->world, &generation->work.world);
        const WorldType *type = mode_of(&setup->settings)->world;
        if (type->carry_over)
            type->carry_over(&setup->world, &generation->left);
    }
    world_free(&generation->work.world);
}

void generation_update(Generation *generation, Setup *setup) {
    Job *job = &generation->job;
    const bool has_other_walls = setup->settings.generator.avoids_walls &&
                                 generation->work.world.walls != setup->world.walls;
    if (!setup_lacks_entities(setup) || has_other_walls ||
        !same_generator(&generation->work.settings, &setup->settings))
        job_cancel(job);
    collect(generation, setup, job->is_cancelled ? SMALL_JOB_US : 0);
    if (!setup_lacks_entities(setup))
        world_share_state(&generation->left, &setup->world);
    if (job->is_running || !setup_lacks_entities(setup))
        return;
    generation->work.settings = setup->settings;
    walls_share(&generation->work.world.walls, setup->world.walls);
    job_start(job, generate, &generation->work);
    collect(generation, setup, SMALL_JOB_US);
}

void generation_free(Generation *generation) {
    job_free(&generation->job);
    setup_free(&generation->work);
    world_free(&generation->left);
}
