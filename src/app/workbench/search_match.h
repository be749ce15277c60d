/* How well a text matches what someone has typed. Case, spaces and punctuation do not count, so
 * "kd", "k-d" and "K D" are one search. */
#pragma once

#include "base/text.h"

enum { MAX_SEARCH_WORDS = 64 };

/* A text's letters and digits in lower case, and where each of its words starts. */
typedef struct {
    char letters[sizeof(Label)];
    uint32_t starts[MAX_SEARCH_WORDS + 1]; /* after the last word comes the end of the letters */
    uint32_t count;
} SearchWords;

SearchWords search_words(const char *text, size_t length);

bool is_same_phrase(const SearchWords *text, const SearchWords *search);
/* "cell" starts both "Cell size" and "Cells", and is the first words only of the former. */
bool has_first_words(const SearchWords *text, const SearchWords *search);
bool has_first_letters(const SearchWords *text, const SearchWords *search);

/* These ask for each word of the search, in any order, but for such as "the" and "set". The first
 * looks at the starts of words, the second inside them too, and the third allows for a typo. */
bool has_word_starts(const SearchWords *text, const SearchWords *search);
bool has_word_parts(const SearchWords *text, const SearchWords *search);
bool has_similar_words(const SearchWords *text, const SearchWords *search);

/* Parts "cell 25", "cell=25" or "10,000 entities" into the words and the number. "10k" is 10,000.
 * False unless there are both. */
bool split_off_number(const char *search, Label *words, double *number);
