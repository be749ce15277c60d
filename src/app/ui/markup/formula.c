/* A recursive descent: a row is a list of atoms, and an atom may have scripts and further rows.
 * formula_boxes.c places the pieces that are read. */
#include "app/ui/markup/formula_boxes.h"
#include "app/ui/markup/formula_symbols.h"

#include "app/ui/widgets.h"

#include <ctype.h>

#define SCRIPT_SHARE 0.68F  /* of the size */
#define FRACTION_SHARE 0.8F /* likewise, within a line */

typedef struct {
    Formula *formula;
    Fonts *fonts;
    const FormulaStyle *style;
    const char *at;
    uint32_t depth;
} Parser;

/* How a part of the formula is set. */
typedef struct {
    float size;
    bool is_displayed, is_script, is_upright, is_bold;
} Setting;

typedef struct {
    Piece piece;
    AtomKind kind;
    bool has_limits;
} Atom;

static Piece parse_row(Parser *parser, Setting setting);
static Atom parse_atom(Parser *parser, Setting setting);

static void complain(Parser *parser, Label problem) {
    if (!parser->formula->problem.text[0])
        parser->formula->problem = problem;
}

static void skip_spaces(Parser *parser) {
    parser->at += strspn(parser->at, " \t\r\n");
}

static bool is_letter(char byte) {
    return (byte & 0x80) == 0 && isalpha(byte);
}

static bool is_next(const Parser *parser, const char *text) {
    const size_t length = strlen(text);
    return strncmp(parser->at, text, length) == 0 &&
           !(is_letter(text[length - 1]) && is_letter(parser->at[length]));
}

static bool take(Parser *parser, const char *text) {
    skip_spaces(parser);
    const bool is_there = is_next(parser, text);
    parser->at += is_there ? strlen(text) : 0;
    return is_there;
}

static void expect(Parser *parser, const char *text) {
    if (!take(parser, text))
        complain(parser, label("A formula lacks a %s.", text));
}

static bool ends_row(const Parser *parser) {
    return strchr("}&$", *parser->at) || is_next(parser, "\\\\") || is_next(parser, "\\right") ||
           is_next(parser, "\\end");
}

static Setting smaller(const Parser *parser, Setting setting, float share) {
    setting.size = fminf(fmaxf(setting.size * share, parser->style->least_size), setting.size);
    setting.is_displayed = false;
    setting.is_script = true;
    return setting;
}

/* ---- Characters and words ---- */

static Piece set_character(Parser *parser, uint32_t character, Setting setting) {
    const bool is_variable =
        (character < 0x80 && isalpha((int)character)) || (character >= U'α' && character <= U'ϕ');
    Face face = setting.is_bold ? FACE_BOLD : FACE_REGULAR;
    if (is_variable && !setting.is_upright && !setting.is_bold)
        face = FACE_ITALIC;
    if (!fonts_have(parser->fonts, character))
        complain(parser, missing_glyph(character));
    return piece_of_character(parser->formula, parser->fonts, character, face, setting.size);
}

static void append(Parser *parser, Piece *row, Piece added) {
    piece_add(parser->formula, row, added, row->extent.width, 0);
}

static Piece set_word(Parser *parser, const char *word, Setting setting) {
    Piece row = piece_begin(parser->formula);
    setting.is_upright = true;
    while (*word)
        append(parser, &row, set_character(parser, next_character(&word), setting));
    return row;
}

/* Plain text up to the closing brace, which may hold formulas. A backslash makes the next character
 * plain. */
static Piece parse_text(Parser *parser, Setting setting) {
    Piece row = piece_begin(parser->formula);
    const Setting outside = setting;
    setting.is_upright = true;
    expect(parser, "{");
    while (*parser->at && *parser->at != '}') {
        if (*parser->at == '$') {
            parser->at++;
            append(parser, &row, parse_row(parser, outside));
            expect(parser, "$");
            continue;
        }

        parser->at += parser->at[0] == '\\' && parser->at[1];
        append(parser, &row, set_character(parser, next_character(&parser->at), setting));
    }
    expect(parser, "}");
    return row;
}

