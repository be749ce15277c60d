#include "app/ui/markup/markup.h"

#include "app/ui/markup/dollar_signs.h"
#include "app/ui/markup/plain_formula.h"
#include "base/markdown.h"
#include "base/text.h"
#include "core/vector.h"

#include <cmark-gfm-core-extensions.h>
#include <ctype.h>

#define BULLET_INDENT 1.1F
#define NUMBER_INDENT 1.7F

enum { HARD_SPACE = 0xA0, NO_SPACE = 0x200B, TAB_STOP = 4 };

/* A walk through cmark's tree. It does not recurse, so no depth of nesting can exhaust the stack.
 */
typedef struct {
    Markup *markup;
    const char *source; /* that the tree was parsed from */
    bool has_only_lines;
    bool skips_guard; /* the next character was put before its line only to keep it a paragraph */
    Block next;       /* what the next block starts as */
    uint32_t depth, quotations;
    float indents[MAX_LIST_DEPTH + 1];
    uint32_t numbers[MAX_LIST_DEPTH + 1];
    uint32_t strong, emphasis, pictures; /* how many of these the walk is inside */
    uint32_t link;
    uint32_t cells; /* of the table so far */
} Walk;

static Block *last_block(const Walk *walk) {
    return &walk->markup->blocks.at[walk->markup->blocks.count - 1];
}

static uint32_t drawn_depth(const Walk *walk) {
    return walk->depth < MAX_LIST_DEPTH ? walk->depth : MAX_LIST_DEPTH;
}

/* An item is a step, and so is each block outside a list. */
static Block *start_block(Walk *walk, BlockKind kind) {
    Block block = walk->next;
    block.kind = kind;
    block.first = walk->markup->letters.count;
    block.depth = drawn_depth(walk);
    block.indent = walk->indents[block.depth];
    block.is_quoted = walk->quotations > 0;
    walk->markup->steps +=
        !block.joins_last && (block.marker != MARKER_NONE || walk->depth == walk->quotations);
    block.step = walk->markup->steps;
    walk->next = (Block){0};
    LIST_PUSH(walk->markup->blocks, block);
    return last_block(walk);
}

static void add_letter(Walk *walk, uint32_t character, uint32_t flags) {
    if (walk->pictures == 0 && last_block(walk)->kind == BLOCK_PICTURE) {
        if (character == ' ' || character == '\n')
            return;
        (void)start_block(walk, BLOCK_TEXT);
    }
    if (character == NO_SPACE && !(flags & IS_FORMULA))
        return;
    flags |= (walk->strong > 0 ? IS_STRONG : 0) | (walk->emphasis > 0 ? IS_EMPHASISED : 0);
    LIST_PUSH(walk->markup->letters, (Letter){character, flags, walk->link});
    last_block(walk)->count++;
}

static void add_text(Walk *walk, const char *text) {
    const FigureFiller figures = walk->markup->figures;
    text += walk->skips_guard && *text;
    walk->skips_guard = false;
    const size_t room = 8 * strlen(text) + 8 * sizeof(Label);
    char *filled = figures.fill && strchr(text, '{') ? allocate(room, 1) : NULL;
    if (filled)
        figures.fill(figures.source, text, filled, room);
    for (const char *at = filled ? filled : text; *at;) {
        const uint32_t character = next_character(&at);
        const uint32_t formula = formula_behind(walk->markup, character);
        if (formula)
            add_letter(walk, formula,
                       IS_FORMULA |
                           (walk->markup->strings.at[formula][1] == '$' ? IS_DISPLAYED : 0));
        else
            add_letter(walk, character, 0);
    }
    free(filled);
}

/* As it was typed, but with spaces for its tabs, and without a last line feed. */
static void add_literal(Walk *walk, const char *text, uint32_t flags) {
    TextBuffer whole = {0};
    put_formulas_back(walk->markup, text, &whole);
    uint32_t column = 0;
    for (const char *at = text_of(&whole); *at && strcmp(at, "\n") != 0;) {
        const uint32_t character = next_character(&at);
        do {
            add_letter(walk, character == '\t' ? ' ' : character, flags);
            column = character == '\n' ? 0 : column + 1;
        } while (character == '\t' && column % TAB_STOP != 0);
    }
    free(whole.at);
}

