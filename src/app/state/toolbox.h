/* What the left button does in the world, and what it holds. */
#pragma once

#include "app/state/tool_type.h"
#include "scene/setup.h"

/* A drag in the world. Whoever begins it fills in what its type reads. */
typedef struct {
    const DragType *type; /* NULL if none is under way */
    aoe_point pressed_at; /* in canvas units */
    aoe_point from, to;   /* in the world's units: the ends of what is being drawn */
    double seconds;       /* for which it has been held */
    bool has_moved;
    bool holds_cast;   /* which therefore follows the pointer */
    bool holds_entity; /* which therefore stays where the pointer puts it... */
    aoe_id entity;     /* ...and this is the one */
} WorldDrag;

typedef struct {
    Tool tool;

    bool is_pinned; /* the cast stays put, so that the pointer can ask about entities */
    WorldDrag drag;
    ToolOptions options[TOOLS];
    float brush_size;    /* in canvas units */
    uint32_t brush_dabs; /* so far; it seeds the next */

    uint32_t team; /* that Add gives: its place among the listed teams, from 1; or 0 */

    double wheel_turn; /* the part of a notch that has not yet counted */
    Cast draft;        /* the polygon that is being drawn */
} Toolbox;

static inline Toolbox toolbox_default(void) {
    Toolbox tools = {.brush_size = 36};
    for (Tool tool = 0; tool < TOOLS; tool++)
        tools.options[tool] = tool_type(tool)->first_options;
    return tools;
}

/* Unless one is chosen, it is the first that casts hit. NULL in a world without teams. */
static inline const char *team_to_add(const Toolbox *tools, const Setup *setup) {
    const Tags *tags = setup->world.tags;
    if (tools->team > 0 && listed_team(tags, tools->team - 1))
        return listed_team(tags, tools->team - 1);
    for (uint32_t i = 0; listed_team(tags, i); i++)
        if (teams_include(&setup->settings.index_options.teams, listed_team(tags, i)))
            return listed_team(tags, i);
    return listed_team(tags, 0);
}

static inline bool acts_while_held(const Toolbox *tools) {
    return tools->drag.type && tools->drag.type->hold;
}
