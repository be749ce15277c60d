/* The experiment that a page's words were written for, and whether that is still the one on screen.
 */
#pragma once

#include "scene/setup.h"

typedef struct {
    Settings settings;
    bool is_custom; /* its entities were listed */

    /* What has happened to the world on screen since, and cannot be read from that world. */
    bool has_other_entities; /* they were changed by hand */
    uint32_t motions;        /* a bit for each that has run */
} Premise;

Premise premise_of(const Setup *written);

/* Call whenever the world is about to be stepped. */
void premise_note_motion(Premise *premise, const Setup *shown);

/* Whether all that the words speak of is as it was. They allow for a change of whatever they quote
 * as a live figure, and of whatever the page keeps a control for. */
bool premise_holds(const Premise *premise, const Setup *shown);
