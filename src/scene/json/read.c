/* Reading a scene file. */
#include "scene/json/slide_parts.h"
#include "scene/json/world_lists.h"

#include <string.h>

/* The paths that are not in the table of fields. The first seven belong to the scene alone. */
static const char *const other_paths[] = {
    "format",   "slides",   "slide",       "edited_slide", "worlds", "backup", "pictures",
    "world",    "entities", "entities_of", "extra",        "state",  "tick",   "custom",
    "casts",    "zones",    "caster",      "target",       "path",   "teams",  "walls",
    "walls_of", "arrows",   "other_modes", "resumed",      "map"};
enum { SCENE_ONLY = 7 };

/* NULL past the last. */
static const char *known_path(uint32_t position) {
    if (position < COUNT_OF(other_paths))
        return other_paths[position];
    position -= COUNT_OF(other_paths);
    for (Mode mode = 0; mode < MODES; mode++) {
        const OwnList *list = mode_type(mode)->world->own_list;
        if (list && list->other_path && position-- == 0)
            return list->other_path;
    }
    return position < FIELDS ? field_of(position)->path : NULL;
}

static bool is_group(const char *key) {
    for (uint32_t i = 0; known_path(i); i++)
        if (strncmp(known_path(i), key, strlen(key)) == 0 && known_path(i)[strlen(key)] == '.')
            return true;
    return false;
}

static void check_key(const char *prefix, const char *group, const char *key, Warnings *warnings) {
    const Label path = label("%s%s%.60s", group, *group ? "." : "", key);
    Label nearest = {""};
    uint32_t least = UINT32_MAX;
    for (uint32_t i = *prefix ? SCENE_ONLY : 0; known_path(i); i++) {
        const char *known = known_path(i);
        if (strcmp(known, path.text) == 0) {
            const int head = (int)strcspn(key, ".");
            if (key[head])
                warn(warnings, "field '%s%s' is ignored; write it as \"%.*s\": {\"%s\": ...}",
                     prefix, key, head, key, key + head + 1);
            return;
        }
        /* It may be a misspelt field, a field outside its group, or a misspelt group. */
        const char *dot = strchr(known, '.');
        const Label head = label("%.*s", (int)strcspn(known, "."), known);
        const uint32_t distances[] = {2 * edit_distance(path.text, known),
                                      2 * edit_distance(key, dot ? dot + 1 : known) + 1,
                                      2 * edit_distance(key, head.text) + 1};
        for (uint32_t j = 0; j < COUNT_OF(distances); j++) {
            if (distances[j] >= least)
                continue;
            least = distances[j];
            nearest = j == 2 ? head : label("%s", known);
        }
    }
    warn(warnings, "unknown field '%s%s' is ignored; the nearest is '%s'", prefix, path.text,
         nearest.text);
}

static bool check_keys(json_t *object, const char *prefix, const char *group, Warnings *warnings,
                       Error *error) {
    for (void *at = json_object_iter(object); at && warnings->count < 100;
         at = json_object_iter_next(object, at)) {
        const char *key = json_object_iter_key(at);
        json_t *value = json_object_iter_value(at);
        if (*group || !is_group(key))
            check_key(prefix, group, key, warnings);
        else if (!json_is_object(value))
            return wrong_type(value, "an object", error) || at_path(key, error);
        else
            (void)check_keys(value, prefix, key, warnings, error);
    }
    return true;
}

static bool get_set(const json_t *value, Names names, uint32_t *set, Error *error) {
    if (!check_list(value, 0, SIZE_MAX, "a list of names", error))
        return false;
    *set = 0;
    for (size_t i = 0; i < json_array_size(value); i++) {
        uint32_t position = 0;
        if (!get_name(json_array_get(value, i), names, &position, error))
            return at_index(i, error);
        *set |= 1U << position;
    }
    return true;
}

static bool read_field(const json_t *value, const Field *field, Settings *settings, Error *error) {
    void *member = (char *)settings + field->offset;
    switch (field->type) {
    case TYPE_SET:
        return get_set(value, field->names, member, error);
    case TYPE_SWITCH:
        return get_switch(value, member, error);
    case TYPE_NAME:
        return get_name(value, field->names, member, error);
    case TYPE_WHOLE:
        return get_whole(value, (uint32_t)field->min, (uint32_t)field->max, member, error);
    default:
        return get_float(value, field->min, field->max, member, error);
    }
}

