#pragma once

#include "measure/workload.h"

/* One search for all pairs that touch. Its hits are pairs. */
extern const Workload pair_workload;
