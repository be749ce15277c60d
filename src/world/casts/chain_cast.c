/* The casts that hit a given number of entities, the nearest first. */
#include "world/cast.h"

const CastType chain_cast = {.name = "chain",
                             .title = "Chain",
                             .form = "chain:X,Y,REACH,TARGETS",
                             .numbers = {IN_SHAPE(x), IN_SHAPE(y), IN_SHAPE(radius)},
                             .unit_shape = {.kind = AOE_CHAIN, .radius = 1, .count = 12},
                             .proportion = 0.5,
                             .size_name = "Reach",
                             .size = IN_SHAPE(radius),
                             .detail = DETAIL_COUNT,
                             .detail_name = "Targets",
                             .jumps = true};

const CastType nearest_cast = {.name = "nearest",
                               .title = "Nearest",
                               .form = "nearest:X,Y,K[,RANGE]",
                               .numbers = {IN_SHAPE(x), IN_SHAPE(y)},
                               .within = aoe_nearest_within,
                               .unit_shape = {.kind = AOE_NEAREST, .count = 5},
                               .detail = DETAIL_COUNT,
                               .detail_name = "Targets",
                               .drawing = DRAWN_AS_POINT};
