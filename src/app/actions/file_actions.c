#include "app/actions/file_actions.h"

Command file_action(Disk *disk, Editor *editor, Command command, Message *message) {
    if (command.action == ACTION_SAVE)
        disk_save(disk, editor, "");
    if (command.action == ACTION_NEW_TALK)
        opening_request(&disk->opening, OPEN_TO_EDIT, command.value > 0 ? "lecture" : "new-talk");
    if (command.action == ACTION_WORST_CASE)
        opening_request(&disk->opening, OPEN_BUNDLED,
                        label("worst-%s", aoe_detector_name((uint32_t)command.value)).text);
    if (command.action == ACTION_OPEN_BUNDLED)
        opening_request(&disk->opening, OPEN_BUNDLED, bundled_name((uint32_t)command.value));
    if (command.action == ACTION_ANSWER_OFFER && command.value > 0)
        disk_restore(disk, message);
    if (command.action == ACTION_ANSWER_OFFER && command.value <= 0)
        backups_discard_offer(&disk->backups);
    return do_nothing();
}
