/* Why the real search entered a cell or compared an entity, or why it did not. */
#pragma once

#include "app/screens/task/kinds/task_type.h"

/* Whether it reads every cell under the cast's box, and tests none against the cast. */
bool reads_whole_box(const Structure *structure);

Reason reason_for_entering(const Task *task, uint32_t cell);
Reason reason_for_comparing(const Task *task, aoe_id id);
