/* From the command line to a world or an App. After a failure there is nothing to free. */
#pragma once

#include "app/screens/task/task_state.h"
#include "app/shell/app.h"
#include "cli/commands.h"

/* Reads `input`, or takes the paper's set-up if it is NULL, and lets the flags override it.
 * Warnings are also printed. */
Exit load_scene(const char *input, const Arguments *arguments, Scene *scene, Warnings *warnings,
                Error *error);

/* The same, for the scene's own setup alone, realised. */
Exit load_setup(const char *input, const Arguments *arguments, Setup *setup, Error *error);

/* The same, as an App that shows the scene. */
Exit load_app(const Arguments *arguments, JobMode mode, App **app, Error *error);

/* A bit for each detector that the command is to run. */
uint32_t chosen_detectors(const Arguments *arguments, const Settings *settings);

/* Prints each line as a warning about this input, which may be NULL. */
void print_warnings(const char *input, const char *lines);
void print_notes(const char *input, const char *lines);

/* In window_command.c. With a `practice`, it opens on that tab. */
Exit run_window(const Arguments *arguments, const Practice *practice, Error *error);
