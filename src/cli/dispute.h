/* Where a detector's answer differs from brute force's, and the smallest world that shows it. */
#pragma once

#include "scene/setup.h"

typedef enum {
    FAULT_NONE,
    FAULT_MISSES,
    FAULT_INVENTS,
    FAULT_REPEATS,
    FAULT_REORDERS,
    FAULT_GIVES_UP,
    FAULT_CRASHES,
    FAULT_NEVER_ENDS,
} Fault;

typedef struct {
    Fault fault;
    aoe_id entity;     /* NO_ID unless the fault is about one */
    aoe_status status; /* with which it gave up */
} Dispute;

/* Tries the setup's own detector and cast. The detector may crash or hang without harm. */
Dispute find_dispute(const Setup *setup);

/* Takes entities away for as long as the same fault stays, and gives the dispute that is left. */
Dispute shrink_world(Setup *setup, Dispute dispute);

/* "misses B, which brute force hits" and so on. */
Label dispute_text(const World *world, Dispute dispute);
