/* Writing a scene file. It leaves out what a reader would assume: a slide stores what differs from
 * its scene, and a list of entities stands in the file once. */
#include "base/checkpoint.h"
#include "scene/json/slide_parts.h"
#include "scene/json/world_lists.h"

#include <string.h>

static void put_set(const Out *out, Names names, uint32_t set) {
    (void)fputc('[', out->stream);
    for (uint32_t i = 0; names(i); i++)
        if (set >> i & 1)
            (void)fprintf(out->stream, "\"%s\"%s", names(i), set >> i > 1 ? ", " : "");
    close_list(out);
}

static void put_path(Out *out, const Route *path) {
    open_list(out, "path");
    for (uint32_t i = 0; i < path->count; i++) {
        next_entry(out, i);
        put_floats(out, (float[]){path->points[i].x, path->points[i].y}, 2);
    }
    close_list(out);
}

static void put_teams(Out *out, const Teams *teams) {
    open_list(out, "teams");
    Label name;
    for (const char *at = teams->names; teams_next(&at, &name);) {
        put_string(out, name.text, strlen(name.text));
        (void)fputs(*at ? ", " : "", out->stream);
    }
    close_list(out);
}

/* Empty text is left out, and the body is a list of its lines. */
static void put_words(Out *out, FieldId id, const char *text) {
    if (!*text)
        return;
    if (id != FIELD_BODY) {
        put_key(out, field_of(id)->path);
        put_string(out, text, strlen(text));
        return;
    }
    open_list(out, field_of(id)->path);
    const char *end = text + strlen(text);
    for (uint32_t index = 0; text <= end; text += strcspn(text, "\n") + 1) {
        next_entry(out, index++);
        put_string(out, text, strcspn(text, "\n"));
    }
    close_list(out);
}

static void put_field(Out *out, const Settings *settings, FieldId id) {
    const Field *field = field_of(id);
    const double value = field_get(settings, id);
    put_key(out, field->path);
    if (holds_text(field))
        put_string(out, field_text(settings, id), strlen(field_text(settings, id)));
    else if (field->type == TYPE_NAME)
        (void)fprintf(out->stream, "\"%s\"", field->names((uint32_t)value));
    else if (field->type == TYPE_SET)
        put_set(out, field->names, (uint32_t)value);
    else if (field->type == TYPE_SWITCH)
        (void)fputs(value != 0 ? "true" : "false", out->stream);
    else
        (void)fputs(field->type == TYPE_WHOLE ? label("%.0f", value).text
                                              : exact_float((float)value).text,
                    out->stream);
}

static void put_casts(Out *out, const Settings *settings) {
    open_list(out, "casts");
    (void)fprintf(out->stream, "\"%s\"]", cast_text(&settings->cast).text);
    if (settings->combat.zone_count > 0) {
        open_list(out, "zones");
        for (uint32_t i = 0; i < settings->combat.zone_count; i++) {
            const Zone *zone = &settings->combat.zones[i];
            next_entry(out, i);
            (void)fprintf(out->stream, "[\"%s\", %u]", cast_text(&zone->cast).text, zone->until);
        }
        close_list(out);
    }
    put_point(out, "caster", settings->caster);
    put_point(out, "target", settings->target);
}

static bool is_at_rest(const World *world, aoe_id id) {
    const Vitals vitals = world->vitals[id];
    return world->velocities[id].x == 0 && world->velocities[id].y == 0 && !vitals.wounds &&
           !vitals.timer && !vitals.work;
}

/* Entities after the last that moves or is hurt need no state. */
static uint32_t count_with_state(const World *world) {
    uint32_t count = world->count;
    while (count > 0 && is_at_rest(world, count - 1))
        count--;
    return count;
}

static bool can_go_on(const Out *out, aoe_id id, uint32_t count) {
    return !ferror(out->stream) && checkpoint_at(id, count);
}

static void put_state(Out *out, const World *world) {
    const uint32_t count = count_with_state(world);
    if (count == 0)
        return;
    open_list(out, "state");
    for (aoe_id id = 0; id < count && can_go_on(out, id, count); id++) {
        const Vitals vitals = world->vitals[id];
        next_entry(out, id);
        put_floats(out,
                   (float[]){world->velocities[id].x, world->velocities[id].y, vitals.wounds,
                             vitals.timer, vitals.work},
                   vitals.wounds || vitals.timer || vitals.work ? 5 : 2);
    }
    close_list(out);
}

