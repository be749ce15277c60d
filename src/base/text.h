/* Numbers and names to and from text. Nothing here depends on the locale. */
#pragma once

#include "base/error.h"

#include <stddef.h>
#include <stdint.h>

/* A short string returned by value, so it can be used within an expression: grouped(n).text */
typedef struct {
    char text[256];
} Label;

/* The words that go with a count of one, and with any other. */
typedef struct {
    const char *one, *many;
} Plural;

Label label(const char *format, ...) PRINTF_LIKE(1, 2);
Label capitalised(const char *word);
Label grouped(uint64_t count);                                    /* 12,345 */
Label counted(uint64_t count, const char *one, const char *many); /* 1 wall, 12,345 walls */
Label three_digits(double value);                                 /* 0.004, 0.12, 12.3, 1,234 */
Label short_number(double value);                                 /* 0.25, 50, 1,200 */
Label byte_size(uint64_t bytes);                                  /* 64 KB */
Label exact_float(float value); /* few digits that read back as the same float */

/* The words for a count that is already written out. */
const char *plural_for(const char *count, Plural words);

/* "A, B and C". */
Label listed(const Label *items, uint32_t count);

/* Reads all of the text as a decimal number with an optional sign, point and exponent. */
bool parse_number(const char *text, size_t length, double *value);

/* Whether a number lies in a range, and is whole if it must be. */
bool check_range(double value, double least, double most, bool is_whole, Error *error);

/* Lists names by position, and gives NULL past the last. */
typedef const char *(*Names)(uint32_t position);

uint32_t name_count(Names names);
Label name_list(Names names);

/* "A, B and C", of the positions that have a bit in `set`. */
Label names_in(Names names, uint32_t set);

/* On failure the error lists the valid names. `what` is the kind of thing, such as "detector". */
bool find_name(Names names, const char *what, const char *name, uint32_t *position, Error *error);

/* The number of single-letter edits between two short words. */
uint32_t edit_distance(const char *a, const char *b);

int compare_ignoring_case(const char *a, const char *b); /* as strcmp */
bool same_ignoring_case(const char *a, const char *b);
bool has_extension(const char *path, const char *extension);

/* Reads one character of UTF-8 and moves past it. A byte that is not UTF-8 reads as U+FFFD. */
uint32_t next_character(const char **text);

/* Writes one character as UTF-8, and returns the number of bytes: at most 4. */
size_t put_character(char *out, uint32_t character);

/* Copies a text into `room` bytes. One that is too long is cut between two characters. */
void copy_characters(char *out, size_t room, const char *text);

static inline const char *or_else(const char *own, const char *general) {
    return own ? own : general;
}
