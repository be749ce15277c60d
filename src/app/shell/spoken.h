/* What is on screen, as text for a screen reader. */
#pragma once

#include "app/parts/spoken_text.h"
#include "app/shell/app.h"

/* The canvas holds the last frame. */
void speak_screen(const App *app, const Canvas *canvas, SpokenText *spoken);
