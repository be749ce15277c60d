/* CommonMark with tables, as cmark-gfm reads it. */
#pragma once

#include "base/error.h"

#include <cmark-gfm.h>

/* Fails if the text's tables have too many cells, counting those that short rows leave empty. */
bool check_tables(const char *text, Error *error);

/* The caller frees it with cmark_node_free. Past the limit, tables stay plain text. */
cmark_node *markdown_parse(const char *text);
