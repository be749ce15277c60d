/* Writing a scene file. It is streamed, since a million entities as JSON values take 200 MB, and it
 * leaves out what a reader would assume. */
#include "scene/fields.h"
#include "scene/scene.h"

#include <jansson.h>
#include <string.h>

typedef struct {
    FILE *stream;
    const char *indent;
    const char *separator; /* before the next member */
    Label group;           /* the nested object that is open, if any */
} Out;

static void close_group(Out *out) {
    if (out->group.text[0])
        (void)fputc('}', out->stream);
    out->group.text[0] = '\0';
}

/* Starts a member. Paths of one group must come in a row. */
static void put_key(Out *out, const char *path) {
    const char *dot = strchr(path, '.');
    const Label head = label("%.*s", (int)strcspn(path, "."), path);
    if (dot && strcmp(head.text, out->group.text) == 0) {
        (void)fprintf(out->stream, ", \"%s\": ", dot + 1);
        return;
    }
    close_group(out);
    (void)fprintf(out->stream, "%s\n%s\"%s\": ", out->separator, out->indent, head.text);
    out->separator = ",";
    if (!dot)
        return;
    (void)fprintf(out->stream, "{\"%s\": ", dot + 1);
    out->group = head;
}

static void put_whole(Out *out, const char *path, uint32_t value) {
    put_key(out, path);
    (void)fprintf(out->stream, "%u", value);
}

static void put_text(Out *out, const char *path, const char *text) {
    json_t *string = *text ? json_string(text) : NULL;
    if (!string)
        return;
    put_key(out, path);
    (void)json_dumpf(string, out->stream, JSON_ENCODE_ANY);
    json_decref(string);
}

static void put_floats(const Out *out, const float *numbers, uint32_t count) {
    for (uint32_t i = 0; i < count; i++)
        (void)fprintf(out->stream, "%s%s", i ? ", " : "[", exact_float(numbers[i]).text);
    (void)fputc(']', out->stream);
}

static void put_point(Out *out, const char *path, aoe_point point) {
    put_key(out, path);
    put_floats(out, (float[]){point.x, point.y}, 2);
}

static void next_entry(const Out *out, uint32_t index) {
    (void)fprintf(out->stream, "%s\n%s  ", index ? "," : "", out->indent);
}

static void open_list(Out *out, const char *path) {
    put_key(out, path);
    (void)fputc('[', out->stream);
}

static void put_buildings(Out *out, const World *world) {
    open_list(out, "rts.buildings");
    for (uint32_t i = 0; i < world->building_count; i++) {
        const Building b = world->buildings[i];
        next_entry(out, i);
        (void)fprintf(out->stream, "[%u, %u, %u, \"%s\"]", b.column, b.row, b.size,
                      building_name(b.kind));
    }
    (void)fputc(']', out->stream);
    if (world->missed)
        put_whole(out, "rts.missed", world->missed);
}

static void put_set(const Out *out, Names names, uint32_t set) {
    (void)fputc('[', out->stream);
    for (uint32_t i = 0; names(i); i++)
        if (set >> i & 1)
            (void)fprintf(out->stream, "\"%s\"%s", names(i), set >> i > 1 ? ", " : "");
    (void)fputc(']', out->stream);
}

static void put_path(Out *out, const Route *path) {
    open_list(out, "path");
    for (uint32_t i = 0; i < path->count; i++) {
        next_entry(out, i);
        put_floats(out, (float[]){path->points[i].x, path->points[i].y}, 2);
    }
    (void)fputc(']', out->stream);
}

