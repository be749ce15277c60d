/* The picture of a 3D world. */
#pragma once

#include "app/parts/map/world_parts.h"

/* As in ModeView. */
Viewport viewport_in_space(const Frame *frame, Rect area);
void draw_space(const WorldView *view);

/* ---- ball_view.c ---- */

void draw_ball_shadows(const WorldView *view);
void draw_balls(const WorldView *view);

/* The ball that is drawn nearest to the point, within `reach`; or NO_ID. */
aoe_id ball_at(const Viewport *viewport, const World *world, aoe_point point, double reach);
