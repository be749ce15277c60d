/* From the command line to a world. */
#pragma once

#include "cli/commands.h"
#include "scene/setup.h"

/* Reads `input`, or generates a world if it is NULL, and lets the flags override the settings.
 * After a failure there is nothing to free. */
Exit load_setup(const char *input, const Arguments *arguments, Setup *setup, Error *error);

/* A bit for each detector that the command is to run. */
uint32_t chosen_detectors(const Arguments *arguments, const Settings *settings);
