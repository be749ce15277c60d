/* What a screen reader is told. */
#pragma once

#include "app/state/live_slide.h"

/* Each part is empty where the screen has none. */
typedef struct SpokenText {
    Label title;
    char caption[TEXT_ROOM], body[2 * TEXT_ROOM];
    char figures[MAX_DETECTORS * sizeof(Label)];
    Error narration; /* of the step, or of the entity that is pointed at */
    Error question;  /* at the bottom, and how to answer it */
    Label focus;     /* the words on the control that has the keyboard's focus */
} SpokenText;

/* The figures of a set of detectors, unless they are held back. */
void speak_figures(const LiveSlide *slide, uint32_t detectors, SpokenText *spoken);

/* Those of the detectors that are drawn, and the verdict on the entity that is pointed at. */
void speak_result(const LiveSlide *slide, SpokenText *spoken);
