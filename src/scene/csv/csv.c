/* Entities as CSV. */
#include "scene/scene.h"

#include "base/checkpoint.h"
#include "scene/csv/cells.h"
#include "scene/csv/dialect.h"

#include <math.h>
#include <string.h>

typedef struct {
    Slice field;
    uint32_t line, column;
} NumberPlace;

typedef struct {
    Dialect dialect;
    Row row;
    bool is_sure[DECIMAL_KINDS]; /* some number can only be read with this mark as its decimal */
    NumberPlace ambiguous[DECIMAL_KINDS]; /* the first that can be read either way */
    Warnings *warnings;
    uint32_t last_line, last_total_line; /* of the last entity, and of the last total */
    double worst_rounding; /* the furthest that storing it as a float has moved a coordinate */
    uint32_t rounded_line;
} Reader;

static void warn_of_total(Reader *reader) {
    if (reader->last_total_line != reader->last_line)
        warn(reader->warnings,
             "row %u looks like a total, and is read as an entity; delete the row if it is none",
             reader->last_line);
    reader->last_total_line = reader->last_line;
}

static void note_rounding(Reader *reader, Role role, double value, uint32_t line) {
    const double rounding = fabs(value - (float)value);
    if (role == ROLE_RADIUS || rounding <= reader->worst_rounding)
        return;
    reader->worst_rounding = rounding;
    reader->rounded_line = line;
}

/* Rounding is noticeable from a hundredth of a unit, or a thousandth of the points' extent. */
static void warn_of_rounding(const Reader *reader, const World *world) {
    if (reader->worst_rounding == 0 || world->count == 0)
        return;
    const double extent = box_longer_side(world_extent(world));
    if (reader->worst_rounding > 0.01 || (extent > 0 && reader->worst_rounding > extent / 1000))
        warn(reader->warnings,
             "row %u: rounding moves a point by %.2g, since coordinates keep about 7 digits; "
             "subtract a nearby origin from all of them",
             reader->rounded_line, reader->worst_rounding);
}

static bool read_value(Reader *reader, Role role, uint32_t line, float *value, Error *error) {
    const uint32_t column = reader->dialect.columns[role];
    const Slice field = column < reader->row.count ? reader->row.at[column] : (Slice){"", 0};
    *value = 0;
    if (field.length == 0)
        return role == ROLE_RADIUS || FAIL(error, "it is empty");
    Number number;
    if (!read_number(field, &number))
        return check_utf8(field.text, field.length, error) &&
               FAIL(error, "'%.*s' is not a number", shown(field), field.text);
    if (fabs(number.value) > AOE_MAX_COORDINATE)
        return FAIL(error, "%.*s is beyond the limit of 10,000,000", shown(field), field.text);
    if (role == ROLE_RADIUS && number.value < 0)
        return FAIL(error, "%.*s is negative", shown(field), field.text);
    if (!number.is_ambiguous)
        reader->is_sure[number.mark] = true;
    else if (reader->ambiguous[number.mark].line == 0)
        reader->ambiguous[number.mark] = (NumberPlace){field, line, column + 1};
    *value = (float)number.value;
    note_rounding(reader, role, number.value, line);
    return true;
}

static bool read_entity(Reader *reader, uint32_t line, World *world, Error *error) {
    const Dialect *dialect = &reader->dialect;
    const uint32_t count = reader->row.count;
    if (count > dialect->width)
        return FAIL(error, "row %u, column %u: %s%s", line, count,
                    dialect->has_header ? "the header has no such column"
                    : world->heights    ? "without a header there can only be x, y, z and radius"
                                        : "without a header there can only be x, y and radius",
                    dialect->delimiter == ','
                        ? "; decimal commas need quotes, or semicolons between columns"
                        : "");
    if (dialect->delimiter == ' ' && count < dialect->width &&
        !(count + 1 == dialect->width && dialect->columns[ROLE_RADIUS] == count))
        return FAIL(error,
                    "row %u, column %u: a field is missing, and with spaces between columns it is "
                    "unclear which",
                    line, count + 1);
    float values[ROLES] = {0};
    for (Role role = 0; role < ROLES; role++)
        if (dialect->columns[role] != NO_COLUMN &&
            !read_value(reader, role, line, &values[role], error))
            return FAIL_AT(error, "row %u, column %u (%s)", line, dialect->columns[role] + 1,
                           role_name(role));
    reader->last_line = line;
    if (has_total_label(&reader->row, dialect))
        warn_of_total(reader);
    if (!world_add_at_height(world,
                             (aoe_entity){values[ROLE_X], values[ROLE_Y], values[ROLE_RADIUS]},
                             values[ROLE_Z]))
        return FAIL(error, "row %u: more than the limit of 5,000,000 entities", line);
    for (TagKind kind = 0; kind < TAG_KINDS; kind++) {
        const uint32_t column = dialect->tag_columns[kind];
        if (column >= count)
            continue;
        const Slice field = reader->row.at[column];
        if (!check_utf8(field.text, field.length, error))
            return FAIL_AT(error, "row %u, column %u (%s)", line, column + 1, tag_name(kind));
        read_tag_field(field, &world->tags, world->count - 1, kind);
    }
    return true;
}

