#include "world/tags.h"

#include "base/text.h"
#include "base/text_buffer.h"

#include <string.h>

typedef struct {
    uint32_t starts[TAG_KINDS]; /* in the text, which begins with an empty string */
} Entry;

struct Tags {
    _Atomic uint32_t holders;
    LIST(Entry) entries; /* by id; later entities have no tags */
    TextBuffer text;
    uint32_t counts[TAG_KINDS];
    uint32_t teams[MAX_LISTED_TEAMS]; /* where their names start */
    uint32_t team_count;
};

const char *tag_name(uint32_t kind) {
    static const char *const names[TAG_KINDS] = {"label", "team"};
    return kind < TAG_KINDS ? names[kind] : NULL;
}

const char *tag_of(const Tags *tags, aoe_id id, TagKind kind) {
    if (!tags || id >= tags->entries.count)
        return "";
    return tags->text.at + tags->entries.at[id].starts[kind];
}

bool tags_have(const Tags *tags, TagKind kind) {
    return tags && tags->counts[kind] > 0;
}

void tags_share(Tags **to, Tags *from) {
    Tags *old = *to;
    if (from)
        from->holders++;
    *to = from;
    if (!old || --old->holders > 0)
        return;
    free(old->entries.at);
    free(old->text.at);
    free(old);
}

static Tags *copy_of(const Tags *tags) {
    Tags *copy = allocate(1, sizeof *copy);
    LIST_PUSH(copy->text, '\0');
    if (!tags)
        return copy;
    LIST_COPY(copy->entries, tags->entries);
    LIST_COPY(copy->text, tags->text);
    memcpy(copy->counts, tags->counts, sizeof copy->counts);
    memcpy(copy->teams, tags->teams, sizeof copy->teams);
    copy->team_count = tags->team_count;
    return copy;
}

static uint32_t add_text(Tags *tags, const char *text, size_t length) {
    const uint32_t start = tags->text.count;
    for (const char *at = text; at < text + length;)
        append_character(&tags->text, next_character(&at));
    LIST_PUSH(tags->text, '\0');
    return start;
}

const char *listed_team(const Tags *tags, uint32_t position) {
    return tags && position < tags->team_count ? tags->text.at + tags->teams[position] : NULL;
}

/* Members of a listed team share its name. */
static uint32_t add_team(Tags *tags, const char *name, size_t length) {
    const uint32_t start = add_text(tags, name, length);
    for (uint32_t i = 0; i < tags->team_count; i++) {
        if (strcmp(listed_team(tags, i), tags->text.at + start) != 0)
            continue;
        tags->text.count = start;
        return tags->teams[i];
    }
    if (tags->team_count < MAX_LISTED_TEAMS)
        tags->teams[tags->team_count++] = start;
    return start;
}

void tags_set(Tags **tags, aoe_id id, TagKind kind, const char *text, size_t length) {
    if (length == 0 && !tag_of(*tags, id, kind)[0])
        return;
    if (!*tags || (*tags)->holders > 1)
        tags_share(tags, copy_of(*tags));
    Tags *own = *tags;
    while (own->entries.count <= id)
        LIST_PUSH(own->entries, (Entry){0});
    own->counts[kind] -= own->entries.at[id].starts[kind] > 0;
    own->counts[kind] += length > 0;
    own->entries.at[id].starts[kind] = 0;
    if (length > 0)
        own->entries.at[id].starts[kind] =
            (kind == TAG_TEAM ? add_team : add_text)(own, text, length);
}

bool tags_equal(const Tags *a, const Tags *b, uint32_t count) {
    for (aoe_id id = 0; a != b && id < count; id++)
        for (TagKind kind = 0; kind < TAG_KINDS; kind++)
            if (strcmp(tag_of(a, id, kind), tag_of(b, id, kind)) != 0)
                return false;
    return true;
}
