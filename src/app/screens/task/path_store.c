#include "app/screens/task/path_store.h"

#define PATH_KEY "practice.txt"

void path_load(Practice *practice, const Backups *backups) {
    Bytes text = {0};
    if (host_recall(backups, PATH_KEY, &text))
        practice->done |= path_places(text.data);
    free(text.data);
    if (practice->task.choice.kind != TASK_NONE)
        return;
    practice->task = path_task(nth_bit(~practice->done, 0) % path_length());
}

void path_store(Practice *practice, const Backups *backups, Message *message) {
    path_load(practice, backups); /* another window may have added to it */
    char *text = path_text(practice->done);
    if (!host_keep(backups, PATH_KEY, text))
        tell_error(message, "Your progress cannot be kept on this machine.");
    free(text);
}
