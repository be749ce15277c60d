/* The modes, in the order of the menu. Each row's ModeType is defined in its folder under modes/.
 */
#pragma once

#include "base/array.h"

#define EACH_MODE(X)                                                                               \
    X(MODE_CASTS, casts_mode)                                                                      \
    X(MODE_PAIRS, pairs_mode)                                                                      \
    X(MODE_RTS, rts_mode)                                                                          \
    X(MODE_3D, space_mode)                                                                         \
    X(MODE_HORDE, horde_mode)

typedef enum { EACH_MODE(AS_ENUMERATOR) MODES } Mode;

typedef struct ModeType ModeType;

const ModeType *mode_type(Mode mode);