/* Braces that hold the name of a live figure. Where an argument is due, braces are a group. */
static bool parse_figure(Parser *parser, Setting setting, Piece *piece) {
    const FigureFiller figures = parser->style->figures;
    const size_t length = strcspn(parser->at + 1, "{} ") + 2;
    if (!figures.fill || parser->at[length - 1] != '}' || length < sizeof "{abc}" || length > 64)
        return false;
    const Label name = label("%.*s", (int)length, parser->at);
    char value[4 * sizeof(Label)];
    figures.fill(figures.source, name.text, value, sizeof value);
    if (strcmp(value, name.text) == 0)
        return false;
    parser->at += length;
    *piece = set_word(parser, value, setting);
    return true;
}

/* ---- Commands ---- */

static Piece parse_argument(Parser *parser, Setting setting) {
    if (take(parser, "{")) {
        const Piece group = parse_row(parser, setting);
        expect(parser, "}");
        return group;
    }
    if (!ends_row(parser))
        return parse_atom(parser, setting).piece;
    complain(parser, label("A command in a formula lacks its argument."));
    return piece_begin(parser->formula);
}

/* After the backslash: a word, or one other character. */
static Label take_name(Parser *parser) {
    const char *start = parser->at;
    while (is_letter(*parser->at))
        parser->at++;
    if (parser->at == start && *start)
        (void)next_character(&parser->at);
    return label("%.*s", (int)(parser->at - start), start);
}

static uint32_t take_bracket(Parser *parser) {
    if (take(parser, "\\")) {
        const Symbol *symbol = symbol_named(take_name(parser).text);
        if (symbol && symbol->character > ' ' && symbol->kind != ATOM_SPACE)
            return symbol->character;
    } else if (*parser->at) {
        return next_character(&parser->at);
    }
    complain(parser, label("In a formula, \\left and \\right need a bracket."));
    return '.';
}

static Piece parse_brackets(Parser *parser, Setting setting) {
    const uint32_t opening = take_bracket(parser);
    const Piece inside = parse_row(parser, setting);
    const bool is_closed = take(parser, "\\right");
    if (!is_closed)
        complain(parser, label("A formula lacks a \\right."));
    return piece_enclosed(parser->formula, parser->fonts, inside, opening,
                          is_closed ? take_bracket(parser) : '.', setting.size);
}

static Piece parse_two_levels(Parser *parser, Setting setting, bool has_bar) {
    Setting inner = setting.is_displayed ? setting : smaller(parser, setting, FRACTION_SHARE);
    inner.is_displayed = false;
    const Piece top = parse_argument(parser, inner);
    const Piece bottom = parse_argument(parser, inner);
    return piece_of_fraction(parser->formula, top, bottom, setting.size, has_bar);
}

static Piece parse_fraction(Parser *parser, Setting setting) {
    return parse_two_levels(parser, setting, true);
}

static Piece parse_large_fraction(Parser *parser, Setting setting) {
    setting.is_displayed = true;
    return parse_two_levels(parser, setting, true);
}

static Piece parse_binomial(Parser *parser, Setting setting) {
    return piece_enclosed(parser->formula, parser->fonts, parse_two_levels(parser, setting, false),
                          '(', ')', setting.size);
}

static Piece parse_root(Parser *parser, Setting setting) {
    Piece index = piece_begin(parser->formula);
    if (take(parser, "[")) {
        while (!ends_row(parser) && *parser->at != ']')
            append(parser, &index,
                   parse_atom(parser, smaller(parser, setting, SCRIPT_SHARE * SCRIPT_SHARE)).piece);
        expect(parser, "]");
    }
    const Piece inside = parse_argument(parser, setting);
    return piece_of_root(parser->formula, index, inside, setting.size);
}

static Piece parse_overlined(Parser *parser, Setting setting) {
    return piece_accented(parser->formula, parse_argument(parser, setting), ACCENT_BAR,
                          setting.size);
}

static Piece parse_hat(Parser *parser, Setting setting) {
    return piece_accented(parser->formula, parse_argument(parser, setting), ACCENT_HAT,
                          setting.size);
}

