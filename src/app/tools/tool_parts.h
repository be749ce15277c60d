/* What several tools and modes share. */
#pragma once

#include "app/actions/context.h"
#include "app/parts/map/world_parts.h"
#include "app/parts/menu_entries.h"
#include "app/state/mode_input.h"

/* The factor by which a notch of the wheel changes a size. */
#define SIZE_A_NOTCH 1.1

/* Whether the pointer is near enough to take hold of what is at this point of the world. */
bool is_within_reach(const Pointer *pointer, aoe_point point);

/* Returns the drag, which so far knows only where it began. */
WorldDrag *begin_drag(Context *context, const DragType *type);

/* Aims the cast at the pointer. */
void aim_cast_here(Context *context);

/* The same, and frees it if it was held. */
void place_cast(Context *context);

/* ---- As in ModeInput ---- */

void press_with_tool(Context *context);

void aim_at_pointer(Context *context);
void resize_cast_by_wheel(Context *context, double notches);
void pick_on_map(const Viewport *viewport, const World *world, aoe_point at, Pointing *pointing);
extern const DragType pan_drag;

/* For a mode without a cast, where the pointer says which place is watched. */
extern const ModeInput watching_input;

/* ---- subject_press.c ---- */

/* For the tools that do not edit: offers the press to the screen, or else takes hold of the caster.
 * False if the press is for neither. */
bool press_on_subject(Context *context);

/* ---- brush.c ---- */

/* In the world's units. */
double brush_radius(const Context *context);
void resize_brush_by_wheel(Context *context, double notches);
void draw_brush(const WorldView *view, Colour colour);