static void put_entity(const Out *out, const World *world, aoe_id id) {
    const aoe_entity entity = world->entities[id];
    const char *name = tag_of(world->tags, id, TAG_LABEL);
    const char *team = tag_of(world->tags, id, TAG_TEAM);
    (void)fprintf(out->stream, "[%s, %s", exact_float(entity.x).text, exact_float(entity.y).text);
    if (world->heights)
        (void)fprintf(out->stream, ", %s", exact_float(height_of_entity(world, id)).text);
    if (entity.radius > 0 || *name || *team)
        (void)fprintf(out->stream, ", %s", exact_float(entity.radius).text);
    if (*name || *team) {
        (void)fputs(", ", out->stream);
        put_string(out, name, strlen(name));
    }
    if (*team) {
        (void)fputs(", ", out->stream);
        put_string(out, team, strlen(team));
    }
    close_list(out);
}

static void put_entities(Out *out, const World *world, const Settings *settings) {
    if (world->tick)
        put_whole(out, "tick", world->tick);
    if (!world->is_custom) {
        put_key(out, "custom");
        (void)fputs("false", out->stream);
    }
    const WorldType *type = mode_of(settings)->world;
    const bool is_extra =
        type->extends_generator && type->extends_generator(world, &settings->generator);
    const aoe_id first = is_extra ? settings->generator.count : 0;
    open_list(out, is_extra ? "extra" : "entities");
    for (aoe_id id = first; id < world->count && can_go_on(out, id, world->count); id++) {
        next_entry(out, id - first);
        put_entity(out, world, id);
    }
    close_list(out);
    put_state(out, world);
}

/* The settings that a reader will have, which is what a slide's must be told apart from. */
static Settings settings_as_read(const Setup *setup) {
    Settings settings = setup->settings;
    if (!setup->world.is_generated)
        count_own_list(&setup->world, &settings);
    combat_drop_spent_zones(&settings.combat, &setup->world);
    return settings;
}

typedef struct {
    const Scene *scene;
    const ListSources *sources;
} Writing;

static void put_name(Out *out, const char *path, const Label *name) {
    put_key(out, path);
    put_string(out, name->text, strlen(name->text));
}

/* Whether the setup is the first with its list, which then stands there or in "worlds". */
static bool is_first_with(const Writing *writing, uint32_t number, ListKind kind) {
    const World *world = &setup_at(writing->scene, number)->world;
    const bool has_list = kind == LIST_OF_WALLS ? world->walls != NULL : !world->is_generated;
    return has_list && writing->sources[number].of[kind].first == number;
}

static void put_own_walls(Out *out, const Writing *writing, uint32_t number) {
    const Walls *walls = setup_at(writing->scene, number)->world.walls;
    const Walls *inherited = number > 0 ? writing->scene->setup.world.walls : NULL;
    const Label *name = &writing->sources[number].of[LIST_OF_WALLS].name;
    if (name->text[0])
        put_name(out, "walls_of", name);
    else if (!walls_equal(walls, inherited))
        put_walls(out, walls);
}

static void put_bounds(Out *out, aoe_bounds bounds) {
    put_key(out, "world");
    put_floats(out, (float[]){bounds.min_x, bounds.min_y, bounds.max_x, bounds.max_y}, 4);
}

/* A world that is `listed` has its own list in place of the number of its items. */
static void put_setting(Out *out, const Settings *settings, FieldId id, bool is_needed,
                        const World *listed) {
    const OwnList *list = mode_of(settings)->world->own_list;
    if (listed && list && list->field == id)
        list->write(out, listed);
    else if (is_needed)
        put_field(out, settings, id);
}

