#include "scene/level/tiled/tileset.h"

#include "scene/level/tiled/xml_tree.h"

json_t *parse_tiled(const char *text, Error *error) {
    return text[strspn(text, " \t\r\n")] == '{' ? parse_with_lists_as_text(text, "data", error)
                                                : parse_tiled_xml(text, error);
}

static bool check_referred(const json_t *root, const char *type, Error *error) {
    const bool is_tileset = strcmp(type, "tileset") == 0;
    const json_t *object = json_object_get(root, "object");
    const bool has_other_type =
        *text_member(root, "type") && strcmp(text_member(root, "type"), type) != 0;
    if (!json_is_object(root) || has_other_type || (!is_tileset && !json_is_object(object)))
        return FAIL(error, "the file is not a %s", type);
    if (is_tileset ? json_object_get(root, "source") : json_object_get(object, "template"))
        return FAIL(error, "it refers to a %s itself, which could lead in a circle", type);
    return true;
}

json_t *open_tiled_part(LevelReading *level, const char **path, const char *source,
                        const char *type, Error *error) {
    json_t *root = open_referred(&level->files, path, source, parse_tiled, error);
    if (root && check_referred(root, type, error))
        return root;
    error_locate(error, "%s '%.200s'", type, source);
    return NULL;
}

/* The list of tiles becomes an object with their ids as keys, as it was before Tiled 1.2. */
static void index_tiles(json_t *root) {
    const json_t *list = json_object_get(root, "tiles");
    if (!json_is_array(list))
        return;
    json_t *by_id = json_object();
    for (size_t i = 0; i < json_array_size(list); i++) {
        json_t *entry = json_array_get(list, i);
        const Label id = label("%.15g", json_number_value(json_object_get(entry, "id")));
        (void)json_object_set(by_id, id.text, entry);
    }
    (void)json_object_set_new(root, "tiles", by_id);
}

bool read_tileset(LevelReading *level, json_t *entry, const char *path, Tileset *tileset,
                  Error *error) {
    const char *source = text_member(entry, "source");
    if (!get_whole(json_object_get(entry, "firstgid"), 1, UINT32_MAX, &tileset->first_gid, error))
        return FAIL_AT(error, "a tileset's firstgid");
    if (strncmp(source, ":/", 2) == 0 || strncmp(source, "qrc:", 4) == 0)
        return true;
    json_t *root = *source ? open_tiled_part(level, &path, source, "tileset", error) : entry;
    index_tiles(root);
    tileset->root = root;
    tileset->path = path;
    note_named_file(path, root, "image");
    json_t *tiles = json_object_get(root, "tiles");
    for (void *at = json_object_iter(tiles); at; at = json_object_iter_next(tiles, at))
        note_named_file(path, json_object_iter_value(at), "image");
    return root != NULL;
}

static const json_t *member_for(const Tile *tile, const char *key) {
    return json_object_get(json_object_get(tile->set.root, key), label("%u", tile->id).text);
}

bool find_tile(const Tileset *tilesets, uint32_t count, uint32_t gid, Tile *tile) {
    const uint32_t number = gid & GID_MASK;
    const Tileset *found = NULL;
    for (uint32_t i = 0; i < count; i++)
        if (tilesets[i].first_gid <= number && (!found || tilesets[i].first_gid > found->first_gid))
            found = &tilesets[i];
    if (!found)
        return false;
    *tile = (Tile){.set = *found, .id = number - found->first_gid, .flips = gid & ~GID_MASK};
    tile->entry = member_for(tile, "tiles");
    return true;
}

