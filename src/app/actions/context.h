/* What the function that carries out an action is given. It declares all those functions too. */
#pragma once

#include "app/actions/action_ids.h"
#include "app/actions/conditions.h"

typedef struct Context {
    Command command;
    double value;      /* the command's */
    uint32_t argument; /* from the action's row */
    ActionScope scope;
    Editor *editor;
    LiveScene *live; /* these three are the editor's */
    Setup *setup;
    Settings *settings;
    Disk *disk;
    struct Export *export;
    LiveSlide *slide;
    Playback *playback;
    Exercise *exercise;
    WindowState *window;
    Message *message;

    Command next; /* to run afterwards, if the function sets it */
} Context;

#define ACTION(id, handler, ...) void handler(Context *context);
#include "app/actions/action_list.h"
#undef ACTION
