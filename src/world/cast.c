#include "world/cast.h"

#include "core/inspect.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum { MAX_NUMBERS = 2 * AOE_MAX_CORNERS };

#define AT(member) offsetof(aoe_shape, member)

static const struct {
    const char *name, *title, *form;
    aoe_shape_kind shape;
    uint32_t floats; /* a count may follow them, and a polygon has only corners */
    size_t members[5];
} kinds[CAST_KINDS] = {
    {"circle", "Circle", "X,Y,R", AOE_CIRCLE, 3, {AT(x), AT(y), AT(radius)}},
    {"point-blank", "Point-blank", "X,Y,R", AOE_CIRCLE, 3, {AT(x), AT(y), AT(radius)}},
    {"donut", "Donut", "X,Y,INNER,OUTER", AOE_DONUT, 4, {AT(x), AT(y), AT(inner), AT(radius)}},
    {"cone",
     "Cone",
     "X,Y,R,HEADING,SPREAD",
     AOE_CONE,
     5,
     {AT(x), AT(y), AT(radius), AT(angle), AT(spread)}},
    {"line",
     "Line",
     "X1,Y1,X2,Y2,WIDTH",
     AOE_LINE,
     5,
     {AT(x), AT(y), AT(end_x), AT(end_y), AT(width)}},
    {"rect",
     "Rectangle",
     "X,Y,W,H,ANGLE",
     AOE_RECT,
     5,
     {AT(x), AT(y), AT(width), AT(height), AT(angle)}},
    {"polygon", "Polygon", "X1,Y1,X2,Y2,X3,Y3,... with 3 to 256 corners", AOE_POLYGON, 0, {0}},
    {"chain", "Chain", "X,Y,REACH,TARGETS", AOE_CHAIN, 3, {AT(x), AT(y), AT(radius)}},
    {"nearest", "Nearest", "X,Y,K", AOE_NEAREST, 2, {AT(x), AT(y)}},
    {"ray", "Ray", "X1,Y1,X2,Y2", AOE_RAY, 4, {AT(x), AT(y), AT(end_x), AT(end_y)}},
    {"sphere", "Sphere", "X,Y,Z,R", AOE_CIRCLE, 4, {AT(x), AT(y), AT(height), AT(radius)}},
};

const char *cast_name(uint32_t kind) {
    return kind < CAST_KINDS ? kinds[kind].name : NULL;
}

const char *cast_title(CastKind kind) {
    return kinds[kind].title;
}

aoe_shape cast_shape(const Cast *cast) {
    aoe_shape shape = cast->shape;
    shape.corners = cast->corners;
    return shape;
}

double cast_passes(const Cast *cast) {
    return cast->kind == CAST_CHAIN || cast->kind == CAST_POLYGON ? cast->shape.count + 1.0 : 1;
}

static bool wrong_form(CastKind kind, Error *error) {
    return FAIL(error, "expected %s:%s", kinds[kind].name, kinds[kind].form);
}

static bool read_numbers(const char *at, CastKind kind, double *numbers, uint32_t *count,
                         Error *error) {
    for (*count = 0; *at; ++*count) {
        at += 1 + strspn(at + 1, " ");
        const size_t field = strcspn(at, ",");
        size_t length = field;
        while (length > 0 && at[length - 1] == ' ')
            length--;
        if (*count == MAX_NUMBERS || length == 0)
            return wrong_form(kind, error);
        if (!parse_number(at, length, &numbers[*count]))
            return FAIL(error, "'%.*s' is not a number", length < 40 ? (int)length : 40, at);
        if (fabs(numbers[*count]) > AOE_MAX_COORDINATE)
            return FAIL(error, "%.10g is beyond the limit of 10,000,000", numbers[*count]);
        at += field;
    }
    return true;
}

static bool check(const Cast *cast, Error *error) {
    const aoe_shape shape = cast_shape(cast);
    const aoe_status status = aoe_check_shape(&shape);
    if (status != AOE_ERROR_SHAPE)
        return status == AOE_OK || FAIL(error, "%s", aoe_status_text(status));
    return FAIL(error, "%s",
                cast->kind == CAST_DONUT ? "the inner radius is larger than the outer"
                                         : "the spread is more than 360");
}

bool cast_parse(const char *text, Cast *cast, Error *error) {
    const size_t name_length = strcspn(text, ":");
    uint32_t kind;
    double numbers[MAX_NUMBERS] = {0};
    uint32_t count;
    if (!find_name(cast_name, "kind of cast", label("%.*s", (int)name_length, text).text, &kind,
                   error) ||
        !read_numbers(text + name_length, kind, numbers, &count, error))
        return false;
    if (kind == CAST_POLYGON ? count < 6 || count % 2
                             : count != kinds[kind].floats + has_count(kind))
        return wrong_form(kind, error);

    *cast = (Cast){.kind = kind, .shape.kind = kinds[kind].shape};
    for (uint32_t i = 0; i < kinds[kind].floats; i++)
        memcpy((char *)&cast->shape + kinds[kind].members[i], &(float){(float)numbers[i]},
               sizeof(float));
    for (uint32_t i = 0; kind == CAST_POLYGON && i < count; i += 2)
        cast->corners[cast->shape.count++] = (aoe_point){(float)numbers[i], (float)numbers[i + 1]};
    if (has_count(kind)) {
        const double targets = numbers[count - 1];
        if (targets < 0 || targets != floor(targets))
            return FAIL(error, "the number of targets must be whole, and not negative");
        cast->shape.count = (uint32_t)targets;
    }
    return check(cast, error);
}

static uint32_t list_numbers(const Cast *cast, float numbers[MAX_NUMBERS]) {
    uint32_t count = 0;
    for (; count < kinds[cast->kind].floats; count++)
        memcpy(&numbers[count], (const char *)&cast->shape + kinds[cast->kind].members[count],
               sizeof(float));
    for (uint32_t i = 0; cast->kind == CAST_POLYGON && i < cast->shape.count; i++) {
        numbers[count++] = cast->corners[i].x;
        numbers[count++] = cast->corners[i].y;
    }
    if (has_count(cast->kind))
        numbers[count++] = (float)cast->shape.count;
    return count;
}

CastText cast_text(const Cast *cast) {
    float numbers[MAX_NUMBERS];
    const uint32_t count = list_numbers(cast, numbers);
    CastText out;
    size_t length = (size_t)snprintf(out.text, sizeof out.text, "%s", kinds[cast->kind].name);
    for (uint32_t i = 0; i < count; i++)
        length += (size_t)snprintf(out.text + length, sizeof out.text - length, "%c%s",
                                   i ? ',' : ':', exact_float(numbers[i]).text);
    return out;
}

bool cast_equal(const Cast *a, const Cast *b) {
    float first[MAX_NUMBERS];
    float second[MAX_NUMBERS];
    const uint32_t count = list_numbers(a, first);
    bool same = a->kind == b->kind && count == list_numbers(b, second);
    for (uint32_t i = 0; same && i < count; i++)
        same = first[i] == second[i];
    return same;
}
