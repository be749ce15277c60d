#include "app/ui/markup/plain_formula.h"

#include "app/ui/markup/formula.h"
#include "app/ui/markup/formula_symbols.h"

#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define DIGITS "0123456789"

typedef struct {
    const char *at, *end;
    uint32_t depth;
} Reader;

static void append_part(Reader *reader, TextBuffer *plain);

static void append_space(TextBuffer *plain) {
    if (plain->count > 0 && !strchr(" (", plain->at[plain->count - 1]))
        append_text(plain, " ");
}

/* The caller frees it. */
static TextBuffer read_argument(Reader *reader) {
    TextBuffer argument = {0};
    while (reader->at < reader->end && *reader->at == ' ')
        reader->at++;
    if (reader->at < reader->end)
        append_part(reader, &argument);
    return argument;
}

/* It frees the argument. All but one number or one character gets brackets. */
static void append_operand(TextBuffer *plain, TextBuffer argument) {
    const char *text = text_of(&argument);
    const char *rest = text;
    if (*rest)
        (void)next_character(&rest);
    const bool is_simple = !*rest || !text[strspn(text, DIGITS ".")];
    append_text(plain, is_simple ? "" : "(");
    append_text(plain, text);
    append_text(plain, is_simple ? "" : ")");
    free(argument.at);
}

static void append_script(Reader *reader, char sign, TextBuffer *plain) {
    static const uint32_t raised[] = U"⁰¹²³⁴⁵⁶⁷⁸⁹";
    static const uint32_t lowered[] = U"₀₁₂₃₄₅₆₇₈₉";
    const TextBuffer script = read_argument(reader);
    const char *text = text_of(&script);
    if (text[strspn(text, DIGITS)]) {
        append_bytes(plain, &sign, 1);
        append_operand(plain, script);
        return;
    }
    const uint32_t *digits = sign == '^' ? raised : lowered;
    for (; *text; text++)
        append_character(plain, digits[*text - '0']);
    free(script.at);
}

/* A command that only changes how its argument looks leaves no trace. */
static void append_command(Reader *reader, TextBuffer *plain) {
    const size_t letters = strspn(reader->at, LETTERS);
    const size_t length = letters > 0 ? letters : (*reader->at & 0x80) == 0;
    const Label name = label("%.*s", (int)length, reader->at);
    const Symbol *symbol = symbol_named(strcmp(name.text, "bmod") == 0 ? "mod" : name.text);
    reader->at += length;
    if (strstr(name.text, "frac")) {
        append_operand(plain, read_argument(reader));
        append_text(plain, "/");
        append_operand(plain, read_argument(reader));
    } else if (strcmp(name.text, "binom") == 0) {
        append_operand(plain, read_argument(reader));
        append_text(plain, " choose ");
        append_operand(plain, read_argument(reader));
    } else if (strcmp(name.text, "pmod") == 0) {
        append_space(plain);
        append_text(plain, "mod ");
    } else if (strcmp(name.text, "begin") == 0 || strcmp(name.text, "end") == 0) {
        free(read_argument(reader).at);
    } else if (strcmp(name.text, "sqrt") == 0) {
        append_text(plain, "√");
        append_operand(plain, read_argument(reader));
    } else if (symbol && symbol->kind == ATOM_SPACE) {
        append_space(plain);
    } else if (symbol && symbol->character == 0) {
        append_space(plain);
        append_text(plain, symbol->name);
    } else if (symbol) {
        append_character(plain, symbol->character);
    }
}

static void append_part(Reader *reader, TextBuffer *plain) {
    const uint32_t character = next_character(&reader->at);
    if (reader->depth == 2 * MAX_FORMULA_DEPTH)
        return;
    reader->depth++;
    if (character == '{') {
        while (reader->at < reader->end && *reader->at != '}')
            append_part(reader, plain);
        reader->at += reader->at < reader->end;
    } else if (character == '\\') {
        append_command(reader, plain);
    } else if (character == '^' || character == '_') {
        append_script(reader, (char)character, plain);
    } else if (character <= ' ' || character == '~' || character == '&') {
        append_space(plain);
    } else {
        append_character(plain, character);
    }
    reader->depth--;
}

void append_plain_formula(TextBuffer *plain, const char *formula, size_t length) {
    Reader reader = {formula, formula + length, 0};
    while (reader.at < reader.end)
        append_part(&reader, plain);
}