/* The address is kept with only such characters as are harmless in every export. */
static uint32_t keep_link(Markup *markup, const char *address) {
    if (compare_ignoring_case(label("%.7s", address).text, "http://") != 0 &&
        compare_ignoring_case(label("%.8s", address).text, "https://") != 0)
        return 0;
    TextBuffer whole = {0};
    TextBuffer kept = {0};
    put_formulas_back(markup, address, &whole);
    for (const char *at = text_of(&whole); *at; at++) {
        const bool is_harmless =
            (*at & 0x80) == 0 && (isalnum(*at) || strchr("-._~:/?#@!$&()*+,;=%", *at));
        append_text(&kept, (is_harmless ? label("%c", *at) : label("%%%02X", *at & 0xFF)).text);
    }
    free(whole.at);
    return keep_string(markup, kept);
}

static void start_picture(Walk *walk, cmark_node *node) {
    const Block last = *last_block(walk);
    if (walk->pictures > 1 || walk->has_only_lines ||
        (last.kind != BLOCK_TEXT && last.kind != BLOCK_PICTURE)) {
        walk->markup->problem =
            label("A picture is drawn only in the slide's text, and not in a table or a heading.");
        return;
    }
    if (last.kind == BLOCK_TEXT && last.count == 0) {
        last_block(walk)->kind = BLOCK_PICTURE;
    } else {
        walk->next.joins_last = last.kind == BLOCK_PICTURE;
        (void)start_block(walk, BLOCK_PICTURE);
    }
    TextBuffer address = {0};
    put_formulas_back(walk->markup, cmark_node_get_url(node), &address);
    last_block(walk)->number = keep_string(walk->markup, address);
}

/* cmark-gfm drops the cells that a row has beyond those of its header. */
static void check_row(Walk *walk, cmark_node *row) {
    const char *at = walk->source;
    for (int32_t line = cmark_node_get_start_line(row); line > 1 && strchr(at, '\n'); line--)
        at = strchr(at, '\n') + 1;
    at += strspn(at, " >");
    const uint32_t columns = cmark_gfm_extensions_get_table_columns(cmark_node_parent(row));
    at += *at == '|';
    for (uint32_t bars = 0; *at && *at != '\n'; at += at[0] == '\\' && at[1] == '|' ? 2 : 1) {
        if (bars >= columns && !strchr(" |\r\t", *at))
            walk->markup->problem =
                label("A row of a table has more cells than its header. \\| writes a bar.");
        bars += *at == '|';
    }
}

static void start_cell(Walk *walk, cmark_node *node) {
    cmark_node *table = cmark_node_parent(cmark_node_parent(node));
    const uint32_t columns = cmark_gfm_extensions_get_table_columns(table);
    const uint8_t side = cmark_gfm_extensions_get_table_alignments(table)[walk->cells % columns];
    walk->next.joins_last = walk->cells++ > 0;
    Block *cell = start_block(walk, BLOCK_CELL);
    cell->columns = columns;
    cell->align = side == 'r' ? ALIGN_RIGHT : ALIGN_LEFT;
    if (side == 'c')
        cell->align = ALIGN_CENTRE;
}

static void go_deeper(Walk *walk, float indent, uint32_t first_number) {
    walk->depth++;
    if (walk->depth > MAX_LIST_DEPTH) {
        walk->markup->problem = label(
            "Lists are nested more than %d deep, and are drawn at that depth.", MAX_LIST_DEPTH);
        return;
    }
    walk->indents[walk->depth] = walk->indents[walk->depth - 1] + indent;
    walk->numbers[walk->depth] = first_number;
}

static void start_item(Walk *walk, cmark_node *node) {
    const bool is_numbered =
        cmark_node_get_list_type(cmark_node_parent(node)) == CMARK_ORDERED_LIST;
    walk->next.marker = is_numbered ? MARKER_NUMBER : MARKER_BULLET;
    walk->next.number = walk->numbers[drawn_depth(walk)]++;
    if (!cmark_node_first_child(node))
        (void)start_block(walk, BLOCK_TEXT);
}

