/* The labels and teams of a world's entities. Worlds share them until one makes a change. */
#pragma once

#include "base/array.h"

#include <aoe.h>

typedef enum { TAG_LABEL, TAG_TEAM, TAG_KINDS } TagKind;

/* NULL stands for no tags at all. */
typedef struct Tags Tags;

/* Empty where the entity has none. Valid until the tags are changed. */
const char *tag_of(const Tags *tags, aoe_id id, TagKind kind);
/* Bytes that are not UTF-8 are replaced. */
void tags_set(Tags **tags, aoe_id id, TagKind kind, const char *text, size_t length);
/* Whether any entity has a tag of this kind. */
bool tags_have(const Tags *tags, TagKind kind);

/* The first few teams, in the order in which they came. NULL past the last. */
enum { MAX_LISTED_TEAMS = 6 };
const char *listed_team(const Tags *tags, uint32_t position);

/* Lets go of `*to`, and makes it one more holder of `from`, which may be NULL. */
void tags_share(Tags **to, Tags *from);
bool tags_equal(const Tags *a, const Tags *b, uint32_t count);

/* "label" or "team"; NULL past the last. */
const char *tag_name(uint32_t kind);