static bool read_cast(const json_t *value, Cast *cast, Error *error) {
    return json_is_string(value)
               ? cast_parse(json_string_value(value), cast, error)
               : wrong_type(value, "a cast such as \"circle:600,400,200\"", error);
}

static bool read_casts(const json_t *value, Settings *settings, Error *error) {
    if (!check_list(value, 0, 1 + MAX_ZONES, "a list of up to 9 casts", error))
        return false;
    settings->combat.zone_count = 0;
    for (size_t i = 0; i < json_array_size(value); i++) {
        Cast cast = {0};
        if (!read_cast(json_array_get(value, i), &cast, error) ||
            !check_cast(settings->mode, &cast, error))
            return at_index(i, error);
        if (i == 0)
            settings_set_cast(settings, &cast);
        else
            settings->combat.zones[settings->combat.zone_count++] = (Zone){.cast = cast};
    }
    return true;
}

static bool read_zones(const json_t *value, Settings *settings, Error *error) {
    Combat *combat = &settings->combat;
    if (!check_list(value, 0, MAX_ZONES - combat->zone_count,
                    "a list that keeps the zones to 8 in all", error))
        return false;
    for (size_t i = 0; i < json_array_size(value); i++) {
        const json_t *entry = json_array_get(value, i);
        Zone *zone = &combat->zones[combat->zone_count++];
        if (!check_list(entry, 2, 2, "[cast, last tick]", error) ||
            !read_cast(json_array_get(entry, 0), &zone->cast, error) ||
            !check_cast(settings->mode, &zone->cast, error) ||
            !get_whole(json_array_get(entry, 1), 0, UINT32_MAX, &zone->until, error))
            return at_index(i, error);
    }
    return true;
}

static bool read_caster(const json_t *value, Settings *settings, Error *error) {
    return get_point(value, &settings->caster, error);
}

static bool read_target(const json_t *value, Settings *settings, Error *error) {
    return get_point(value, &settings->target, error);
}

static bool read_path(const json_t *value, Settings *settings, Error *error) {
    if (!check_list(value, 0, MAX_ROUTE, "a list of up to 32 points", error))
        return false;
    settings->path.count = (uint32_t)json_array_size(value);
    for (uint32_t i = 0; i < settings->path.count; i++)
        if (!get_point(json_array_get(value, i), &settings->path.points[i], error))
            return at_index(i, error);
    return true;
}

static bool read_teams(const json_t *value, Settings *settings, Error *error) {
    if (!check_list(value, 0, SIZE_MAX, "a list of names", error))
        return false;
    settings->index_options.teams = (Teams){""};
    for (size_t i = 0; i < json_array_size(value); i++) {
        const json_t *entry = json_array_get(value, i);
        Label name = json_is_number(entry) ? label("%.15g", json_number_value(entry)) : (Label){""};
        if ((!json_is_number(entry) && !get_text(entry, name.text, sizeof name.text, error)) ||
            !teams_add(&settings->index_options.teams, name.text, strlen(name.text), error))
            return at_index(i, error);
    }
    return true;
}

static const struct {
    const char *key;
    bool (*read)(const json_t *value, Settings *settings, Error *error);
} parts[] = {{"casts", read_casts},   {"zones", read_zones}, {"caster", read_caster},
             {"target", read_target}, {"path", read_path},   {"teams", read_teams},
             {"arrows", read_arrows}};

/* What the reading of one file carries along. */
typedef struct {
    TextSource texts;
    Warnings *warnings;
    SharedWorlds shared;
    uint64_t entities,
        corners; /* that the slides have listed so far; a list that is shared counts once */
} Reading;

/* A scene may have been saved beside a student's program. Without that, it opens all the same. */
static bool names_absent_program(const json_t *value, const Field *field) {
    if (field->names != detector_name ||
        find_name(field->names, "", OWN_DETECTOR_NAME, &(uint32_t){0}, &(Error){0}))
        return false;
    for (size_t i = 0; i < json_array_size(value); i++)
        if (names_absent_program(json_array_get(value, i), field))
            return true;
    return json_is_string(value) && strcmp(json_string_value(value), OWN_DETECTOR_NAME) == 0;
}

