/* A text that grows. */
#pragma once

#include "base/array.h"
#include "base/text.h"

#include <string.h>

/* A zeroed one is empty, and free(buffer.at) releases it. The count leaves out the closing NUL. */
typedef LIST(char) TextBuffer;

static inline void append_bytes(TextBuffer *buffer, const char *text, size_t length) {
    LIST_RESERVE(*buffer, buffer->count + (uint32_t)length + 1);
    memcpy(buffer->at + buffer->count, text, length);
    buffer->count += (uint32_t)length;
    buffer->at[buffer->count] = '\0';
}

static inline void append_text(TextBuffer *buffer, const char *text) {
    append_bytes(buffer, text, strlen(text));
}

static inline void append_character(TextBuffer *buffer, uint32_t character) {
    char bytes[4];
    append_bytes(buffer, bytes, put_character(bytes, character));
}

static inline const char *text_of(const TextBuffer *buffer) {
    return buffer->at ? buffer->at : "";
}
