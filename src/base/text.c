#include "base/text.h"

#include "base/array.h"

#include <ctype.h>
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

Label label(const char *format, ...) {
    Label made;
    FORMAT_INTO(made.text, format);
    return made;
}

Label capitalised(const char *word) {
    return label("%c%s", toupper((unsigned char)word[0]), word + (word[0] != '\0'));
}

Label grouped(uint64_t count) {
    if (count < 1000)
        return label("%" PRIu64, count);
    return label("%s,%03" PRIu64, grouped(count / 1000).text, count % 1000);
}

Label counted(uint64_t count, const char *one, const char *many) {
    return label("%s %s", grouped(count).text, count == 1 ? one : many);
}

Label three_digits(double value) {
    if (value >= 99.95)
        return grouped((uint64_t)llround(value));
    int32_t decimals = value < 9.995 ? 2 : 1;
    while (value > 0 && value * pow(10, decimals) < 0.95)
        decimals++;
    return label("%.*f", decimals, value);
}

Label short_number(double value) {
    return value >= 99.5 ? grouped((uint64_t)llround(value)) : label("%.3g", value);
}

Label byte_size(uint64_t bytes) {
    if (bytes < 1000)
        return label("%" PRIu64 " B", bytes);
    if (bytes < 999500)
        return label("%.0f KB", (double)bytes / 1e3);
    return label("%s MB", three_digits((double)bytes / 1e6).text);
}

Label exact_float(float value) {
    for (int32_t digits = 7;; digits++) {
        const Label text = label("%.*g", digits, (double)value);
        double back;
        if (digits == 9 ||
            (parse_number(text.text, strlen(text.text), &back) && (float)back == value))
            return text;
    }
}

static size_t read_digits(const char **at, const char *end, uint64_t *digits) {
    const char *start = *at;
    for (; *at < end && **at >= '0' && **at <= '9'; ++*at)
        *digits = *digits * 10 + (uint64_t)(**at - '0');
    return (size_t)(*at - start);
}

bool parse_number(const char *text, size_t length, double *value) {
    static const double powers[] = {1,   1e1, 1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                    1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15};
    const char *at = text;
    const char *end = text + length;
    if (at < end && (*at == '-' || *at == '+'))
        at++;
    uint64_t digits = 0;
    const size_t whole = read_digits(&at, end, &digits);
    size_t decimals = 0;
    if (at < end && *at == '.') {
        at++;
        decimals = read_digits(&at, end, &digits);
    }
    if (whole + decimals == 0)
        return false;
    if (at == end &&
        whole + decimals <= 15) { /* both numbers are exact, so one division rounds rightly */
        *value = (*text == '-' ? -1.0 : 1.0) * (double)digits / powers[decimals];
        return true;
    }
    if (at < end && (*at == 'e' || *at == 'E')) {
        at++;
        if (at < end && (*at == '-' || *at == '+'))
            at++;
        if (read_digits(&at, end, &digits) == 0)
            return false;
    }
    if (at != end || length >= sizeof(Label))
        return false;
    *value =
        strtod(label("%.*s", (int)length, text).text, NULL); /* the program stays in the C locale */
    return true;
}

static Label limit_text(double limit) {
    if (limit != floor(limit))
        return label("%g", limit);
    return label("%s%s", limit < 0 ? "-" : "", grouped((uint64_t)fabs(limit)).text);
}

bool check_range(double value, double least, double most, bool is_whole, Error *error) {
    if (is_whole && value != floor(value))
        return FAIL(error, "%g is not a whole number", value);
    if (value >= least && value <= most)
        return true;
    return FAIL(error, "%.10g is out of range: it must be from %s to %s", value,
                limit_text(least).text, limit_text(most).text);
}

uint32_t name_count(Names names) {
    uint32_t count = 0;
    while (names(count))
        count++;
    return count;
}

const char *plural_for(const char *count, Plural words) {
    return strcmp(count, "1") == 0 ? words.one : words.many;
}

