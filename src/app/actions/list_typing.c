#include "app/actions/list_typing.h"

#include "base/markdown.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_DIGITS = 8, MOST_INDENT = 40 };

/* Of "-", "*", "+", "12." or "12)" at the start of the text, or 0. */
static uint32_t marker_length(const char *text) {
    const uint32_t digits = (uint32_t)strspn(text, "0123456789");
    const bool is_marker = text[digits] && strchr(digits > 0 ? ".)" : "-*+", text[digits]);
    return is_marker && digits <= MOST_DIGITS ? digits + 1 : 0;
}

typedef struct {
    uint32_t start;          /* of the cursor's line */
    uint32_t indent, marker; /* their lengths; the marker's is 0 unless the cursor is in an item */
    uint32_t words;          /* where they start */
} Item;

static bool is_in_listing(const TextEdit *edit) {
    char before[MAX_TYPED];
    (void)snprintf(before, sizeof before, "%.*s", (int)selection_start(edit), edit->text);
    cmark_node *root = markdown_parse(before);
    cmark_node *last = root;
    while (cmark_node_last_child(last))
        last = cmark_node_last_child(last);
    const bool is_listing = cmark_node_get_type(last) == CMARK_NODE_CODE_BLOCK;
    cmark_node_free(root);
    return is_listing;
}

static Item item_at_cursor(const TextEdit *edit) {
    Item item = {.start = selection_start(edit)};
    while (item.start > 0 && edit->text[item.start - 1] != '\n')
        item.start--;
    item.indent = (uint32_t)strspn(edit->text + item.start, " ");
    item.marker = marker_length(edit->text + item.start + item.indent);
    item.words = item.start + item.indent + item.marker + 1;
    if (edit->text[item.words - 1] != ' ' || selection_start(edit) < item.words ||
        item.indent > MOST_INDENT || (item.marker > 0 && is_in_listing(edit)))
        item.marker = 0;
    return item;
}

Label list_line_break(TextEdit *edit) {
    const Item item = item_at_cursor(edit);
    const char *marker = edit->text + item.start + item.indent;
    if (item.marker == 0)
        return label("\n");
    if (selection_end(edit) == item.words && strchr("\n", edit->text[item.words])) {
        edit->anchor = item.start;
        return label("\n");
    }
    const Label number = label("%lu", strtoul(marker, NULL, 10) + 1);
    return label("\n%*s%s%c ", (int)item.indent, "", item.marker > 1 ? number.text : "",
                 marker[item.marker - 1]);
}

Label list_space(TextEdit *edit) {
    const Item item = item_at_cursor(edit);
    if (item.marker == 0 || edit->anchor != edit->cursor)
        return label(" ");
    const uint32_t spaces = (uint32_t)strspn(edit->text + item.words, " ");
    const char *typed = edit->text + item.words + spaces;
    const uint32_t length = marker_length(typed);
    if (length == 0 || edit->cursor != item.words + spaces + length)
        return label(" ");
    /* CommonMark nests an item that starts where the words of the last one do. */
    const uint32_t indent = item.indent + (spaces > 0 ? item.marker + 1 : 0);
    edit->anchor = item.start;
    return label("%*s%.*s ", (int)indent, "", (int)length, typed);
}
