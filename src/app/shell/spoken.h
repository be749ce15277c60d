/* What is on screen, as text for a screen reader. */
#pragma once

#include "app/shell/app.h"

/* Each part is empty where the screen has none. */
typedef struct {
    Label title;
    char caption[TEXT_ROOM], body[2 * TEXT_ROOM];
    char figures[MAX_DETECTORS * sizeof(Label)];
    Error narration; /* of the step, or of the entity that is pointed at */
    Error question;  /* at the bottom, and how to answer it */
    Label focus;     /* the words on the control that has the keyboard's focus */
} SpokenText;

/* The canvas holds the last frame. */
void speak_screen(const App *app, const Canvas *canvas, SpokenText *spoken);
