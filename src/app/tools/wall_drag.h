/* Dragging out a wall, which the Wall and Block tools share. */
#pragma once

#include "app/tools/tool_parts.h"

void begin_wall(Context *context, const DragType *type);

/* As in DragType. */
void move_wall_end(Context *context);

/* Adds the wall, unless the drag was too short. */
void finish_wall(Context *context, aoe_wall wall);

/* As in ToolType. */
const char *wall_hint(const Ui *ui, const Frame *frame);
