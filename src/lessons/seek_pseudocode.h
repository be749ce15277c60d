/* The pseudocode of the searches for the nearest, and along a ray, that detectors share. */
#pragma once

#include "lessons/lesson.h"

extern const Code tree_seek_code;    /* of core/structures/tree_seek.c */
extern const Code lattice_seek_code; /* of core/structures/lattice.c */
