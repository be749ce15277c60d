/* The picture of a 3D world. */
#pragma once

#include "app/parts/map/world_parts.h"

/* As in ModeView. */
Viewport viewport_in_space(const Frame *frame, Rect area);
void draw_space(const WorldView *view);

/* ---- box_view.c ---- */

void draw_segment(const WorldView *view, Spot from, Spot to, float width, Colour colour);
/* The edges of a box fade with distance. */
void draw_box(const WorldView *view, const Cell *box, float width, Colour colour);
/* Faintly, the top levels of a tree that lie round what the cast enters. */
void draw_skipped_boxes(const WorldView *view);
/* The box of the step, and the one that is pointed at. */
void draw_highlighted_boxes(const WorldView *view);

/* ---- solid.c and solid_view.c ---- */

typedef struct {
    Spot corners[4];
    aoe_point places[4]; /* of those, on the canvas */
    Box around;          /* those places */
    uint32_t axis;       /* that it is square to */
    bool is_high;        /* it looks along that axis, and not against it */
    double nearness;
} SolidFace;

/* The outside of the boxes that the cast enters, as far as it faces the camera. */
typedef struct {
    SolidFace *faces; /* from far to near; the canvas owns them */
    uint32_t count;
    double cube_side; /* 0 unless there were so many cubes that they are one block */
} Solid;

Solid solid_of_entered(const WorldView *view);
void draw_solid_faces(const WorldView *view, const Solid *solid);
void draw_solid_edges(const WorldView *view, const Solid *solid);

/* ---- ball_view.c ---- */

/* Those that were never looked at are drawn behind the solid, unless they have names. */
typedef enum { BALLS_BEHIND, BALLS_IN_FRONT, BALL_LAYERS } BallLayer;

/* The balls as the camera sees them. The canvas owns the arrays. */
typedef struct {
    const struct ProjectedBall *few; /* from far to near; NULL if there are too many to sort */
    Crowd many[BALL_LAYERS];
    bool recedes; /* those that were never looked at are fainter */
} Balls;

void draw_ball_shadows(const WorldView *view);
Balls project_balls(const WorldView *view, bool recedes);
void draw_balls(const WorldView *view, const Balls *balls, BallLayer layer);

/* The ball that is drawn nearest to the point, within `reach`; or NO_ID. */
aoe_id ball_at(const Viewport *viewport, const World *world, aoe_point point, double reach);