/* `setup` comes with the settings that it inherits. */
static bool read_setup(json_t *object, const char *prefix, const Scene *talk, Setup *setup,
                       const Reading *reading, Error *error) {
    Settings *settings = &setup->settings;
    if (!check_keys(object, prefix, "", reading->warnings, error))
        return false;
    for (FieldId id = 0; id < FIELDS; id++) {
        const json_t *value = member_at(object, field_of(id)->path);
        if (!value || is_own_list(value, id))
            continue;
        if (names_absent_program(value, field_of(id))) {
            warn(reading->warnings, "field '%s%s' is ignored, since '%s' needs --program", prefix,
                 field_of(id)->path, OWN_DETECTOR_NAME);
            continue;
        }
        if (field_of(id)->part == PART_OF_WORDS)
            warn_of_single_backslash(value, label("%s%s", prefix, field_of(id)->path).text,
                                     reading->warnings);
        if (holds_text(field_of(id)) ? !read_text_field(value, id, &reading->texts, settings, error)
                                     : !read_field(value, field_of(id), settings, error))
            return at_path(field_of(id)->path, error);
    }
    if (json_object_get(object, "detector") &&
        !mode_allows(settings->mode, FEATURE_DETECTOR, settings->detector, error))
        return at_path("detector", error);
    settings_suit_mode(settings);
    if (!read_world(object, talk ? &reading->shared : NULL, setup, error))
        return false;
    if (!talk || !bounds_equal(talk->setup.world.bounds, setup->world.bounds))
        settings_centre_in(settings, &setup->world);
    for (uint32_t i = 0; i < COUNT_OF(parts); i++) {
        const json_t *value = json_object_get(object, parts[i].key);
        if (value && !parts[i].read(value, settings, error))
            return at_path(parts[i].key, error);
    }
    const json_t *map = json_object_get(object, "map");
    return !map || map_link_read(map, reading->texts.pictures.talk, &settings->map, error) ||
           at_path("map", error);
}

/* Reads a slide, a shared world, or another mode's world. */
static bool read_inner_setup(json_t *object, const char *place, Scene *scene, Setup *setup,
                             Reading *reading, Error *error) {
    *setup = (Setup){scene->setup.settings, {.is_generated = true}};
    setup->settings.words = (Words){0};
    if (!json_is_object(object))
        return wrong_type(object, "an object", error) || at_path(place, error);
    if (!read_setup(object, label("%s.", place).text, scene, setup, reading, error)) {
        const Error cause = *error;
        return FAIL(error, "%s.%s", place, cause.text);
    }
    const World *world = &setup->world;
    if (world->sharers && *world->sharers == 1)
        reading->entities += world->count;
    if (world->walls && world->walls->holders == 1)
        reading->corners += world->walls->index->starts[wall_count(world->walls)];
    if (reading->corners > MAX_SLIDE_CORNERS)
        return FAIL(error, "slides: together their walls have more than 10,000,000 corners");
    return reading->entities <= MAX_SLIDE_ENTITIES ||
           FAIL(error, "slides: together they list more than 10,000,000 entities");
}

static bool read_worlds(json_t *worlds, Scene *scene, Reading *reading, Error *error) {
    SharedWorlds *shared = &reading->shared;
    if (!json_is_object(worlds))
        return wrong_type(worlds, "an object", error) || at_path("worlds", error);
    if (json_object_size(worlds) > MAX_SHARED_WORLDS)
        return FAIL(error, "worlds: there are more than the limit of %d", MAX_SHARED_WORLDS);
    for (void *at = json_object_iter(worlds); at; at = json_object_iter_next(worlds, at)) {
        const char *name = json_object_iter_key(at);
        const uint32_t position = shared->worlds.count;
        LIST_PUSH(shared->worlds, (Setup){0});
        if (!read_inner_setup(json_object_iter_value(at), label("worlds.%.60s", name).text, scene,
                              &shared->worlds.at[position], reading, error))
            return false;
        (void)json_object_set_new(shared->positions, name, json_integer(position));
    }
    return true;
}