/* Where the first column is a name or a colour, a row may start with # and yet be no comment. */
static bool looks_like_entity(Reader *reader, Cursor cursor) {
    const uint32_t *columns = reader->dialect.columns;
    Error ignored;
    Number number;
    if (*comment_at(cursor) == ' ' ||
        !read_row(&cursor, reader->dialect.delimiter, &reader->row, &ignored))
        return false;
    const Row *row = &reader->row;
    return columns[ROLE_X] < row->count && columns[ROLE_Y] < row->count &&
           read_number(row->at[columns[ROLE_X]], &number) &&
           read_number(row->at[columns[ROLE_Y]], &number);
}

/* Ambiguous numbers were read as decimals. The rest of the file must agree with that reading. */
static bool check_ambiguous_numbers(const Reader *reader, Error *error) {
    const bool *is_sure = reader->is_sure;
    const bool has_commas = reader->ambiguous[DECIMAL_COMMA].line > 0;
    const bool commas_are_decimal =
        !is_sure[DECIMAL_POINT] && (is_sure[DECIMAL_COMMA] || reader->dialect.delimiter == ';');
    const bool points_are_decimal = !is_sure[DECIMAL_COMMA] && !has_commas;
    const DecimalMark mark = has_commas && !commas_are_decimal ? DECIMAL_COMMA : DECIMAL_POINT;
    const NumberPlace *first = &reader->ambiguous[mark];
    return points_are_decimal || first->line == 0 ||
           FAIL(error,
                "row %u, column %u: '%.*s' may be a decimal or have a thousands "
                "separator; save the file with one decimal mark and no such separators",
                first->line, first->column, shown(first->field), first->field.text);
}

static bool read_rows(Reader *reader, World *world, Error *error) {
    const char *start = reader->dialect.data.at;
    const size_t length = strlen(start);
    uint32_t rows = 0;
    for (Cursor cursor = reader->dialect.data; *cursor.at; rows++) {
        if (rows % TURNS_A_CHECKPOINT == 0 &&
            !checkpoint_with_progress((uint64_t)(cursor.at - start), length))
            return FAIL_CANCELLED(error);
        const uint32_t line = cursor.line;
        if (comment_at(cursor)) {
            if (looks_like_entity(reader, cursor))
                return FAIL(error,
                            "row %u, column 1: it starts with # but reads as an entity; quote the "
                            "field to keep the row, or put a space after # for a comment",
                            line);
            skip_line(&cursor);
        } else if (!read_row(&cursor, reader->dialect.delimiter, &reader->row, error) ||
                   (reader->row.count > 0 && !read_entity(reader, line, world, error))) {
            return false;
        }
    }
    if (ends_with_sums(world))
        warn_of_total(reader);
    warn_of_rounding(reader, world);
    return check_ambiguous_numbers(reader, error);
}

bool csv_read(const char *text, World *world, Warnings *warnings, Error *error) {
    Reader reader = {.warnings = warnings};
    const bool read =
        find_dialect(text, world->heights != NULL, &reader.row, &reader.dialect, warnings, error) &&
        read_rows(&reader, world, error);
    free(reader.row.at);
    return read;
}

bool csv_write(FILE *stream, const void *world, Error *error) {
    (void)error;
    const World *written = world;
    (void)fputs(written->heights ? "x,y,z,radius" : "x,y,radius", stream);
    for (TagKind kind = 0; kind < TAG_KINDS; kind++)
        if (tags_have(written->tags, kind))
            (void)fprintf(stream, ",%s", tag_name(kind));
    (void)fputc('\n', stream);
    for (aoe_id id = 0; id < written->count && !ferror(stream); id++) {
        const aoe_entity entity = written->entities[id];
        (void)fprintf(stream, "%s,%s,", exact_float(entity.x).text, exact_float(entity.y).text);
        if (written->heights)
            (void)fprintf(stream, "%s,", exact_float(height_of_entity(written, id)).text);
        (void)fputs(exact_float(entity.radius).text, stream);
        for (TagKind kind = 0; kind < TAG_KINDS; kind++)
            if (tags_have(written->tags, kind))
                write_tag_field(stream, tag_of(written->tags, id, kind));
        (void)fputc('\n', stream);
    }
    return true;
}
