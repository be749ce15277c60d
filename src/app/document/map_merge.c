#include "app/document/map_merge.h"

#include "base/array.h"

#include <string.h>

/* Entities and walls are known again by a digest of their numbers. */
typedef LIST(uint64_t) Keys;

static uint64_t key_with(uint64_t key, float number) {
    uint32_t bits;
    memcpy(&bits, &number, sizeof bits);
    return scramble(key + bits + 1);
}

static Keys keys_of_entities(const World *world) {
    Keys keys = {0};
    for (aoe_id id = 0; id < world->count; id++) {
        const aoe_entity entity = world->entities[id];
        LIST_PUSH(keys, key_with(key_with(key_with(0, entity.x), entity.y), entity.radius));
    }
    return keys;
}

static Keys keys_of_walls(const World *world) {
    Keys keys = {0};
    for (uint32_t i = 0; i < wall_count(world->walls); i++) {
        const aoe_wall wall = wall_at(world->walls->index, i);
        uint64_t key = 0;
        for (uint32_t corner = 0; corner < wall.count; corner++)
            key = key_with(key_with(key, wall.corners[corner].x), wall.corners[corner].y);
        LIST_PUSH(keys, key);
    }
    return keys;
}

static int compare_keys(const void *first, const void *second) {
    const uint64_t a = *(const uint64_t *)first;
    const uint64_t b = *(const uint64_t *)second;
    return (a > b) - (a < b);
}

/* A flag for each key: whether `others` lacks it. Each of those answers for one key alone. */
static bool *lacking_in(Keys keys, Keys others) {
    Keys sorted = {0};
    LIST_COPY(sorted, others);
    if (sorted.count > 0)
        qsort(sorted.at, sorted.count, sizeof *sorted.at, compare_keys);
    uint32_t *used = allocate(sorted.count + 1, sizeof *used); /* at the first of equal keys */
    bool *is_lacking = allocate(keys.count + 1, sizeof *is_lacking);
    for (uint32_t i = 0; i < keys.count; i++) {
        uint32_t first = 0;
        for (uint32_t end = sorted.count; first < end;) {
            const uint32_t middle = (first + end) / 2;
            if (sorted.at[middle] < keys.at[i])
                first = middle + 1;
            else
                end = middle;
        }
        const uint32_t next = first + used[first];
        is_lacking[i] = next >= sorted.count || sorted.at[next] != keys.at[i];
        used[first] += !is_lacking[i];
    }
    free(used);
    free(sorted.at);
    return is_lacking;
}

/* The result is made of two worlds, each with a flag for every entity or wall that it gives. */
typedef struct {
    const World *world;
    bool *gives;
} Source;

enum { SOURCES = 2 };

static void choose(Keys (*keys_of)(const World *world), const World *old, const World *mine,
                   const World *fresh, Source sources[SOURCES]) {
    const Keys old_keys = keys_of(old);
    const Keys my_keys = keys_of(mine);
    const Keys fresh_keys = keys_of(fresh);
    bool *is_removed = lacking_in(old_keys, my_keys);
    Keys removed = {0};
    for (uint32_t i = 0; i < old_keys.count; i++)
        if (is_removed[i])
            LIST_PUSH(removed, old_keys.at[i]);
    sources[0] = (Source){fresh, lacking_in(fresh_keys, removed)};
    sources[1] = (Source){mine, lacking_in(my_keys, old_keys)};
    free(is_removed);
    free(removed.at);
    free(old_keys.at);
    free(my_keys.at);
    free(fresh_keys.at);
}

static void merge_entities(const World *old, const World *mine, const World *fresh, World *merged) {
    Source sources[SOURCES];
    choose(keys_of_entities, old, mine, fresh, sources);
    for (uint32_t i = 0; i < SOURCES; i++) {
        const World *world = sources[i].world;
        for (aoe_id id = 0; id < world->count; id++) {
            if (!sources[i].gives[id] || !world_add(merged, world->entities[id]))
                continue;
            for (TagKind kind = 0; kind < TAG_KINDS; kind++) {
                const char *tag = tag_of(world->tags, id, kind);
                tags_set(&merged->tags, merged->count - 1, kind, tag, strlen(tag));
            }
        }
        free(sources[i].gives);
    }
    merged->is_custom = true;
}

static void merge_walls(const World *old, const World *mine, const World *fresh, Walls **walls) {
    Source sources[SOURCES];
    WallDraft draft = {0};
    choose(keys_of_walls, old, mine, fresh, sources);
    for (uint32_t i = SOURCES; i-- > 0;) { /* at the limit, the user's own come first */
        const Walls *given = sources[i].world->walls;
        for (uint32_t number = 0; number < wall_count(given); number++) {
            const aoe_wall wall = wall_at(given->index, number);
            if (sources[i].gives[number] &&
                draft.corners.count + wall.count <= AOE_MAX_WALL_CORNERS)
                draft_wall(&draft, wall);
        }
        free(sources[i].gives);
    }
    draft_finish(&draft, walls);
}

Setup merged_map(const Setup *old, const Setup *mine, const Setup *fresh) {
    if (!mode_has(mine->settings.mode, FEATURE_WALLS))
        return setup_stored(mine);
    Setup merged = {.settings = mine->settings};
    Settings *settings = &merged.settings;
    if (bounds_equal(settings->generator.bounds, old->settings.generator.bounds))
        settings->generator.bounds = fresh->settings.generator.bounds;

    const bool is_generated = mine->world.is_generated;
    if (is_generated && fresh->world.count <= old->world.count)
        merged.world.is_generated = true;
    else if (worlds_equal(&old->world, &fresh->world))
        world_share(&merged.world, &mine->world);
    else if (is_generated || worlds_equal(&mine->world, &old->world))
        world_share(&merged.world, &fresh->world);
    else
        merge_entities(&old->world, &mine->world, &fresh->world, &merged.world);

    if (walls_equal(old->world.walls, fresh->world.walls))
        walls_share(&merged.world.walls, mine->world.walls);
    else if (walls_equal(mine->world.walls, old->world.walls))
        walls_share(&merged.world.walls, fresh->world.walls);
    else
        merge_walls(&old->world, &mine->world, &fresh->world, &merged.world.walls);
    merged.world.bounds = settings_bounds(settings);
    return merged;
}