static Piece parse_tilde(Parser *parser, Setting setting) {
    return piece_accented(parser->formula, parse_argument(parser, setting), ACCENT_TILDE,
                          setting.size);
}

static Piece parse_vector(Parser *parser, Setting setting) {
    return piece_accented(parser->formula, parse_argument(parser, setting), ACCENT_ARROW,
                          setting.size);
}

/* The O of a growth rate means the same in italics. */
static Piece parse_calligraphic(Parser *parser, Setting setting) {
    skip_spaces(parser);
    if (parser->at[*parser->at == '{'] != 'O')
        complain(parser,
                 label("The fonts have no calligraphic letters, so \\mathcal gives italics."));
    return parse_argument(parser, setting);
}

static Piece parse_modulus(Parser *parser, Setting setting) {
    Piece row = set_word(parser, " (mod ", setting);
    append(parser, &row, parse_argument(parser, setting));
    append(parser, &row, set_word(parser, ")", setting));
    return row;
}

static Piece parse_bold_text(Parser *parser, Setting setting) {
    setting.is_bold = true;
    return parse_text(parser, setting);
}

static Piece parse_upright(Parser *parser, Setting setting) {
    setting.is_upright = true;
    return parse_argument(parser, setting);
}

static Piece parse_bold(Parser *parser, Setting setting) {
    setting.is_bold = true;
    return parse_argument(parser, setting);
}

/* Rows and columns between \begin and \end. */
typedef struct {
    const char *name;
    uint32_t opening, closing;
    ColumnStyle columns;
    bool keeps_display;
} Environment;

static const Environment *take_environment(Parser *parser) {
    static const Environment environments[] = {{"{cases}", '{', '.', {1, 0, 0}, false},
                                               {"{aligned}", '.', '.', {0.28F, 1, 0}, true},
                                               {"{pmatrix}", '(', ')', {0.8F, 0.5F, 0.5F}, false},
                                               {"{bmatrix}", '[', ']', {0.8F, 0.5F, 0.5F}, false}};
    for (uint32_t i = 0; i < COUNT_OF(environments); i++)
        if (take(parser, environments[i].name))
            return &environments[i];
    complain(parser,
             label("In a formula, \\begin knows only cases, aligned, pmatrix and bmatrix."));
    return NULL;
}

/* A distance after it, as in \\[4pt], is left out. */
static bool take_row_end(Parser *parser) {
    if (!take(parser, "\\\\"))
        return false;
    if (*parser->at == '[' && strchr(parser->at, ']'))
        parser->at = strchr(parser->at, ']') + 1;
    skip_spaces(parser);
    return !is_next(parser, "\\end");
}

static Piece parse_environment(Parser *parser, Setting setting) {
    PieceTable table = {.start = piece_begin(parser->formula)};
    const Environment *environment = take_environment(parser);
    if (!environment)
        return table.start;
    setting.is_displayed &= environment->keeps_display;
    do {
        for (uint32_t column = 0; column < MAX_TABLE_COLUMNS && (column == 0 || take(parser, "&"));
             column++)
            table.cells[table.rows][column] = parse_row(parser, setting);
        table.rows++;
    } while (take_row_end(parser) && table.rows < MAX_TABLE_ROWS);
    expect(parser, label("\\end%s", environment->name).text);
    const Piece inside =
        piece_of_table(parser->formula, &table, environment->columns, setting.size);
    return piece_enclosed(parser->formula, parser->fonts, inside, environment->opening,
                          environment->closing, setting.size);
}

static Atom set_sign(Parser *parser, uint32_t character, AtomKind kind, Setting setting) {
    if (character >= 0x80 && (kind == ATOM_OPEN || kind == ATOM_CLOSE))
        return (Atom){piece_of_bracket(parser->formula, parser->fonts, character, setting.size, 0),
                      kind, false};
    if (kind != ATOM_OPERATOR)
        return (Atom){set_character(parser, character, setting), kind, false};
    /* A sum's sign is larger than the letters, and is centred on the axis. */
    const float size = setting.size * (setting.is_displayed ? 1.7F : 1.15F);
    Piece sign = piece_of_character(parser->formula, parser->fonts, character, FACE_REGULAR, size);
    Piece centred = {sign.first, sign.first, {0, 0, 0}};
    sign.extent.descent = 0.2F * size;
    piece_add(parser->formula, &centred, sign, 0,
              (sign.extent.ascent - sign.extent.descent) / 2 - AXIS_HEIGHT * setting.size);
    return (Atom){centred, kind, character != U'∫'};
}

