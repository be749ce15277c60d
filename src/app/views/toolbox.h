/* What the left button does in the world, and what it holds. */
#pragma once

#include "scene/settings.h"

typedef enum { TOOL_CAST, TOOL_MOVE, TOOL_ADD, TOOL_ERASE, TOOL_BUILD, TOOLS } Tool;

/* What is being dragged in the world. */
typedef enum { GRIP_NONE, GRIP_VIEW, GRIP_CAST, GRIP_CASTER, GRIP_ENTITY, GRIP_BRUSH } Grip;

typedef struct {
    Tool tool;
    bool is_pinned; /* the cast stays put, so that the pointer can ask about entities */
    Grip grip;
    aoe_id held;         /* with GRIP_ENTITY */
    float brush_size;    /* in canvas units */
    uint32_t brush_dabs; /* so far; it seeds the next */
    uint32_t building_size;
    BuildingKind building_kind;
    double wheel_turn; /* the part of a notch that has not yet changed the building's size */
    bool is_drawing;   /* a polygon, into `draft` */
    Cast draft;
} Toolbox;

static inline const char *tool_title(Tool tool) {
    static const char *const titles[TOOLS] = {"Cast", "Move", "Add", "Erase", "Build"};
    return titles[tool];
}

static inline bool tool_is_offered(Tool tool, Mode mode) {
    if (mode == MODE_RTS)
        return tool == TOOL_BUILD;
    return tool != TOOL_BUILD && (tool != TOOL_CAST || mode == MODE_CASTS);
}
