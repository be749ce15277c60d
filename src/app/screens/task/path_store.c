#include "app/screens/task/path_store.h"

#include "app/shell/host.h"

#define PATH_KEY "practice.txt"

void progress_load_path(App *app) {
    Practice *practice = &app->window.practice;
    Bytes text = {0};
    if (host_recall(&app->disk.backups, PATH_KEY, &text))
        practice->done |= path_places(text.data);
    free(text.data);
    if (practice->task.choice.kind != TASK_NONE)
        return;
    practice->task = path_task(nth_bit(~practice->done, 0) % path_length());
}

void progress_store_path(App *app, Message *message) {
    progress_load_path(app); /* another window may have added to it */
    char *text = path_text(app->window.practice.done);
    if (!host_keep(&app->disk.backups, PATH_KEY, text))
        tell_error(message, "Your progress cannot be kept on this machine.");
    free(text);
}