static Atom set_symbol(Parser *parser, const Symbol *symbol, Setting setting) {
    if (symbol->kind == ATOM_SPACE) {
        Piece space = piece_begin(parser->formula);
        space.extent.width = setting.size * (float)symbol->character / 18;
        return (Atom){space, ATOM_SPACE, false};
    }
    if (symbol->character == 0)
        return (Atom){set_word(parser, symbol->name, setting), symbol->kind, symbol->has_limits};
    return set_sign(parser, symbol->character, symbol->kind, setting);
}

static Atom parse_command(Parser *parser, Setting setting) {
    static const struct {
        const char *name;
        Piece (*parse)(Parser *parser, Setting setting);
        AtomKind kind;
    } commands[] = {{"frac", parse_fraction, ATOM_ORDINARY},
                    {"tfrac", parse_fraction, ATOM_ORDINARY},
                    {"dfrac", parse_large_fraction, ATOM_ORDINARY},
                    {"binom", parse_binomial, ATOM_ORDINARY},
                    {"sqrt", parse_root, ATOM_ORDINARY},
                    {"left", parse_brackets, ATOM_ORDINARY},
                    {"begin", parse_environment, ATOM_ORDINARY},
                    {"text", parse_text, ATOM_ORDINARY},
                    {"operatorname", parse_text, ATOM_OPERATOR},
                    {"mathrm", parse_upright, ATOM_ORDINARY},
                    {"mathbf", parse_bold, ATOM_ORDINARY},
                    {"mathit", parse_argument, ATOM_ORDINARY},
                    {"mathcal", parse_calligraphic, ATOM_ORDINARY},
                    {"mathbb", parse_bold, ATOM_ORDINARY},
                    {"boldsymbol", parse_bold, ATOM_ORDINARY},
                    {"textbf", parse_bold_text, ATOM_ORDINARY},
                    {"pmod", parse_modulus, ATOM_ORDINARY},
                    {"hat", parse_hat, ATOM_ORDINARY},
                    {"tilde", parse_tilde, ATOM_ORDINARY},
                    {"vec", parse_vector, ATOM_ORDINARY},
                    {"overline", parse_overlined, ATOM_ORDINARY},
                    {"bar", parse_overlined, ATOM_ORDINARY}};
    const Label name = take_name(parser);
    for (uint32_t i = 0; i < COUNT_OF(commands); i++)
        if (strcmp(commands[i].name, name.text) == 0)
            return (Atom){commands[i].parse(parser, setting), commands[i].kind, false};
    const Symbol *symbol = symbol_named(strcmp(name.text, "bmod") == 0 ? "mod" : name.text);
    if (symbol)
        return set_symbol(parser, symbol, setting);
    complain(parser, label("A formula has the unknown command \\%.40s.", name.text));
    return (Atom){set_word(parser, label("\\%s", name.text).text, setting), ATOM_ORDINARY, false};
}

/* ---- Atoms and rows ---- */

/* It always reads at least one character. */
static Atom parse_atom(Parser *parser, Setting setting) {
    Atom atom = {piece_begin(parser->formula), ATOM_ORDINARY, false};
    parser->depth++;
    if (parser->depth > MAX_FORMULA_DEPTH) {
        complain(parser, label("A formula is nested more than %d deep.", MAX_FORMULA_DEPTH));
        atom.piece = set_word(parser, parser->at, setting);
        parser->at += strlen(parser->at);
    } else if (*parser->at == '{') {
        if (!parse_figure(parser, setting, &atom.piece))
            atom.piece = parse_argument(parser, setting);
    } else if (*parser->at == '\\') {
        parser->at++;
        atom = parse_command(parser, setting);
    } else {
        const uint32_t typed = next_character(&parser->at);
        const uint32_t character = typed == '-'    ? U'−'
                                   : typed == '\'' ? U'′'
                                   : typed == '~'  ? ' '
                                                   : typed;
        atom = set_sign(parser, character, kind_of_character(typed), setting);
    }
    parser->depth--;
    return atom;
}

