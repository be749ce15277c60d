/* Labels and teams in CSV fields. */
#pragma once

#include "scene/csv/rows.h"
#include "world/tags.h"

#include <stdio.h>

void read_tag_field(Slice field, Tags **tags, aoe_id id, TagKind kind);

/* Writes a comma and the text. What a spreadsheet would take for a formula gets an apostrophe in
 * front, which reading takes off again. */
void write_tag_field(FILE *stream, const char *text);
