/* The life of an App, with or without a window. */
#pragma once

#include "app/shell/state.h"

/* Takes over the scene, as document_adopt does. */
App *app_create(Scene *scene, const char *input, const Warnings *warnings);
void app_destroy(App *app);

/* Lets time pass, and keeps the workers busy. Never waits for more than a few milliseconds. */
void app_update(App *app, double seconds);

/* Lets time pass and waits for the simulation, however long it takes. */
void app_advance(App *app, double seconds);

/* Keeps the measurements going, without waiting. app_update calls it. */
void app_measure(App *app);

/* Waits for the charts, or for the meter's samples but not much longer than `patience_us`. */
void app_settle(App *app, double patience_us);

/* Whether the next frame would differ, even without input. */
bool app_is_active(const App *app);

Label app_title(const App *app);
