/* Actions on how things are shown. */
#pragma once

#include "app/views/action_ids.h"
#include "app/views/look.h"

Command look_action(Look *look, Overlay *overlay, Command command);
