/* The parts of a picture of the world, and what they share. */
#pragma once

#include "app/parts/highlight.h"
#include "app/parts/mode_view.h"
#include "app/state/viewport.h"

typedef struct WorldView {
    Ui *ui;
    Canvas *canvas; /* these two are those of the Ui */
    const Theme *theme;
    const Frame *frame;
    const Settings *settings; /* these four are those of the map */
    const World *world;
    const WindowState *window;
    const Toolbox *tools;
    Viewport viewport;
    Colour colour;             /* the detector's */
    const QueryRecord *record; /* NULL if the detector has none */
    const Replay *replay;      /* NULL unless the record is being replayed */
    const Event *step;         /* NULL unless the replay stands between its start and its end */
    Highlight highlight;
    float least_line_strength; /* of the cells, from 0 to 1, for a crowd that would hide faint lines
                                */
} WorldView;

static inline aoe_point place_at(const WorldView *view, double x, double y) {
    return transformed(view->viewport.transform, x, y);
}

static inline aoe_point place_of(const WorldView *view, aoe_id id) {
    Spot spot = spot_of(view->world, id);
    if (transition_moves(view->frame->transition, view->world)) {
        const aoe_point on_the_way = transition_place(view->frame->transition, view->world, id);
        spot = (Spot){on_the_way.x, on_the_way.y, spot.z};
    }
    return viewport_place(&view->viewport, spot);
}

static inline Rect area_of(const WorldView *view, aoe_bounds bounds) {
    return viewport_rect(&view->viewport, bounds);
}

/* ---- thinning.c ---- */

/* Pixels touched, as shares of the viewport's area. */
double cost_of_fill(const WorldView *view, Rect area);
double cost_of_frame(const WorldView *view, Rect area);
double cost_of_line(const WorldView *view, aoe_point from, aoe_point to);

/* Of things that cost this much together, every nth is drawn: n is 1 unless they would cover their
 * area many times over, and could not be told apart anyway. */
uint32_t stride_for(double cost);

/* ---- search_stages.c ---- */

typedef enum { STAGE_CELLS, STAGE_COMPARED, STAGE_HITS } SearchStage;

/* 0 before the stage and 1 after it, for a click whose effect lasts this much longer. */
float stage_progress(SearchStage stage, double seconds_left);
/* How many of the record's entered cells are lit so far, and how brightly, from 1 down to 0. */
uint32_t cells_reached(const WorldView *view);
float cell_glow(const WorldView *view);
/* The factor by which a mark is larger during its stage. */
float swelling_of(const WorldView *view, Mark mark);
/* Dims the markers whose stage is still to come, and swells the one whose stage it is. */
void stage_markers(const WorldView *view, Marker markers[CROWD_STYLES]);

/* ---- entity_view.c ---- */

/* An entity that was compared and missed looks like any other while the figures are hidden. */
Mark mark_of(const WorldView *view, aoe_id id);
/* How large an entity's mark is. */
float mark_radius(const WorldView *view);
void draw_entities(const WorldView *view);
/* The line from an entity to the inner node that keeps it. */
void draw_thread(const WorldView *view, InnerEntity kept, float width, Colour colour);
void draw_health(const WorldView *view);
void draw_links(const WorldView *view);
/* The label that is being typed, if one is. */
void draw_label_field(const WorldView *view);

/* ---- structure_view.c, which needs a record ---- */

/* The cells that were entered or skipped, under the entities. */
void draw_cell_tints(const WorldView *view);
void draw_cell_lines(const WorldView *view);

/* ---- cast_view.c ---- */

/* What lies under the entities. */
void draw_cast_area(const WorldView *view, bool is_tinted);
/* What lies over them. */
void draw_cast_edges(const WorldView *view);
/* The path of a chain, lit jump by jump after a click. */
void draw_jumps(const WorldView *view);
/* How far the search for the nearest, or along a ray, still has to look. */
void draw_reach(const WorldView *view);

/* ---- wall_view.c and light.c ---- */

void draw_walls(const WorldView *view);
/* The line from the eye to an entity, and the wall that cuts it. */
void draw_sight_line(const WorldView *view, aoe_point eye, aoe_id id);
void draw_wall(const WorldView *view, aoe_wall wall, Colour colour);
/* Fills the part of an outline that can be seen from the eye. Both are in the world's units. */
void draw_light(const WorldView *view, Vector eye, const Contour *outline, Colour colour);

/* ---- annotations.c ---- */

void draw_backdrop(const WorldView *view, Rect world);
void draw_arrow(const WorldView *view, aoe_point from, aoe_point to);
void draw_arrows(const WorldView *view);

/* With fields and buttons to change them, if `is_editable`. */
void draw_arrow_labels(const WorldView *view, bool is_editable);

/* ---- casing.c ---- */

/* What is spoken of lies over the crowd. Each of its marks has a casing, which is a margin in the
 * ground's colour that parts it from whatever lies under it. */
#define CASING 2.0F

void draw_cased_line(const WorldView *view, aoe_point from, aoe_point to, float width,
                     Colour colour);
void draw_cased_frame(const WorldView *view, Rect area, float stroke, Colour colour);
void draw_cased_ring(const WorldView *view, aoe_point centre, float inner, float stroke);
/* A ring round one entity. */
void draw_halo(const WorldView *view, aoe_point centre);

/* ---- highlight_view.c ---- */

#define SMALL_CELL 36.0F /* the side below which what lies in a cell is hard to make out */
#define DIMMING 0.55F    /* the opacity of the ground's colour over what recedes */

/* While steps are shown, dims all that is drawn so far, except in the step's cell. */
void dim_surroundings(const WorldView *view);
/* The cell of the step with its parts, and those that are pointed at. */
void draw_highlighted_cells(const WorldView *view);
/* The entities of the step, with their threads and lines of sight, and the way of one that moves.
 */
void draw_highlighted_entities(const WorldView *view);

/* ---- split_view.c ---- */

/* Each part of the step's split in its colour, with its entities. */
void draw_parts(const WorldView *view);

/* ---- magnifier.c ---- */

/* Draws what lies round `subject` enlarged in a far corner of the map, unless it is large as it is.
 */
void draw_magnified(const WorldView *view, Rect subject, void (*draw)(const WorldView *view));

/* If the step's cell is too small to make out, draws it enlarged in a corner of the map. */
void draw_magnifier(const WorldView *view);

/* ---- callout.c, which needs a record ---- */

/* The answer to "Why this one?" for the entity that is pointed at, over everything. */
void draw_callout(const WorldView *view);

/* ---- world_view.c, for the modes whose world is flat ---- */

/* As in ModeView. */
Viewport flat_viewport(const Frame *frame, Rect area);
float flat_aspect(const World *world);

/* The floor and the cells. Their lines are left out unless `has_cell_lines`. */
void draw_under_entities(const WorldView *view, bool has_cell_lines);

/* The tool's preview, the arrows, the minimap and the callout. */
void draw_over_entities(const WorldView *view);