static bool read_slides(const json_t *list, Scene *scene, Reading *reading, Error *error) {
    if (!check_list(list, 0, MAX_SLIDES, "a list of up to 200 slides", error))
        return at_path("slides", error);
    for (uint32_t i = 0; i < json_array_size(list); i++) {
        json_t *slide = json_array_get(list, i);
        LIST_PUSH(scene->slides, (Setup){0});
        if (!read_inner_setup(slide, label("slides[%u]", i).text, scene, &scene->slides.at[i],
                              reading, error))
            return false;
        reading->shared.last_number++;
        if (json_is_true(json_object_get(slide, "resumed"))) {
            scene->is_snapshot = true;
            scene->slide = i + 1;
        }
    }
    return true;
}

/* A slide lists worlds. The scene, which is number 0, lists pairs of a number and a world. */
static bool read_other_modes(const json_t *object, uint32_t number, Scene *scene, Reading *reading,
                             Error *error) {
    const json_t *list = json_object_get(object, "other_modes");
    const Label path =
        number > 0 ? label("slides[%u].other_modes", number - 1) : label("other_modes");
    const size_t most = (size_t)MODES * (number > 0 ? 1 : scene->slides.count + 1);
    if (list && !check_list(list, 0, most, "a list with a world for each mode at most", error))
        return at_path(path.text, error);
    for (size_t i = 0; i < json_array_size(list); i++) {
        json_t *entry = json_array_get(list, i);
        const Label place = label("%s[%zu]", path.text, i);
        LIST_PUSH(scene->other_modes, (OtherMode){.slide = number});
        OtherMode *other = &scene->other_modes.at[scene->other_modes.count - 1];
        if (number == 0 &&
            (!check_list(entry, 2, 2, "[0, world]", error) ||
             !get_whole(json_array_get(entry, 0), 0, scene->slides.count, &other->slide, error)))
            return at_path(place.text, error);
        if (!read_inner_setup(number > 0 ? entry : json_array_get(entry, 1), place.text, scene,
                              &other->setup, reading, error))
            return false;
        reading->shared.last_number++;
    }
    return true;
}

static bool read_root(json_t *root, Scene *scene, Reading *reading, Error *error) {
    if (!json_is_object(root))
        return wrong_type(root, "an object such as {\"format\": 1}", error);
    const json_t *format = json_object_get(root, "format");
    const json_t *slides = json_object_get(root, "slides");
    json_t *worlds = json_object_get(root, "worlds");
    if (!format)
        return FAIL(error, "format: it is missing; a scene starts with \"format\": 1");
    if (json_number_value(format) > SCENE_FORMAT)
        return FAIL(error,
                    "format: this scene has format %g, and this version reads up to format %d; it "
                    "needs a newer AoE Sandbox",
                    json_number_value(format), SCENE_FORMAT);
    if (!get_whole(format, 1, SCENE_FORMAT, &reading->texts.format, error))
        return at_path("format", error);
    reading->texts.pictures.inside = json_object_get(root, "pictures");
    if (!read_pictures(json_object_get(root, "pictures"), error))
        return at_path("pictures", error);
    scene->is_snapshot = json_object_get(root, "slide") != NULL;
    if (!read_setup(root, "", NULL, &scene->setup, reading, error) ||
        (worlds && !read_worlds(worlds, scene, reading, error)) ||
        (slides && !read_slides(slides, scene, reading, error)))
        return false;
    for (uint32_t number = 0; number <= scene->slides.count; number++)
        if (!read_other_modes(number > 0 ? json_array_get(slides, number - 1) : root, number, scene,
                              reading, error))
            return false;
    return optional_count(root, "edited_slide", scene->slides.count, &scene->edited_slide, error) &&
           optional_count(root, "slide", scene->slides.count, &scene->slide, error);
}

bool scene_read(const char *text, const char *path, Scene *scene, Warnings *warnings,
                Error *error) {
    json_t *root = parse_json(text, error);
    Reading reading = {.texts.pictures.talk = path,
                       .warnings = warnings,
                       .shared = {.scene = scene, .positions = json_object()}};
    const bool read = root && read_root(root, scene, &reading, error);
    shared_worlds_free(&reading.shared);
    json_decref(root);
    return read;
}
