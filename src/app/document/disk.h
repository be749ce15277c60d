/* The file behind the window: opening, saving, reloading, and keeping unsaved edits safe. */
#pragma once

#include "app/shell/state.h"

/* Takes over a scene that came from `input`, which is NULL for a generated one. */
void document_adopt(App *app, Scene *scene, const char *input, const Warnings *warnings);

/* A failure is shown in the window, and changes nothing. */
bool document_open(App *app, const char *input);

void document_open_bundled(App *app, uint32_t position);

/* Starts writing. A notice says where it went, or why it failed. */
void document_save(App *app);

/* Call a few times a second. Returns whether anything on screen changed. */
bool document_poll(App *app);

/* Waits for writing to end, and secures any edits that are not yet on disk. */
void document_close(App *app);

/* Call before edits leave the screen: it secures them where later edits will not overwrite them. */
void document_set_aside(App *app);

/* "stem.ext", or "stem-2.ext" and so on: the first that names no file. */
Label unused_name(const char *stem, const char *extension);
