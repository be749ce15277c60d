/* What a tool is made of, and a drag that it has begun. Each function but `press` may be NULL. */
#pragma once

#include "app/ui/menu.h"
#include "scene/tool_list.h"

struct Context;
struct Frame;
struct WorldView;

/* What a tool puts down next, if it has a choice. */
typedef struct {
    uint32_t kind, size;
} ToolOptions;

typedef struct {
    /* It may begin a drag. */
    void (*press)(struct Context *context);
    /* The pointer has moved, and no drag takes that. NULL leaves that to the mode. */
    void (*hover)(struct Context *context);
    /* The context's value is the turn, and `notches` its whole part. NULL leaves it to the mode. */
    void (*turn_wheel)(struct Context *context, double notches);

    void (*draw)(const struct WorldView *view);     /* over the entities */
    void (*annotate)(const struct WorldView *view); /* in place of the arrows' plain labels */
    void (*fill_menu)(Menu *menu,
                      const struct Frame *frame); /* in every mode that allows the tool */
    const char *(*hint)(const Ui *ui, const struct Frame *frame); /* which may give NULL */

    bool edits; /* a press changes the world, and asks nothing about it */
    ToolOptions first_options;
} ToolType;

typedef struct {
    void (*move)(struct Context *context);
    /* Every frame. The context's value is the seconds that have passed. */
    void (*hold)(struct Context *context);
    void (*release)(struct Context *context);
    void (*draw)(const struct WorldView *view); /* over the entities */
} DragType;

const ToolType *tool_type(Tool tool);
