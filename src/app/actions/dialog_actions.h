/* Actions in the dialog for opening and saving. */
#pragma once

#include "app/document/disk.h"
#include "app/views/action_ids.h"
#include "app/views/look.h"
#include "app/views/typing.h"

Command dialog_action(Disk *disk, Editor *editor, Overlay *overlay, Typing *typing,
                      Command command);