Label listed(const Label *items, uint32_t count) {
    Label list = count > 0 ? items[0] : (Label){""};
    for (uint32_t i = 1; i < count; i++)
        list = label(i + 1 == count ? "%s and %s" : "%s, %s", list.text, items[i].text);
    return list;
}

Label names_in(Names names, uint32_t set) {
    Label items[32];
    uint32_t count = 0;
    for (uint32_t i = 0; i < COUNT_OF(items); i++)
        if (set >> i & 1)
            items[count++] = label("%s", names(i));
    return listed(items, count);
}

Label name_list(Names names) {
    Label list = {""};
    for (uint32_t i = 0; names(i); i++)
        list = label("%s%s%s", list.text, i ? ", " : "", names(i));
    return list;
}

bool find_name(Names names, const char *what, const char *name, uint32_t *position, Error *error) {
    for (uint32_t i = 0; names(i); i++) {
        if (same_ignoring_case(name, names(i))) {
            *position = i;
            return true;
        }
    }
    return FAIL(error, "unknown %s '%.60s'; choose from %s", what, name, name_list(names).text);
}

uint32_t edit_distance(const char *a, const char *b) {
    enum { LONGEST = 63 };
    const uint32_t length = strlen(b) < LONGEST ? (uint32_t)strlen(b) : LONGEST;
    uint32_t row[LONGEST + 1];
    for (uint32_t j = 0; j <= LONGEST; j++)
        row[j] = j;
    for (uint32_t i = 0; a[i] && i < LONGEST; i++) {
        uint32_t diagonal = row[0]++;
        for (uint32_t j = 1; j <= length; j++) {
            const uint32_t replace = diagonal + (a[i] != b[j - 1]);
            const uint32_t add_or_drop = (row[j] < row[j - 1] ? row[j] : row[j - 1]) + 1;
            diagonal = row[j];
            row[j] = replace < add_or_drop ? replace : add_or_drop;
        }
    }
    return row[length];
}

int compare_ignoring_case(const char *a, const char *b) {
    for (; *a && tolower((unsigned char)*a) == tolower((unsigned char)*b); a++)
        b++;
    return tolower((unsigned char)*a) - tolower((unsigned char)*b);
}

bool same_ignoring_case(const char *a, const char *b) {
    return compare_ignoring_case(a, b) == 0;
}

bool has_extension(const char *path, const char *extension) {
    const char *dot = strrchr(path, '.');
    return dot && same_ignoring_case(dot + 1, extension);
}

uint32_t next_character(const char **text) {
    static const uint32_t least[] = {0, 0x80, 0x800, 0x10000};
    const uint8_t *bytes = (const uint8_t *)(*text)++;
    if (bytes[0] < 0x80)
        return bytes[0];
    if (bytes[0] < 0xC2 || bytes[0] > 0xF4)
        return 0xFFFD;
    const uint32_t more = 1U + (bytes[0] >= 0xE0) + (bytes[0] >= 0xF0);
    uint32_t character = bytes[0] & (0x3FU >> more);
    for (uint32_t i = 1; i <= more; i++) {
        if ((bytes[i] & 0xC0) != 0x80)
            return 0xFFFD;
        character = character << 6 | (bytes[i] & 0x3FU);
    }
    *text += more;
    const bool is_surrogate = character >= 0xD800 && character <= 0xDFFF;
    return character < least[more] || character > 0x10FFFF || is_surrogate ? 0xFFFD : character;
}

size_t put_character(char *out, uint32_t character) {
    static const uint32_t leads[] = {0, 0xC0, 0xE0, 0xF0};
    const uint32_t more = 0U + (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    out[0] = (char)(leads[more] | character >> 6 * more);
    for (uint32_t i = 1; i <= more; i++)
        out[i] = (char)(0x80 | (character >> 6 * (more - i) & 0x3F));
    return more + 1;
}

void copy_characters(char *out, size_t room, const char *text) {
    size_t used = 0;
    while (*text && used + 4 < room)
        used += put_character(out + used, next_character(&text));
    out[used] = '\0';
}
