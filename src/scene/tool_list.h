/* What the left button can do in the world, in the order of the menu. */
#pragma once

#include "base/array.h"

/* A row has the tool's ToolType, which is defined in app/tools/ or in its mode's folder, and its
 * title. */
#define EACH_TOOL(X)                                                                               \
    X(TOOL_CAST, cast_tool, "Cast")                                                                \
    X(TOOL_MOVE, move_tool, "Move")                                                                \
    X(TOOL_ADD, add_tool, "Add")                                                                   \
    X(TOOL_ERASE, erase_tool, "Erase")                                                             \
    X(TOOL_BUILD, build_tool, "Build")                                                             \
    X(TOOL_WALL, wall_tool, "Wall")                                                                \
    X(TOOL_BLOCK, block_tool, "Block")                                                             \
    X(TOOL_ERASE_WALL, erase_wall_tool, "Erase wall")                                              \
    X(TOOL_ARROW, arrow_tool, "Arrow")

typedef enum { EACH_TOOL(AS_ENUMERATOR) TOOLS } Tool;

#define AS_TOOL_TITLE(enumerator, type, title) title,

/* NULL past the last. */
static inline const char *tool_title(uint32_t tool) {
    static const char *const titles[TOOLS] = {EACH_TOOL(AS_TOOL_TITLE)};
    return tool < TOOLS ? titles[tool] : NULL;
}
