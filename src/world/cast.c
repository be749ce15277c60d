#include "world/cast.h"

#include "core/shapes/shape.h"
#include "lessons/lesson.h"

#include <stdio.h>
#include <string.h>

enum { MAX_NUMBERS = 2 * AOE_MAX_CORNERS };

#define AS_ADDRESS(enumerator, variable) &(variable),
#define AS_DECLARATION(enumerator, variable) extern const CastType variable;
EACH_CAST(AS_DECLARATION)

const char *cast_form(uint32_t kind) {
    return cast_name(kind) ? cast_type(kind)->form : NULL;
}

const CastType *cast_type(CastKind kind) {
    static const CastType *const types[CAST_KINDS] = {EACH_CAST(AS_ADDRESS)};
    return types[kind];
}

const char *cast_name(uint32_t kind) {
    return kind < CAST_KINDS ? cast_type(kind)->name : NULL;
}

uint32_t cast_set(bool is_3d) {
    uint32_t set = 0;
    for (CastKind kind = 0; kind < CAST_KINDS; kind++)
        if (cast_type(kind)->is_3d == is_3d)
            set |= 1U << kind;
    return set;
}

aoe_shape cast_shape(const Cast *cast) {
    aoe_shape shape = cast->shape;
    shape.corners = cast->corners;
    if (cast_type(cast->kind)->is_3d)
        shape.height = cast->z; /* the public struct has no z, so a 3D index reads it from here */
    return shape;
}

double cast_passes(const Cast *cast) {
    return 1.0 + (cast_type(cast->kind)->jumps ? cast->shape.count : corner_count(cast));
}

double clearance(const aoe_shape *shape, aoe_entity entity) {
    Shape prepared = {0};
    shape_prepare(&prepared, shape);
    const double distance =
        aoe_shape_kinds[prepared.kind]->distance_to_edge(&prepared, centre_of(entity));
    const bool is_centre_inside =
        shape_touches_disc(&prepared, (aoe_entity){entity.x, entity.y, 0});
    return (is_centre_inside ? -distance : distance) - entity.radius;
}

static uint32_t float_count(const CastType *type) {
    uint32_t count = 0;
    while (count < COUNT_OF(type->numbers) && type->numbers[count] != 0)
        count++;
    return count;
}

static bool wrong_form(CastKind kind, Error *error) {
    return FAIL(error, "expected %s", cast_form(kind));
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
    const char *fault = status == AOE_ERROR_SHAPE ? cast_type(cast->kind)->fault : NULL;
    return status == AOE_OK || FAIL(error, "%s", fault ? fault : aoe_status_text(status));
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
    const CastType *type = cast_type(kind);
    const bool has_count = type->detail == DETAIL_COUNT;
    const uint32_t needed = float_count(type) + has_count;
    const bool has_range = type->within && count == needed + 1;
    if (type->make_corners ? count < 6 || count % 2 : count != needed + has_range)
        return wrong_form(kind, error);

    *cast = (Cast){.kind = kind, .shape.kind = type->unit_shape.kind};
    for (uint32_t i = 0; i < float_count(type); i++)
        cast_set_number(cast, type->numbers[i], numbers[i]);
    for (uint32_t i = 0; type->make_corners && i < count; i += 2)
        cast->corners[cast->shape.count++] = (aoe_point){(float)numbers[i], (float)numbers[i + 1]};
    if (has_count) {
        const double targets = numbers[needed - 1];
        if (targets < 0 || targets != floor(targets))
            return FAIL(error, "the number of targets must be whole, and not negative");
        cast->shape.count = (uint32_t)targets;
    }
    if (has_range)
        cast->shape =
            type->within(cast->shape.x, cast->shape.y, (float)numbers[needed], cast->shape.count);
    return check(cast, error);
}

static uint32_t list_numbers(const Cast *cast, float numbers[MAX_NUMBERS]) {
    const CastType *type = cast_type(cast->kind);
    uint32_t count = 0;
    for (; count < float_count(type); count++)
        numbers[count] = cast_number(cast, type->numbers[count]);
    for (uint32_t i = 0; i < corner_count(cast); i++) {
        numbers[count++] = cast->corners[i].x;
        numbers[count++] = cast->corners[i].y;
    }
    if (type->detail == DETAIL_COUNT)
        numbers[count++] = (float)cast->shape.count;
    if (cast->shape.has_range)
        numbers[count++] = cast->shape.radius;
    return count;
}

CastText cast_text(const Cast *cast) {
    float numbers[MAX_NUMBERS];
    const uint32_t count = list_numbers(cast, numbers);
    CastText out;
    size_t length = (size_t)snprintf(out.text, sizeof out.text, "%s", cast_name(cast->kind));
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

uint64_t cast_hash(const Cast *cast) {
    float numbers[MAX_NUMBERS];
    const uint32_t count = list_numbers(cast, numbers);
    uint64_t hash = cast->kind;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t bits;
        memcpy(&bits, &numbers[i], sizeof bits);
        hash = scramble(hash + 1) + bits;
    }
    return hash;
}
