/* From the command line to an App. */
#pragma once

#include "app/shell/app.h"
#include "cli/commands.h"

Exit load_app(const Arguments *arguments, JobMode mode, App **app, Error *error);
