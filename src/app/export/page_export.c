#include "app/export/page_export.h"

#include "app/screens/task/homework/set_tasks.h"
#include "base/base64.h"

#include <errno.h>
#include <string.h>

#define SCENE_START "<script id=\"scene\" type=\"text/plain\">"

Label page_options(const LiveSlide *shown, uint32_t slide) {
    const uint32_t step = (uint32_t)shown->playback.position;
    return label("%s%s%s%s", slide > 0 ? label("slide=%u&", slide).text : "",
                 step > 0 ? label("step=%u&", step).text : "",
                 shown->scene->is_presenting ? "present&" : "",
                 shown->window->appearance.is_light ? "light&" : "");
}

Label embed_options(const LiveSlide *shown, uint32_t slide) {
    return label("embed%s%s", slide > 0 ? label("&slide=%u", slide).text : "",
                 shown->window->appearance.is_light ? "&light" : "");
}

bool link_starts_afresh(const LiveScene *live) {
    enum { MAX_LISTED = 300 };
    const World *world = &live->setup.world;
    return !world->is_generated && !world->is_custom && world->count > MAX_LISTED &&
           !world_starts_with(world, &live->setup.settings.generator);
}

Scene scene_for_link(const LiveScene *live) {
    Scene scene = {.setup = setup_stored(&live->setup)};
    if (live->is_aimed)
        scene.setup.settings.path.count = 0;
    live_drop_false_words(live, &scene.setup.settings);
    scene.setup.settings.asks = live_hides_answer(live);
    scene.setup.settings.words.notes[0] = '\0';
    /* The writer checks this, and then lists only the entities that were added. */
    scene.setup.world.extends_generator = !live->setup.settings.generator.avoids_walls;
    if (link_starts_afresh(live))
        setup_drop_entities(&scene.setup);
    return scene;
}

/* The caller closes it. NULL after an error. */
static FILE *scene_in_scratch(const Scene *scene, Error *error) {
    FILE *scratch = scratch_open();
    if (!scratch) {
        error_set(error, "cannot make a temporary file: %s", strerror(errno));
        return NULL;
    }
    if (scene_write(scratch, scene, error) &&
        ((fflush(scratch) == 0 && !ferror(scratch)) ||
         FAIL(error, "cannot write a temporary file: %s", strerror(errno)))) {
        rewind(scratch);
        return scratch;
    }
    (void)fclose(scratch);
    return NULL;
}

bool slide_to_text(const Setup *slide, TextBuffer *text, Error *error) {
    FILE *scratch = scene_in_scratch(&(Scene){.setup = *slide}, error);
    if (!scratch)
        return false;
    char piece[4096];
    for (size_t count = sizeof piece; count == sizeof piece;) {
        count = fread(piece, 1, sizeof piece, scratch);
        append_bytes(text, piece, count);
    }
    (void)fclose(scratch);
    return true;
}

/* The sandbox and the other modes' worlds may hold copies of any slide's words, so those go too. A
 * title of the talk's own stays, since its hand-ins carry that. */
static void keep_for_students(Scene *scene, bool keeps_title) {
    for (uint32_t i = 0; i < scene->other_modes.count; i++)
        setup_free(&scene->other_modes.at[i].setup);
    scene->other_modes.count = 0;
    Settings *sandbox = &scene->setup.settings;
    sandbox->words.notes[0] = '\0';
    if (scene->slides.count > 0) {
        const Words words = sandbox->words;
        sandbox->words = (Words){0};
        if (keeps_title)
            memcpy(sandbox->words.title, words.title, sizeof words.title);
        sandbox->arrows.count = 0;
        sandbox->backdrop[0] = '\0';
    }
    for (uint32_t i = scene->slides.count; i-- > 0;) {
        Setup *slide = &scene->slides.at[i];
        slide->settings.words.notes[0] = '\0';
        if (slide->settings.is_hidden) {
            setup_free(slide);
            LIST_REMOVE(scene->slides, i);
        }
    }
}

/* In base64, nothing that a user has written can be taken for markup. A talk opens as a talk. */
static bool write_scene(FILE *stream, const PageRequest *request, Error *error) {
    Scene scene = scene_of_document(request->document);
    scene.is_snapshot = false;
    scene.slide = 0;
    if (request->is_for_students)
        keep_for_students(&scene, has_own_title(request->document));
    FILE *scratch = scene_in_scratch(&scene, error);
    scene_free(&scene);
    if (!scratch)
        return false;
    uint8_t piece[3 * 4096];
    for (size_t count = sizeof piece; count == sizeof piece && checkpoint();) {
        count = fread(piece, 1, sizeof piece, scratch);
        base64_write(stream, piece, count);
    }
    (void)fclose(scratch);
    return true;
}

/* Any scene that the page holds already is replaced. */
static bool write_page(FILE *stream, const void *context, Error *error) {
    const PageRequest *request = context;
    const char *text = request->page->data;
    const char *start = strstr(text, SCENE_START);
    const char *end = start ? strstr(start, "</script>") : NULL;
    if (!end)
        return FAIL(error, "aoe.html is not the program's page; `./run.sh web` builds it anew");
    (void)fwrite(text, 1, (size_t)(start - text), stream);
    (void)fprintf(stream, "%s%s%s\n", SCENE_START, request->is_for_students ? "students&" : "",
                  request->options);
    if (!write_scene(stream, request, error))
        return false;
    (void)fputs(end, stream);
    return true;
}

bool page_write(const PageRequest *request, const char *path, Overwrite overwrite, Error *error) {
    const Document *document = request->document;
    if (request->is_for_students && document->slide_count > 0 &&
        shown_slide_beside(document, 0, true) == 0)
        return FAIL(error, "%s: every slide is hidden", path);
    if (request->is_for_students && !check_tasks_differ(document, error))
        return FAIL_AT(error, "%s", path);
    return file_write(path, overwrite, write_page, request, error);
}

void note_revealing_tasks(const Document *document, TextBuffer *problems) {
    SetTasks tasks;
    list_tasks(document, &tasks);
    for (const SetTask *set = tasks.at; set < tasks.at + tasks.count; set++) {
        Task *task = set->spec.listed ? task_make(&set->spec, &(Error){0}) : NULL;
        if (task && task->step_count > 1)
            append_text(
                problems,
                label("Slide %u: Its world is the same at each attempt, and its later steps show "
                      "the answers of the earlier ones. For marks, do not list its entities.\n",
                      set->slide)
                    .text);
        task_free(task);
    }
}
