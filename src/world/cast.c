#include "world/cast.h"

#include "core/inspect.h"

#include <string.h>

const char *cast_name(uint32_t kind) {
    return kind == CAST_CIRCLE ? "circle" : NULL;
}

aoe_shape cast_shape(const Cast *cast) {
    return cast->shape;
}

bool cast_parse(const char *text, Cast *cast, Error *error) {
    const size_t name_length = strcspn(text, ":");
    uint32_t kind;
    if (!find_name(cast_name, "kind of cast", label("%.*s", (int)name_length, text).text, &kind,
                   error))
        return false;
    float numbers[3];
    uint32_t count = 0;
    const char *at = text + name_length;
    while (*at && count < 3) {
        const size_t length = strcspn(++at, ",");
        double value;
        if (!parse_number(at, length, &value))
            return FAIL(error, "'%.*s' is not a number", (int)length, at);
        numbers[count++] = (float)value;
        at += length;
    }
    if (count != 3 || *at)
        return FAIL(error, "expected circle:X,Y,R");
    *cast = (Cast){.shape = aoe_circle(numbers[0], numbers[1], numbers[2])};
    const aoe_status status = aoe_check_shape(&cast->shape);
    return status == AOE_OK || FAIL(error, "%s", aoe_status_text(status));
}

bool cast_equal(const Cast *a, const Cast *b) {
    return a->shape.x == b->shape.x && a->shape.y == b->shape.y &&
           a->shape.radius == b->shape.radius;
}
