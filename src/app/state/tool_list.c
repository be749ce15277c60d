#include "app/state/tool_type.h"

#define AS_DECLARATION(enumerator, type, title) extern const ToolType type;
#define AS_ADDRESS(enumerator, type, title) &(type),

EACH_TOOL(AS_DECLARATION)

const ToolType *tool_type(Tool tool) {
    static const ToolType *const types[TOOLS] = {EACH_TOOL(AS_ADDRESS)};
    return types[tool];
}
