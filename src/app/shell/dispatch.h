/* Hands each command to the actions that carry it out, with the parts of the App that they need. */
#pragma once

#include "app/shell/app.h"

/* Runs the command, and those that follow from it. What they change is stored in the document. */
void run_command(App *app, Command command);

/* Once another page is on screen, drops whatever belonged to the last. */
void follow_editor(App *app);