static Atom parse_scripted_atom(Parser *parser, Setting setting) {
    Atom atom = {piece_begin(parser->formula), ATOM_ORDINARY, false};
    if (!strchr("^_", *parser->at))
        atom = parse_atom(parser, setting);
    const bool has_limits = take(parser, "\\limits") || (atom.has_limits && setting.is_displayed);
    Piece scripts[2] = {piece_begin(parser->formula), piece_begin(parser->formula)};
    bool is_given[2] = {false, false};
    for (skip_spaces(parser); *parser->at == '^' || *parser->at == '_'; skip_spaces(parser)) {
        const uint32_t which = *parser->at == '_';
        if (is_given[which]) {
            complain(parser,
                     label("A formula has two %c in a row, which need braces.", *parser->at));
            break;
        }
        is_given[which] = true;
        parser->at++;
        parser->depth++;
        if (parser->depth > MAX_FORMULA_DEPTH)
            scripts[which] = parse_atom(parser, setting).piece;
        else
            scripts[which] = parse_argument(parser, smaller(parser, setting, SCRIPT_SHARE));
        parser->depth--;
    }
    atom.piece =
        has_limits
            ? piece_with_limits(parser->formula, atom.piece, scripts[0], scripts[1], setting.size)
            : piece_with_scripts(parser->formula, atom.piece, scripts[0], scripts[1], setting.size,
                                 smaller(parser, setting, SCRIPT_SHARE).size);
    return atom;
}

/* In eighteenths of the size. */
static float space_between(AtomKind left, AtomKind right, bool is_script) {
    const bool is_thin =
        (left == ATOM_OPERATOR && (right == ATOM_ORDINARY || right == ATOM_OPERATOR)) ||
        (right == ATOM_OPERATOR && (left == ATOM_ORDINARY || left == ATOM_CLOSE));
    if (is_thin || is_script || left == ATOM_OPEN || right == ATOM_CLOSE ||
        right == ATOM_PUNCTUATION)
        return is_thin ? 3 : 0;
    if (left == ATOM_RELATION || right == ATOM_RELATION)
        return left == right ? 0 : 5;
    if (left == ATOM_BINARY || right == ATOM_BINARY)
        return 4;
    return left == ATOM_PUNCTUATION ? 3 : 0;
}

static Piece parse_row(Parser *parser, Setting setting) {
    Piece row = piece_begin(parser->formula);
    AtomKind last = ATOM_OPEN;
    for (skip_spaces(parser); !ends_row(parser); skip_spaces(parser)) {
        if (take(parser, "\\displaystyle")) {
            setting.is_displayed = true;
            continue;
        }
        Atom atom = parse_scripted_atom(parser, setting);
        if (atom.kind == ATOM_BINARY && last != ATOM_ORDINARY && last != ATOM_CLOSE)
            atom.kind = ATOM_ORDINARY; /* it is the sign of what follows */
        if (atom.kind != ATOM_SPACE) {
            row.extent.width +=
                space_between(last, atom.kind, setting.is_script) * setting.size / 18;
            last = atom.kind;
        }
        append(parser, &row, atom.piece);
    }
    return row;
}

Formula formula_set(Fonts *fonts, const char *text, size_t length, FormulaStyle style) {
    Formula formula = {0};
    TextBuffer copy = {0};
    append_bytes(&copy, text, length);
    Parser parser = {&formula, fonts, &style, copy.at, 0};
    const Setting setting = {
        .size = style.size, .is_displayed = style.is_displayed, .is_bold = style.is_bold};
    Piece whole = parse_row(&parser, setting);
    while (*parser.at) {
        complain(
            &parser,
            label("A formula has a }, &, $,  \\\\, \\right or \\end that belongs to nothing."));
        append(&parser, &whole, set_character(&parser, next_character(&parser.at), setting));
        append(&parser, &whole, parse_row(&parser, setting));
    }
    formula.extent = whole.extent;
    free(copy.at);
    return formula;
}
