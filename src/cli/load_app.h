#pragma once

#include "app/shell/state.h"
#include "cli/commands.h"

/* Makes an App as the command line describes it. */
Exit load_app(const Arguments *arguments, App **app, Error *error);
