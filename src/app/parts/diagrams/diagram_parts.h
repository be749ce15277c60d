/* What a form draws its diagram with. */
#pragma once

#include "app/parts/highlight.h"

#define TOKEN_RADIUS 13.0F
#define TOKEN_PITCH 29.0F

typedef struct Diagram {
    const Ui *ui;
    const World *world;
    const Settings *settings;
    const QueryRecord *record;
    const Growth *growth;
    Colour colour; /* the detector's */
    bool has_names;
    Highlight highlight;
    uint32_t focus;         /* the cell that must not be folded away, or NO_CELL */
    uint32_t lit;           /* the cell that is pointed at or that the step is about, or NO_CELL */
    aoe_id lit_entities[2]; /* likewise, or NO_ID */
    bool is_in_step;        /* a replay stands between its start and its end */
    bool has_lanes;         /* its search tests eight at a time */
} Diagram;

/* In at most four characters: 950, 12k, 1.2M. */
Label brief_count(uint64_t count);
Colour colour_of_visit(const Diagram *diagram, Visit visit);
void add_hover_target(const Diagram *diagram, Rect area, PointingKind kind, uint32_t number,
                      uint32_t span);

/* One entity: a token if the radius allows a name, and else a dot. */
void draw_member(const Diagram *diagram, aoe_point centre, float radius, aoe_id id);
/* A bar of `total` entities, divided into those hit, those missed and those never looked at. */
void draw_shares(const Diagram *diagram, Rect bar, uint32_t total, Tally tally);
/* A count with such a bar, at the top of the area. */
void draw_count(const Diagram *diagram, Rect area, uint32_t total, Tally tally);
/* A cell's own entities, hanging from the top of the area: as tokens, dots or a count. */
void draw_members(const Diagram *diagram, Rect area, const OutlineNode *node, Tally tally);
