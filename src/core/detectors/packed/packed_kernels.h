/* All of one processor's kernels. The file that includes this defines what the three parts need. */
#pragma once

#include "core/detectors/packed/packed_loops.h"

#include "core/detectors/packed/packed_closest.h"
#include "core/detectors/packed/packed_refresh.h"

static const Kernels kernels = {test_any, accept_any, closest_of_any, refresh_any};
