#include "app/ui/markup/dollar_signs.h"

#include "base/text.h"

enum { FIRST_STAND_IN = 0xF0000 };

uint32_t keep_string(Markup *markup, TextBuffer text) {
    append_text(&text, "");
    LIST_RESERVE(markup->strings, markup->strings.count + 1);
    markup->strings.at[markup->strings.count] = text.at;
    return markup->strings.count++;
}

/* Code ends at as many backticks as it began with. Without those, the backticks are only text. */
static const char *end_of_code(const char *start) {
    const size_t ticks = strspn(start, "`");
    for (const char *at = strchr(start + ticks, '`'); at; at = strchr(at + strspn(at, "`"), '`'))
        if (strspn(at, "`") == ticks)
            return at + ticks;
    return start + ticks;
}

/* The next dollar sign, or where the search for one ends. One inside braces may be passed over, as
 * in \text{if $n = 0$}. */
static const char *next_sign(const char *at, bool is_displayed, bool passes_braces) {
    int32_t depth = 0;
    while (*at && (*at != '$' || depth > 0) && *at != '`' &&
           (*at != '\n' || (is_displayed && at[1] != '\n'))) {
        depth += passes_braces ? (*at == '{') - (*at == '}') : 0;
        at += at[0] == '\\' && at[1] ? 2 : 1;
    }
    return at;
}

/* NULL if no formula starts here. One with single signs starts and ends on a character, and no
 * digit follows it, so that "$5 and $6" and "$5-$6" stay prices. */
static const char *end_of_formula(const char *start) {
    const bool is_displayed = start[1] == '$';
    const char *first = start + (is_displayed ? 2 : 1);
    const char *at = next_sign(first, is_displayed, true);
    if (*at != '$')
        at = next_sign(first, is_displayed, false);
    if (*at != '$' || at == first)
        return NULL;
    if (is_displayed)
        return at[1] == '$' ? at + 2 : NULL;
    const bool is_digit_next = at[1] >= '0' && at[1] <= '9';
    return *first != ' ' && at[-1] != ' ' && !is_digit_next ? at + 1 : NULL;
}

void set_formulas_aside(const char *text, Markup *markup, TextBuffer *rest) {
    while (*text) {
        const char *end = *text == '$' ? end_of_formula(text) : NULL;
        if (end) {
            TextBuffer formula = {0};
            append_bytes(&formula, text, (size_t)(end - text));
            append_character(rest, FIRST_STAND_IN + keep_string(markup, formula));
        } else {
            if (strncmp(text, "$$", 2) == 0)
                markup->problem = label("A formula that starts with $$ is not closed.");
            end = *text == '`' ? end_of_code(text) : text + (text[0] == '\\' && text[1] ? 2 : 1);
            append_bytes(rest, text, (size_t)(end - text));
        }
        text = end;
    }
}

uint32_t formula_behind(const Markup *markup, uint32_t character) {
    const uint32_t number = character - FIRST_STAND_IN;
    return character > FIRST_STAND_IN && number < markup->strings.count &&
                   markup->strings.at[number][0] == '$'
               ? number
               : 0;
}

void put_formulas_back(const Markup *markup, const char *text, TextBuffer *whole) {
    while (*text) {
        const char *start = text;
        const uint32_t formula = formula_behind(markup, next_character(&text));
        if (formula)
            append_text(whole, markup->strings.at[formula]);
        else
            append_bytes(whole, start, (size_t)(text - start));
    }
}
