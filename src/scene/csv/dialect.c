#include "scene/csv/dialect.h"

#include "scene/csv/cells.h"

#include <ctype.h>
#include <string.h>

enum { MAX_TITLE_ROWS = 50 };

/* Delimiters are tried in this order, because a file with tabs or semicolons may hold commas, and
 * any may hold spaces.
 */
static const char usual_delimiters[] = "\t;,| ";

const char *role_name(Role role) {
    static const char *const names[ROLES] = {
        [ROLE_X] = "x", [ROLE_Y] = "y", [ROLE_RADIUS] = "radius", [ROLE_Z] = "z"};
    return names[role];
}

/* The field's text in lower case, without punctuation or a unit in brackets. */
static Label plain_name(Slice field) {
    Label name = {""};
    size_t length = 0;
    for (size_t i = 0;
         i < field.length && length < 40 && !(length > 0 && strchr("([", field.text[i])); i++) {
        const uint8_t c = (uint8_t)field.text[i];
        if (isalnum(c) || c > 0x7F)
            name.text[length++] = (char)tolower(c);
    }
    return name;
}

/* 2 for the role's own name, 1 for an alias, 0 for neither. */
static uint32_t match_score(const char *name, Role role) {
    static const char *const places[] = {"pos",   "position",   "loc",    "location",
                                         "coord", "coordinate", "center", "centre",
                                         "world", "c",          "p"};
    static const char *const radii[] = {
        "r", "rad", "radii", "hitradius", "collisionradius", "colliderradius"};
    if (strcmp(name, role_name(role)) == 0)
        return 2;
    for (uint32_t i = 0; role == ROLE_RADIUS && i < COUNT_OF(radii); i++)
        if (strcmp(name, radii[i]) == 0)
            return 1;
    for (uint32_t i = 0;
         role != ROLE_RADIUS && strchr(name, *role_name(role)) && i < COUNT_OF(places); i++) {
        const bool is_suffixed =
            places[i][1] && strcmp(name, label("%s%s", role_name(role), places[i]).text) == 0;
        if (is_suffixed || strcmp(name, label("%s%s", places[i], role_name(role)).text) == 0)
            return 1;
    }
    return 0;
}

static bool has_column(const Row *row, const char *name) {
    for (uint32_t i = 0; i < row->count; i++)
        if (strcmp(plain_name(row->at[i]).text, name) == 0)
            return true;
    return false;
}

/* The best column for the role. `tied_column` is another that is as good. */
static uint32_t find_column(const Row *row, Role role, uint32_t *tied_column) {
    const bool r_is_red = has_column(row, "g") && has_column(row, "b");
    uint32_t found = *tied_column = NO_COLUMN;
    for (uint32_t i = 0, best = 0; i < row->count; i++) {
        const Label name = plain_name(row->at[i]);
        const uint32_t score =
            r_is_red && strcmp(name.text, "r") == 0 ? 0 : match_score(name.text, role);
        if (score > 0 && score == best)
            *tied_column = i;
        if (score > best) {
            best = score;
            found = i;
            *tied_column = NO_COLUMN;
        }
    }
    return found;
}

static bool is_header(const Row *row) {
    uint32_t tied_column;
    return find_column(row, ROLE_X, &tied_column) != NO_COLUMN &&
           find_column(row, ROLE_Y, &tied_column) != NO_COLUMN;
}

static uint32_t count_numbers(const Row *row) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < row->count; i++)
        count += read_number(row->at[i], &(Number){0});
    return count;
}

static bool is_numbers(const Row *row) {
    /* Empty fields count, or a row with a gap would pass for one with another delimiter. */
    uint32_t empty = 0;
    for (uint32_t i = 0; i < row->count; i++)
        empty += row->at[i].length == 0;
    return row->count >= 2 && count_numbers(row) + empty == row->count;
}

static bool is_empty(const Row *row) {
    return row->count == 0;
}

/* The first delimiter with which the row passes the test, or 0. That row is left in `row`. */
static char try_delimiters(Cursor cursor, const char *delimiters, bool (*test)(const Row *row),
                           Row *row) {
    for (; *delimiters; delimiters++)
        if (read_row(&(Cursor){cursor.at, cursor.line}, *delimiters, row, &(Error){0}) && test(row))
            return *delimiters;
    return 0;
}

