/* What the user points at, on the map or in the diagram, and where that is in the structure. */
#pragma once

#include "app/jobs/outline.h"
#include "world/world.h"

typedef enum {
    POINTS_AT_NOTHING,
    POINTS_AT_PLACE, /* on the map */
    POINTS_AT_ENTITY,
    POINTS_AT_CELL,
    POINTS_AT_RUN,  /* of `span` cells, from `number` on */
    POINTS_AT_FOLD, /* the children of `number` that share a mark */
} PointingKind;

typedef struct {
    PointingKind kind;
    uint32_t number, span; /* of the entity or the cell */
    aoe_point place;
    bool is_in_diagram;
    float reach;     /* an entity this near the place is what is meant */
    bool falls_back; /* to the entity `number`, if none is that near */
} Pointing;

typedef struct {
    aoe_id entity;     /* NO_ID if there is none */
    aoe_point place;   /* that is pointed at on the map, or else the target */
    Trail trail;       /* to the cell that holds it, or that is pointed at */
    Cell cell;         /* the last of those, if there are any */
    uint32_t position; /* of the entity in that cell, where that is a list */
    uint32_t focus; /* the cell that a diagram opens its way to; it holds still under the pointer */
    bool is_lit;    /* false if nothing is pointed at, and the trail only leads to the cast */
} Pointed;

bool pointing_equal(Pointing a, Pointing b);
/* `world` is NULL where the index holds something other than its entities. */
Pointed find_pointed(const aoe_index *index, const DetectorInfo *info, const World *world,
                     Pointing pointing, aoe_point target);
