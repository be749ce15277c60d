#include "scene/json/art_json.h"

#include "base/base64.h"

#include <string.h>
#include <zlib.h>

/* A sprite is stored as its pose, and its step from the sprite before. Steps repeat, so they pack
 * well. Each number has four bytes, the lowest first. */
enum { SPRITE_NUMBERS = 3, SPRITE_BYTES = 4 * SPRITE_NUMBERS };

static bool read_tile(const json_t *entry, json_t *pictures, TileArt *art, Error *error) {
    ArtTile tile = {0};
    if (!check_list(entry, 6, 6, "[picture, left, top, width, height, clear colour]", error) ||
        !get_whole(json_array_get(entry, 1), 0, MAX_IMAGE_SIDE, &tile.left, error) ||
        !get_whole(json_array_get(entry, 2), 0, MAX_IMAGE_SIDE, &tile.top, error) ||
        !get_whole(json_array_get(entry, 3), 1, MAX_IMAGE_SIDE, &tile.width, error) ||
        !get_whole(json_array_get(entry, 4), 1, MAX_IMAGE_SIDE, &tile.height, error) ||
        !get_whole(json_array_get(entry, 5), 0, UINT32_MAX, &tile.clear_colour, error))
        return false;
    const char *name = json_string_value(json_array_get(entry, 0));
    const json_t *own = name ? json_object_get(pictures, name) : NULL;
    if (json_is_string(own) && !take_in_own_picture(pictures, name, IMAGE_FOR_TILES, error))
        return FAIL_AT(error, "'%.60s'", name);
    const char *address = own ? json_string_value(json_object_get(pictures, name)) : name;
    tile.image = address ? stored_image(address) : NULL;
    LIST_PUSH(art->tiles, tile);
    return (tile.image && !is_art(tile.image)) ||
           FAIL(error, "its picture must be a PNG or JPEG among the file's pictures");
}

static bool read_pose(const json_t *entry, TileArt *art, Error *error) {
    TilePose pose = {0};
    float place[6];
    if (!check_list(entry, 3, 3, "[tile, tint, place]", error) ||
        !get_whole(json_array_get(entry, 0), 0, art->tiles.count - 1, &pose.tile, error) ||
        !get_whole(json_array_get(entry, 1), 0, UINT32_MAX, &pose.tint, error) ||
        !get_floats(json_array_get(entry, 2), 6, 6, "six numbers", place, error))
        return false;
    pose.place = (Affine){{place[0], place[1]}, {place[2], place[3]}, {place[4], place[5]}};
    LIST_PUSH(art->poses, pose);
    return is_sound_place(pose.place) || FAIL(error, "its place is too small or too large");
}

static const json_t *entries_at(const json_t *object, const char *key, Error *error) {
    const json_t *list = json_object_get(object, key);
    return check_list(list, 1, MAX_POSES, "a list of 1 to 200,000 entries", error) ? list : NULL;
}

static bool read_tiles(const json_t *object, json_t *pictures, TileArt *art, Error *error) {
    const json_t *list = entries_at(object, "tiles", error);
    bool is_read = list != NULL;
    for (size_t i = 0; is_read && i < json_array_size(list); i++)
        is_read = read_tile(json_array_get(list, i), pictures, art, error) || at_index(i, error);
    return is_read || at_path("tiles", error);
}

static bool read_poses(const json_t *object, TileArt *art, Error *error) {
    const json_t *list = entries_at(object, "poses", error);
    bool is_read = list != NULL;
    for (size_t i = 0; is_read && i < json_array_size(list); i++)
        is_read = read_pose(json_array_get(list, i), art, error) || at_index(i, error);
    return is_read || at_path("poses", error);
}