static void put_setup(Out *out, const Writing *writing, uint32_t number) {
    const Scene *scene = writing->scene;
    const ListSource *source = &writing->sources[number].of[LIST_OF_ENTITIES];
    const World *world = &setup_at(scene, number)->world;
    const Settings settings = settings_as_read(setup_at(scene, number));
    const Settings parent = number == 0 ? settings_default() : settings_as_read(&scene->setup);
    const bool lists = is_first_with(writing, number, LIST_OF_ENTITIES) && !source->name.text[0];
    const aoe_bounds bounds = settings.generator.bounds;
    for (FieldId id = 0; id < FIELDS; id++)
        if (field_of(id)->part == PART_OF_WORDS)
            put_words(out, id, field_text(&settings, id));
    if (lists || !bounds_equal(bounds, parent.generator.bounds))
        put_bounds(out, bounds);
    /* A "generator" also tells the reader not to take the scene's entities. */
    const bool needs_generator =
        world->is_generated && (number == 0 || !scene->setup.world.is_generated);
    bool has_generator = false;
    for (FieldId id = 0; id < FIELDS; id++) {
        const bool differs =
            field_of(id)->part != PART_OF_WORDS && !field_is_equal(&settings, &parent, id);
        const bool is_needed = differs || (id == FIELD_DISTRIBUTION && needs_generator);
        put_setting(out, &settings, id, is_needed, lists ? world : NULL);
        has_generator |= strcmp(out->group.text, "generator") == 0;
    }
    if (number == 0 || !same_casts(&settings, &parent) ||
        !bounds_equal(settings_bounds(&settings), settings_bounds(&parent)))
        put_casts(out, &settings);
    if (!same_path(&settings.path, &parent.path))
        put_path(out, &settings.path);
    if (strcmp(settings.index_options.teams.names, parent.index_options.teams.names) != 0)
        put_teams(out, &settings.index_options.teams);
    if (!same_arrows(&settings.arrows, &parent.arrows))
        put_arrows(out, &settings.arrows);
    if (scene->path && settings.map != parent.map) {
        put_key(out, "map");
        map_link_write(out->stream, settings.map, scene->path);
    }
    put_own_walls(out, writing, number);
    if (lists)
        put_entities(out, world, &settings);
    else if (source->name.text[0])
        put_name(out, "entities_of", &source->name);
    else if (!world->is_generated && (has_generator || !same_generator(&settings, &parent)))
        put_whole(out, "entities_of", 0);
    close_group(out);
}

/* With only those settings that the reading of its entities depends on. */
static void put_shared_entities(Out *out, const Setup *setup, const Settings *parent) {
    const Settings *own = &setup->settings;
    Settings settings = *parent;
    settings.mode = own->mode;
    copy_plans(&settings, own);
    const WorldType *type = mode_of(own)->world;
    if (type->needs_generator && type->needs_generator(&setup->world))
        settings.generator = own->generator;
    put_bounds(out, own->generator.bounds);
    for (FieldId id = 0; id < FIELDS; id++)
        put_setting(out, &settings, id, !field_is_equal(&settings, parent, id), &setup->world);
    put_entities(out, &setup->world, own);
}

static Out inner_object(const Out *out) {
    return (Out){out->stream, "      ", "{", {""}};
}

static void close_object(Out *inner) {
    close_group(inner);
    const bool is_empty = strcmp(inner->separator, "{") == 0;
    (void)fputs(is_empty ? "{}" : "\n    }", inner->stream);
}

static void put_shared_worlds(Out *out, const Writing *writing) {
    const Settings parent = settings_as_read(&writing->scene->setup);
    for (uint32_t number = 1; number <= last_setup(writing->scene); number++) {
        const Setup *setup = setup_at(writing->scene, number);
        for (ListKind kind = 0; kind < LIST_KINDS; kind++) {
            const char *name = writing->sources[number].of[kind].name.text;
            if (!name[0] || !is_first_with(writing, number, kind))
                continue;
            put_key(out, label("worlds.%s", name).text);
            Out inner = inner_object(out);
            if (kind == LIST_OF_WALLS)
                put_walls(&inner, setup->world.walls);
            else
                put_shared_entities(&inner, setup, &parent);
            close_object(&inner);
        }
    }
    close_group(out);
}

