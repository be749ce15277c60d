#include "base/markdown.h"

#include <cmark-gfm-core-extensions.h>
#include <stdatomic.h>
#include <string.h>

enum { MAX_TABLE_CELLS = 6000 }; /* a text has no room to write out more */

/* The library registers its extensions at the first call, which only one thread may make. */
static cmark_syntax_extension *table_extension(void) {
    static atomic_flag is_taken = ATOMIC_FLAG_INIT;
    while (atomic_flag_test_and_set(&is_taken))
        continue;
    cmark_gfm_core_extensions_ensure_registered();
    cmark_syntax_extension *table = cmark_find_syntax_extension("table");
    atomic_flag_clear(&is_taken);
    return table;
}

/* A table's second line has a run of dashes for each column. Any other line gives 0. */
static size_t columns_under_header(const char *line, size_t length) {
    size_t columns = 0;
    for (size_t i = 0; i < length; i++) {
        if (!strchr(" \t\v\f>|:-", line[i]))
            return 0;
        columns += line[i] == '-' && line[i + 1] != '-';
    }
    return columns;
}

bool check_tables(const char *text, Error *error) {
    size_t cells = 0;
    size_t columns = 0;
    for (const char *line = text; *line && cells <= MAX_TABLE_CELLS;) {
        const size_t length = strcspn(line, "\r\n");
        const size_t own = memchr(line, '|', length) ? columns_under_header(line, length) : 0;
        const bool is_blank = strspn(line, " \t") >= length;
        columns = is_blank ? 0 : own > columns ? own : columns;
        cells += columns;
        line += length + (strncmp(line + length, "\r\n", 2) == 0 ? 2 : line[length] != '\0');
    }
    return cells <= MAX_TABLE_CELLS ||
           FAIL(error, "its tables have more than the limit of 6,000 cells");
}

cmark_node *markdown_parse(const char *text) {
    cmark_parser *parser = cmark_parser_new(CMARK_OPT_DEFAULT);
    if (check_tables(text, &(Error){0}))
        (void)cmark_parser_attach_syntax_extension(parser, table_extension());
    cmark_parser_feed(parser, text, strlen(text));
    cmark_node *root = cmark_parser_finish(parser);
    cmark_parser_free(parser);
    cmark_consolidate_text_nodes(root);
    return root;
}
