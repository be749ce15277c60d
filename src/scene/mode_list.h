/* The modes, in the order of the menu. Each row's ModeType is defined in its folder under modes/.
 * Its ScreenType is that of the usual view.
 */
#pragma once

#include "base/array.h"

#define EACH_MODE(X)                                                                               \
    X(MODE_CASTS, casts_mode, explore_screen)                                                      \
    X(MODE_PAIRS, pairs_mode, explore_screen)                                                      \
    X(MODE_RTS, rts_mode, explore_screen)                                                          \
    X(MODE_3D, space_mode, explore_screen)                                                         \
    X(MODE_HORDE, horde_mode, horde_screen)

typedef enum { EACH_MODE(AS_ENUMERATOR) MODES } Mode;

typedef struct ModeType ModeType;

const ModeType *mode_type(Mode mode);
