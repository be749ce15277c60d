/* What the status line has to say, if anything. */
#pragma once

#include "app/parts/frame.h"
#include "app/ui/bar.h"

typedef struct {
    Error words; /* empty if there is no message */
    Colour colour;
    Bar buttons;
    double share; /* of a job that is done */
} StatusMessage;

StatusMessage status_message_of(const Ui *ui, const Frame *frame);

/* For when there is no message. It may be empty. */
const char *status_hint_of(const Ui *ui, const Frame *frame);
