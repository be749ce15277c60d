/* What the program knows and says of each detector. */
#pragma once

#include "core/inspect.h"
