/* Making shapes. */
#include "core/shape.h"

aoe_shape aoe_circle(float x, float y, float radius) {
    return (aoe_shape){.kind = AOE_CIRCLE, .x = x, .y = y, .radius = radius};
}
