#include "scene/csv.h"

#include "base/text.h"
#include "core/inspect.h"

#include <string.h>

static bool read_row(const char *at, World *world, Error *error) {
    double values[3] = {0};
    for (uint32_t column = 0;; column++) {
        const size_t length = strcspn(at, ",\r\n");
        if (column == 3 || !parse_number(at, length, &values[column]))
            return FAIL(error, "column %u: '%.*s' is not x, y or a radius", column + 1, (int)length,
                        at);
        at += length;
        if (*at++ == ',')
            continue;
        if (column == 0)
            return FAIL(error, "y is missing");
        break;
    }
    const aoe_entity entity = {(float)values[0], (float)values[1], (float)values[2]};
    const aoe_status status = aoe_check_entity(entity);
    if (status != AOE_OK)
        return FAIL(error, "%s", aoe_status_text(status));
    return world_add(world, entity) || FAIL(error, "%s", aoe_status_text(AOE_ERROR_COUNT));
}

bool csv_read(const char *text, size_t size, World *world, Error *error) {
    uint32_t row = 1;
    for (const char *at = text; at < text + size; at += strcspn(at, "\n") + 1, row++) {
        const bool is_header = row == 1 && strncmp(at, "x,y", 3) == 0;
        if (!is_header && *at != '\n' && *at != '\r' && !read_row(at, world, error))
            return FAIL_AT(error, "row %u", row);
    }
    return true;
}

bool csv_write(FILE *stream, const void *world, Error *error) {
    (void)error;
    const World *written = world;
    (void)fputs("x,y,radius\n", stream);
    for (aoe_id id = 0; id < written->count && !ferror(stream); id++) {
        const aoe_entity entity = written->entities[id];
        (void)fprintf(stream, "%s,%s,%s\n", exact_float(entity.x).text, exact_float(entity.y).text,
                      exact_float(entity.radius).text);
    }
    return true;
}
