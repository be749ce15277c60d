#include "app/workbench/search_match.h"

#include "base/array.h"

#include <ctype.h>
#include <string.h>

enum { LEAST_PART = 3, LEAST_WITH_TYPO = 5, LEAST_WITH_TWO_TYPOS = 8 }; /* in letters */

/* U+2000 to U+2BFF are dashes, quotes, the ellipsis, arrows and other signs. */
static bool is_letter(uint32_t character) {
    if (character < 0x80)
        return isalnum((int)character);
    return character < 0x2000 || character > 0x2BFF;
}

SearchWords search_words(const char *text, size_t length) {
    SearchWords words = {0};
    uint32_t size = 0;
    bool is_in_word = false;
    for (const char *end = text + length; text < end && size + 4 < sizeof words.letters;) {
        const uint32_t character = next_character(&text);
        const bool starts_word = is_letter(character) && !is_in_word;
        is_in_word = is_letter(character);
        if (starts_word && words.count < MAX_SEARCH_WORDS)
            words.starts[words.count++] = size;
        const uint32_t lower = character < 0x80 ? (uint32_t)tolower((int)character) : character;
        if (is_in_word)
            size += (uint32_t)put_character(words.letters + size, lower);
    }
    words.starts[words.count] = size;
    return words;
}

static Label word_at(const SearchWords *words, uint32_t position) {
    Label word = {""};
    const uint32_t start = words->starts[position];
    memcpy(word.text, words->letters + start, words->starts[position + 1] - start);
    return word;
}

static bool begins(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

/* ---- The search as one phrase ---- */

bool is_same_phrase(const SearchWords *text, const SearchWords *search) {
    return strcmp(text->letters, search->letters) == 0;
}

bool has_first_letters(const SearchWords *text, const SearchWords *search) {
    return begins(text->letters, search->letters);
}

bool has_first_words(const SearchWords *text, const SearchWords *search) {
    for (uint32_t i = 1; i <= text->count; i++)
        if (text->starts[i] == search->starts[search->count])
            return has_first_letters(text, search);
    return false;
}

/* ---- The search word by word ---- */

static bool is_filler(const char *word) {
    static const char *const fillers[] = {"a", "an", "the", "to", "of", "set", "change", "make"};
    for (uint32_t i = 0; i < COUNT_OF(fillers); i++)
        if (strcmp(word, fillers[i]) == 0)
            return true;
    return false;
}

/* It may run on into the next word, as "heatmap" does in "Heat map". */
static bool starts_a_word(const SearchWords *text, const char *word) {
    for (uint32_t i = 0; i < text->count; i++)
        if (begins(text->letters + text->starts[i], word))
            return true;
    return false;
}

static bool is_in_a_word(const SearchWords *text, const char *word) {
    for (uint32_t i = 0; i < text->count && strlen(word) >= LEAST_PART; i++)
        if (strstr(word_at(text, i).text, word))
            return true;
    return starts_a_word(text, word);
}

static bool has_letters_swapped(const char *a, const char *b) {
    for (; *a && *a == *b; a++)
        b++;
    return a[0] && b[0] && a[0] == b[1] && a[1] == b[0] && strcmp(a + 2, b + 2) == 0;
}

static bool is_like_a_word(const SearchWords *text, const char *word) {
    const uint32_t typos = strlen(word) >= LEAST_WITH_TWO_TYPOS ? 2 : 1;
    for (uint32_t i = 0; i < text->count && strlen(word) >= LEAST_WITH_TYPO; i++) {
        const Label own = word_at(text, i);
        if (edit_distance(own.text, word) <= typos || has_letters_swapped(own.text, word))
            return true;
    }
    return is_in_a_word(text, word);
}

static bool has_each_word(const SearchWords *text, const SearchWords *search,
                          bool (*has_word)(const SearchWords *text, const char *word)) {
    uint32_t found = 0;

    for (uint32_t i = 0; i < search->count; i++) {
        const Label word = word_at(search, i);
        if (has_word(text, word.text))
            found++;
        else if (!is_filler(word.text))
            return false;
    }
    return found > 0;
}

bool has_word_starts(const SearchWords *text, const SearchWords *search) {
    return has_each_word(text, search, starts_a_word);
}

bool has_word_parts(const SearchWords *text, const SearchWords *search) {
    return has_each_word(text, search, is_in_a_word);
}

bool has_similar_words(const SearchWords *text, const SearchWords *search) {
    return has_each_word(text, search, is_like_a_word);
}

/* ---- Numbers ---- */

/* A comma before three digits groups them, and any other is a decimal comma. */
static bool read_number(const char *text, size_t length, double *number) {
    Label plain = {""};
    size_t size = 0;
    const bool is_thousands = length > 1 && tolower((unsigned char)text[length - 1]) == 'k';
    for (size_t i = 0; i < length - is_thousands && size + 1 < sizeof plain.text; i++) {
        if (text[i] != ',')
            plain.text[size++] = text[i];
        else if (strspn(text + i + 1, "0123456789") != 3 || (i == 1 && text[0] == '0'))
            plain.text[size++] = '.';
    }
    if (!parse_number(plain.text, size, number))
        return false;
    *number *= is_thousands ? 1000 : 1;
    return true;
}

bool split_off_number(const char *search, Label *words, double *number) {
    const char *gaps = " =:";
    for (const char *at = search + strspn(search, gaps); *at; at += strspn(at, gaps)) {
        const size_t length = strcspn(at, gaps);
        if (read_number(at, length, number)) {
            *words = label("%.*s%s", (int)(at - search), search, at + length);
            return search_words(words->text, strlen(words->text)).count > 0;
        }
        at += length;
    }
    return false;
}