static uint32_t number_at(const uint8_t *bytes) {
    return bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

static bool unpack_sprites(const uint8_t *bytes, uint32_t count, TileArt *art, Error *error) {
    uint32_t x = 0;
    uint32_t y = 0;
    for (uint32_t i = 0; i < count; i++, bytes += SPRITE_BYTES) {
        x += number_at(bytes + 4);
        y += number_at(bytes + 8);
        const TileSprite sprite = {number_at(bytes), (int32_t)x, (int32_t)y};
        if (sprite.pose >= art->poses.count ||
            !box_holds(box_around(0, 0, AOE_MAX_COORDINATE), (Vector){sprite.x, sprite.y}))
            return FAIL(error, "sprite %u is out of range", i);
        LIST_PUSH(art->sprites, sprite);
    }
    return true;
}

static bool read_sprites(const json_t *object, TileArt *art, Error *error) {
    const json_t *text = json_object_get(object, "sprites");
    uint32_t count = 0;
    if (!get_whole(json_object_get(object, "count"), 1, MAX_SPRITES, &count, error))
        return at_path("count", error);
    if (!json_is_string(text))
        return wrong_type(text, "base64 in quotes", error) || at_path("sprites", error);
    Bytes packed = {0};
    uLongf size = (uLongf)count * SPRITE_BYTES;
    uint8_t *bytes = allocate(size, 1);
    bool is_read = base64_read(json_string_value(text), &packed, error);
    if (is_read && (uncompress(bytes, &size, (Bytef *)packed.data, (uLong)packed.size) != Z_OK ||
                    size != (uLongf)count * SPRITE_BYTES))
        is_read = FAIL(error, "the data is damaged, or holds another count");
    is_read = is_read && unpack_sprites(bytes, count, art, error);
    free(bytes);
    free(packed.data);
    return is_read || at_path("sprites", error);
}

static const StoredImage *read_art(const json_t *object, json_t *pictures, Error *error) {
    TileArt art = {0};
    if (read_tiles(object, pictures, &art, error) && read_poses(object, &art, error) &&
        read_sprites(object, &art, error))
        return store_art(&art, error);
    art_free(&art);
    return NULL;
}

const StoredImage *take_in_own_picture(json_t *pictures, const char *name, ImageUse use,
                                       Error *error) {
    const json_t *value = json_object_get(pictures, name);
    const char *text = json_string_value(value);
    const StoredImage *image = text ? stored_image(text) : NULL;
    if (image)
        return image;
    if (text)
        image = store_image_data(text, use, error);
    else if (json_is_object(value))
        image = read_art(value, pictures, error);
    else
        (void)wrong_type(value, "a data: address in quotes", error);
    if (image)
        (void)json_object_set_new(pictures, name, json_string(image->address));
    return image;
}

static void put_sprites(FILE *stream, const TileArt *art) {
    const uLong size = (uLong)art->sprites.count * SPRITE_BYTES;
    uint8_t *bytes = allocate(size, 1);
    TileSprite last = {0};
    for (size_t i = 0; i < art->sprites.count; i++) {
        const TileSprite sprite = art->sprites.at[i];
        const uint32_t numbers[SPRITE_NUMBERS] = {sprite.pose, (uint32_t)(sprite.x - last.x),
                                                  (uint32_t)(sprite.y - last.y)};
        for (uint32_t byte = 0; byte < SPRITE_BYTES; byte++)
            bytes[i * SPRITE_BYTES + byte] = (uint8_t)(numbers[byte / 4] >> byte % 4 * 8);
        last = sprite;
    }
    uLongf packed_size = compressBound(size);
    uint8_t *packed = allocate(packed_size, 1);
    if (compress2(packed, &packed_size, bytes, size, 3) != Z_OK)
        abort(); /* only for want of memory */
    base64_write(stream, packed, packed_size);
    free(packed);
    free(bytes);
}

void put_art_value(const Out *out, const TileArt *art) {
    FILE *stream = out->stream;
    (void)fputs("{\"tiles\": [", stream);
    for (uint32_t i = 0; i < art->tiles.count; i++) {
        const ArtTile *tile = &art->tiles.at[i];
        next_entry(out, i);
        (void)fprintf(stream, "[\"%s\", %u, %u, %u, %u, %u]", tile->image->address, tile->left,
                      tile->top, tile->width, tile->height, tile->clear_colour);
    }
    (void)fputs("], \"poses\": [", stream);
    for (uint32_t i = 0; i < art->poses.count; i++) {
        const TilePose *pose = &art->poses.at[i];
        const Affine place = pose->place;
        next_entry(out, i);
        (void)fprintf(stream, "[%u, %u, ", pose->tile, pose->tint);
        put_floats(out,
                   (float[]){(float)place.origin.x, (float)place.origin.y, (float)place.across.x,
                             (float)place.across.y, (float)place.down.x, (float)place.down.y},
                   6);
        close_list(out);
    }
    (void)fprintf(stream, "], \"count\": %u, \"sprites\": \"", art->sprites.count);
    put_sprites(stream, art);
    (void)fputs("\"}", stream);
}
