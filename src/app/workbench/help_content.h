/* What the help says: every key, or on a touch screen every gesture, and what the figures mean. */
#pragma once

#include "app/actions/action_table.h"

typedef struct {
    HelpGroup group;
    Label input;
    const char *effect;
    const char *main_input; /* NULL unless the row is among the few that are shown first */
} HelpRow;

typedef LIST(HelpRow) HelpRows;

/* The caller frees `at`. */
HelpRows help_rows(bool is_touch);

const char *help_group_title(HelpGroup group);
