#include "cli/load_app.h"

#include "app/document/editor.h"
#include "app/shell/app.h"
#include "cli/load.h"

Exit load_app(const Arguments *arguments, App **app, Error *error) {
    Scene scene;
    Warnings warnings;
    const Exit loaded = load_scene(arguments->words[0], arguments, &scene, &warnings, error);
    if (loaded != EXIT_OK)
        return loaded;
    const uint32_t slides = scene.slides.count;
    if (arguments->slide > slides) {
        scene_free(&scene);
        return BAD_USAGE(error, "--slide: there is no slide %u; the scene has %u", arguments->slide,
                         slides);
    }
    *app = app_create(&scene, arguments->words[0], &warnings);
    if (arguments->slide)
        talk_show(*app, arguments->slide);
    (*app)->look.is_presenting |= arguments->presents || arguments->slide;
    (*app)->look.is_light = arguments->is_light;
    return EXIT_OK;
}
