/* Why a student's program gave no answer. */
#pragma once

#include "base/text.h"
#include "lessons/lesson.h"

typedef enum {
    FAILURE_NONE, /* the work that asked was cancelled */
    FAILURE_START,
    FAILURE_COMPILE,
    FAILURE_EARLY_END,
    FAILURE_READS_INPUT, /* a helper ended it, since the student's code read standard input */
    FAILURE_SILENCE,
    FAILURE_BAD_REPLY,
    FAILURE_REPEAT, /* a reply has an id twice */
} FailureKind;

typedef struct {
    FailureKind kind;
    aoe_id repeated;
    Error words; /* they follow the detector's name: "gave no reply to a search within 5 s" */
} Failure;

/* Returns false. */
bool fail_as(Failure *failure, FailureKind kind, const char *format, ...) PRINTF_LIKE(3, 4);

const char *start_of_line(const char *text, const char *within);

/* The start of a line that the program wrote, in quotation marks, and fit to be shown. */
Label quoted_line(const char *line, size_t length);
