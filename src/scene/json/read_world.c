#include "base/checkpoint.h"
#include "scene/fields.h"
#include "scene/json/world_lists.h"

#include <string.h>

bool read_each(const json_t *list, const char *path, size_t most, EntryReader reader, World *world,
               Error *error) {
    bool read =
        check_list(list, 0, most, label("a list of up to %s", grouped(most).text).text, error);
    for (size_t i = 0; read && i < json_array_size(list); i++) {
        if (!checkpoint_at(i, json_array_size(list)))
            return FAIL_CANCELLED(error);
        read = reader(json_array_get(list, i), i, world, error) || at_index(i, error);
    }
    return read || at_path(path, error);
}

static bool read_tag(const json_t *value, TagKind kind, World *world, Error *error) {
    const aoe_id id = world->count - 1;
    if (json_is_number(value)) {
        const Label number = label("%.15g", json_number_value(value));
        tags_set(&world->tags, id, kind, number.text, strlen(number.text));
    } else if (json_is_string(value)) {
        tags_set(&world->tags, id, kind, json_string_value(value), json_string_length(value));
    } else if (value && !json_is_null(value)) {
        return wrong_type(value, "text in quotes", error) || at_path(tag_name(kind), error);
    }
    return true;
}

typedef enum { PART_X, PART_Y, PART_Z, PART_RADIUS, PART_LABEL, PART_TEAM, PARTS } EntityPart;

static const char *part_name(uint32_t part) {
    static const char *const names[PARTS] = {"x", "y", "z", "radius", "label", "team"};
    return part < PARTS ? names[part] : NULL;
}

/* Where a part stands in an entity that is written as a list. A flat world's have no z. */
static uint32_t place_in_list(EntityPart part, bool is_3d) {
    static const uint32_t flat[PARTS] = {
        [PART_X] = 0, [PART_Y] = 1, [PART_RADIUS] = 2, [PART_LABEL] = 3, [PART_TEAM] = 4};
    static const uint32_t solid[PARTS] = {[PART_X] = 0,      [PART_Y] = 1,     [PART_Z] = 2,
                                          [PART_RADIUS] = 3, [PART_LABEL] = 4, [PART_TEAM] = 5};
    return is_3d ? solid[part] : flat[part];
}

static bool find_parts(const json_t *entry, bool is_3d, const json_t *parts[PARTS], Error *error) {
    if (!json_is_object(entry)) {
        for (EntityPart part = 0; part < PARTS; part++)
            parts[part] =
                part == PART_Z && !is_3d ? NULL : json_array_get(entry, place_in_list(part, is_3d));
        const EntityPart last = json_is_string(parts[PART_LABEL]) ? PART_TEAM : PART_RADIUS;
        return check_list(entry, place_in_list(PART_RADIUS, is_3d), place_in_list(last, is_3d) + 1,
                          is_3d ? "[x, y, z] or [x, y, z, radius]" : "[x, y] or [x, y, radius]",
                          error);
    }
    json_t *object = (json_t *)entry; /* Jansson's iterators take no const */
    for (void *at = json_object_iter(object); at; at = json_object_iter_next(object, at)) {
        uint32_t part = 0;
        if (!find_name(part_name, "field", json_object_iter_key(at), &part, error))
            return false;
        if (parts[part])
            return FAIL(error, "%s is given twice", part_name(part));
        parts[part] = json_object_iter_value(at);
    }
    return is_3d || !parts[PART_Z] || FAIL(error, "z: it needs \"mode\": \"3d\"");
}

static bool read_entity(const json_t *entry, size_t index, World *world, Error *error) {
    (void)index;
    const bool is_3d = world->heights != NULL;
    const json_t *parts[PARTS] = {0};
    static const EntityPart numeric_parts[] = {PART_X, PART_Y, PART_Z, PART_RADIUS};
    double numbers[PARTS] = {0};
    if (!find_parts(entry, is_3d, parts, error))
        return false;
    for (size_t i = 0; i < COUNT_OF(numeric_parts); i++) {
        const EntityPart part = numeric_parts[i];
        if (!parts[part] && (part == PART_RADIUS || (part == PART_Z && !is_3d)))
            continue;
        if (!get_number(parts[part], -AOE_MAX_COORDINATE, AOE_MAX_COORDINATE, &numbers[part],
                        error))
            return json_is_object(entry) ? at_path(part_name(part), error)
                                         : at_index(place_in_list(part, is_3d), error);
    }
    if (numbers[PART_RADIUS] < 0)
        return FAIL(error, "the radius is negative");
    const aoe_entity entity = {(float)numbers[PART_X], (float)numbers[PART_Y],
                               (float)numbers[PART_RADIUS]};
    if (!world_add_at_height(world, entity, (float)numbers[PART_Z]))
        return FAIL(error, "more than the limit of 5,000,000 entities");
    return read_tag(parts[PART_LABEL], TAG_LABEL, world, error) &&
           read_tag(parts[PART_TEAM], TAG_TEAM, world, error);
}

bool read_entities(const json_t *list, const char *path, size_t most, World *world, Error *error) {
    return read_each(list, path, most, read_entity, world, error);
}