static void put_field(Out *out, FieldId id, double value) {
    const Field *field = field_of(id);
    put_key(out, field->path);
    if (field->type == TYPE_NAME)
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

static void put_casts(Out *out, const Setup *setup) {
    const Settings *settings = &setup->settings;
    open_list(out, "casts");
    (void)fprintf(out->stream, "\"%s\"]", cast_text(&settings->cast).text);
    uint32_t written = 0;
    for (const Zone *zone = settings->combat.zones;
         zone < settings->combat.zones + settings->combat.zone_count; zone++) {
        if (!zone_is_live(zone, &setup->world))
            continue;
        if (written == 0)
            open_list(out, "zones");
        next_entry(out, written++);
        (void)fprintf(out->stream, "[\"%s\", %u]", cast_text(&zone->cast).text, zone->until);
    }
    if (written)
        (void)fputc(']', out->stream);
    put_point(out, "caster", settings->caster);
    put_point(out, "target", settings->target);
}

static bool is_at_rest(const World *world, aoe_id id) {
    const Vitals vitals = world->vitals[id];
    return world->velocities[id].x == 0 && world->velocities[id].y == 0 && !vitals.wounds &&
           !vitals.timer && !vitals.work;
}

static void put_entities(Out *out, const World *world) {
    if (world->tick)
        put_whole(out, "tick", world->tick);
    if (!world->is_custom) {
        put_key(out, "custom");
        (void)fputs("false", out->stream);
    }
    uint32_t with_state = 0;
    open_list(out, "entities");
    for (aoe_id id = 0; id < world->count && !ferror(out->stream); id++) {
        const aoe_entity entity = world->entities[id];
        next_entry(out, id);
        put_floats(out, (float[]){entity.x, entity.y, entity.radius}, entity.radius > 0 ? 3 : 2);
        if (!is_at_rest(world, id))
            with_state = id + 1;
    }
    (void)fputc(']', out->stream);
    if (with_state == 0)
        return;
    open_list(out, "state");
    for (aoe_id id = 0; id < with_state && !ferror(out->stream); id++) {
        const Vitals vitals = world->vitals[id];
        next_entry(out, id);
        put_floats(out,
                   (float[]){world->velocities[id].x, world->velocities[id].y, vitals.wounds,
                             vitals.timer, vitals.work},
                   vitals.wounds || vitals.timer || vitals.work ? 5 : 2);
    }
    (void)fputc(']', out->stream);
}

static void put_setup(Out *out, const Setup *setup, const Setup *parent) {
    const Settings *settings = &setup->settings;
    const World *world = &setup->world;
    const aoe_bounds bounds = settings->recipe.bounds;
    const bool inherits = !parent->world.is_generated && !world->is_generated &&
                          same_recipe(settings, &parent->settings) &&
                          worlds_equal(world, &parent->world);
    const bool lists = !world->is_generated && !inherits;
    put_text(out, "title", settings->title);
    put_text(out, "caption", settings->caption);
    if (lists || !bounds_equal(bounds, parent->settings.recipe.bounds)) {
        put_key(out, "world");
        put_floats(out, (float[]){bounds.min_x, bounds.min_y, bounds.max_x, bounds.max_y}, 4);
    }
    for (FieldId id = 0; id < FIELDS; id++) {
        /* A "generator" also tells the reader not to take the parent's entities. */
        const bool is_needed = id == FIELD_DISTRIBUTION && world->is_generated;
        if (id == FIELD_BUILDINGS && lists && settings->mode == MODE_RTS)
            put_buildings(out, world);
        else if (is_needed || field_get(settings, id) != field_get(&parent->settings, id))
            put_field(out, id, field_get(settings, id));
    }
    put_casts(out, setup);
    if (settings->path.count || parent->settings.path.count)
        put_path(out, &settings->path);
    if (lists)
        put_entities(out, world);
}

bool scene_write(FILE *stream, const void *scene, Error *error) {
    const Scene *written = scene;
    const Setup defaults = setup_default();
    Out out = {stream, "  ", "{", {""}};
    put_whole(&out, "format", SCENE_FORMAT);
    put_setup(&out, &written->setup, &defaults);
    if (written->is_snapshot && written->slides.count)
        put_whole(&out, "slide", written->slide);
    if (written->slides.count)
        open_list(&out, "slides");
    for (uint32_t i = 0; i < written->slides.count; i++) {
        next_entry(&out, i);
        put_setup(&(Out){stream, "      ", "{", {""}}, &written->slides.at[i], &written->setup);
        (void)fputs(i + 1 < written->slides.count ? "\n    }" : "\n    }\n  ]", stream);
    }
    (void)fputs("\n}\n", stream);
    return ftell(stream) <= MAX_FILE_BYTES ||
           FAIL(
               error,
               "the scene would be larger than the limit of 256 MB, and could not be opened again");
}
