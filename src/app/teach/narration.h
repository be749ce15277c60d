/* The words that go with a replay: pseudocode, and a sentence for each step. */
#pragma once

#include "app/teach/replay.h"
#include "base/text.h"

/* The detector's own, or else a general one. */
const CodeLine *pseudocode_of(const DetectorInfo *info, bool is_build);

/* What the replay's last step did. `length` is the number of steps in all. */
Label narrate_step(const DetectorInfo *info, const Replay *replay, uint32_t length, bool is_build);
