/* The words that go with a replay: pseudocode, and a sentence for each step. */
#pragma once

#include "app/replay.h"
#include "base/text.h"

enum { MAX_LINES = 7 };

typedef struct {
    const char *lines[MAX_LINES]; /* NULL after the last */
    uint8_t line_of[EVENT_KINDS]; /* the line that causes each kind of event */
} Pseudocode;

typedef struct {
    const char *detector;
    const char *place; /* what it calls a cell */
    Pseudocode query, build;
    bool has_phases; /* divide, conquer, combine */
} Lesson;

/* A detector without a lesson of its own gets a general one. */
const Lesson *lesson_for(uint32_t detector);

/* What the replay's last step did. `length` is the number of steps in all. */
Label lesson_sentence(const Lesson *lesson, const Replay *replay, uint32_t length, bool is_build);