static bool read_state(const json_t *entry, size_t index, World *world, Error *error) {
    float numbers[5] = {0};
    if (!get_floats(entry, 2, 5, "[vx, vy, wounds, timer, work]", numbers, error))
        return false;
    const double most[] = {0, 0, FULL_HEALTH, UINT8_MAX, MAX_WORK_BITS};
    for (size_t i = 2; i < COUNT_OF(numbers); i++)
        if (!check_range(numbers[i], 0, most[i], true, error))
            return at_index(i, error);
    world->velocities[index] = (aoe_point){numbers[0], numbers[1]};
    world->vitals[index] = (Vitals){(uint8_t)numbers[2], (uint8_t)numbers[3], (uint8_t)numbers[4]};
    world->hurt += world->vitals[index].timer > 0;
    return true;
}

static bool read_bounds(const json_t *value, aoe_bounds *bounds, Error *error) {
    const char *form = "[width, height] or [left, top, right, bottom]";
    float numbers[4] = {0};
    if (json_array_size(value) == 3)
        return check_list(value, 2, 2, form, error);
    if (!get_floats(value, 2, 4, form, json_array_size(value) == 2 ? numbers + 2 : numbers, error))
        return false;
    *bounds = (aoe_bounds){numbers[0], numbers[1], numbers[2], numbers[3]};
    return (numbers[2] - numbers[0] >= 1e-4F && numbers[3] - numbers[1] >= 1e-4F) ||
           FAIL(error, "its width and height must be at least 0.0001");
}

static bool read_progress(const json_t *object, World *world, Error *error) {
    const json_t *state = json_object_get(object, "state");
    const json_t *custom = json_object_get(object, "custom");
    world->is_generated = false;
    world->is_custom = true;
    return (!state || read_each(state, "state", world->count, read_state, world, error)) &&
           optional_count(object, "tick", UINT32_MAX, &world->tick, error) &&
           (!custom || get_switch(custom, &world->is_custom, error) || at_path("custom", error));
}

static bool share_entities(const json_t *name, const SharedWorlds *shared, Setup *setup,
                           Error *error) {
    if (!shared)
        return FAIL(error, "only a slide can have it");
    const Setup *source = find_shared_world(shared, name, error);
    if (!source)
        return false;
    if (source->world.is_generated)
        return FAIL(error, "that one lists no entities");
    if (!same_ground(&source->settings, &setup->settings))
        return FAIL(error,
                    "a town can be shared only by a town with as many tiles, and balls only in 3D");
    world_share(&setup->world, &source->world);
    count_own_list(&setup->world, &setup->settings);
    return true;
}

bool is_own_list(const json_t *value, FieldId field) {
    for (Mode mode = 0; mode < MODES && json_is_array(value); mode++) {
        const OwnList *list = mode_type(mode)->world->own_list;
        if (list && list->field == field)
            return true;
    }
    return false;
}

static bool has_own_list(const json_t *object, const WorldType *type) {
    return type->own_list &&
           json_is_array(member_at(object, field_of(type->own_list->field)->path));
}

/* Refuses the list of another kind of world. */
static bool check_own_lists(const json_t *object, const WorldType *type, Error *error) {
    for (Mode mode = 0; mode < MODES; mode++) {
        const WorldType *other = mode_type(mode)->world;
        if (other != type && has_own_list(object, other))
            return FAIL(error, "%s: a list of %s needs \"mode\": \"%s\"",
                        field_of(other->own_list->field)->path, other->own_list->items,
                        mode_name(mode));
    }
    return true;
}

bool read_world(const json_t *object, const SharedWorlds *shared, Setup *setup, Error *error) {
    const Scene *talk = shared ? shared->scene : NULL;
    World *world = &setup->world;
    const WorldType *type = mode_of(&setup->settings)->world;
    const json_t *bounds = json_object_get(object, "world");
    const json_t *entities_of = json_object_get(object, "entities_of");
    const bool lists = json_object_get(object, "entities") || json_object_get(object, "extra") ||
                       has_own_list(object, type);

    if (bounds && !read_bounds(bounds, &setup->settings.generator.bounds, error))
        return at_path("world", error);
    if (!check_own_lists(object, type, error))
        return false;
    if (lists && !type->read)
        return FAIL(error, "entities: the mode %s makes its own %s, and takes no list of them",
                    mode_of(&setup->settings)->name, mode_of(&setup->settings)->words.members);
    if (entities_of && lists)
        return FAIL(error, "entities_of: a slide that shares a list cannot have one of its own");

    if (lists) {
        if (!read_walls(object, shared, &world->walls,
                        error)) /* a generator may have to avoid them */
            return false;
        setup_begin_list(setup);
        if (!type->read(object, setup, error) || !read_progress(object, world, error))
            return false;
    } else if (entities_of) {
        if (!share_entities(entities_of, shared, setup, error))
            return at_path("entities_of", error);
    } else if (talk && !talk->setup.world.is_generated && !json_object_get(object, "generator") &&
               same_generator(&talk->setup.settings, &setup->settings)) {
        world_share(world, &talk->setup.world);
    }
    if (!lists && !read_walls(object, shared, &world->walls, error))
        return false;

    world->bounds = settings_bounds(&setup->settings);
    if (lists)
        setup_end_list(setup);
    return true;
}
