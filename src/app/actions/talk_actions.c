/* Actions for stepping and presenting. */
#include "app/actions/handlers.h"
#include "app/document/disk.h"
#include "app/document/editor.h"
#include "app/shell/app.h"
#include "app/teach/playback.h"

enum { QUICK_COUNT = 50000 };

/* A second key press may come before the next frame, and must find the log that it acts on. */
static void catch_up(App *app) {
    if (is_replaying(&app->setup.settings) && app->setup.world.count <= QUICK_COUNT)
        app_advance(app, 0);
}

void step_once(App *app, Command command) {
    catch_up(app);
    playback_seek(app, floor(app->playback.position) + command.value);
}

void seek_step(App *app, Command command) {
    playback_seek(app, command.value);
}

void turn_page(App *app, Command command) {
    const bool forward = command.value > 0;
    app->overlay = OVERLAY_NONE;
    if (app->slides.count == 0) {
        step_once(app, command);
        return;
    }
    catch_up(app);
    const uint32_t next = forward ? app->slide + 1 : app->slide - 1;
    if (!playback_go_to_stop(app, forward) && next >= 1 && next <= app->slides.count)
        show_slide(app, do_action(ACTION_SLIDE, next));
}

/* Beyond the last slide means the last. Without slides, the same goes for steps. */
void show_slide(App *app, Command command) {
    if (app->slides.count == 0) {
        playback_seek(app, command.value > 1 ? INFINITY : 0);
        return;
    }
    if (app->is_slide_edited) {
        document_set_aside(app);
        app_remember(app, CHANGE_WORLD);
        if (!app->look.is_presenting)
            app_notify(app, "That slide's edits were not saved. Ctrl+Z goes back to them.", false);
    }
    talk_show(app, (uint32_t)clamped(command.value, 1, app->slides.count));
    if (app->setup.world.count <= QUICK_COUNT)
        app_advance(app, 0);
}

void play_or_pause(App *app, Command command) {
    catch_up(app);
    if (is_replaying(&app->setup.settings))
        playback_toggle(app);
    else
        cycle_field(app, command);
}

void toggle_race(App *app, Command command) {
    Settings *settings = &app->setup.settings;
    settings->races = !settings->races || settings->view != VIEW_COMPARE;
    settings->view = VIEW_COMPARE;
    app->is_stale = true;
    if (settings->races)
        play_or_pause(app, command);
}

/* In the compare view it adds or removes a pane, keeping from two to four. */
void choose_detector(App *app, Command command) {
    Settings *settings = &app->setup.settings;
    if (settings->view == VIEW_COMPARE && command.value < aoe_detector_count()) {
        const uint32_t chosen = 1U << (uint32_t)command.value;
        const uint32_t shown = shown_detectors(settings);
        uint32_t panes = 0;
        for (uint32_t rest = shown; rest; rest &= rest - 1)
            panes++;
        if (shown & chosen && panes <= 2)
            app_notify(app, "Comparing takes two: add another first.", false);
        else
            settings->compared =
                (panes == MAX_PANES && !(shown & chosen) ? shown & (shown - 1) : shown) ^ chosen;
    }
    set_field(app, command);
}

void add_slide(App *app, Command command) {
    (void)command;
    const bool added = talk_add_slide(app);
    app_notify(app,
               added ? label("Added as slide %u. Ctrl+S saves the talk.", app->slide).text
                     : "A talk holds at most 200 slides.",
               !added);
    app_edited(app);
}

void present(App *app, Command command) {
    (void)command;
    app->look.is_presenting = app->is_fullscreen = true;
    app->overlay = OVERLAY_NONE;
    app->shows_hint = false;
    if (app->slide == 0 && app->slides.count > 0)
        show_slide(app, do_action(ACTION_SLIDE, 1));
}

void toggle_look(App *app, Command command) {
    bool *flag = command.action == ACTION_THEME     ? &app->look.is_light
                 : command.action == ACTION_POINTER ? &app->look.highlights_pointer
                 : command.action == ACTION_KEYS    ? &app->look.shows_keys
                                                    : &app->is_blank;
    *flag = !*flag;
}

void step_text_size(App *app, Command command) {
    app->look.text_size = (uint32_t)clamped(app->look.text_size + command.value, 0, TEXT_SIZES - 1);
}

void next_display(App *app, Command command) {
    app->display += (uint32_t)command.value;
}
