/* What the library accepts, and the words for what it refuses. */
#include "core/inspect.h"

#include <math.h>

static bool in_range(float value) {
    return fabsf(value) <= AOE_MAX_COORDINATE; /* false for NaN too */
}

aoe_status aoe_check_entity(aoe_entity entity) {
    if (!in_range(entity.x) || !in_range(entity.y) || !in_range(entity.radius))
        return AOE_ERROR_NUMBER;
    return entity.radius < 0 ? AOE_ERROR_SIZE : AOE_OK;
}

aoe_status aoe_check_shape(const aoe_shape *shape) {
    if (shape->kind != AOE_CIRCLE)
        return AOE_ERROR_SHAPE;
    return aoe_check_entity((aoe_entity){shape->x, shape->y, shape->radius});
}

const char *aoe_status_text(aoe_status status) {
    switch (status) {
    case AOE_OK:
        return "no error";
    case AOE_ERROR_MEMORY:
        return "out of memory";
    case AOE_ERROR_DETECTOR:
        return "no detector has that name";
    case AOE_ERROR_OPTIONS:
        return "the world's corners, cell size, capacity or depth are out of range";
    case AOE_ERROR_NUMBER:
        return "a number is NaN, infinite or beyond 10,000,000";
    case AOE_ERROR_SIZE:
        return "a size is negative";
    case AOE_ERROR_SHAPE:
        return "the shape's kind, inner radius, spread or number of corners is out of range";
    case AOE_ERROR_COUNT:
        return "more than 5,000,000 entities";
    case AOE_ERROR_ID:
        return "no entity has that id";
    case AOE_ERROR_WORK:
        return "it takes too many comparisons";
    }
    return "unknown status";
}