/* A paragraph of one hard space is a gap between its neighbours. */
static void end_paragraph(Walk *walk) {
    Block *block = last_block(walk);
    const Letter *letters = walk->markup->letters.at;
    if (walk->has_only_lines || block->kind != BLOCK_TEXT || block->count != 1 ||
        block->depth > 0 || letters[block->first].flags != 0 ||
        letters[block->first].character != HARD_SPACE)
        return;
    block->kind = BLOCK_GAP;
    walk->markup->steps--;
}

static void enter_block(Walk *walk, cmark_node *node) {
    const bool is_numbered = cmark_node_get_list_type(node) == CMARK_ORDERED_LIST;
    switch (cmark_node_get_type(node)) {
    case CMARK_NODE_PARAGRAPH:
        if (walk->has_only_lines && walk->markup->blocks.count > 0)
            add_letter(walk, '\n', 0);
        else
            (void)start_block(walk, BLOCK_TEXT);
        break;
    case CMARK_NODE_HEADING:
        walk->next.marker = MARKER_NONE;
        start_block(walk, BLOCK_HEADING)->number = (uint32_t)cmark_node_get_heading_level(node);
        break;
    case CMARK_NODE_CODE_BLOCK:
        (void)start_block(walk, BLOCK_CODE);
        add_literal(walk, cmark_node_get_literal(node), 0);
        break;
    case CMARK_NODE_HTML_BLOCK:
        (void)start_block(walk, BLOCK_TEXT);
        add_literal(walk, cmark_node_get_literal(node), 0);
        break;
    case CMARK_NODE_THEMATIC_BREAK:
        (void)start_block(walk, BLOCK_RULE);
        break;
    case CMARK_NODE_BLOCK_QUOTE:
        walk->quotations++;
        go_deeper(walk, BULLET_INDENT, 0);
        break;
    case CMARK_NODE_LIST:
        go_deeper(walk, is_numbered ? NUMBER_INDENT : BULLET_INDENT,
                  (uint32_t)cmark_node_get_list_start(node));
        break;
    case CMARK_NODE_ITEM:
        start_item(walk, node);
        break;
    default: /* the kinds of an extension have no constants */
        if (strcmp(cmark_node_get_type_string(node), "table") == 0)
            walk->cells = 0;
        if (strcmp(cmark_node_get_type_string(node), "table_row") == 0)
            check_row(walk, node);
        if (strcmp(cmark_node_get_type_string(node), "table_cell") == 0)
            start_cell(walk, node);
    }
}

static void enter(Walk *walk, cmark_node *node) {
    switch (cmark_node_get_type(node)) {
    case CMARK_NODE_TEXT:
        add_text(walk, cmark_node_get_literal(node));
        break;
    case CMARK_NODE_SOFTBREAK:
    case CMARK_NODE_LINEBREAK:
        add_letter(walk, '\n', 0);

        break;
    case CMARK_NODE_CODE:
        add_literal(walk, cmark_node_get_literal(node), IS_CODE);
        break;
    case CMARK_NODE_HTML_INLINE:
        add_literal(walk, cmark_node_get_literal(node), 0);
        break;
    case CMARK_NODE_STRONG:
        walk->strong++;
        break;
    case CMARK_NODE_EMPH:
        walk->emphasis++;
        break;
    case CMARK_NODE_LINK:
        walk->link = keep_link(walk->markup, cmark_node_get_url(node));
        break;
    case CMARK_NODE_IMAGE:
        walk->pictures++;
        start_picture(walk, node);
        break;
    default:
        enter_block(walk, node);
    }
}

static void leave(Walk *walk, cmark_node *node) {
    const cmark_node_type type = cmark_node_get_type(node);
    walk->strong -= type == CMARK_NODE_STRONG;
    walk->emphasis -= type == CMARK_NODE_EMPH;
    walk->pictures -= type == CMARK_NODE_IMAGE;
    walk->quotations -= type == CMARK_NODE_BLOCK_QUOTE;
    walk->depth -= type == CMARK_NODE_LIST || type == CMARK_NODE_BLOCK_QUOTE;
    if (type == CMARK_NODE_LINK)
        walk->link = 0;
    if (type == CMARK_NODE_PARAGRAPH)
        end_paragraph(walk);
}