static bool use_header(const Row *row, uint32_t line, Dialect *dialect, Warnings *warnings,
                       Error *error) {
    dialect->has_header = true;
    dialect->width = row->count;
    for (TagKind kind = 0; kind < TAG_KINDS; kind++)
        for (uint32_t i = row->count; i-- > 0;)
            if (strcmp(plain_name(row->at[i]).text, tag_name(kind)) == 0)
                dialect->tag_columns[kind] = i;
    for (Role role = 0; role < ROLES; role++) {
        uint32_t tied_column;
        const uint32_t column = find_column(row, role, &tied_column);
        if (role == ROLE_Z && !dialect->has_z) {
            if (column != NO_COLUMN)
                warn(warnings,
                     "row %u, column %u: '%.*s' is ignored; open the file in the mode 3d to use it",
                     line, column + 1, shown(row->at[column]), row->at[column].text);
            continue;
        }
        dialect->columns[role] = column;
        if (tied_column != NO_COLUMN)
            return FAIL(error, "row %u: columns %u and %u could both be %s; rename one", line,
                        dialect->columns[role] + 1, tied_column + 1, role_name(role));
    }
    if (dialect->has_z && dialect->columns[ROLE_Z] == NO_COLUMN)
        return FAIL(error, "row %u: in 3D the header needs a column named z", line);
    for (uint32_t i = 0; i < row->count && dialect->columns[ROLE_RADIUS] == NO_COLUMN; i++) {
        const Label name = plain_name(row->at[i]);
        if (edit_distance(name.text, "radius") <= 2 || strstr(name.text, "radius") ||
            strcmp(name.text, "size") == 0 || strcmp(name.text, "diameter") == 0)
            warn(warnings,
                 "row %u, column %u: '%.*s' is ignored; name it radius if that is what it is", line,
                 i + 1, shown(row->at[i]), row->at[i].text);
    }
    return true;
}

static bool no_header(uint32_t line, Error *error) {
    return FAIL(error, "row %u: this is neither numbers nor a header with columns named x and y",
                line);
}

/* The rows above the first row of numbers may be titles, but must not look like more than that. */
static bool check_titles(Cursor cursor, Row *row, Dialect *dialect, Warnings *warnings,
                         Error *error) {
    const uint32_t width = row->count;
    const char delimiter[2] = {dialect->delimiter, 0};
    const uint32_t first = dialect->data.line;
    for (; cursor.line < first; skip_line(&cursor)) {
        const char *comment = comment_at(cursor);
        if (comment) { /* NumPy and gnuplot put the header in a comment */
            if (try_delimiters((Cursor){comment, cursor.line}, usual_delimiters, is_header, row) &&
                row->count == width && !use_header(row, cursor.line, dialect, warnings, error))
                return false;
        } else if (!try_delimiters(cursor, delimiter, is_empty, row)) {
            if (row->count > 0 &&
                (read_number(row->at[0], &(Number){0}) ||
                 (row->count == width &&
                  count_numbers(row) > 0))) { /* a damaged row, for the reader to report */
                dialect->data = cursor;
                return true;
            }
            if (row->count >= width)
                return no_header(cursor.line, error);
            warn(warnings, "row %u is taken for a title", cursor.line);
        }
    }
    if (dialect->has_header || width <= dialect->width)
        return true;
    return FAIL(
        error,
        "row %u: with %u columns and no header it is unclear which are x and y; add a header",
        first, width);
}

/* A comment such as "#,x,y" or "# name x y" is the header of a file that has no other. */
static bool use_comment_as_header(Cursor cursor, const char *delimiters, Row *row, Dialect *dialect,
                                  Warnings *warnings, Error *error) {
    for (; cursor.line < dialect->data.line; skip_line(&cursor)) {
        if (!comment_at(cursor))
            continue;
        dialect->delimiter =
            try_delimiters((Cursor){comment_at(cursor), cursor.line}, delimiters, is_header, row);
        if (dialect->delimiter)
            return use_header(row, cursor.line, dialect, warnings, error);
    }
    return no_header(dialect->data.line, error);
}

bool find_dialect(const char *text, bool is_3d, Row *row, Dialect *dialect, Warnings *warnings,
                  Error *error) {
    Cursor top = {text, 1};
    const char *sep = text + (*text == '"');
    const bool has_sep =
        same_ignoring_case(label("%.4s", sep).text, "sep=") && sep[4] && !strchr("\r\n\"", sep[4]);
    const char stated[2] = {(char)(has_sep ? sep[4] : 0), 0};
    const char *delimiters = has_sep ? stated : usual_delimiters;
    if (has_sep)
        skip_line(&top);

    const uint32_t width = is_3d ? 4 : 3;
    *dialect = (Dialect){.has_z = is_3d,
                         .columns = {[ROLE_X] = 0,
                                     [ROLE_Y] = 1,
                                     [ROLE_Z] = is_3d ? 2 : NO_COLUMN,
                                     [ROLE_RADIUS] = width - 1},
                         .tag_columns = {NO_COLUMN, NO_COLUMN},
                         .width = width};
    Cursor first = {0};
    uint32_t titles = 0;
    for (Cursor cursor = top; *cursor.at && titles < MAX_TITLE_ROWS; skip_line(&cursor)) {
        if (comment_at(cursor) || strchr("\r\n", *cursor.at) ||
            try_delimiters(cursor, delimiters, is_empty, row))
            continue;
        if (titles++ == 0)
            first = cursor;
        dialect->data = cursor;
        dialect->delimiter = try_delimiters(cursor, delimiters, is_header, row);
        if (dialect->delimiter)
            return read_row(&dialect->data, dialect->delimiter, row, error) &&
                   use_header(row, cursor.line, dialect, warnings, error);
        dialect->delimiter = try_delimiters(cursor, delimiters, is_numbers, row);
        if (dialect->delimiter)
            return check_titles(top, row, dialect, warnings, error);
    }
    if (!first.at)
        return FAIL(error, "it is empty: there is neither a header nor a row");
    dialect->data = first;
    return use_comment_as_header(top, delimiters, row, dialect, warnings, error);
}