bool measure_tile(Tile *tile, Vector otherwise, Error *error) {
    const json_t *shift = json_object_get(tile->set.root, "tileoffset");
    Vector *size = &tile->size;
    *size = otherwise;
    const bool is_read = optional_number(tile->set.root, "tilewidth", 0, &size->x, error) &&
                         optional_number(tile->set.root, "tileheight", 0, &size->y, error) &&
                         optional_number(tile->entry, "imagewidth", 0, &size->x, error) &&
                         optional_number(tile->entry, "imageheight", 0, &size->y, error) &&
                         optional_number(tile->entry, "width", 0, &size->x, error) &&
                         optional_number(tile->entry, "height", 0, &size->y, error) &&
                         optional_number(shift, "x", -AOE_MAX_COORDINATE, &tile->offset.x, error) &&
                         optional_number(shift, "y", -AOE_MAX_COORDINATE, &tile->offset.y, error);
    return is_read || FAIL_AT(error, "its tileset");
}

Affine tile_in_box(const Tile *tile, Box box) {
    const Vector natural = {greater(tile->size.x, 1), greater(tile->size.y, 1)};
    const Vector room = {box.max_x - box.min_x, box.max_y - box.min_y};
    Vector size = room;
    if (strcmp(text_member(tile->set.root, "fillmode"), "preserve-aspect-fit") == 0)
        size = times(natural, lesser(room.x / natural.x, room.y / natural.y));
    Vector centre = plus(box_centre(box), (Vector){tile->offset.x * size.x / natural.x,
                                                   tile->offset.y * size.y / natural.y});
    Affine place = affine_then(affine_shift((Vector){-0.5, -0.5}), affine_scaling(size.x, size.y));
    if (tile->flips & FLIPS_DIAGONALLY) {
        place = affine_then(place, (Affine){{0, 0}, {0, 1}, {1, 0}});
        const double slide = (room.y - room.x) / 2; /* the bottom left corner stays */
        centre = plus(centre, (Vector){slide, slide});
    }
    const Affine mirror =
        affine_scaling(tile->flips & FLIPS_X ? -1 : 1, tile->flips & FLIPS_Y ? -1 : 1);
    return affine_moved(affine_then(place, mirror), centre);
}

uint32_t colour_member(const json_t *object, const char *key, uint32_t otherwise) {
    const char *digits = text_member(object, key);
    digits += *digits == '#';
    const size_t count = strspn(digits, "0123456789abcdefABCDEF");
    if (count != 6 && count != 8)
        return otherwise;
    return (uint32_t)strtoul(digits, NULL, 16) | (count == 6 ? 0xFF000000 : 0);
}

/* A sheet has its tiles in rows, with a margin round them and spacing between. */
static Vector corner_in_sheet(const Tile *tile, const StoredImage *sheet) {
    const double margin = number_member(tile->set.root, "margin", 0);
    const double spacing = number_member(tile->set.root, "spacing", 0);
    const Vector step = {greater(tile->size.x + spacing, 1), tile->size.y + spacing};
    const double columns = greater(floor((sheet->width - margin + spacing) / step.x), 1);
    return (Vector){margin + fmod(tile->id, columns) * step.x,
                    margin + floor(tile->id / columns) * step.y};
}

ArtTile art_of_tile(LevelReading *level, const Tile *tile) {
    const bool is_in_sheet = !*text_member(tile->entry, "image");
    const json_t *holder = is_in_sheet ? tile->set.root : tile->entry;
    const StoredImage *image =
        holder ? open_image(&level->files, tile->set.path, text_member(holder, "image")) : NULL;
    if (!image)
        return (ArtTile){0};
    const Vector corner =
        is_in_sheet ? corner_in_sheet(tile, image)
                    : (Vector){number_member(holder, "x", 0), number_member(holder, "y", 0)};
    ArtTile art = tile_in_image(image, corner, tile->size);
    art.clear_colour = colour_member(holder, "transparentcolor", 0);
    return art;
}

ArtTile art_of_image_layer(LevelReading *level, const json_t *layer) {
    const StoredImage *image = open_image(&level->files, level->path, text_member(layer, "image"));
    if (!image)
        return (ArtTile){0};
    ArtTile art = tile_in_image(image, (Vector){0, 0}, (Vector){image->width, image->height});
    art.clear_colour = colour_member(layer, "transparentcolor", 0);
    return art;
}
