#include "app/shell/given_files.h"

#include "app/shell/dispatch.h"
#include "scene/level/level_files.h"

void give_file(App *app, const char *path, PictureUse use) {
    GivenFiles *given = &app->given;
    if (given->stage == GIVEN_NOTHING)
        given->stage = GIVEN_WAITING;
    given->use = use;
    LIST_PUSH(given->paths, path_join("", path));
}

/* The lowest is opened. A map comes before what may be its parts. */
static uint32_t rank_of(const char *path) {
    if (has_extension(path, "tmx") || has_extension(path, "tmj") || has_extension(path, "ldtk"))
        return 0;
    if (is_scene_name(path))
        return 1;
    return is_image_name(path) ? 3 : 2;
}

static void open_best(App *app) {
    GivenFiles *given = &app->given;
    uint32_t best = 0;
    for (uint32_t i = 1; i < given->paths.count; i++)
        if (rank_of(given->paths.at[i].text) < rank_of(given->paths.at[best].text))
            best = i;
    const Path path = given->paths.at[best];
    LIST_REMOVE(given->paths, best);
    given->stage = is_image_name(path.text) ? GIVEN_PICTURE : GIVEN_DOCUMENT;
    run_command(app, (Command){.action = ACTION_OPEN_PATH, .value = given->use, .text = path.text});
}

/* A map reads its own parts, and a talk its pictures. */
static bool goes_with_document(const App *app, const char *path) {
    const SceneFile *file = editor_file(&app->editor);
    if (app->given.stage != GIVEN_DOCUMENT)
        return false;
    if (file->is_map)
        return !is_scene_name(path) || is_part_of_map(&file->options.layers, path);
    return file->has_settings && is_image_name(path);
}

/* After whatever the opening has had to say. */
static void name_the_rest(App *app) {
    Phrases names = {0};
    for (uint32_t i = 0; i < app->given.paths.count; i++)
        if (!goes_with_document(app, app->given.paths.at[i].text))
            phrases_add(&names, label("%s", path_name(app->given.paths.at[i].text)));
    if (names.count == 0)
        return;
    const Notice *notice = &app->window.notice;
    Message message;
    tell_error(&message, "%.700s%sOnly one of those files can be used here. Left out: %s.",
               notice_is_shown(notice) ? notice->message.words.text : "",
               notice_is_shown(notice) ? "\n" : "", phrases_text(&names).text);
    notice_show(&app->window.notice, &message);
}

void open_given_files(App *app) {
    GivenFiles *given = &app->given;
    const bool has_opened_one = given->stage == GIVEN_PICTURE || given->stage == GIVEN_DOCUMENT;
    if (given->stage == GIVEN_NOTHING || (has_opened_one && opening_is_busy(&app->disk.opening)))
        return;
    const bool takes_more = given->stage == GIVEN_PICTURE && given->use == PICTURE_IN_TEXT &&
                            live_is_slide_in_edit(&app->editor.live);
    if (given->paths.count > 0 && (!has_opened_one || takes_more)) {
        open_best(app);
        return;
    }
    name_the_rest(app);
    given->paths.count = 0;
    given->stage = GIVEN_NOTHING;
}
