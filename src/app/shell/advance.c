/* Keeps the window's state, the screens and the jobs in step with the editor. */
#include "app/shell/app.h"

Context app_context(App *app, Message *message) {
    LiveScene *live = &app->editor.live;
    return (Context){.scope = app_scope(app),
                     .editor = &app->editor,
                     .live = live,
                     .setup = &live->setup,
                     .settings = &live->setup.settings,
                     .disk = &app->disk,
                     .export = &app->export,
                     .slide = &app->slide,
                     .playback = &app->slide.playback,
                     .window = &app->window,
                     .message = message};
}

static void follow(App *app, double seconds) {
    window_follow_page(&app->window, &app->editor.live);
    app->window.folds_answers &= typed_subject(&app->window) != TYPING_NOTES;
    app->editor.live.previews_question |= app->window.folds_answers;
    live_slide_follow(&app->slide, &app->editor.document);
    Message message = {0};
    Context context = app_context(app, &message);
    for (ScreenId id = 0; id < SCREENS; id++)
        if (screen_type(id)->tick)
            screen_type(id)->tick(&context, seconds);
    notice_show(&app->window.notice, &message);
}

void app_follow_editor(App *app) {
    follow(app, 0);
}

void app_advance(App *app, double seconds, double timeout_us) {
    follow(app, seconds);
    live_slide_advance(&app->slide, seconds, timeout_us);
}
