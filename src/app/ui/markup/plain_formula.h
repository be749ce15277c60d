/* A formula as one line of plain text, for titles in lists and in a PDF, and for screen readers. */
#pragma once

#include "base/text_buffer.h"

/* The formula is without its dollar signs. "O(n^2 \log n)" becomes "O(n² log n)". */
void append_plain_formula(TextBuffer *plain, const char *formula, size_t length);
