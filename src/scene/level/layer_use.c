#include "scene/level/layer_use.h"

#include <ctype.h>
#include <string.h>

static bool contains_ignoring_case(const char *text, const char *word) {
    for (; *text; text++) {
        size_t same = 0;
        while (word[same] && tolower((uint8_t)text[same]) == word[same])
            same++;
        if (!word[same])
            return true;
    }
    return false;
}

bool is_wall_name(const char *name) {
    static const char *const words[] = {"wall", "colli", "solid", "block", NULL};
    for (uint32_t i = 0; words[i]; i++)
        if (contains_ignoring_case(name, words[i]))
            return true;
    return false;
}

ShortName short_name(const char *name) {
    ShortName cut = {""};
    copy_characters(cut.text, sizeof cut.text, name);
    return cut;
}

/* A name may itself have a comma in it. */
static bool starts_with_name(const char *list, const char *name, size_t length) {
    return strncmp(list, name, length) == 0 && (list[length] == ',' || list[length] == '\0');
}

static bool lists(const LayerNames *names, const char *name) {
    const size_t length = strlen(name);
    for (const char *at = names->text; length > 0; at += strcspn(at, ",") + 1) {
        at += strspn(at, " ") * (name[0] != ' ');
        if (starts_with_name(at, name, length))
            return true;
        if (!strchr(at, ','))
            break;
    }
    return false;
}

bool apply_layer_name(const MapLayers *options, const char *name, NameHints *hints, Error *error) {
    hints->has_wall_name |= is_wall_name(name);
    const bool is_wall = lists(&options->names[USE_WALLS], name);
    const bool is_entity = lists(&options->names[USE_ENTITIES], name);
    if (is_wall || is_entity)
        hints->named = is_wall ? USE_WALLS : USE_ENTITIES;
    return !(is_wall && is_entity) || FAIL(error, "both --walls and --entities name it");
}

/* The length of the longest found name that the list starts with, or 0. */
static size_t longest_match(const char *list, const char *found) {
    size_t longest = 0;
    for (const char *name = strchr(found, '\n'); name; name = strchr(name + 1, '\n')) {
        const size_t length = strcspn(name + 1, "\n");
        if (length > longest && starts_with_name(list, name + 1, length))
            longest = length;
    }
    return longest;
}

/* The rest of the list from its first name that is in neither, or NULL. */
static const char *first_unknown(const char *list, const char *layers, const char *marks) {
    while (*list) {
        const size_t of_layer = longest_match(list, layers);
        const size_t of_mark = longest_match(list, marks);
        const size_t length = of_layer > of_mark ? of_layer : of_mark;
        if (length == 0 && *list != ' ' && *list != ',')
            return list;
        list += length > 0 ? length : 1;
    }
    return NULL;
}

MarkChoice choice_of_mark(const MapLayers *options, const char *layers, const char *name) {
    for (const WallMark *mark = options->marks; mark < options->marks + options->mark_count; mark++)
        if (mark->is_chosen && strcmp(mark->name.text, short_name(name).text) == 0)
            return mark->is_wall ? MARK_NAMED_WALL : MARK_NAMED_OPEN;
    const bool is_named =
        lists(&options->names[USE_WALLS], name) && longest_match(name, layers) < strlen(name);
    return is_named ? MARK_NAMED_WALL : MARK_NOT_NAMED;
}

bool names_any_mark(const MapLayers *options, const char *layers) {
    for (const WallMark *mark = options->marks; mark < options->marks + options->mark_count; mark++)
        if (mark->is_chosen && mark->is_wall)
            return true;
    return first_unknown(options->names[USE_WALLS].text, layers, "") != NULL;
}

void choose_use(const MapLayers *options, const char *layers, NameHints hints, MapLayer *layer) {
    layer->use = hints.named;
    if (layer->use == USE_NOTHING && hints.has_wall_name && !options->names[USE_WALLS].is_given)
        layer->use = USE_WALLS;
    if (layer->use == USE_NOTHING && !layer->has_tiles && !options->names[USE_ENTITIES].is_given)
        layer->use = USE_ENTITIES;
    if (layer->use == USE_NOTHING &&
        (!options->names[USE_WALLS].is_given || names_any_mark(options, layers)))
        layer->use = USE_MARKED;
    for (const MapLayer *earlier = options->at; earlier < options->at + options->count; earlier++) {
        if (earlier->key != layer->key || !earlier->is_chosen)
            continue;
        layer->use = earlier->use;
        layer->is_chosen = true;
    }
}

static Label quoted_names(const char *found) {
    Label known = {""};
    for (const char *name = strchr(found, '\n'); name; name = strchr(name + 1, '\n')) {
        const Label quoted = label("'%.*s'", (int)strcspn(name + 1, "\n"), name + 1);
        if (strlen(known.text) + strlen(quoted.text) + sizeof ", , …" > sizeof known.text)
            return label("%s, …", known.text);
        if (!strstr(known.text, quoted.text))
            known = label("%s%s%s", known.text, known.text[0] ? ", " : "", quoted.text);
    }
    return known.text[0] ? known : label("none");
}

bool check_names(const MapLayers *options, const char *layers, const char *marks, Error *error) {
    const char *wall = first_unknown(options->names[USE_WALLS].text, layers, marks);
    const char *unknown =
        wall ? wall : first_unknown(options->names[USE_ENTITIES].text, layers, "");
    if (!unknown)
        return true;
    const Label name = label("%.*s", (int)strcspn(unknown, ","), unknown);
    if (wall && *marks)
        return FAIL(error,
                    "--walls: there is no layer '%s', and no such property or value; the map has "
                    "the layers %s, and %s",
                    name.text, quoted_names(layers).text, quoted_names(marks).text);
    return FAIL(error, "%s: there is no layer '%s'; the map has %s",
                wall ? "--walls" : "--entities", name.text, quoted_names(layers).text);
}
