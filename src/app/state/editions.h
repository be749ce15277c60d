/* The two editions of the grid and the quadtree: the textbook's, which the lectures, the homework
 * and the lab teach, and the paper's. An edition is not stored. It follows from the settings. */
#pragma once

#include "scene/settings.h"

typedef enum { EDITION_TEXTBOOK, EDITION_PAPER, EDITIONS } Edition;

typedef struct {
    const char *title;
    const char *sentence; /* on how it differs from the other */
    const char *quadtree; /* the name of its detector */
    bool prunes;
} EditionType;

const EditionType *edition_type(Edition edition);

/* Whether the mode has the detectors of both. */
bool has_editions(const Settings *settings);

/* EDITIONS if the settings mix the two. */
Edition edition_of(const Settings *settings);

void settings_set_edition(Settings *settings, Edition edition);
