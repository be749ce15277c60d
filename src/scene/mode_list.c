#include "scene/mode_list.h"

#define AS_DECLARATION(enumerator, row) extern const ModeInfo row;
#define AS_ADDRESS(enumerator, row) &(row),

EACH_MODE(AS_DECLARATION)

const ModeInfo *mode_info(Mode mode) {
    static const ModeInfo *const modes[MODES] = {EACH_MODE(AS_ADDRESS)};
    return modes[mode];
}
