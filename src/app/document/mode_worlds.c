#include "app/document/mode_worlds.h"

#include "scene/fields.h"

/* The caller frees it. */
static Setup derive(const Setup *source, Mode mode) {
    Setup setup = setup_stored(source);
    setup.settings.mode = mode;
    settings_suit_mode(&setup.settings);
    const bool shares_ground = modes_share_ground(source->settings.mode, mode);
    if (!shares_ground) {
        walls_share(&setup.world.walls, NULL);
        setup_start_afresh(&setup);
    }
    if (mode_type(mode)->adapt)
        mode_type(mode)->adapt(&setup);
    return setup;
}

/* A derived world follows its source until the user changes it. */
static const Setup *world_for(ModeWorlds *worlds, Mode mode, const Setup *left) {
    const Setup *own = worlds->of[mode] ? &worlds->of[mode]->setup : NULL;
    if (own && !worlds->is_derived[mode])
        return own;
    const Setup *source = left;
    for (Mode other = MODES; other-- > 0;)
        if (worlds->of[other] && mode_has(other, FEATURE_WALLS))
            source = &worlds->of[other]->setup;
    Setup derived = derive(source, mode);
    if (!own || !same_world(own, &derived) || modes_share_ground(source->settings.mode, mode))
        own = mode_worlds_keep(worlds, &derived, true);
    setup_free(&derived);
    return own;
}

/* The view, and which detectors are shown and how, stay, unless the other mode has another home.
 */
static void take_world_settings(Settings *to, const Settings *from) {
    if (mode_of(to)->home != mode_of(from)->home) {
        to->detector = from->detector;
        to->index_options = from->index_options;
        to->shows_structure = from->shows_structure;
        to->compared = from->compared;
        to->chart = from->chart;
        to->steps_of = from->steps_of;
    }
    to->mode = from->mode;
    to->generator = from->generator;
    copy_plans(to, from);
    to->index_options.teams = from->index_options.teams;
    to->cast = from->cast;
    to->caster = from->caster;
    to->target = from->target;
    to->path = from->path;
    to->combat = from->combat;
    to->motion = from->motion;
    to->camera = from->camera;
    settings_suit_mode(to);
}

void editor_change_mode(Editor *editor, Mode mode, Message *message) {
    LiveScene *live = &editor->live;
    const Mode old_mode = live->setup.settings.mode;
    if (mode == old_mode)
        return;
    ModeWorlds *worlds = &editor->mode_worlds;
    const Setup shown = edited_page(live, document_page(&editor->document, live->slide));
    const bool is_derived =
        worlds->is_derived[old_mode] && same_world(&worlds->of[old_mode]->setup, &shown);
    const Setup *left = mode_worlds_keep(worlds, &shown, is_derived);
    const Setup *next = world_for(worlds, mode, left);
    take_world_settings(&editor_change(editor, CHANGED_SETTINGS)->settings, &next->settings);
    if (live->slide == 0 && !worlds->is_derived[mode])
        editor_change(editor, CHANGED_WORDS)->settings.words =
            next->settings.words; /* a scene's caption is about its world */
    if (same_world(left, next))
        return;
    world_share(&editor_change(editor, CHANGED_WORLD)->world, &next->world);
    if (!next->world.is_generated)
        world_edited(&live->setup.world); /* to jobs it is a new world */

    const char *remark =
        mode_type(mode)->adapt ? mode_type(mode)->explain_adapting(left, next) : NULL;
    if (left->world.is_custom || left->world.walls)
        tell(message, "Each mode has its own world. Yours is kept under %s.",
             mode_type(old_mode)->title);
    else if (remark)
        tell(message, "%s", remark);
}
