#include "app/actions/look_actions.h"

#include "scene/scene.h"

#include <string.h>

static void read_blurbs(Overlay *overlay) {
    for (uint32_t i = overlay->blurbs.count; bundled_name(i); i++) {
        Scene scene;
        Blurb blurb = {0};
        if (scene_load_bundled(i, &scene, &(Warnings){0}, &(Error){0})) {
            memcpy(blurb.title, scene.setup.settings.title, sizeof blurb.title);
            memcpy(blurb.caption, scene.setup.settings.caption, sizeof blurb.caption);
            scene_free(&scene);
        }
        LIST_PUSH(overlay->blurbs, blurb);
    }
}

static void toggle_overlay(Overlay *overlay, OverlayKind kind) {
    overlay->kind = overlay->kind == kind ? OVERLAY_NONE : kind;
    overlay->scroll = 0;
}

Command look_action(Look *look, Overlay *overlay, Command command) {
    switch (command.action) {
    case ACTION_THEME:
        look->is_light = !look->is_light;
        break;
    case ACTION_POINTER:
        look->highlights_pointer = !look->highlights_pointer;
        break;
    case ACTION_KEYS:
        look->shows_keys = !look->shows_keys;
        break;
    case ACTION_BLANK:
        look->is_blank = !look->is_blank;
        break;
    case ACTION_FULLSCREEN:
        look->is_fullscreen = command.value > 0 || !look->is_fullscreen;
        break;
    case ACTION_TEXT_SIZE:
        look->text_size = (uint32_t)clamped(look->text_size + command.value, 0, TEXT_SIZES - 1);
        break;
    case ACTION_COLUMNS:
        look->columns++;
        break;
    case ACTION_PICTURE_SIZE:
        look->picture_size = (uint32_t)command.value;
        break;
    case ACTION_SCENES:
        read_blurbs(overlay);
        toggle_overlay(overlay, OVERLAY_SCENES);
        break;
    case ACTION_HELP:
        toggle_overlay(overlay, OVERLAY_HELP);
        break;
    default:
        break;
    }
    return do_nothing();
}
