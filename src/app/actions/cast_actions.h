/* Actions on the cast. */
#pragma once

#include "app/document/live_scene.h"
#include "app/views/action_ids.h"
#include "app/views/bursts.h"

Command cast_action(LiveScene *live, Bursts *bursts, Command command, Message *message);
