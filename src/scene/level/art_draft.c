#include "scene/level/art_draft.h"

ArtTile tile_in_image(const StoredImage *image, Vector corner, Vector size) {
    if (!image || corner.x < 0 || corner.y < 0 || corner.x >= image->width ||
        corner.y >= image->height || lesser(size.x, size.y) < 1 ||
        greater(size.x, size.y) > MAX_IMAGE_SIDE)
        return (ArtTile){0};
    return (ArtTile){.image = image,
                     .left = (uint32_t)corner.x,
                     .top = (uint32_t)corner.y,
                     .width = (uint32_t)size.x,
                     .height = (uint32_t)size.y};
}

/* The number that the text has been given, or else `next`, which it is then given. */
static uint32_t number_for(ArtDraft *draft, Label text, uint32_t next) {
    const json_t *known = json_object_get(draft->numbers, text.text);
    if (known)
        return (uint32_t)json_integer_value(known);
    (void)json_object_set_new(draft->numbers, text.text, json_integer(next));
    return next;
}

/* A scene file holds floats, and has no negative zero. */
static Vector as_stored(Vector vector) {
    return plus(vector_of(point_of(vector)), (Vector){0, 0});
}

uint32_t draft_pose(ArtDraft *draft, ArtTile tile, uint32_t tint, Affine place) {
    TileArt *art = &draft->art;
    place = (Affine){as_stored(place.origin), as_stored(place.across), as_stored(place.down)};
    draft->is_too_large |= art->poses.count == MAX_POSES;
    if (!tile.image || tint >> 24 == 0 || !is_sound_place(place) || draft->is_too_large)
        return NO_POSE;
    const Label tile_text = label("%s %u %u %u %u %u", tile.image->address, tile.left, tile.top,
                                  tile.width, tile.height, tile.clear_colour);
    const TilePose pose = {number_for(draft, tile_text, art->tiles.count), tint, place};
    if (pose.tile == art->tiles.count)
        LIST_PUSH(art->tiles, tile);
    const Label pose_text =
        label("%u %u %a %a %a %a %a %a", pose.tile, tint, place.origin.x, place.origin.y,
              place.across.x, place.across.y, place.down.x, place.down.y);
    const uint32_t number = number_for(draft, pose_text, art->poses.count);
    if (number == art->poses.count)
        LIST_PUSH(art->poses, pose);
    return number;
}

void draft_sprite(ArtDraft *draft, uint32_t pose, Vector at) {
    if (pose == NO_POSE || !box_holds(box_around(0, 0, AOE_MAX_COORDINATE), at))
        return;
    draft->is_too_large |= draft->art.sprites.count == MAX_SPRITES;
    if (!draft->is_too_large)
        LIST_PUSH(draft->art.sprites,
                  (TileSprite){pose, (int32_t)lround(at.x), (int32_t)lround(at.y)});
}

static int compare_sprites(const void *first, const void *second) {
    const TileSprite *a = first;
    const TileSprite *b = second;
    if (a->y != b->y)
        return a->y - b->y;
    return a->x != b->x ? a->x - b->x : (int)a->pose - (int)b->pose;
}

static void mirror_sprites(TileSprite *sprites, uint32_t count, Vector way) {
    for (uint32_t i = 0; i < count; i++) {
        sprites[i].x *= (int32_t)way.x;
        sprites[i].y *= (int32_t)way.y;
    }
}

void sort_sprites(ArtDraft *draft, uint32_t first, Vector way) {
    const uint32_t count = draft->art.sprites.count - first;
    if (count < 2)
        return;
    TileSprite *sprites = draft->art.sprites.at + first;
    mirror_sprites(sprites, count, way);
    qsort(sprites, count, sizeof *sprites, compare_sprites);
    mirror_sprites(sprites, count, way);
}

uint32_t tint_with_opacity(uint32_t tint, double opacity) {
    return (uint32_t)lround((tint >> 24) * clamped(opacity, 0, 1)) << 24 | (tint & 0xFFFFFF);
}
