#include "scene/mode_list.h"

#define AS_DECLARATION(enumerator, row, screen) extern const ModeType row;
#define AS_ADDRESS(enumerator, row, screen) &(row),

EACH_MODE(AS_DECLARATION)

const ModeType *mode_type(Mode mode) {
    static const ModeType *const modes[MODES] = {EACH_MODE(AS_ADDRESS)};
    return modes[mode];
}
