#include "scene/json/sharing.h"

#include <string.h>

const Setup *find_shared_world(const SharedWorlds *shared, const json_t *value, Error *error) {
    if (!json_is_string(value)) {
        uint32_t number = 0;
        return get_whole(value, 0, shared->last_number, &number, error)
                   ? setup_at(shared->scene, number)
                   : NULL;
    }
    const json_t *position = json_object_get(shared->positions, json_string_value(value));
    if (!position)
        error_set(error, "\"worlds\" has none that is named '%.60s'", json_string_value(value));
    return position ? &shared->worlds.at[json_integer_value(position)] : NULL;
}

void shared_worlds_free(SharedWorlds *shared) {
    for (uint32_t i = 0; i < shared->worlds.count; i++)
        setup_free(&shared->worlds.at[i]);
    free(shared->worlds.at);
    json_decref(shared->positions);
}

static bool share_entities(const Setup *a, const Setup *b) {
    return !a->world.is_generated && !b->world.is_generated &&
           same_ground(&a->settings, &b->settings) && worlds_equal(&a->world, &b->world);
}

static bool share_walls(const Setup *a, const Setup *b) {
    return a->world.walls && walls_equal(a->world.walls, b->world.walls);
}

static uint64_t digest_of_walls(const World *world) {
    uint64_t digest = 0;
    for (uint32_t i = 0; i < wall_count(world->walls); i++) {
        const aoe_wall wall = wall_at(world->walls->index, i);
        digest = scramble(
            digest + digest_of(&(Bytes){(char *)wall.corners, wall.count * sizeof *wall.corners}));
    }
    return digest;
}

static const struct {
    const char *word;
    bool (*is_shared)(const Setup *a, const Setup *b);
    uint64_t (*digest)(const World *world);
} kinds[LIST_KINDS] = {[LIST_OF_ENTITIES] = {"entities", share_entities, world_hash},
                       [LIST_OF_WALLS] = {"walls", share_walls, digest_of_walls}};

/* A name follows from the list, so a slide that is pasted into another file finds no wrong one. */
static Label new_name(const ListSources *sources, uint32_t count, ListKind kind,
                      const World *world) {
    for (uint32_t digest = (uint32_t)kinds[kind].digest(world);; digest++) {
        const Label name = label("%s-%08x", kinds[kind].word, digest);
        uint32_t other = 0;
        while (other < count && strcmp(sources[other].of[kind].name.text, name.text) != 0)
            other++;
        if (other == count)
            return name;
    }
}

ListSources *find_list_sources(const Scene *scene) {
    ListSources *sources = allocate(last_setup(scene) + 1, sizeof *sources);
    for (uint32_t number = 0; number <= last_setup(scene); number++) {
        const Setup *setup = setup_at(scene, number);
        for (ListKind kind = 0; kind < LIST_KINDS; kind++) {
            uint32_t first = 0;
            while (first < number && !kinds[kind].is_shared(setup_at(scene, first), setup))
                first++;
            ListSource *source = &sources[first].of[kind];
            if (first > 0 && first < number && !source->name.text[0])
                source->name = new_name(sources, number, kind, &setup->world);
            source->first = first;
            sources[number].of[kind] = *source;
        }
    }
    return sources;
}
