/* The kinds of step that a slide can have PageDown stop at. */
#pragma once

#include <stdint.h>

typedef struct {
    const char *name;  /* in a scene file */
    const char *title; /* in the editor */
    uint32_t events;   /* ON(kind) for each kind of event that is such a step */
} StopKind;

/* These give NULL past the last. */
const StopKind *stop_kind(uint32_t position);
const char *stop_kind_name(uint32_t position);

/* ON(kind) for the events of all stop kinds that have a bit in `set`. */
uint32_t events_of_stop_kinds(uint32_t set);
