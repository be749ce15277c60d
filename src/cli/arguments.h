/* The command line, parsed. */
#pragma once

#include "base/array.h"
#include "scene/fields.h"
#include "scene/level/layer_use.h"
#include "student/kits.h"

enum { MAX_WORDS = 2 };

typedef struct {
    const char *text;
    Cast cast;
} GivenCast;

typedef struct {
    const char *words[MAX_WORDS]; /* what is not a flag; NULL when absent */
    const char *own_name;         /* by which this program was started */
    const char *output, *roster, *program, *gradebook, *column, *file;
    double points; /* 0 when not given */
    const Kit *kit;
    const char *given_by[FIELDS]; /* the name of the flag; NULL for a field that is not given */
    double values[FIELDS];
    LIST(GivenCast) casts;
    Teams teams;
    MapLayers layers;
    aoe_order order;
    bool has_world;
    aoe_bounds world;
    uint32_t slide, step, display, runs, limit; /* from 1; 0 when not given */
    bool is_light, presents, has_notes, has_only_questions, is_for_students;
    uint32_t width, height; /* 0 when not given */
    bool is_empty;          /* the command line has no word and no flag */
    bool all_detectors, json, csv, fullscreen, has_no_threads, help, version;
} Arguments;

/* `words` ends with NULL. The caller frees `arguments->casts.at`, even after a failure. */
bool arguments_parse(char *const *words, uint32_t groups, uint32_t max_words, Arguments *arguments,
                     Error *error);

/* Prints the help lines of the flags in these groups. */
void arguments_describe(uint32_t groups);
