#include "app/document/opening.h"

#include "app/document/backup_store.h"

static bool read_old_map(Opened *work) {
    const MapLink *link = work->request.old_link;
    if (work->request.kind != OPEN_TO_MERGE || link == work->scene.setup.settings.map)
        return true;
    if (!work->scene.is_map)
        return FAIL(&work->error, "%.200s: it is no longer a map", path_name(work->request.input));
    ReadOptions options = {.layers = map_link_choices(link)};
    options.layers.skips_art = true;
    return scene_load(map_link_path(link), &options, &work->old_map, &(Warnings){0}, &work->error);
}

static void read_input(void *data) {
    Opened *work = data;
    const char *input = work->request.input;
    if (work->request.kind == OPEN_PICTURE) {
        work->picture = store_image_file(input, IMAGE_FOR_SLIDE, &work->error);
        work->is_read = work->picture || FAIL_AT(&work->error, "%.200s", path_name(input));
        return;
    }
    if (work->request.kind == OPEN_BACKUP && !store_fetch(work->request.slot, &work->error))
        return;
    if (work->request.kind != OPEN_BUNDLED && work->request.kind != OPEN_TO_EDIT) {
        work->is_read = read_scene_file(input, &work->request.options, &work->scene, &work->file,
                                        &work->warnings, &work->error) &&
                        read_old_map(work);
        return;
    }
    uint32_t position = 0;
    work->is_read = find_name(bundled_name, "scene", input, &position, &work->error) &&
                    scene_load_bundled(position, &work->scene, &work->warnings, &work->error);
    work->file.bundled_name = bundled_name(position);
}

void opening_request(Opening *opening, OpenKind kind, const char *input) {
    job_cancel(&opening->job);
    opening->next = (OpenRequest){.kind = kind};
    (void)snprintf(opening->next.input, sizeof opening->next.input, "%s", input);
}

void opening_request_with(Opening *opening, OpenKind kind, const char *path,
                          const ReadOptions *options) {
    opening_request(opening, kind, path);
    opening->next.options = *options;
}

const Opened *opening_update(Opening *opening) {
    Job *job = &opening->job;
    if (job_collect(job, 0) && !job->is_cancelled)
        return &opening->work;
    if (job->is_running)
        return NULL;
    scene_free(&opening->work.scene);
    scene_free(&opening->work.old_map);
    if (opening->next.kind == OPEN_NOTHING)
        return NULL;
    opening->work = (Opened){.request = opening->next};
    opening->next.kind = OPEN_NOTHING;
    job_start(job, read_input, &opening->work);
    return job_collect(job, SMALL_JOB_US) ? &opening->work : NULL;
}

bool opening_is_busy(const Opening *opening) {
    return opening->job.is_running || opening->next.kind != OPEN_NOTHING;
}

void opening_free(Opening *opening) {
    job_free(&opening->job);
    scene_free(&opening->work.scene);
    scene_free(&opening->work.old_map);
}
