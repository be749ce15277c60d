#include "scene/json/values.h"

#include "base/checkpoint.h"

#include <string.h>

enum { BYTES_A_CHECKPOINT = 1 << 18 };

/* Jansson takes up to 100 bytes for a value that is two bytes of text, so sizes are checked first.
 */
static bool check_size(const char *text, Error *error) {
    enum {
        MAX_NESTING = 32,
        MAX_VALUES = 9 * AOE_MAX_ENTITIES,
        MAX_CONTAINERS = 2 * AOE_MAX_ENTITIES + 100000,
        MAX_KEYS = 3000000
    };
    uint32_t lengths[MAX_NESTING + 1] = {0};
    uint32_t depth = 0;
    uint32_t values = 0;
    uint32_t containers = 0;
    uint32_t keys = 0;
    for (const char *at = text; *at; at++) {
        if ((at - text) % BYTES_A_CHECKPOINT == 0 && !checkpoint())
            return FAIL_CANCELLED(error);
        if (*at == '"') {
            for (at++; *at && *at != '"'; at++)
                at += at[0] == '\\' && at[1];
            if (!*at)
                break;
        } else if (*at == '[' || *at == '{') {
            if (depth == MAX_NESTING)
                return FAIL(error, "lists and objects are nested more than 32 deep");
            lengths[++depth] = 1;
            containers++;
        } else if (*at == ']' || *at == '}') {
            depth -= depth > 0;
        } else if (*at == ',' && ++lengths[depth] > AOE_MAX_ENTITIES) {
            return FAIL(error, "a list has more than the limit of 5,000,000 entries");
        }
        values += *at == ',';
        keys += *at == ':' || *at == '{';
    }
    return (values <= MAX_VALUES && containers <= MAX_CONTAINERS && keys <= MAX_KEYS) ||
           FAIL(error, "it holds too many values; use lists such as [x, y] for entities, or CSV");
}

typedef struct {
    const char *text;
    size_t length, done;
} Feed;

/* Gives Jansson the text piece by piece, so that a long parse can be cancelled. */
static size_t feed_parser(void *buffer, size_t room, void *context) {
    Feed *feed = context;
    if (!checkpoint_with_progress(feed->done, feed->length))
        return (size_t)-1;
    const size_t size = room < feed->length - feed->done ? room : feed->length - feed->done;
    memcpy(buffer, feed->text + feed->done, size);
    feed->done += size;
    return size;
}

static Label cause_of(const json_error_t *fault) {
    if (json_error_code(fault) == json_error_invalid_utf8)
        return label("this text is not UTF-8. Save the file as UTF-8");
    if (strstr(fault->text, "invalid escape") || strstr(fault->text, "invalid Unicode escape"))
        return label("invalid escape; in JSON a backslash is written twice, as in \\\\log");
    return label("%s", fault->text);
}

json_t *parse_json(const char *text, Error *error) {
    if (!check_size(text, error))
        return NULL;
    json_error_t fault;
    Feed feed = {text, strlen(text), 0};
    json_t *root = json_load_callback(feed_parser, &feed,
                                      JSON_REJECT_DUPLICATES | JSON_DECODE_INT_AS_REAL, &fault);
    if (!root)
        error_set(error, "line %d, column %d: %s", fault.line, fault.column, cause_of(&fault).text);
    return root;
}

bool wrong_type(const json_t *value, const char *expected, Error *error) {
    const char *found = !value                  ? "nothing"
                        : json_is_object(value) ? "an object"
                        : json_is_array(value)  ? "a list"
                        : json_is_string(value) ? "text in quotes"
                        : json_is_number(value) ? "a number"
                        : json_is_null(value)   ? "null"
                                                : "true or false";
    return FAIL(error, "expected %s, found %s", expected, found);
}

bool get_number(const json_t *value, double least, double most, double *number, Error *error) {
    *number = json_number_value(value);
    if (!json_is_number(value))
        return wrong_type(value, "a number", error);
    return check_range(*number, least, most, false, error);
}

bool get_float(const json_t *value, double least, double most, float *number, Error *error) {
    double exact;
    if (!get_number(value, least, most, &exact, error))
        return false;
    *number = (float)exact;
    return true;
}

bool get_whole(const json_t *value, uint32_t least, uint32_t most, uint32_t *whole, Error *error) {
    double number;
    if (!get_number(value, least, most, &number, error) ||
        !check_range(number, least, most, true, error))
        return false;
    *whole = (uint32_t)number;
    return true;
}

bool get_switch(const json_t *value, bool *is_on, Error *error) {
    *is_on = json_is_true(value);
    return json_is_boolean(value) || wrong_type(value, "true or false", error);
}

bool get_name(const json_t *value, Names names, uint32_t *position, Error *error) {
    if (json_is_string(value))
        return find_name(names, "name", json_string_value(value), position, error);
    return wrong_type(value, label("one of %s", name_list(names).text).text, error);
}

bool get_text(const json_t *value, char *text, size_t room, Error *error) {
    if (!json_is_string(value))
        return wrong_type(value, "text in quotes", error);
    if (json_string_length(value) >= room)
        return FAIL(error, "it is longer than the limit of %zu bytes", room - 1);
    memcpy(text, json_string_value(value), json_string_length(value) + 1);
    return true;
}

bool check_list(const json_t *value, size_t least, size_t most, const char *form, Error *error) {
    if (!json_is_array(value))
        return wrong_type(value, form, error);
    const size_t size = json_array_size(value);
    return (size >= least && size <= most) ||
           FAIL(error, "expected %s, found a list of %zu", form, size);
}

bool get_floats(const json_t *value, size_t least, size_t most, const char *form, float *numbers,
                Error *error) {
    if (!check_list(value, least, most, form, error))
        return false;
    for (size_t i = 0; i < json_array_size(value); i++)
        if (!get_float(json_array_get(value, i), -AOE_MAX_COORDINATE, AOE_MAX_COORDINATE,
                       &numbers[i], error))
            return at_index(i, error);
    return true;
}

bool get_point(const json_t *value, aoe_point *point, Error *error) {
    float numbers[2] = {0};
    if (!get_floats(value, 2, 2, "[x, y]", numbers, error))
        return false;
    *point = (aoe_point){numbers[0], numbers[1]};
    return true;
}

const json_t *member_at(const json_t *object, const char *path) {
    const char *dot = strchr(path, '.');
    if (dot)
        object = json_object_get(object, label("%.*s", (int)(dot - path), path).text);
    return json_object_get(object, dot ? dot + 1 : path);
}

bool optional_count(const json_t *object, const char *path, uint32_t most, uint32_t *whole,
                    Error *error) {
    const json_t *member = member_at(object, path);
    return !member || get_whole(member, 0, most, whole, error) || at_path(path, error);
}

bool at_path(const char *path, Error *error) {
    const Error cause = *error;
    return FAIL(error, "%s%s%s", path, cause.text[0] == '[' ? "" : ": ", cause.text);
}

bool at_index(size_t index, Error *error) {
    return at_path(label("[%zu]", index).text, error);
}
