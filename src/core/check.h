/* The numbers that the library accepts. */
#pragma once

#include <aoe.h>
#include <math.h>

static inline aoe_status first_error(aoe_status first, aoe_status second) {
    return first != AOE_OK ? first : second;
}

static inline aoe_status check_number(float value) {
    return fabsf(value) <= AOE_MAX_COORDINATE ? AOE_OK : AOE_ERROR_NUMBER; /* NaN fails too */
}

static inline aoe_status check_point(float x, float y) {
    return first_error(check_number(x), check_number(y));
}

/* For a number that runs from 0 to `most`. */
static inline aoe_status check_size(float size, float most) {
    if (check_number(size) != AOE_OK)
        return AOE_ERROR_NUMBER;
    return size < 0 ? AOE_ERROR_SIZE : size > most ? AOE_ERROR_SHAPE : AOE_OK;
}

static inline aoe_status check_disc(float x, float y, float radius) {
    return first_error(check_point(x, y), check_size(radius, AOE_MAX_COORDINATE));
}

static inline aoe_status check_corners(const aoe_point *corners, uint32_t count) {
    for (uint32_t i = 0; i < count; i++)
        if (check_point(corners[i].x, corners[i].y) != AOE_OK)
            return AOE_ERROR_NUMBER;
    return AOE_OK;
}

static inline bool uses_reserved(const aoe_shape *shape) {
    return (shape->reserved[0] | shape->reserved[1] | shape->reserved[2]) != 0;
}

static inline bool is_valid_circle(const aoe_shape *shape) {
    return shape->kind == AOE_CIRCLE && !uses_reserved(shape) &&
           check_disc(shape->x, shape->y, shape->radius) == AOE_OK;
}