/* Those of one slide, or with 0 of the scene. */
static void put_other_modes(Out *out, const Writing *writing, uint32_t slide) {
    const Scene *scene = writing->scene;
    uint32_t written = 0;
    for (uint32_t i = 0; i < scene->other_modes.count; i++) {
        if (scene->other_modes.at[i].slide != slide)
            continue;
        if (written == 0)
            open_list(out, "other_modes");
        next_entry(out, written++);
        (void)fputs(slide == 0 ? "[0, " : "", out->stream);
        Out inner = inner_object(out);
        put_setup(&inner, writing, scene->slides.count + i + 1);
        close_object(&inner);
        (void)fputs(slide == 0 ? "]" : "", out->stream);
    }
    if (written > 0)
        close_list(out);
}

static void put_slides(Out *out, const Writing *writing) {
    const Scene *scene = writing->scene;
    if (scene->is_snapshot && scene->slide == 0)
        put_whole(out, "slide", 0);
    if (scene->edited_slide > 0)
        put_whole(out, "edited_slide", scene->edited_slide);
    open_list(out, "slides");
    for (uint32_t number = 1; number <= scene->slides.count; number++) {
        next_entry(out, number - 1);
        Out inner = inner_object(out);
        put_setup(&inner, writing, number);
        if (scene->is_snapshot && scene->slide == number) {
            put_key(&inner, "resumed");
            (void)fputs("true", out->stream);
        }
        put_other_modes(&inner, writing, number);
        close_object(&inner);
    }
    (void)fputs("\n  ]", out->stream);
}

static bool check_lists(const Writing *writing, Error *error) {
    uint64_t entries = 0;
    uint64_t corners = 0;
    for (uint32_t number = 0; number <= last_setup(writing->scene); number++) {
        const World *world = &setup_at(writing->scene, number)->world;
        if (is_first_with(writing, number, LIST_OF_ENTITIES))
            entries += world->count + count_with_state(world);
        if (is_first_with(writing, number, LIST_OF_WALLS))
            corners += world->walls->index->starts[wall_count(world->walls)];
    }
    if (corners > MAX_SLIDE_CORNERS)
        return FAIL(error, "the scene's walls would have more than 10,000,000 corners, and it "
                           "could not be opened again");
    return entries <= MAX_SLIDE_ENTITIES ||
           FAIL(error, "the scene would list more than 10,000,000 entities and states, and could "
                       "not be opened again");
}

/* The first that can hold the scene. */
static uint32_t format_for(const Writing *writing) {
    const Scene *scene = writing->scene;
    const Settings blank = settings_default();
    bool needs_names = scene->is_snapshot && scene->slide > 0;
    bool has_words = false;
    for (uint32_t i = 0; i < scene->other_modes.count; i++)
        needs_names |= scene->other_modes.at[i].slide > 0;
    for (uint32_t number = 0; number <= last_setup(scene); number++) {
        has_words |= !part_is_equal(&setup_at(scene, number)->settings, &blank, PART_OF_WORDS);
        for (ListKind kind = 0; kind < LIST_KINDS; kind++)
            needs_names |= writing->sources[number].of[kind].name.text[0] != '\0';
    }
    return needs_names ? 3 : has_words ? 2 : 1;
}

static void put_scene(FILE *stream, const Writing *writing) {
    const Scene *scene = writing->scene;
    Out out = {stream, "  ", "{", {""}};
    put_whole(&out, "format", format_for(writing));
    if (scene->backup_note) {
        put_key(&out, "backup");
        (void)fputs(scene->backup_note, stream);
    }
    put_setup(&out, writing, 0);
    if (scene->slides.count > 0)
        put_slides(&out, writing);
    put_other_modes(&out, writing, 0);
    put_shared_worlds(&out, writing);
    put_pictures(&out, scene);
    (void)fputs("\n}\n", stream);
}

bool scene_write(FILE *stream, const void *scene, Error *error) {
    ListSources *sources = find_list_sources(scene);
    const Writing writing = {scene, sources};
    const bool fits = check_lists(&writing, error);
    if (fits)
        put_scene(stream, &writing);
    free(sources);
    if (!fits)
        return false;
    if (!checkpoint())
        return FAIL_CANCELLED(error);
    return ftell(stream) <= MAX_FILE_BYTES ||
           FAIL(
               error,
               "the scene would be larger than the limit of 256 MB, and could not be opened again");
}