static void walk_through(Walk *walk, const char *source) {
    cmark_node *root = markdown_parse(source);
    cmark_iter *order = cmark_iter_new(root);
    walk->source = source;
    for (cmark_event_type event = cmark_iter_next(order); event != CMARK_EVENT_DONE;
         event = cmark_iter_next(order)) {
        if (event == CMARK_EVENT_ENTER)
            enter(walk, cmark_iter_get_node(order));
        else
            leave(walk, cmark_iter_get_node(order));
    }
    cmark_iter_free(order);
    cmark_node_free(root);
}

/* Each line is parsed alone, after a full stop that keeps it from starting a list or a heading. */
static void walk_through_lines(Walk *walk, const char *text) {
    for (const char *line = text; *line;) {
        const size_t length = strcspn(line, "\r\n");
        TextBuffer guarded = {0};
        append_text(&guarded, ".");
        append_bytes(&guarded, line, length);
        walk->skips_guard = true;
        walk_through(walk, guarded.at);
        free(guarded.at);
        line += length + (strncmp(line + length, "\r\n", 2) == 0 ? 2 : line[length] != '\0');
    }
}

/* CommonMark would take "[1]: Knuth" for the address of a link, and not show it. */
static void walk_through_blocks(Walk *walk, const char *text) {
    TextBuffer kept = {0};
    for (const char *line = text; *line;) {
        const size_t length = strcspn(line, "\n") + (strchr(line, '\n') != NULL);
        const Label start = label("%.*s", (int)lesser((double)length, 200), line);
        if (line[0] == '[' && strstr(start.text, "]:") && !strstr(start.text, "://") &&
            !strstr(start.text, IMAGE_SCHEME))
            append_text(&kept, "\u200B");
        append_bytes(&kept, line, length);
        line += length;
    }
    walk_through(walk, text_of(&kept));
    free(kept.at);
}

static Markup parse(const char *text, FigureFiller figures, bool has_only_lines) {
    Markup markup = {.figures = figures};
    if (!*text)
        return markup;
    TextBuffer rest = {0};
    (void)keep_string(&markup, (TextBuffer){0});
    set_formulas_aside(text, &markup, &rest);
    Walk walk = {.markup = &markup, .has_only_lines = has_only_lines};
    if (has_only_lines)
        walk_through_lines(&walk, text_of(&rest));
    else
        walk_through_blocks(&walk, text_of(&rest));
    free(rest.at);
    return markup;
}

Markup markup_of_blocks(const char *text, FigureFiller figures) {
    return parse(text, figures, false);
}

Markup markup_of_lines(const char *text, FigureFiller figures) {
    return parse(text, figures, true);
}

void markup_free(Markup *markup) {
    for (uint32_t i = 0; i < markup->strings.count; i++)
        free(markup->strings.at[i]);
    free((void *)markup->strings.at);
    free(markup->letters.at);
    free(markup->blocks.at);
}

void markup_to_plain(const Markup *markup, uint32_t steps, TextBuffer *plain) {
    for (uint32_t number = 0;
         number < markup->blocks.count && markup->blocks.at[number].step <= steps; number++) {
        const Block *block = &markup->blocks.at[number];
        append_text(plain, number > 0 ? "\n" : "");
        for (uint32_t i = block->first; i < block->first + block->count; i++) {
            const Letter letter = markup->letters.at[i];
            const char *formula =
                letter.flags & IS_FORMULA ? markup->strings.at[letter.character] : "";
            const size_t signs = letter.flags & IS_DISPLAYED ? 2 : 1;
            if (formula[0])
                append_plain_formula(plain, formula + signs, strlen(formula) - 2 * signs);
            else
                append_character(plain, letter.character);
        }
    }
}

Label plain_title(const char *title) {
    Markup markup = markup_of_lines(title, (FigureFiller){0});
    TextBuffer plain = {0};
    markup_to_plain(&markup, UINT32_MAX, &plain);
    const Label line = label("%s", text_of(&plain));
    free(plain.at);
    markup_free(&markup);
    return line;
}

uint32_t steps_in(const char *text) {
    Markup markup = markup_of_blocks(text, (FigureFiller){0});
    const uint32_t steps = markup.steps;
    markup_free(&markup);
    return steps;
}
