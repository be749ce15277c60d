/* What the function that carries out an action is given. It declares all those functions too. */
#pragma once

#include "app/actions/action_ids.h"
#include "app/screens/task/exercise.h"
#include "app/state/window_state.h"
#include "app/teach/playback.h"

typedef struct {
    Command command;
    double value;      /* the command's */
    uint32_t argument; /* from the action's row */
    Situation situation;
    Editor *editor;
    LiveScene *live; /* these three are the editor's */
    Setup *setup;
    Settings *settings;
    Disk *disk;
    Playback *playback;
    Exercise *exercise;
    WindowState *window;
    Message *message;

    Command next;    /* to run afterwards, if the function sets it */
    bool asks_shell; /* only the shell can carry the command out */
} Context;

#define ACTION(id, handler, ...) void handler(Context *context);
#include "app/actions/action_list.h"
#undef ACTION
