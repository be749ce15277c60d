/* JSON streamed member by member, since a million entities as JSON values take 200 MB. */
#pragma once

#include "base/text.h"

#include <aoe.h>
#include <stdio.h>

/* One object that is being written. */
typedef struct Out {
    FILE *stream;
    const char *indent;
    const char *separator; /* before the next member: "{" at first */
    Label group;           /* the nested object that is open, if any */
} Out;

/* Starts a member. "a.b" is the member b of the group a, whose paths must come in a row. */
void put_key(Out *out, const char *path);
void close_group(Out *out);

void put_whole(Out *out, const char *path, uint32_t value);
void put_point(Out *out, const char *path, aoe_point point);

/* A list, with an entry a line. */
void open_list(Out *out, const char *path);
void next_entry(const Out *out, uint32_t index);
void close_list(const Out *out);

/* Text, and a short list, as values. */
void put_string(const Out *out, const char *text, size_t length);
void put_floats(const Out *out, const float *numbers, uint32_t count);
