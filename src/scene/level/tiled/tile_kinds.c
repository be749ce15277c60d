#include "scene/level/tiled/tile_kinds.h"

#include "scene/level/tiled/tile_marks.h"

enum { SLOTS = 1 << 15 };

/* The box that the tile is to fill. It stands on the bottom left corner of the box round its cell.
 */
static Box room_for(const MapReading *map, const Tile *tile) {
    const bool fits_grid = strcmp(text_member(tile->set.root, "tilerendersize"), "grid") == 0;
    const Vector size = fits_grid ? map->tile_size : tile->size;
    const double left = map->is_isometric ? -map->tile_size.x / 2 : 0;
    return (Box){left, map->tile_size.y - size.y, left + size.x, map->tile_size.y};
}

/* Whether the corners are those of the cell, in order either way round. */
static bool is_whole_cell(const MapReading *map, const aoe_point *corners, uint32_t count) {
    const Affine to_cell = affine_inverse((Affine){{0, 0}, map->frame.across, map->frame.down});
    double twice_area = 0;
    for (uint32_t i = 0; i < count; i++) {
        const Vector corner = affine_point(to_cell, vector_of(corners[i]));
        if (!box_holds(box_around(0.5, 0.5, 0.5 + 1e-6), corner))
            return false;
        twice_area += cross(corner, affine_point(to_cell, vector_of(corners[(i + 1) % count])));
    }
    return count == 4 && fabs(twice_area) > 2 - 1e-5;
}

static bool find_walls(const TileKinds *kinds, const Tile *tile, Affine place, TileKind *kind,
                       Error *error) {
    MapReading *map = kinds->map;
    WallDraft *shapes = &kind->shapes;
    const TileMarks marks = marks_of_tile(map->level, tile);
    if (kinds->needs_named_mark && !marks.is_named)
        return true;
    if (!add_tile_shapes(map, tile, place, shapes, error))
        return false;
    if (shapes->ends.count == 1 && is_whole_cell(map, shapes->corners.at, shapes->corners.count)) {
        draft_free(shapes);
        kind->fills_cell = true;
    } else if (shapes->ends.count == 0) {
        kind->fills_cell = marks.is_wall;
    }
    if (kind->fills_cell || shapes->ends.count > 0)
        level_note_marked(map->level, label("tile %u of '%s'", tile->id,
                                            short_name(text_member(tile->set.root, "name")).text));
    return true;
}

static bool work_out(const TileKinds *kinds, TileKind *kind, Error *error) {
    MapReading *map = kinds->map;
    Tile tile;
    if (!find_tile(map->tilesets.at, map->tilesets.count, kind->gid, &tile))
        return true;
    if (!measure_tile(&tile, map->tile_size, error))
        return FAIL_AT(error, "tile %u", tile.id);
    const Affine place = tile_in_box(&tile, room_for(map, &tile));
    if (kinds->tint >> 24 > 0)
        kind->pose =
            draft_pose(&map->level->art, art_of_tile(map->level, &tile), kinds->tint, place);
    kind->may_overlap = !box_encloses(box_between((Vector){0, 0}, map->tile_size),
                                      affine_box(place, (Box){0, 0, 1, 1}));
    return !kinds->has_walls || find_walls(kinds, &tile, place, kind, error);
}

const TileKind *kind_of_gid(TileKinds *kinds, uint32_t gid, Error *error) {
    if (!kinds->slots)
        kinds->slots = allocate(SLOTS, sizeof *kinds->slots);
    TileKind *kind = &kinds->slots[(gid + (gid >> 29) * (SLOTS / 8)) % SLOTS];
    if (kind->gid == gid)
        return kind;
    draft_free(&kind->shapes);
    *kind = (TileKind){.gid = gid, .pose = NO_POSE};
    return work_out(kinds, kind, error) ? kind : NULL;
}

void tile_kinds_free(TileKinds *kinds) {
    for (uint32_t i = 0; kinds->slots && i < SLOTS; i++)
        if (kinds->slots[i].gid != 0)
            draft_free(&kinds->slots[i].shapes);
    free(kinds->slots);
}
