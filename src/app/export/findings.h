/* What the person who exports is told. None of it goes into the export. */
#pragma once

#include "base/text_buffer.h"

#define DOUBTFUL_TIMES "The machine was busy, so the times in it may be too long."

/* A zeroed one has nothing to tell. Free `problems.at`. */
typedef struct {
    TextBuffer problems; /* what could not be drawn as it was written; a line feed ends each */
    bool has_doubtful_times;
} Findings;
